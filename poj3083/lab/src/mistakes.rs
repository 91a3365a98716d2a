//! The classic mistakes, each as the oracle with one rule changed.

use super::oracle::{self, printed, LEFT_HAND, RIGHT_HAND};
use maze_lab::{for_each, shortest_path, step, Board, Mistake, Place, Prediction};
use std::collections::BTreeSet;

pub const ALL: &[Mistake<Board>] = &[
    Mistake {
        sentence: "a square that a walker passes again is not counted again; repeats count, so keep no visited set.",
        variations: || {
            let counts: [Count; 3] = [
                |maze, turns| Some(BTreeSet::from_iter(oracle::walk(maze, turns)?).len()),
                |maze, turns| Some(depth_first(maze, turns)?.0),
                |maze, turns| Some(depth_first(maze, turns)?.1),
            ];
            for_each(counts, walking)
        },
    },
    Mistake {
        sentence:
            "a walker goes ahead whenever it can; it must first try the side where its hand is.",
        variations: || {
            let count: Count = |maze, [hand, ahead, other, back]| {
                Some(oracle::walk(maze, [ahead, hand, other, back])?.len())
            };
            for_each([count], walking)
        },
    },
    Mistake {
        sentence: "the left hand and the right hand are swapped.",
        variations: || {
            let count: Count = |maze, [hand, ahead, other, back]| {
                Some(oracle::walk(maze, [other, ahead, hand, back])?.len())
            };
            for_each([count], walking)
        },
    },
    Mistake {
        sentence: "the search steps from S off the edge of the maze; everything outside is wall.",
        variations: || {
            let edges: [&[usize]; 5] = [&[1], &[2], &[1, 2], &[0, 3], &[0, 1, 2, 3]];
            let mut variations = for_each(edges, searches_outside);
            variations.extend(for_each(edges, crashes_outside));
            variations
        },
    },
];

/// A walker's count, from the turns that it should try.
type Count = fn(&Board, [usize; 4]) -> Option<usize>;

fn walking(maze: &Board, _: usize, count: Count) -> Prediction {
    let shortest = oracle::shortest_route(maze).map(|route| route.len());
    let answer = || Some(printed([count(maze, LEFT_HAND)?, count(maze, RIGHT_HAND)?, shortest?]));
    answer().into_iter().collect()
}

/// A walk that never enters a square twice, but backs up: its depth at E, and the squares entered.
fn depth_first(maze: &Board, turns: [usize; 4]) -> Option<(usize, usize)> {
    let mut path = vec![oracle::start(maze)?];
    let mut entered = BTreeSet::from([path[0].0]);
    while let Some(&(place, facing)) = path.last().filter(|last| maze.at(last.0) != b'E') {
        let mut moves =
            turns.iter().map(|turn| (facing + turn) % 4).map(|way| (step(place, way), way));
        match moves.find(|next| maze.at(next.0) != b'#' && entered.insert(next.0)) {
            Some(next) => path.push(next),
            None => drop(path.pop()),
        }
    }
    Some((path.len(), entered.len()))
}

/// The line of squares beyond each of `edges`, which go clockwise from the top, counts as floor.
fn searches_outside(maze: &Board, _: usize, edges: &[usize]) -> Prediction {
    let margin = |edge| i32::from(edges.contains(&edge));
    let within = |[top, right, bottom, left]: [i32; 4], (row, column): Place| {
        (-top..maze.height() + bottom).contains(&row)
            && (-left..maze.width() + right).contains(&column)
    };
    let margins = [0, 1, 2, 3].map(margin);
    let is_open =
        |&place: &Place| maze.at(place) != b'#' || within(margins, place) && !within([0; 4], place);
    let moves = |place| (0..4).map(move |way| step(place, way)).filter(is_open);
    let answer = || {
        let shortest =
            shortest_path(oracle::start(maze)?.0, moves, |place| maze.at(place) == b'E')?;
        let [left, right, _] = oracle::routes(maze)?;
        Some(printed([left.len(), right.len(), shortest.len()]))
    };
    answer().into_iter().collect()
}

/// The same step, in a program whose arrays check their bounds.
fn crashes_outside(maze: &Board, number: usize, edges: &[usize]) -> Prediction {
    match oracle::start(maze) {
        Some((_, facing)) if edges.contains(&((facing + 2) % 4)) => Prediction::Crashes,
        _ => searches_outside(maze, number, &[]),
    }
}
