//! Kinds of slash maze.

use maze_lab::{Board, Dice, Family, Place};

pub const ALL: &[Family<Board>] = &[
    Family::random("random", "either slash, evenly", |dice, h, w| chequer(dice, h, w, 50)),
    Family::random("diamonds", "smallest cycles, a few cells flipped", |dice, h, w| {
        chequer(dice, h, w, 5)
    }),
    Family::random("tangled", "small cycles merged into long ones", |dice, h, w| {
        chequer(dice, h, w, 25)
    }),
    Family::shaped("chequer", "the most cycles", |dice, h, w| chequer(dice, h, w, 0)),
    Family::shaped("nested", "cycles within cycles", |_, h, w| {
        slashes(h, w, |(row, column)| (2 * row < h as i32) == (2 * column < w as i32))
    }),
    Family::shaped("zigzag", "corridors that cross the whole maze", |_, h, w| {
        slashes(h, w, |(row, _)| row % 2 == 0)
    }),
    Family::shaped("diagonal", "nothing but /", |_, h, w| slashes(h, w, |_| true)),
];

fn slashes(height: usize, width: usize, mut is_slash: impl FnMut(Place) -> bool) -> Board {
    Board::new(height, width, |place| if is_slash(place) { b'/' } else { b'\\' })
}

/// A chequer of diamonds with `flipped` percent of its cells the other way.
pub fn chequer(dice: &mut Dice, height: usize, width: usize, flipped: usize) -> Board {
    slashes(height, width, |(row, column)| ((row + column) % 2 == 0) != dice.percent(flipped))
}
