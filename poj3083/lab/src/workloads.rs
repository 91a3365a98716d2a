//! The inputs that `bench` times.

use crate::CornMaze;
use maze_lab::{family_case, Board, Dice, Problem, Workload};

pub const ALL: &[Workload] = &[
    large("corridors", |dice| family_case::<CornMaze>("corridors", dice, 39)),
    large("rooms", |dice| family_case::<CornMaze>("rooms", dice, 39)),
    Workload { name: "tiny", case: tiny, distinct: 500, total: 300_000 },
    Workload { name: "walls", case: walls, distinct: 100, total: 10_000 },
];

const fn large(name: &'static str, case: fn(&mut Dice) -> String) -> Workload {
    Workload { name, case, distinct: 500, total: 10_000 }
}

/// A room of four squares, so that all the time goes to what every case costs.
fn tiny(dice: &mut Dice) -> String {
    let mut maze = Board::walled(4, 4, |_| b'.');
    maze.set((dice.pick(&[0, 3]), dice.pick(&[1, 2])), b'S');
    maze.set((dice.pick(&[1, 2]), dice.pick(&[0, 3])), b'E');
    CornMaze::write(&maze)
}

/// Nearly all wall: one short passage cuts off a corner.
fn walls(dice: &mut Dice) -> String {
    let (down, across) = (dice.within(1..=12) as i32, dice.within(1..=12) as i32);
    let is_floor =
        |(row, column)| (column == across && row <= down) || (row == down && column <= across);
    let mut maze = Board::carved(40, 40, is_floor);
    maze.set((0, across), b'S');
    maze.set((down, 0), b'E');
    CornMaze::write(&maze)
}
