//! A plain breadth-first search, and the checker that replays someone else's route.

use super::maze::{Maze, Sign};
use maze_lab::{breadth_first, step, Place, Searched};
use std::{collections::BTreeMap, fmt::Write};

/// A crossing, and the heading on arrival.
pub type State = (Place, usize);
pub type Signs = BTreeMap<State, Sign>;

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

pub fn search(maze: &Maze) -> Searched<State> {
    let signs = signs(maze);
    breadth_first(first_state(maze), |state| moves(&signs, state), |state| state.0 == maze.goal)
}

/// From the entrance to the goal, or nothing if there is no way.
pub fn route(maze: &Maze) -> Vec<Place> {
    let path = search(maze).path;
    path.first().map(|_| maze.entrance).into_iter().chain(path.iter().map(|it| it.0)).collect()
}

pub fn printed(maze: &Maze, route: &[Place]) -> String {
    if route.is_empty() {
        return format!("{}\n  No Solution Possible\n", maze.name);
    }
    let mut text = maze.name.clone();
    for (index, (row, column)) in route.iter().enumerate() {
        let gap = if index % 10 == 0 { "\n  " } else { " " };
        write!(text, "{gap}({row},{column})").expect("a string takes any text");
    }
    text + "\n"
}

/// Whether `output` is a legal, shortest route in exactly the judge's layout.
pub fn is_shortest_route(maze: &Maze, output: &[u8]) -> bool {
    let output = String::from_utf8_lossy(output);
    // A name that is not UTF-8 is compared as it was read.
    if output == printed(maze, &[]) {
        return route(maze).is_empty();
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
        && route(maze).len() == places.len()
        && printed(maze, &places) == output
}
