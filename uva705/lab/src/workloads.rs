//! The inputs that `bench` times.

use crate::SlashMaze;
use maze_lab::{family_case, Dice, Workload};

pub const ALL: &[Workload] = &[
    workload("random", |dice| family_case::<SlashMaze>("random", dice, 75)),
    workload("diamonds", |dice| family_case::<SlashMaze>("diamonds", dice, 75)),
];

const fn workload(name: &'static str, case: fn(&mut Dice) -> String) -> Workload {
    Workload { name, case, distinct: 200, total: 2000 }
}
