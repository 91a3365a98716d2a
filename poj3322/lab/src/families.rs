//! Kinds of Bloxorz board.

use maze_lab::{in_spiral, step, Board, Dice, Family, Place, Size};

pub const ALL: &[Family<Board>] = &[
    Family::random("random", "any mix of cells, with the block in any pose", |dice, h, w| {
        let odds = (dice.pick(&[0, 5, 15, 25]), dice.pick(&[0, 10, 30]));
        let board = field(dice, (h, w), odds, |_| true);
        anywhere(dice, board, 1)
    }),
    Family::random("holes", "a tenth holes and a tenth fragile, corner to corner", |dice, h, w| {
        across(dice, (h, w), (10, 10), |_| true)
    }),
    Family::shaped("open", "firm floor, corner to corner", |dice, h, w| {
        across(dice, (h, w), (0, 0), |_| true)
    }),
    Family::shaped("snake", "one winding corridor, five cells wide", |dice, h, w| {
        across(dice, (h, w), (0, 2), |(row, column)| {
            let gap = if row % 12 == 6 { column >= w as i32 - 7 } else { column < 7 };
            row % 6 != 0 || row >= h as i32 - 6 || gap
        })
    }),
    Family::shaped("split", "cut in two by a row of holes", |dice, h, w| {
        across(dice, (h, w), (5, 5), |(row, _)| row != h as i32 / 2)
    }),
    Family::shaped("winding", "one winding corridor, one cell wide", winding),
    Family::shaped("spiral", "a corridor that winds inward", |dice, h, w| {
        let board = field(dice, (h, w), (0, 0), |place| in_spiral(h, w, 3, place));
        anywhere(dice, board, 1)
    }),
    Family::shaped("comb", "long dead ends off one corridor", |dice, h, w| {
        across(dice, (h, w), (0, 0), |(row, column)| row < 5 || column % 3 != 0)
    }),
    Family::shaped("diagonal", "slanting corridors", |dice, h, w| {
        across(dice, (h, w), (0, 0), |(row, column)| {
            row < 5 || column < 5 || (row - column).rem_euclid(7) != 3
        })
    }),
    Family::shaped(
        "weave",
        "the longest routes: up and down, then to and fro, on fragile floor",
        weave,
    ),
    Family::shaped("sealed", "the fullest queue: open floor, and a goal out of reach", sealed),
];

/// Of a hole and of fragile floor, in percent.
type Odds = (usize, usize);

fn cell(dice: &mut Dice, (holes, fragile): Odds) -> u8 {
    match dice.below(100) {
        roll if roll < holes => b'#',
        roll if roll < holes + fragile => b'E',
        _ => b'.',
    }
}

/// Scattered cells wherever `is_open`. A 3 x 3 board has no room for both the block and the goal, so
/// it gets a fourth column.
fn field(dice: &mut Dice, size: Size, odds: Odds, is_open: impl Fn(Place) -> bool) -> Board {
    let (height, width) = if size == (3, 3) { (3, 4) } else { size };
    Board::walled(height, width, |place| if is_open(place) { cell(dice, odds) } else { b'#' })
}

/// A [`field`] with the block and the goal on firm 5 x 5 patches in opposite corners.
fn across(dice: &mut Dice, size: Size, odds: Odds, is_open: impl Fn(Place) -> bool) -> Board {
    let mut board = field(dice, size, odds, is_open);
    if size.0.min(size.1) < 13 {
        return anywhere(dice, board, 1);
    }
    for (mark, corner) in [(b'X', (1, 1)), (b'O', (board.height() - 6, board.width() - 6))] {
        let patch: Vec<_> = board.square(corner, 5).collect();
        patch.iter().for_each(|&place| board.set(place, b'.'));
        board.set(dice.pick(&patch), mark);
    }
    board
}

/// Corridors on every second row, joined at alternate ends, where the block lies across.
fn winding(dice: &mut Dice, height: usize, width: usize) -> Board {
    if height.min(width) < 5 {
        return across(dice, (height, width), (0, 0), |_| true);
    }
    let length = (width as i32 - 2) / 3 * 3;
    let mut board = field(dice, (height, width), (0, 0), |(row, column)| {
        let in_gap = if row % 4 == 2 { column > length - 2 } else { column == 2 || column == 3 };
        column <= length && (row % 2 == 1 || in_gap)
    });
    let last_row = (height as i32 - 3) | 1;
    board.set((1, 1), b'X');
    board.set((last_row, 1 + 3 * dice.below(length as usize / 3) as i32), b'O');
    board
}

/// On fragile floor a lying block can only roll sideways, so it keeps to a lane that needs no walls.
/// A firm cell at each lane's end leads into the next: first those that run down the board, and then
/// those that run across it.
fn weave(dice: &mut Dice, height: usize, width: usize) -> Board {
    if height.min(width) < 12 {
        return across(dice, (height, width), (0, 50), |_| true);
    }
    let mut board = Board::walled(height, width, |_| b'E');
    let (bottom, right) = (height as i32 - 2, width as i32 - 2);
    // The hole beside each firm cell keeps the block from leaving it by another way.
    let columns: Vec<_> = (5..=right - 2).step_by(3).collect();
    for (from_last, &column) in columns.iter().rev().enumerate().skip(1) {
        let (firm, hole) = if from_last % 2 == 0 { (1, 2) } else { (bottom, bottom - 1) };
        board.set((firm, column), b'.');
        board.set((hole, column), b'#');
    }
    board.set((2, columns[columns.len() - 1]), b'.');
    for (lane, row) in (5..=bottom - 2).step_by(3).enumerate() {
        let (firm, hole) = if lane % 2 == 0 { (1, 2) } else { (right, right - 1) };
        board.set((row, firm), if row + 3 > bottom - 2 { b'O' } else { b'.' });
        board.set((row, hole), b'#');
    }
    let first_row = if columns.len() % 2 == 0 { 1 } else { bottom };
    board.set((first_row, 3), b'X');
    board.set((first_row, 4), b'X');
    board
}

/// The search spreads from the middle, and takes in nearly every state before it gives up.
fn sealed(dice: &mut Dice, height: usize, width: usize) -> Board {
    let mut board =
        field(dice, (height, width), (0, 0), |place| place != (1, 2) && place != (2, 1));
    if height.min(width) < 5 {
        return anywhere(dice, board, 1);
    }
    board.set((1, 1), b'O');
    board.set((height as i32 / 2, width as i32 / 2), b'X');
    board
}

/// Puts the goal and the block, in any pose, at least `margin` cells within the board.
fn anywhere(dice: &mut Dice, mut board: Board, margin: i32) -> Board {
    let (rows, columns) = (margin..board.height() - margin, margin..board.width() - margin);
    let mut place =
        || (margin + dice.below(rows.len()) as i32, margin + dice.below(columns.len()) as i32);
    let (goal, mut start) = (place(), place());
    while start == goal {
        start = place();
    }
    let second = step(start, dice.below(4));
    if dice.percent(60) && second != goal && rows.contains(&second.0) && columns.contains(&second.1)
    {
        board.set(second, b'X');
    }
    board.set(start, b'X');
    board.set(goal, b'O');
    board
}

/// No border of holes.
pub fn unruly(dice: &mut Dice, height: usize, width: usize) -> Board {
    let odds = (dice.pick(&[0, 10, 20]), dice.pick(&[0, 20]));
    let board = Board::new(height, width.max(2), |_| cell(dice, odds));
    anywhere(dice, board, 0)
}
