//! Kinds of slash maze.

use maze_lab::{Board, Dice, Family, Place};
use std::collections::HashSet;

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
    Family::shaped("longest", "one cycle through the whole maze", round_a_tree),
    Family::shaped("leaky", "one corridor through the whole maze, open at a corner", leaky),
];

fn leaky(dice: &mut Dice, height: usize, width: usize) -> Board {
    let mut maze = round_a_tree(dice, height, width);
    maze.set((0, 0), b'\\');
    maze
}

fn slashes(height: usize, width: usize, mut is_slash: impl FnMut(Place) -> bool) -> Board {
    Board::new(height, width, |place| if is_slash(place) { b'/' } else { b'\\' })
}

/// A chequer of diamonds with `flipped` percent of its cells the other way.
pub fn chequer(dice: &mut Dice, height: usize, width: usize, flipped: usize) -> Board {
    slashes(height, width, |(row, column)| ((row + column) % 2 == 0) != dice.percent(flipped))
}

/// Walls end at the cells' corners. Here they join every second inner corner into one tree, and the
/// corridor round that tree has four squares for each of those corners: the most that there can be.
fn round_a_tree(dice: &mut Dice, height: usize, width: usize) -> Board {
    // In a chequer each of those corners stands alone, with a diamond round it.
    let mut maze = chequer(dice, height, width, 0);
    let is_inner = |(row, column): Place| {
        (1..height as i32).contains(&row) && (1..width as i32).contains(&column)
    };
    let (mut branch, mut joined) = (vec![(1, 1)], HashSet::from([(1, 1)]));
    while let Some(&(row, column)) = branch.last() {
        let mut free =
            [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|by| (row + by.0, column + by.1)).to_vec();
        free.retain(|&corner| is_inner(corner) && !joined.contains(&corner));
        if free.is_empty() {
            branch.pop();
            continue;
        }
        let next = dice.pick(&free);
        let wall = if next.0 - row == next.1 - column { b'\\' } else { b'/' };
        maze.set((row.min(next.0), column.min(next.1)), wall);
        joined.insert(next);
        branch.push(next);
    }
    maze
}
