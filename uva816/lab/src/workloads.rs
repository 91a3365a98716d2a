//! The inputs that `bench` times.

use crate::ArrowMaze;
use maze_lab::{family_case, Dice, Workload};

pub const ALL: &[Workload] = &[
    workload("dense", 10_000, |dice| largest("dense", dice)),
    workload("sparse", 10_000, |dice| largest("sparse", dice)),
    workload("snake", 20_000, |dice| largest("snake", dice)),
    // Real files have the star against the last sign.
    workload("touching", 10_000, |dice| largest("dense", dice).replace(" *", "*")),
];

const fn workload(name: &'static str, total: usize, case: fn(&mut Dice) -> String) -> Workload {
    Workload { name, case, distinct: 500, total }
}

fn largest(family: &str, dice: &mut Dice) -> String {
    family_case::<ArrowMaze>(family, dice, 9)
}
