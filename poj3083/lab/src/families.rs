//! Kinds of corn maze. Each gets its doors last, in a way that keeps the exit within reach.

use maze_lab::{corridors, in_spiral, neighbours, step, Board, Dice, Family, Place};

pub const ALL: &[Family<Board>] = &[
    Family::random("corridors", "a maze without loops", |dice, h, w| lattice(dice, h, w, 0)),
    Family::random("loops", "a maze with a few walls removed", |dice, h, w| lattice(dice, h, w, 6)),
    Family::random("rooms", "a maze with most walls removed", |dice, h, w| lattice(dice, h, w, 60)),
    Family::random("scatter", "walls anywhere, and a way cut through", scatter),
    Family::shaped("open", "one empty room", |dice, h, w| {
        with_doors(dice, Board::walled(h, w, |_| b'.'))
    }),
    Family::shaped("spiral", "one corridor that winds inward", |dice, h, w| {
        with_doors(dice, Board::carved(h, w, |place| in_spiral(h, w, 1, place)))
    }),
    Family::shaped("comb", "long dead ends off one corridor", |dice, h, w| {
        with_doors(dice, Board::carved(h, w, |(row, column)| row == 1 || column % 2 == 1))
    }),
    Family::shaped("snake", "a corridor that zigzags, two squares wide", |dice, h, w| {
        let bend = |column| if column % 2 == 0 { 1 } else { h as i32 - 2 };
        let is_floor = |(row, column)| column % 3 != 0 || row == bend(column);
        with_doors(dice, Board::carved(h, w, is_floor))
    }),
    Family::shaped("diagonal", "staircases off one corridor", |dice, h, w| {
        with_doors(dice, Board::carved(h, w, on_stairs))
    }),
    Family::shaped("tour", "the longest walks: staircases, and both doors at one corner", tour),
];

fn on_stairs((row, column): Place) -> bool {
    row == 1 || column == 1 || (row + 2 * column) % 3 != 0
}

/// One walker is out at once, and the other goes up and down every staircase.
fn tour(dice: &mut Dice, height: usize, width: usize) -> Board {
    let mut maze = Board::carved(height, width, on_stairs);
    let [north, west] = dice.pick(&[*b"SE", *b"ES"]);
    maze.set((0, 1), north);
    maze.set((1, 0), west);
    maze
}

/// A spanning tree of the odd squares, with `knocked_out` percent of the other walls removed.
fn lattice(dice: &mut Dice, height: usize, width: usize, knocked_out: usize) -> Board {
    let maze = corridors(dice, height, width);
    let maze = Board::carved(height, width, |at| dice.percent(knocked_out) || maze.at(at) == b'.');
    with_doors(dice, maze)
}

fn scatter(dice: &mut Dice, height: usize, width: usize) -> Board {
    let walls = dice.within(5..=55);
    let mut maze = Board::carved(height, width, |_| !dice.percent(walls));
    let (mut place, end) = ((1, 1), (maze.height() - 2, maze.width() - 2));
    while place != end {
        maze.set(place, b'.');
        let down = place.1 == end.1 || place.0 < end.0 && dice.percent(50);
        place = step(place, if down { 2 } else { 1 });
    }
    maze.set(end, b'.');
    with_doors(dice, maze)
}

/// Opens two doors onto the floor that is connected to (1, 1), which alone offers two.
fn with_doors(dice: &mut Dice, mut maze: Board) -> Board {
    let (mut unreached, mut stack, mut doors) = (maze.clone(), vec![(1, 1)], Vec::new());
    unreached.set((1, 1), b'#');
    while let Some(place) = stack.pop() {
        for next in neighbours(place) {
            if maze.edges(next) > 0 {
                doors.push(next);
            } else if unreached.at(next) == b'.' {
                unreached.set(next, b'#');
                stack.push(next);
            }
        }
    }
    let start = dice.pick(&doors);
    doors.retain(|door| door.0.abs_diff(start.0) + door.1.abs_diff(start.1) > 1);
    maze.set(start, b'S');
    maze.set(dice.pick(&doors), b'E');
    maze
}

/// Open edges, and an exit that may be anywhere. The walkers may never get to it.
pub fn unruly(dice: &mut Dice, height: usize, width: usize) -> Board {
    let walls = dice.pick(&[0, 10, 20, 30]);
    let mut maze =
        Board::new(height, width.max(2), |_| if dice.percent(walls) { b'#' } else { b'.' });
    for (mark, on_edge) in [(b'S', 95), (b'E', 70)] {
        let free = |&place: &Place| maze.at(place) != b'S';
        let mut places: Vec<_> = maze.places().filter(free).collect();
        if dice.percent(on_edge) && places.iter().any(|&place| maze.edges(place) == 1) {
            places.retain(|&place| maze.edges(place) == 1);
        }
        maze.set(dice.pick(&places), mark);
    }
    maze
}
