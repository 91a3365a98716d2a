//! The inputs that `bench` times.

use maze_lab::Workload;

pub const ALL: &[Workload] = &[
    Workload { family: "corridors", side: 39, distinct: 500, total: 10_000 },
    Workload { family: "rooms", side: 39, distinct: 500, total: 10_000 },
];
