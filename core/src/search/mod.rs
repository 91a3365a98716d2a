//! Shortest paths over any kind of state.

mod radix_heap;
mod states;

pub use states::{AnyStates, States};

use alloc::{collections::VecDeque, vec, vec::Vec};
use radix_heap::RadixHeap;

/// In the place of a state's number: what comes before a start.
const NONE: u32 = u32::MAX;

/// A search that has its starts. [`Search::bfs`] or [`Search::dijkstra`] takes the moves and runs it.
pub struct Search<S: States, G = fn(<S as States>::State) -> bool> {
    paths: Paths<S>,
    queue: VecDeque<u32>,
    is_goal: G,
}

impl<S: States> Search<S> {
    /// Starts a search that keeps all these [`States`] in an array, at 12 bytes each. It panics if
    /// a start or a move is not among them.
    pub fn over(states: S, starts: impl IntoIterator<Item = S::State>) -> Self {
        let total = states.total();
        assert!(u32::try_from(total).is_ok(), "too many states: use Search::over_any");
        let (scores, previous) = (vec![0; total], vec![0; total]);
        let mut paths = Paths { states, scores, previous, goal: None };
        let queue = starts.into_iter().filter_map(|start| paths.relax(NONE, start, 0)).collect();
        Self { paths, queue, is_goal: |_| false }
    }

    /// Stops at the nearest state for which `is_goal` holds, which becomes [`Paths::goal`]. States
    /// beyond it count as not reached.
    pub fn until<G: FnMut(S::State) -> bool>(self, is_goal: G) -> Search<S, G> {
        Search { paths: self.paths, queue: self.queue, is_goal }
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
    pub fn bfs<M>(self, mut moves: impl FnMut(S::State) -> M) -> Paths<S>
    where
        M: IntoIterator<Item = S::State>,
    {
        let Self { mut paths, mut queue, mut is_goal } = self;
        while let Some(from) = queue.pop_front() {
            let (state, distance) = paths.entry(from);
            if is_goal(state.clone()) {
                return Paths { goal: Some(from), ..paths };
            }
            // Unlike a `for` loop, `for_each` runs each part of a chain as a loop of its own.
            moves(state).into_iter().for_each(|next| {
                if let Some(to) = paths.relax(from, next, distance + 1) {
                    queue.push_back(to);
                }
            });
        }
        paths
    }

    /// Searches by Dijkstra's method. `moves` gives pairs of a state and the cost of the move to it,
    /// in any integer type. It panics at a negative cost, or a sum of `u64::MAX` or more.
    pub fn dijkstra<M, C>(self, mut moves: impl FnMut(S::State) -> M) -> Paths<S>
    where
        M: IntoIterator<Item = (S::State, C)>,
        C: TryInto<u64>,
    {
        let Self { mut paths, queue, mut is_goal } = self;
        let mut heap = RadixHeap::new();
        queue.into_iter().for_each(|start| heap.push(0, start));
        while let Some((queued_at, from)) = heap.pop() {
            let (state, distance) = paths.entry(from);
            if distance < queued_at {
                continue;
            }
            if is_goal(state.clone()) {
                return Paths { goal: Some(from), ..paths };
            }
            moves(state).into_iter().for_each(|(next, cost)| {
                let Ok(cost) = cost.try_into() else { panic!("a move's cost is negative") };
                assert!(cost < u64::MAX - distance, "a distance does not fit in 64 bits");
                if let Some(to) = paths.relax(from, next, distance + cost) {
                    heap.push(distance + cost, to);
                }
            });
        }
        paths
    }
}

/// What a [`Search`] found: the distance and the route from the nearest start to each state.
pub struct Paths<S> {
    states: S,
    /// `u64::MAX` less each state's distance. So 0 is "not reached", and the system need not give
    /// memory to the parts of a large array that are never reached.
    scores: Vec<u64>,
    /// The number of the state before each on its route.
    previous: Vec<u32>,
    goal: Option<u32>,
}

impl<S: States> Paths<S> {
    /// The least cost of getting to `state`, or `None` if it was not reached.
    pub fn distance(&self, state: S::State) -> Option<u64> {
        self.settled(self.states.number(&state)?)
    }

    /// The states of a shortest route, from a start to `state`, both included.
    pub fn route(&self, state: S::State) -> Option<Vec<S::State>> {
        let mut at = self.states.number(&state)?;
        self.settled(at)?;
        let mut route = vec![state];
        while self.previous[at] != NONE {
            at = self.previous[at] as usize;
            route.push(self.states.state(at));
        }
        route.reverse();
        Some(route)
    }

    /// The state at which [`Search::until`] stopped the search, and its distance.
    pub fn goal(&self) -> Option<(S::State, u64)> {
        self.goal.map(|goal| self.entry(goal))
    }

    /// Every state that was reached, with its distance, in no particular order.
    pub fn reached(&self) -> impl Iterator<Item = (S::State, u64)> + '_ {
        let entry = |at| self.settled(at).map(|distance| (self.states.state(at), distance));
        (0..self.scores.len()).filter_map(entry)
    }

    /// Beyond the goal, a distance may not be final.
    fn settled(&self, at: usize) -> Option<u64> {
        let least = self.goal.map_or(1, |goal| self.scores[goal as usize]);
        (self.scores[at] >= least).then_some(u64::MAX - self.scores[at])
    }

    fn entry(&self, at: u32) -> (S::State, u64) {
        (self.states.state(at as usize), u64::MAX - self.scores[at as usize])
    }

    /// Records a path to `state`, and returns the state's number, if it is the shortest so far.
    #[inline(always)]
    fn relax(&mut self, from: u32, state: S::State, distance: u64) -> Option<u32> {
        let to = self.states.insert(state);
        if to >= self.scores.len() {
            self.scores.push(0);
            self.previous.push(0);
        }
        (u64::MAX - distance > self.scores[to]).then(|| {
            (self.scores[to], self.previous[to]) = (u64::MAX - distance, from);
            to as u32
        })
    }
}
