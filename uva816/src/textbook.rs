//! A breadth-first search in which a state is a crossing and the heading on arrival.
//!
//! The signs that apply depend on the heading, so a route may pass a crossing up to four times,
//! and a crossing that was seen with one heading may yet be needed with another. The queue holds
//! states in order of their moves, so the first way to a state is a shortest one. Each state
//! remembers its parent, and the route is read backward from the goal.
//!
//! Time and memory O(rows * columns).

use crate::maze::{Post, Signs, Trip, TURNS};
use alloc::{collections::VecDeque, vec, vec::Vec};
use maze_core::{Board, Cell, Direction, Size, Turn};

type State = (Cell, Direction);

/// For each state that was reached, its parent's heading. The parent's crossing is a step back.
type Parents = Board<[Option<Direction>; 4]>;

/// The crossings from the entrance to the goal, or none if there is no route.
pub fn shortest_route(trip: &Trip, posts: &[Post]) -> Vec<Cell> {
    let signs = put_up_signs(trip, posts);
    let mut parents: Parents = Board::filled(signs.size(), [None; 4]);
    // The first move ignores the entrance's signs. So the search starts after it, and an entrance
    // that is also the goal needs a real loop.
    let first = (trip.entrance.step(trip.heading), trip.heading);
    let mut queue = VecDeque::from([first]);
    while let Some(state @ (crossing, heading)) = queue.pop_front() {
        if crossing == trip.goal {
            return route(trip, &parents, state);
        }
        for turn in TURNS.into_iter().filter(|&turn| signs[crossing].allow(heading, turn)) {
            let way = heading.turned(turn);
            let next = (crossing.step(way), way);
            let parent = &mut parents[next.0][way as usize];
            if parent.is_none() && next != first {
                *parent = Some(heading);
                queue.push_back(next);
            }
        }
    }
    Vec::new()
}

/// The signs of every crossing. A border with no signs makes a move off the grid a dead end.
fn put_up_signs(trip: &Trip, posts: &[Post]) -> Board<Signs> {
    let mut last = trip.entrance;
    for post in posts {
        last = Cell::new(last.row.max(post.row.into()), last.column.max(post.column.into()));
    }
    let mut signs = Board::filled(Size::new(last.column + 2, last.row + 2), Signs::default());
    for post in posts {
        signs[post.crossing()] = signs[post.crossing()].and(post.signs);
    }
    signs
}

/// Follows the parents back from `state` to the first state, which has none.
fn route(trip: &Trip, parents: &Parents, (mut crossing, mut heading): State) -> Vec<Cell> {
    let mut route = vec![crossing];
    while let Some(before) = parents[crossing][heading as usize] {
        (crossing, heading) = (crossing.step(heading.turned(Turn::Back)), before);
        route.push(crossing);
    }
    route.push(trip.entrance);
    route.reverse();
    route
}
