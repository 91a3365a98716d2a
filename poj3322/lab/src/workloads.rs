//! The inputs that `bench` times.

use maze_lab::Workload;

const fn workload(family: &'static str) -> Workload {
    Workload { family, side: 500, distinct: 5, total: 30 }
}

pub const ALL: &[Workload] =
    &[workload("open"), workload("holes"), workload("snake"), workload("split")];
