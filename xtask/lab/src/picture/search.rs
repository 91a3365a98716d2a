//! A breadth-first search as the textbook methods make it, and its arrays of distances as panels.

use super::{square, Ink, Key, Panel, Scene, Shape};
use crate::{
    grid::{Board, Place},
    search::Searched,
};
use rustc_hash::FxHashMap;

// In milliseconds for a step.
const SPREAD_PACE: usize = 700;
const ROUTE_PACE: usize = 450;

/// A search, with each state's distance. That is also its step, in both scenes.
pub struct SearchTrace<State> {
    /// In the order of the queue.
    pub reached: Vec<(usize, State)>,
    /// For each of those, the state that it was first reached from. The start has itself.
    pub parents: Vec<State>,
    /// From the start to the goal, or nothing if there is no route.
    pub route: Vec<(usize, State)>,
    /// The frontier spreads, by one distance at each step.
    pub spreading: Scene,
    /// Then the route is drawn.
    pub tracing: Scene,
}

impl<State: Copy> SearchTrace<State> {
    /// The start has the distance `first`. The search is shown `after` another scene.
    pub fn new(Searched { queue, path }: Searched<State>, first: usize, after: Scene) -> Self {
        let mut reached = vec![(first, queue[0].0)];
        for &(state, parent) in &queue[1..] {
            reached.push((reached[parent].0 + 1, state));
        }
        let parents = queue.iter().map(|&(_, parent)| queue[parent].0).collect();
        let spreading = after.then(reached[reached.len() - 1].0 + 1, SPREAD_PACE);
        let tracing = spreading.then(first + path.len(), ROUTE_PACE);
        Self { reached, parents, route: (first..).zip(path).collect(), spreading, tracing }
    }

    /// Draws one array of distances on `panel`, which shows `board`. `place` says where a state is
    /// on the board, or that it belongs to another array.
    pub fn draw(&self, panel: &mut Panel, board: &Board, place: &dyn Fn(State) -> Option<Place>) {
        let [reached, route] = [&self.reached, &self.route].map(|states| -> Vec<_> {
            states.iter().filter_map(|&(step, state)| Some((step, place(state)?))).collect()
        });
        let mut entries = FxHashMap::default();
        for (states, ink) in [(&reached, Ink::Other), (&route, Ink::Route)] {
            entries.extend(states.iter().map(|&(step, place)| (place, (step.to_string(), ink))));
        }
        panel.write_array(board, &|place| entries.get(&place).cloned());

        // A tile leaves a rim, in which the kind of floor still shows.
        let tiles = |places: Vec<Place>| places.into_iter().map(|at| square(at, 0.8)).collect();
        for (scene, states, tile_ink, number_ink) in [
            (self.spreading, &reached, Ink::Reached, Ink::Plain),
            (self.spreading.briefly(), &reached, Ink::Frontier, Ink::Plain),
            (self.tracing, &route, Ink::Route, Ink::Paper),
        ] {
            panel.animate(scene, states.clone(), |places| Shape::Areas(tiles(places), tile_ink));
            let numbers = states.iter().map(|&(step, place)| (step, (place, step)));
            panel.animate(scene, numbers, |numbers| Shape::numbers(numbers, number_ink));
        }
    }

    /// What the colours of the arrays mean.
    pub fn key(&self) -> Vec<Key> {
        let route = (!self.route.is_empty()).then(|| Key::area(Ink::Route, "shortest route"));
        let search = [Key::area(Ink::Frontier, "frontier"), Key::area(Ink::Reached, "reached")];
        search.into_iter().chain(route).collect()
    }

    /// Why the arrays hold no more.
    pub fn ending(&self) -> String {
        if self.route.is_empty() {
            "The queue ran empty, so this is all that can be reached.".into()
        } else {
            "The search stops when the goal comes out of the queue.".into()
        }
    }
}
