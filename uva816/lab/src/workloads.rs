//! The inputs that `bench` times.

use maze_lab::Workload;

pub const ALL: &[Workload] = &[
    Workload { family: "dense", side: 9, distinct: 500, total: 10_000 },
    Workload { family: "sparse", side: 9, distinct: 500, total: 10_000 },
];
