//! The usual program, with a setting for each place where people go wrong. It takes only what the
//! statement allows.

use super::{
    maze::{Maze, TURNS},
    oracle::{printed, State},
    routes::{self, index, Route, Slip, Task, STATES},
};
use maze_lab::{step, Place, Prediction, Subset};

/// The default is right.
#[derive(Default)]
pub struct Program {
    pub ends_on_a_prefix: bool,
    pub reads_the_column_first: bool,
    /// How many of a sign's turns it reads.
    pub most_turns: Option<usize>,
    /// The headings for which left and right are swapped.
    pub mirrors: Subset,
    /// The turn goes into the heading so many times when a sign is looked up. Three times is the same
    /// as once when it is stored.
    pub turns_before_the_sign: usize,
    /// Some headings, and the clockwise quarter turns that are never taken from them.
    pub lost_turn: Option<(Subset, usize)>,
    /// The edges, clockwise from the top, that its bounds check shuts out.
    pub shut_edges: Subset,
    pub obeys_the_entrance: bool,
    /// The headings, as turns from the first move, with which the entrance is marked as visited.
    pub entrance_marks: Subset,
    /// The goal is tested for before the marks are.
    pub sees_a_marked_goal: bool,
    /// The first state's crossing is marked with every heading.
    pub marks_the_first_crossing: bool,
    pub misses_the_first_state: bool,
    pub round_trip: Option<RoundTrip>,
    pub slip: Option<Slip>,
    pub cut: Option<Cut>,
    /// The place in the route, counted from its end if negative, that is left out.
    pub omits: Option<isize>,
    pub prints_the_column_first: bool,
    pub after_a_full_line: &'static str,
}

/// What happens at once when the entrance is also the goal.
#[derive(Clone, Copy)]
pub enum RoundTrip {
    /// It prints the entrance so many times.
    Prints(usize),
    /// It follows parents that were never set.
    Loops,
}

/// The way back from the goal ends at a state that only looks like the route's first or second.
#[derive(Clone, Copy)]
pub struct Cut {
    pub at: usize,
    pub needs_the_heading: bool,
    pub spares_the_goal: bool,
}

impl Program {
    pub fn run(&self, maze: &Maze, _: usize) -> Prediction {
        if self.ends_on_a_prefix && maze.name.starts_with("END") {
            return Prediction::Stops;
        }
        // A way back that ends one state late has nowhere to end here.
        if self.omits == Some(1) && step(maze.entrance, maze.heading) == maze.goal {
            return Prediction::Unknown;
        }
        let routes = match self.round_trip.filter(|_| maze.entrance == maze.goal) {
            Some(RoundTrip::Prints(times)) => Ok(vec![vec![(maze.goal, 0); times]]),
            Some(RoundTrip::Loops) => Err(Prediction::Loops),
            None => self.search(maze),
        };
        match routes {
            Ok(routes) => routes.into_iter().map(|route| self.print(maze, route)).collect(),
            Err(prediction) => prediction,
        }
    }

    fn search(&self, maze: &Maze) -> Result<Vec<Route>, Prediction> {
        let read = |place| swapped_if(self.reads_the_column_first, place);
        let (entrance, goal) = ((read(maze.entrance), maze.heading), read(maze.goal));
        let mut signs = [""; STATES];
        for line in &maze.lines {
            for sign in &line.signs {
                let turns = sign.turns.len().min(self.most_turns.unwrap_or(usize::MAX));
                signs[index((read(line.place), sign.heading))] = &sign.turns[..turns];
            }
        }
        let moves = |state @ (place, heading): State| {
            TURNS.map(|(letter, turn)| {
                let sign = signs[index((place, (heading + self.turns_before_the_sign * turn) % 4))];
                let written = sign.bytes().position(|written| written == letter as u8)?;
                let turn = if self.mirrors.has(heading) { (4 - turn) % 4 } else { turn };
                self.allows(entrance, goal, state, turn).then_some((turn, written))
            })
        };
        let first = (step(entrance.0, entrance.1), entrance.1);
        let start = if self.obeys_the_entrance { vec![entrance] } else { vec![entrance, first] };
        let task =
            Task { start, goal, moves: &moves, skips_the_start: self.misses_the_first_state };
        match self.slip {
            None => routes::all_shortest(&task),
            Some(slip) => routes::in_the_usual_orders(&task, slip),
        }
    }

    fn allows(&self, entrance: State, goal: Place, (from, heading): State, turn: usize) -> bool {
        let way = (heading + turn) % 4;
        let to @ (row, column) = step(from, way);
        let is_lost = self.lost_turn.is_some_and(|lost| lost.0.has(heading) && lost.1 == turn);
        let on_edges = [row == 1, column == 9, row == 9, column == 1];
        let is_shut_out = (0..4).any(|edge| self.shut_edges.has(edge) && on_edges[edge]);
        let is_marked = to == entrance.0
            && self.entrance_marks.has((way + 4 - entrance.1) % 4)
            && !(self.sees_a_marked_goal && to == goal);
        let is_first = self.marks_the_first_crossing && to == step(entrance.0, entrance.1);
        !(is_lost || is_shut_out || is_marked || is_first)
    }

    fn print(&self, maze: &Maze, mut route: Route) -> String {
        if let Some((cut, &end)) = self.cut.and_then(|cut| Some((cut, route.get(cut.at)?))) {
            let looks_like_it =
                |state: &State| state.0 == end.0 && (state.1 == end.1 || !cut.needs_the_heading);
            let searched = &route[cut.at..route.len() - usize::from(cut.spares_the_goal)];
            route.drain(cut.at..cut.at + searched.iter().rposition(looks_like_it).unwrap_or(0));
        }
        if let Some(place) = self.omits.filter(|_| route.len() > 1) {
            route.remove(place.rem_euclid(route.len() as isize) as usize);
        }
        let places = route.iter().map(|state| swapped_if(self.prints_the_column_first, state.0));
        let is_full = !route.is_empty() && route.len().is_multiple_of(10);
        printed(maze, &Vec::from_iter(places)) + if is_full { self.after_a_full_line } else { "" }
    }
}

fn swapped_if(is_swapped: bool, (row, column): Place) -> Place {
    if is_swapped {
        (column, row)
    } else {
        (row, column)
    }
}
