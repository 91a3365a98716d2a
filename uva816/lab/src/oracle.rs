//! A plain breadth-first search, and the checker that replays someone else's route.

use super::maze::{Maze, Sign};
use maze_lab::{shortest_path, step, Place};
use std::collections::BTreeMap;

/// A crossing, and the heading on arrival.
pub type State = (Place, usize);
pub type Signs = BTreeMap<State, Sign>;

/// Past this many, ties are not worth listing.
const MOST_TIES: usize = 100;

/// Each state's sign, with repeated signs added up.
pub fn signs(maze: &Maze) -> Signs {
    let mut signs = Signs::new();
    for line in &maze.lines {
        for sign in &line.signs {
            let empty = Sign { heading: sign.heading, turns: String::new() };
            let turns = &mut signs.entry((line.place, sign.heading)).or_insert(empty).turns;
            for turn in sign.turns.chars() {
                if !turns.contains(turn) {
                    turns.push(turn);
                }
            }
        }
    }
    signs
}

pub fn moves(signs: &Signs, state: State) -> Vec<State> {
    let exits = signs.get(&state).into_iter().flat_map(Sign::exits);
    exits.map(|heading| (step(state.0, heading), heading)).collect()
}

pub fn first_state(maze: &Maze) -> State {
    (step(maze.entrance, maze.heading), maze.heading)
}

pub fn route(maze: &Maze) -> Option<Vec<Place>> {
    let signs = signs(maze);
    let states = shortest_path(
        first_state(maze),
        |state| moves(&signs, state),
        |state| state.0 == maze.goal,
    )?;
    Some(std::iter::once(maze.entrance).chain(states.iter().map(|state| state.0)).collect())
}

/// Every shortest route by these moves, or just `None` if there is no route. Empty if they are
/// too many.
pub fn all_routes(maze: &Maze, moves: &dyn Fn(State) -> Vec<State>) -> Vec<Option<Vec<Place>>> {
    let first = first_state(maze);
    let mut distances = BTreeMap::from([(first, 0)]);
    let mut paths = vec![(vec![maze.entrance, first.0], first)];
    for distance in 1.. {
        if paths.iter().any(|path| path.1 .0 == maze.goal) {
            return paths
                .into_iter()
                .filter(|path| path.1 .0 == maze.goal)
                .map(|path| Some(path.0))
                .collect();
        } else if paths.is_empty() {
            return vec![None];
        } else if paths.len() > MOST_TIES {
            break;
        }
        for (route, state) in std::mem::take(&mut paths) {
            let onward = moves(state)
                .into_iter()
                .filter(|&next| *distances.entry(next).or_insert(distance) == distance);
            paths.extend(onward.map(|next| ([&route[..], &[next.0]].concat(), next)));
        }
    }
    Vec::new()
}

pub fn all_answers(maze: &Maze) -> Vec<String> {
    let signs = signs(maze);
    let routes = all_routes(maze, &|state| moves(&signs, state));
    routes.iter().map(|route| printed(maze, route.as_deref())).collect()
}

pub fn printed(maze: &Maze, route: Option<&[Place]>) -> String {
    let line = |places: &[Place]| {
        let items: Vec<_> =
            places.iter().map(|(row, column)| format!("({row},{column})")).collect();
        format!("  {}\n", items.join(" "))
    };
    let lines = route.map_or("  No Solution Possible\n".into(), |route| {
        route.chunks(10).map(line).collect::<String>()
    });
    format!("{}\n{lines}", maze.name)
}

/// Whether `output` is a legal, shortest route in exactly the judge's layout.
pub fn is_shortest_route(maze: &Maze, output: &[u8]) -> bool {
    let output = String::from_utf8_lossy(output);
    // A name that is not UTF-8 is compared as it was read.
    if output == printed(maze, None) {
        return route(maze).is_none();
    }
    let place = |item: &str| {
        let (row, column) = item.strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
        Some((row.parse().ok()?, column.parse().ok()?))
    };
    let items = output.lines().skip(1).flat_map(str::split_whitespace);
    let Some(places) = items.map(place).collect::<Option<Vec<Place>>>() else { return false };
    let (signs, first) = (signs(maze), first_state(maze));
    let follow = |state, &next: &Place| moves(&signs, state).into_iter().find(|to| to.0 == next);
    places.starts_with(&[maze.entrance, first.0])
        && places[2..].iter().try_fold(first, follow).is_some_and(|last| last.0 == maze.goal)
        && route(maze).is_some_and(|shortest| shortest.len() == places.len())
        && printed(maze, Some(&places)) == output
}
