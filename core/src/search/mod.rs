//! Shortest paths over any kind of state.

mod bucket_queue;
mod states;

pub use states::{AnyStates, States};

use alloc::{collections::VecDeque, vec, vec::Vec};
use bucket_queue::BucketQueue;

/// In the place of a state's number: what comes before a start.
const NONE: u32 = u32::MAX;

/// A search that has its starts. [`Search::bfs`] or [`Search::dijkstra`] takes the moves and runs it.
pub struct Search<S: States, G = fn(<S as States>::State) -> bool> {
    states: S,
    starts: Vec<S::State>,
    is_goal: G,
}

impl<S: States> Search<S> {
    /// Starts a search that keeps all these [`States`] in an array. Each takes 9 bytes, or 17 for
    /// [`Search::dijkstra`]. The search panics if a start or a move is not among them.
    pub fn over(states: S, starts: impl IntoIterator<Item = S::State>) -> Self {
        Self { states, starts: Vec::from_iter(starts), is_goal: |_| false }
    }

    /// Stops at the nearest state for which `is_goal` holds, which becomes [`Paths::goal`]. A state
    /// that is no nearer may then count as not reached.
    pub fn until<G: FnMut(S::State) -> bool>(self, is_goal: G) -> Search<S, G> {
        Search { states: self.states, starts: self.starts, is_goal }
    }
}

impl<T: Ord + Clone> Search<AnyStates<T>> {
    /// Starts a search that keeps the states that it meets in a map. That is slower than
    /// [`Search::over`], but they may be of any type, and need not be finite if there is a goal.
    ///
    /// ```
    /// let search = maze_core::Search::over_any([5]).until(|number| number == -8);
    /// let paths = search.bfs(|number| [number - 7, number * 2]);
    /// assert_eq!(paths.route(-8), Some(vec![5, -2, -4, -8]));
    /// ```
    pub fn over_any(starts: impl IntoIterator<Item = T>) -> Self {
        Self::over(AnyStates::new(), starts)
    }
}

impl<S: States, G: FnMut(S::State) -> bool> Search<S, G> {
    /// Searches breadth first. `moves` gives the states that are one move on, and each move costs 1.
    /// Of equally short routes it keeps the first, in the order of the starts and the moves.
    pub fn bfs<M>(mut self, mut moves: impl FnMut(S::State) -> M) -> Paths<S, u32>
    where
        M: IntoIterator<Item = S::State>,
    {
        let mut paths = Paths::new(self.states);
        let mut queue = VecDeque::with_capacity(16);
        for start in self.starts {
            queue.extend(paths.relax(start, (0, NONE), |_, _| false));
        }
        while let Some(from) = queue.pop_front() {
            let (state, distance) = paths.entry(from);
            if (self.is_goal)(state.clone()) {
                return Paths { goal: Some(from), ..paths };
            }
            // Unlike a `for` loop, `for_each` runs each part of a chain as a loop of its own.
            moves(state).into_iter().for_each(|next| {
                if let Some(to) = paths.relax(next, (distance + 1, from), |_, _| false) {
                    queue.push_back(to);
                }
            });
        }
        paths
    }

    /// Searches by Dijkstra's method. `moves` gives pairs of a state and the cost of the move to it,
    /// in any integer type. It panics at a negative cost, or a sum that does not fit in a `u64`.
    pub fn dijkstra<M, C>(mut self, mut moves: impl FnMut(S::State) -> M) -> Paths<S, u64>
    where
        M: IntoIterator<Item = (S::State, C)>,
        C: TryInto<u64>,
    {
        let (mut paths, mut queue) = (Paths::new(self.states), BucketQueue::default());
        for start in self.starts {
            if let Some(start) = paths.relax(start, (0, NONE), |_, _| false) {
                queue.push(0, start);
            }
        }
        while let Some((queued_at, from)) = queue.pop() {
            let (state, distance) = paths.entry(from);
            if distance < queued_at {
                continue;
            }
            if (self.is_goal)(state.clone()) {
                // A distance beyond the goal's may not be final.
                while let Some((_, at)) = queue.pop() {
                    paths.seen[at as usize] = paths.entries[at as usize].0 <= distance;
                }
                return Paths { goal: Some(from), ..paths };
            }
            moves(state).into_iter().for_each(|(next, cost)| {
                let sum = cost.try_into().ok().and_then(|cost| distance.checked_add(cost));
                let sum = sum.expect("a move's cost is negative, or a distance passes 64 bits");
                if let Some(to) = paths.relax(next, (sum, from), |new, old| new < old) {
                    queue.push(sum, to);
                }
            });
        }
        paths
    }
}

/// What a [`Search`] found: the distance and the route from the nearest start to each state. It
/// keeps a distance as a `D`.
pub struct Paths<S, D> {
    states: S,
    /// Most moves look no further than this, which is small enough to stay in the cache.
    seen: Vec<bool>,
    /// For each state that was seen, its distance and the number of the state before it.
    entries: Vec<(D, u32)>,
    goal: Option<u32>,
}

impl<S: States, D: Copy + Default + Into<u64>> Paths<S, D> {
    /// The least cost of getting to `state`, or `None` if it was not reached.
    pub fn distance(&self, state: S::State) -> Option<u64> {
        self.distance_to(self.states.number(&state)?)
    }

    /// The states of a shortest route, from a start to `state`, both included.
    pub fn route(&self, state: S::State) -> Option<Vec<S::State>> {
        let mut at = self.states.number(&state)?;
        let mut route = Vec::with_capacity(self.distance_to(at)?.min(64) as usize + 1);
        route.push(state);
        while self.entries[at].1 != NONE {
            at = self.entries[at].1 as usize;
            route.push(self.states.state(at));
        }
        route.reverse();
        Some(route)
    }

    /// The state at which [`Search::until`] stopped the search, and its distance.
    pub fn goal(&self) -> Option<(S::State, u64)> {
        let (state, distance) = self.entry(self.goal?);
        Some((state, distance.into()))
    }

    /// Every state that was reached, with its distance, in no particular order.
    pub fn reached(&self) -> impl Iterator<Item = (S::State, u64)> + '_ {
        let entry = |at| self.distance_to(at).map(|distance| (self.states.state(at), distance));
        (0..self.seen.len()).filter_map(entry)
    }

    /// Both arrays start as zeros, which take no memory until they are used.
    fn new(states: S) -> Self {
        let total = states.total();
        assert!(total < NONE as usize, "too many states: use Search::over_any");
        let (seen, entries) = (vec![false; total], vec![Default::default(); total]);
        Self { states, seen, entries, goal: None }
    }

    fn distance_to(&self, at: usize) -> Option<u64> {
        self.seen[at].then(|| self.entries[at].0.into())
    }

    fn entry(&self, at: u32) -> (S::State, D) {
        (self.states.state(at as usize), self.entries[at as usize].0)
    }

    /// Gives `state` this entry, and returns its number, if it has none or this one `beats` it.
    #[inline(always)]
    fn relax(&mut self, state: S::State, entry: (D, u32), beats: fn(D, D) -> bool) -> Option<u32> {
        let to = self.states.insert(state);
        if S::GROWS && to == self.seen.len() {
            self.seen.push(false);
            self.entries.push(entry);
        }
        (!self.seen[to] || beats(entry.0, self.entries[to].0)).then(|| {
            (self.seen[to], self.entries[to]) = (true, entry);
            to as u32
        })
    }
}
