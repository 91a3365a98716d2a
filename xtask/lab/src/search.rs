//! The breadth-first search that the oracles share.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use std::{collections::VecDeque, hash::Hash};

/// All that [`breadth_first`] saw.
pub struct Searched<State> {
    /// Each state that was put in the queue, with the index of the one that led to it.
    pub(crate) queue: Vec<(State, usize)>,
    /// A shortest path with both its ends, or nothing. Ties go to the move that comes first.
    pub path: Vec<State>,
}

/// Marks a state as it goes into the queue, and stops when a goal comes out.
pub fn breadth_first<State: Copy + Eq + Hash, Moves: IntoIterator<Item = State>>(
    start: State,
    moves: impl Fn(State) -> Moves,
    is_goal: impl Fn(State) -> bool,
) -> Searched<State> {
    let (mut queue, mut seen, mut front) = (vec![(start, 0)], FxHashSet::from_iter([start]), 0);
    while let Some(&(state, _)) = queue.get(front).filter(|entry| !is_goal(entry.0)) {
        let unseen = moves(state).into_iter().filter(|&next| seen.insert(next));
        queue.extend(unseen.map(|next| (next, front)));
        front += 1;
    }
    let goal = (front < queue.len()).then_some(front);
    let backward = std::iter::successors(goal, |&at| (at > 0).then(|| queue[at].1));
    let mut path = backward.map(|at| queue[at].0).collect_vec();
    path.reverse();
    Searched { queue, path }
}

/// The moves on a shortest path. It keeps only the frontier, so it suits the largest inputs.
/// `is_new` marks a state as seen, and says whether it was not; it is not asked about `start`.
pub fn fewest_moves<State: Copy, Moves: IntoIterator<Item = State>>(
    start: State,
    mut is_new: impl FnMut(State) -> bool,
    mut moves: impl FnMut(State) -> Moves,
    is_goal: impl Fn(State) -> bool,
) -> Option<usize> {
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((state, count)) = queue.pop_front() {
        if is_goal(state) {
            return Some(count);
        }
        for next in moves(state) {
            if is_new(next) {
                queue.push_back((next, count + 1));
            }
        }
    }
    None
}

/// Every order in which a search can try `MOVES` moves.
pub fn orders<const MOVES: usize>() -> impl Iterator<Item = [usize; MOVES]> {
    (0..MOVES).permutations(MOVES).map(|order| std::array::from_fn(|index| order[index]))
}
