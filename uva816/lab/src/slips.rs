//! The usual search, with its tables of distances and parents, for the mistakes whose result
//! depends on the order in which it tries the turns.

use super::{
    maze::{Maze, Sign, TURNS},
    oracle::{self, printed, Signs, State},
};
use maze_lab::{orders, step, Place, Prediction};
use std::collections::{btree_map::Entry, BTreeMap, VecDeque};

#[derive(Clone, Copy, PartialEq)]
pub enum Slip {
    /// Each turn starts from the heading that the one before it gave.
    TurnsAddUp,
    /// A state's parent is the old crossing with the new heading.
    ParentByNewHeading,
    /// A state's distance is one more than that of the old crossing with the new heading.
    DistanceByNewHeading,
    VisitsOnce,
    VisitsOnceFromTheEntrance,
}

enum Order {
    /// Of [`TURNS`].
    Turns(Vec<usize>),
    /// Of the headings on leaving.
    Compass([usize; 4]),
    AsWritten,
}

impl Order {
    /// The turns that a sign allows.
    fn turns(&self, sign: &Sign) -> Vec<usize> {
        let mut indices = vec![0, 1, 2];
        indices.retain(|&index| sign.turns.contains(TURNS[index].0));
        indices.sort_by_key(|&index| {
            let (letter, turn) = TURNS[index];
            match self {
                Self::Turns(order) => order[index],
                Self::Compass(ranks) => ranks[(sign.heading + turn) % 4],
                Self::AsWritten => sign.turns.find(letter).unwrap_or_default(),
            }
        });
        indices.into_iter().map(|index| TURNS[index].1).collect()
    }
}

pub fn predict(maze: &Maze, _: usize, slip: Slip) -> Prediction {
    let signs = oracle::signs(maze);
    // NESW, NSEW, NSWE and NWSE.
    let compass = [[0, 1, 2, 3], [0, 2, 1, 3], [0, 3, 1, 2], [0, 3, 2, 1]].map(Order::Compass);
    let all = orders(3).into_iter().map(Order::Turns).chain(compass).chain([Order::AsWritten]);
    let answers: Option<Vec<_>> = all.map(|order| search(maze, &signs, &order, slip)).collect();
    answers.into_iter().flatten().collect()
}

/// `None` if the way back from the goal is lost.
fn search(maze: &Maze, signs: &Signs, order: &Order, slip: Slip) -> Option<String> {
    let visits_once = matches!(slip, Slip::VisitsOnce | Slip::VisitsOnceFromTheEntrance);
    let key = |state: State| if visits_once { (state.0, 0) } else { state };
    let first = oracle::first_state(maze);
    // Each visited state's distance and parent.
    let mut table = BTreeMap::from([(key(first), (0, first))]);
    if slip == Slip::VisitsOnceFromTheEntrance {
        table.insert((maze.entrance, 0), (0, first));
    }
    let mut queue = VecDeque::from([first]);
    while let Some(state @ (place, mut heading)) = queue.pop_front() {
        if place == maze.goal {
            let mut route: Vec<Place> = vec![place];
            let mut entry = table.get(&key(state))?;
            while entry.0 != 0 {
                route.push(entry.1 .0);
                entry = table.get(&key(entry.1)).filter(|_| route.len() <= table.len())?;
            }
            route.push(maze.entrance);
            route.reverse();
            return Some(printed(maze, Some(&route)));
        }
        let turns = signs.get(&state).map(|sign| order.turns(sign));
        for turn in turns.unwrap_or_default() {
            let new = (heading + turn) % 4;
            if slip == Slip::TurnsAddUp {
                heading = new;
            }
            let next = (step(place, new), new);
            let by_slip = |this| if slip == this { (place, new) } else { state };
            let distance =
                table.get(&key(by_slip(Slip::DistanceByNewHeading))).map_or(0, |entry| entry.0 + 1);
            if let Entry::Vacant(entry) = table.entry(key(next)) {
                entry.insert((distance, by_slip(Slip::ParentByNewHeading)));
                queue.push_back(next);
            }
        }
    }
    Some(printed(maze, None))
}
