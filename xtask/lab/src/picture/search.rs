//! A breadth-first search that keeps all that it saw, and its arrays of distances as panels.

use super::{square, Ink, Key, Panel, Point, Scene, Shape};
use crate::grid::{Board, Place};
use rustc_hash::{FxHashMap, FxHashSet};
use std::hash::Hash;

// In milliseconds for a step.
const SPREAD_PACE: usize = 700;
const ROUTE_PACE: usize = 450;

/// A state that was put in the queue.
#[derive(Clone, Copy)]
pub struct Visit<State> {
    /// Where the search was.
    pub state: State,
    /// Also its step, in both scenes.
    pub distance: usize,
    /// The state that it was first reached from.
    pub parent: Option<State>,
    /// Whether the route to the goal passes through it.
    pub is_on_route: bool,
}

/// A search as the textbook methods make it: a state is marked as it goes into the queue, and the
/// search stops when a goal comes out.
pub struct SearchTrace<State> {
    /// In the order of the queue.
    pub visits: Vec<Visit<State>>,
    /// The frontier spreads, by one distance at each step.
    pub spreading: Scene,
    /// Then the route is drawn.
    pub tracing: Scene,
}

impl<State: Copy + Eq + Hash> SearchTrace<State> {
    /// Searches from `start`, which has `distance`, and tries `moves` in their order. It is shown
    /// `after` another scene.
    pub fn new(
        (start, distance): (State, usize),
        moves: &dyn Fn(State) -> Vec<State>,
        is_goal: &dyn Fn(State) -> bool,
        after: Scene,
    ) -> Self {
        let mut visits = vec![Visit { state: start, distance, parent: None, is_on_route: false }];
        let (mut seen, mut front) = (FxHashSet::from_iter([start]), 0);
        while let Some(&from) = visits.get(front).filter(|visit| !is_goal(visit.state)) {
            for state in moves(from.state).into_iter().filter(|&state| seen.insert(state)) {
                let (distance, parent) = (from.distance + 1, Some(from.state));
                visits.push(Visit { state, distance, parent, is_on_route: false });
            }
            front += 1;
        }
        // A parent is earlier in the queue, so one pass backward meets the whole route.
        let mut wanted = visits.get(front).map(|goal| goal.state);
        for visit in visits.iter_mut().rev() {
            if wanted == Some(visit.state) {
                (visit.is_on_route, wanted) = (true, visit.parent);
            }
        }
        let steps = |visit: Option<&Visit<State>>| visit.map_or(0, |visit| visit.distance + 1);
        let spreading = after.then(steps(visits.last()), SPREAD_PACE);
        let tracing = spreading.then(steps(visits.get(front)), ROUTE_PACE);
        Self { visits, spreading, tracing }
    }

    /// Each state with its distance.
    pub fn reached(&self) -> Vec<(usize, State)> {
        self.visits.iter().map(|visit| (visit.distance, visit.state)).collect()
    }

    /// The same from the start to the goal, or nothing if there is no route.
    pub fn route(&self) -> Vec<(usize, State)> {
        let route = self.visits.iter().filter(|visit| visit.is_on_route);
        route.map(|visit| (visit.distance, visit.state)).collect()
    }

    /// Draws one array of distances on `panel`, which shows `board`. `place` says where a state is
    /// on the board, or that it belongs to another array.
    pub fn draw(&self, panel: &mut Panel, board: &Board, place: &dyn Fn(State) -> Option<Place>) {
        let placed = |states: Vec<(usize, State)>| -> Vec<_> {
            states.into_iter().filter_map(|(step, state)| Some((step, place(state)?))).collect()
        };
        let scenes = (self.spreading, self.tracing);
        draw_array(panel, board, &placed(self.reached()), &placed(self.route()), scenes);
    }

    /// What the colours of the arrays mean.
    pub fn key(&self) -> Vec<Key> {
        let mut key =
            vec![Key::area(Ink::Frontier, "frontier"), Key::area(Ink::Reached, "reached")];
        key.extend((!self.route().is_empty()).then(|| Key::area(Ink::Route, "shortest route")));
        key
    }

    /// Why the arrays hold no more.
    pub fn ending(&self) -> String {
        if self.route().is_empty() {
            "The queue ran empty, so this is all that can be reached.".into()
        } else {
            "The search stops when the goal comes out of the queue.".into()
        }
    }
}

fn draw_array(
    panel: &mut Panel,
    board: &Board,
    reached: &[(usize, Place)],
    route: &[(usize, Place)],
    (spreading, tracing): (Scene, Scene),
) {
    let mut entries = FxHashMap::default();
    for (states, ink) in [(reached, Ink::Other), (route, Ink::Route)] {
        entries.extend(states.iter().map(|&(distance, place)| (place, (distance, ink))));
    }
    panel.write_array(board, &|place| {
        entries.get(&place).map(|&(distance, ink)| (distance.to_string(), ink))
    });

    let tiles =
        |ink| move |places: Vec<Place>| Shape::Areas(places.into_iter().map(tile).collect(), ink);
    let numbers = |scene: Scene, states: &[(usize, Place)], ink| {
        let numbers = states.iter().map(|&(distance, place)| (distance, (place, distance)));
        scene.keep(numbers, |numbers| Shape::numbers(numbers, ink))
    };
    let layers = [
        spreading.keep(reached.to_vec(), tiles(Ink::Reached)),
        spreading.flash(reached.to_vec(), tiles(Ink::Frontier)),
        numbers(spreading, reached, Ink::Plain),
        tracing.keep(route.to_vec(), tiles(Ink::Route)),
        numbers(tracing, route, Ink::Paper),
    ];
    panel.shapes.extend(layers.into_iter().flatten());
}

/// It leaves a rim, in which the kind of floor still shows.
fn tile(place: Place) -> Vec<Point> {
    square(place, 0.8)
}
