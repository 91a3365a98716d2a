//! The inputs that `bench` times.

use maze_lab::Workload;

pub const ALL: &[Workload] = &[
    Workload { family: "random", side: 75, distinct: 200, total: 2000 },
    Workload { family: "diamonds", side: 75, distinct: 200, total: 2000 },
];
