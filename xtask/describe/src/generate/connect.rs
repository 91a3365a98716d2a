//! Finds the fewest walls to open on the way from one cell to each of some others.

use crate::case::neighbours;
use maze_lab::{Board, Place};
use std::collections::VecDeque;

#[derive(Default)]
pub struct Passages {
    pub to_open: Vec<Place>,
    pub out_of_reach: Vec<Place>,
}

/// A cell costs 0 if it is open, 1 if it is a wall that may be opened, and `None` otherwise.
pub fn connect(costs: &Board<Option<u8>>, root: Place, targets: &[Place]) -> Passages {
    // A breadth-first search in which open cells go to the front of the queue.
    let mut came_from = Board::new(costs.height() as usize, costs.width() as usize, |_| None);
    came_from.set(root, Some(root));
    let mut queue = VecDeque::from([root]);
    while let Some(place) = queue.pop_front() {
        for next in neighbours(place) {
            if let (Some(None), Some(Some(cost))) = (came_from.get(next), costs.get(next)) {
                came_from.set(next, Some(place));
                if cost == 0 {
                    queue.push_front(next);
                } else {
                    queue.push_back(next);
                }
            }
        }
    }
    let mut passages = Passages::default();
    for &target in targets {
        if came_from.get(target).flatten().is_none() {
            passages.out_of_reach.push(target);
        }
        // A cell that is joined to the root points at itself, so no way is walked twice.
        let mut place = target;
        while let Some(before) = came_from.get(place).flatten().filter(|&before| before != place) {
            if costs.get(place) == Some(Some(1)) {
                passages.to_open.push(place);
            }
            came_from.set(place, Some(place));
            place = before;
        }
    }
    passages
}
