//! Places and steps. The oracles keep their own, to share nothing with the solvers.

/// A row and a column. They are signed so that a step off the board is still a place.
pub type Place = (i32, i32);

/// North, east, south and west.
pub const STEPS: [Place; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// The neighbour of a place, by one of [`STEPS`].
pub fn step((row, column): Place, way: usize) -> Place {
    (row + STEPS[way].0, column + STEPS[way].1)
}

/// The four neighbours of a place, in the order of [`STEPS`].
pub fn neighbours(place: Place) -> [Place; 4] {
    [0, 1, 2, 3].map(|way| step(place, way))
}

/// Which of [`STEPS`] points from `from` toward `to`.
pub fn way(from: Place, to: Place) -> usize {
    let signs = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
    STEPS.iter().position(|&step| step == signs).unwrap_or_default()
}
