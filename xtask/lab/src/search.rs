//! The breadth-first search that the oracles share.

use rustc_hash::FxHashSet;
use std::{collections::VecDeque, hash::Hash};

/// The states of a shortest path, with both its ends. Ties go to the move that comes first.
pub fn shortest_path<State: Copy + Eq + Hash, Moves: IntoIterator<Item = State>>(
    start: State,
    mut moves: impl FnMut(State) -> Moves,
    is_goal: impl Fn(State) -> bool,
) -> Option<Vec<State>> {
    // The queue keeps every state, each with the index of the one that led to it.
    let (mut queue, mut seen) = (vec![(start, 0)], FxHashSet::from_iter([start]));
    let mut index = 0;
    while !is_goal(queue.get(index)?.0) {
        let unseen = moves(queue[index].0).into_iter().filter(|&next| seen.insert(next));
        queue.extend(unseen.map(|next| (next, index)));
        index += 1;
    }
    let backward = std::iter::successors(Some(index), |&at| (at > 0).then(|| queue[at].1));
    let mut path: Vec<_> = backward.map(|at| queue[at].0).collect();
    path.reverse();
    Some(path)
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

/// Every order in which a search can try `count` moves.
pub fn orders(count: usize) -> Vec<Vec<usize>> {
    let Some(last) = count.checked_sub(1) else { return vec![Vec::new()] };
    let with_last = |order: Vec<usize>| {
        (0..count).map(move |at| [&order[..at], &[last], &order[at..]].concat())
    };
    orders(last).into_iter().flat_map(with_last).collect()
}
