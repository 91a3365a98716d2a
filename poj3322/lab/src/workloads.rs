//! The inputs that `bench` times.

use crate::Bloxorz;
use maze_lab::{family_case, neighbours, Board, Dice, Place, Problem, Workload};

const SIDE: usize = 500;

pub const ALL: &[Workload] = &[
    end_to_end("open", |dice| family_case::<Bloxorz>("open", dice, SIDE)),
    end_to_end("holes", |dice| family_case::<Bloxorz>("holes", dice, SIDE)),
    end_to_end("snake", |dice| family_case::<Bloxorz>("snake", dice, SIDE)),
    end_to_end("split", |dice| family_case::<Bloxorz>("split", dice, SIDE)),
    end_to_end("winding", |dice| family_case::<Bloxorz>("winding", dice, SIDE)),
    end_to_end("twigs", |dice| maze(dice, |dice, growing| dice.below(growing))),
    end_to_end("branches", |dice| maze(dice, |_, growing| growing - 1)),
    Workload { name: "serpentine", case: |_| serpentine(), distinct: 1, total: 30 },
    // The ends may be near or far, so these need more boards to even out.
    Workload { name: "anywhere", case: |dice| anywhere(dice, 10), distinct: 20, total: 40 },
    Workload { name: "rough", case: |dice| anywhere(dice, 16), distinct: 20, total: 40 },
];

const fn end_to_end(name: &'static str, case: fn(&mut Dice) -> String) -> Workload {
    Workload { name, case, distinct: 5, total: 30 }
}

/// So many `percent` of holes and as many of fragile floor, with an upright block and the goal in
/// any two places.
fn anywhere(dice: &mut Dice, percent: usize) -> String {
    let cell = |_| if dice.percent(2 * percent) { dice.pick(b"#E") } else { b'.' };
    let mut board = Board::walled(SIDE, SIDE, cell);
    let mut place = || (dice.within(1..=SIDE - 2) as i32, dice.within(1..=SIDE - 2) as i32);
    let (start, mut goal) = (place(), place());
    while goal == start {
        goal = place();
    }
    board.set(start, b'X');
    board.set(goal, b'O');
    Bloxorz::write(&board)
}

/// A tree of passages two cells wide, between rooms of 2 x 2 cells. It grows from a room that
/// `choose` picks by its age: any room gives many short dead ends, and the newest a few long ones.
fn maze(dice: &mut Dice, choose: fn(&mut Dice, usize) -> usize) -> String {
    const ROOMS: i32 = (SIDE as i32 - 1) / 3;
    let corner = |(row, column): Place| (3 * row + 1, 3 * column + 1);
    let (mut board, mut growing) = (Board::new(SIDE, SIDE, |_| b'#'), vec![(0, 0)]);
    while !growing.is_empty() {
        let at = choose(dice, growing.len());
        let is_inside = |(row, column): Place| row.min(column) >= 0 && row.max(column) < ROOMS;
        let mut closed = neighbours(growing[at]).to_vec();
        closed.retain(|&room| is_inside(room) && board.at(corner(room)) == b'#');
        if closed.is_empty() {
            growing.remove(at);
            continue;
        }
        let (from, to) = (growing[at], dice.pick(&closed));
        let (first, last) = (corner(from.min(to)), corner(from.max(to)));
        for row in first.0..last.0 + 2 {
            (first.1..last.1 + 2).for_each(|column| board.set((row, column), b'.'));
        }
        growing.push(to);
    }
    board.set((1, 1), b'X');
    board.set((3 * ROOMS - 1, 3 * ROOMS - 1), b'O');
    Bloxorz::write(&board)
}

/// One passage two cells wide, to and fro across the board.
fn serpentine() -> String {
    let side = SIDE as i32;
    let mut board = Board::carved(SIDE, SIDE, |(row, column)| {
        row % 3 != 0 || if row % 6 == 3 { column > side - 4 } else { column < 3 }
    });
    board.set((1, 1), b'X');
    board.set((side - 4, side / 2), b'O');
    Bloxorz::write(&board)
}
