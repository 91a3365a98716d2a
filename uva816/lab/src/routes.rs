//! The routes that a program may find, where they tie or its search has a slip.

use super::oracle::State;
use maze_lab::{orders, step, Place, Prediction};
use Prediction::{Loops, Unknown};

/// The states from the entrance to the goal, or none if there is no way.
pub type Route = Vec<State>;

/// Rows and columns from 0 to 10, so that a move off the grid has a place.
pub const STATES: usize = 11 * 11 * 4;

/// Past this many, ties are not worth listing.
const MOST_TIES: usize = 100;

pub fn index(((row, column), heading): State) -> usize {
    (row * 11 + column) as usize * 4 + heading
}

/// For F, L and R, where it is allowed: its clockwise quarter turns, and its place in the sign.
type Turns = [Option<(usize, usize)>; 3];

pub struct Task<'a> {
    /// What every route begins with. The search starts from its last state.
    pub start: Route,
    pub goal: Place,
    pub moves: &'a dyn Fn(State) -> Turns,
    /// The state that the search starts from is not tested for being the goal.
    pub skips_the_start: bool,
}

impl Task<'_> {
    fn first(&self) -> State {
        self.start[self.start.len() - 1]
    }

    /// The whole route, from the way back to the search's first state.
    fn route(&self, backward: &[State]) -> Route {
        self.start[..self.start.len() - 1].iter().chain(backward.iter().rev()).copied().collect()
    }

    fn is_goal(&self, state: State) -> bool {
        state.0 == self.goal && !(self.skips_the_start && state == self.first())
    }
}

fn turned((place, heading): State, turn: usize) -> State {
    (step(place, (heading + turn) % 4), (heading + turn) % 4)
}

/// The error is what to predict instead.
pub fn all_shortest(task: &Task) -> Result<Vec<Route>, Prediction> {
    let mut distances = [usize::MAX; STATES];
    distances[index(task.first())] = 0;
    // Each move that is on a shortest way to its state, in order of distance.
    let (mut moves, mut frontier) = (Vec::new(), vec![task.first()]);
    while !frontier.is_empty() && !frontier.iter().any(|&state| task.is_goal(state)) {
        for state in std::mem::take(&mut frontier) {
            for (turn, _) in (task.moves)(state).into_iter().flatten() {
                let (next, distance) = (turned(state, turn), distances[index(state)] + 1);
                if distances[index(next)] == usize::MAX {
                    distances[index(next)] = distance;
                    frontier.push(next);
                }
                if distances[index(next)] == distance {
                    moves.push((state, next));
                }
            }
        }
    }
    let mut backward: Vec<_> =
        frontier.into_iter().filter(|&state| task.is_goal(state)).map(|goal| vec![goal]).collect();
    if backward.is_empty() {
        return Ok(vec![Route::new()]);
    }
    while backward[0].len() <= distances[index(backward[0][0])] {
        for route in std::mem::take(&mut backward) {
            let parents = moves.iter().filter(|(_, to)| Some(to) == route.last());
            backward.extend(parents.map(|&(parent, _)| [&route[..], &[parent]].concat()));
        }
        if backward.len() > MOST_TIES {
            return Err(Unknown);
        }
    }
    Ok(backward.iter().map(|backward| task.route(backward)).collect())
}

/// A mistake whose result depends on the order in which the turns are tried.
#[derive(Clone, Copy, PartialEq)]
pub enum Slip {
    /// Each turn starts from the heading that the one before it gave.
    TurnsAddUp,
    /// A state's parent is the old crossing with the new heading.
    ParentByNewHeading,
    /// A state's distance is one more than that of the old crossing with the new heading.
    DistanceByNewHeading,
    VisitsOnce,
    /// The parents end at this state of the route's start, which is not marked, and so can get a parent.
    Unmarked(usize),
}

enum Order {
    /// The ranks of F, L and R.
    Turns([usize; 3]),
    /// The ranks of the headings on leaving.
    Compass([usize; 4]),
    AsWritten,
}

/// The error is what to predict instead.
pub fn in_the_usual_orders(task: &Task, slip: Slip) -> Result<Vec<Route>, Prediction> {
    // NESW, NSEW, NSWE and NWSE.
    let compass = [[0, 1, 2, 3], [0, 2, 1, 3], [0, 3, 1, 2], [0, 3, 2, 1]].map(Order::Compass);
    let all = orders().map(Order::Turns).chain(compass).chain([Order::AsWritten]);
    let results: Vec<_> = all.map(|order| search(task, &order, slip)).collect();
    if results.iter().all(|result| *result == Err(Loops)) {
        return Err(Loops);
    }
    results.into_iter().map(|result| result.map_err(|_| Unknown)).collect()
}

/// A visited state's distance and parent.
type Entry = Option<(u16, State)>;

fn search(task: &Task, order: &Order, slip: Slip) -> Result<Route, Prediction> {
    let key = |state: State| index(if slip == Slip::VisitsOnce { (state.0, 0) } else { state });
    let mut table: [Entry; STATES] = [None; STATES];
    table[key(task.first())] = Some((0, task.first()));
    let (mut queue, mut taken, mut looped) = (vec![task.first()], 0, None);
    while let Some(&state) = queue.get(taken) {
        taken += 1;
        if task.is_goal(state) {
            return looped.map_or_else(|| way_back(task, state, &|state| table[key(state)]), Err);
        }
        let moves = (task.moves)(state);
        let mut turns = Vec::from_iter((0..3).filter_map(|letter| Some((moves[letter]?, letter))));
        turns.sort_by_key(|&((turn, written), letter)| match order {
            Order::Turns(ranks) => ranks[letter],
            Order::Compass(ranks) => ranks[(state.1 + turn) % 4],
            Order::AsWritten => written,
        });
        let mut from = state;
        for ((turn, _), _) in turns {
            let next = turned(from, turn);
            if slip == Slip::TurnsAddUp {
                from.1 = next.1;
            }
            if matches!(slip, Slip::Unmarked(root) if task.start.get(root) == Some(&next))
                && looped.is_none()
            {
                // A program that tests for the goal as it queues a state has finished by now, if it is queued.
                let is_queued = queue.iter().any(|&state| task.is_goal(state));
                looped = Some(if is_queued { Unknown } else { Loops });
            }
            let by = |this| if slip == this { (state.0, next.1) } else { state };
            if table[key(next)].is_none() {
                let distance =
                    table[key(by(Slip::DistanceByNewHeading))].map_or(0, |entry| entry.0 + 1);
                table[key(next)] = Some((distance, by(Slip::ParentByNewHeading)));
                queue.push(next);
            }
        }
    }
    Ok(Route::new())
}

/// Follows the parents to a distance of 0, unless it is lost on the way.
fn way_back(task: &Task, goal: State, entry: &dyn Fn(State) -> Entry) -> Result<Route, Prediction> {
    let (mut backward, mut state) = (vec![goal], goal);
    while let (1.., parent) = entry(state).filter(|_| backward.len() <= STATES).ok_or(Unknown)? {
        backward.push(parent);
        state = parent;
    }
    Ok(task.route(&backward))
}
