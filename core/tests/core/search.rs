//! The search, against Bellman and Ford's method on seeded random graphs.

use fastrand::Rng;
use maze_core::{Cell, Direction, Paths, Search, Size, States};
use rstest::rstest;

struct Graph {
    /// For each node, where its edges lead and what they cost.
    edges: Vec<Vec<(usize, u64)>>,
    starts: Vec<usize>,
    /// Empty for a search with no goal.
    goals: Vec<usize>,
}

impl Graph {
    /// It may have loops, repeated edges, repeated starts, and no start.
    fn random(seed: u64, cost: impl Fn(&mut Rng) -> u64) -> Self {
        let mut dice = Rng::with_seed(seed);
        let (nodes, degree) = (dice.usize(1..60), dice.usize(1..8));
        let edge = |dice: &mut Rng| (dice.usize(..nodes), cost(dice));
        let edges = (0..nodes)
            .map(|_| (0..dice.usize(..=degree)).map(|_| edge(&mut dice)).collect())
            .collect();
        let mut some = |most| (0..dice.usize(..=most)).map(|_| dice.usize(..nodes)).collect();
        Self { edges, starts: some(4), goals: some(2) }
    }

    fn plain_distances(&self) -> Vec<Option<u64>> {
        let mut best =
            Vec::from_iter((0..self.edges.len()).map(|it| self.starts.contains(&it).then_some(0)));
        for from in (0..best.len()).cycle().take(best.len().pow(2)) {
            for &(to, cost) in &self.edges[from] {
                best[to] = best[from].map(|it| it + cost).into_iter().chain(best[to]).min();
            }
        }
        best
    }

    fn check<D: Copy + Default + Into<u64>>(&self, paths: Paths<impl States<State = usize>, D>) {
        let expected = self.plain_distances();
        let nearest = self.goals.iter().filter_map(|&goal| expected[goal]).min();
        assert_eq!(paths.goal().map(|(_, distance)| distance), nearest);
        assert!(paths.goal().is_none_or(|(goal, distance)| {
            self.goals.contains(&goal) && paths.distance(goal) == Some(distance)
        }));
        for (node, &expected) in expected.iter().enumerate() {
            let distance = paths.distance(node);
            match (expected, nearest) {
                (Some(it), Some(most)) if it >= most && distance.is_none() => {}
                _ => assert_eq!(distance, expected),
            }
            assert_eq!(paths.route(node).map(|route| self.cost(&route, node)), distance);
            assert_eq!(paths.reached().find(|it| it.0 == node).map(|it| it.1), distance);
        }
        assert_eq!((paths.distance(expected.len()), paths.route(expected.len())), (None, None));
    }

    fn cost(&self, route: &[usize], end: usize) -> u64 {
        assert!(self.starts.contains(&route[0]) && route.ends_with(&[end]));
        let cheapest = |pair: &[usize]| {
            self.edges[pair[0]].iter().filter(|edge| edge.0 == pair[1]).map(|edge| edge.1).min()
        };
        route.windows(2).map(|pair| cheapest(pair).unwrap()).sum()
    }
}

#[rstest]
fn bfs_agrees_with_a_plain_search() {
    for seed in 0..300 {
        let graph = Graph::random(seed, |_| 1);
        let (starts, is_goal) = (graph.starts.iter().copied(), |node| graph.goals.contains(&node));
        let moves = |node: usize| graph.edges[node].iter().map(|edge| edge.0);
        graph.check(Search::over(0..graph.edges.len(), starts.clone()).until(is_goal).bfs(moves));
        graph.check(Search::over_any(starts).until(is_goal).bfs(moves));
    }
}

/// The queue keeps costs below 16 apart from the rest.
#[rstest]
#[case::free_or_one(|dice: &mut Rng| dice.u64(..2))]
#[case::digits(|dice: &mut Rng| dice.u64(..10))]
#[case::about_16(|dice: &mut Rng| [0, 1, 14, 15, 16, 17, 32][dice.usize(..7)])]
#[case::any_size(|dice: &mut Rng| dice.u64(..1 << 57) >> dice.u32(..58))]
fn dijkstra_agrees_with_a_plain_search(#[case] cost: fn(&mut Rng) -> u64) {
    for seed in 0..300 {
        let graph = Graph::random(seed, cost);
        let (starts, is_goal) = (graph.starts.iter().copied(), |node| graph.goals.contains(&node));
        let moves = |node: usize| graph.edges[node].iter().copied();
        graph.check(
            Search::over(0..graph.edges.len(), starts.clone()).until(is_goal).dijkstra(moves),
        );
        graph.check(Search::over_any(starts).until(is_goal).dijkstra(moves));
    }
}

#[rstest]
fn each_state_of_a_tuple_has_its_own_number() {
    let states = (Size::new(3, 2), Direction::ALL, 5..8, ([false, true], 0..2));
    assert_eq!(states.total(), 6 * 4 * 3 * 4);
    for number in 0..states.total() {
        assert_eq!(states.number(&states.state(number)), Some(number));
    }
    let (inside, outside) = (Cell::new(1, 2), Cell::new(0, 3));
    assert_eq!(states.number(&(outside, Direction::West, 5, (true, 0))), None);
    assert_eq!(states.number(&(inside, Direction::West, 4, (true, 0))), None);
}

#[rstest]
fn a_state_may_own_memory() {
    let swaps = |row: Vec<u8>| {
        (1..row.len()).map(move |at| {
            let mut next = row.clone();
            next.swap(at - 1, at);
            next
        })
    };
    let paths = Search::over_any([vec![4, 3, 2, 1]]).bfs(swaps);
    assert_eq!((paths.distance(vec![1, 2, 3, 4]), paths.reached().count()), (Some(6), 24));
}

#[rstest]
#[should_panic(expected = "outside the states")]
#[case(0..2, 1)]
#[should_panic(expected = "negative")]
#[case(0..9, -1)]
#[should_panic(expected = "passes 64 bits")]
#[case(0..9, i64::MAX)]
#[should_panic(expected = "too many states")]
#[case(0..usize::MAX, 1)]
fn a_misuse_panics_with_its_reason(#[case] states: std::ops::Range<usize>, #[case] cost: i64) {
    Search::over(states, [0]).dijkstra(|node| [((node + 1) % 9, cost)]);
}
