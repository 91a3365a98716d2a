//! The inputs of `test` reach, or come near, the most that each statement allows. An array, a
//! counter or a stack that is too small fails only there.

use crate::lab;
use maze_lab::{fewest_moves, step, Place};
use rstest::rstest;
use std::collections::{HashSet, VecDeque};

/// A family's largest case, or a file of the suite `edge`.
fn input(problem: &str, name: &str) -> String {
    let folder = maze_labs::FOLDERS.iter().find(|folder| folder.name == problem).unwrap();
    match folder.data.iter().find(|file| file.0 == format!("edge/{name}.in")) {
        Some(file) => String::from_utf8(file.1.into()).unwrap(),
        None => lab(problem).largest(name).unwrap(),
    }
}

fn answer(problem: &str, name: &str) -> String {
    let input = input(problem, name);
    // `test` gives a student's program only what the statement allows.
    lab(problem).validate(input.as_bytes()).unwrap();
    lab(problem).answers(input.as_bytes()).unwrap()
}

/// Of the 74 x 74 inner corners, half can have a diamond of four squares round them.
#[rstest]
#[case::longest_cycle("uva705", "longest", "1 Cycles; the longest has length 10952.")]
#[case::most_cycles("uva705", "chequer", "2738 Cycles;")]
#[case::longest_walks("poj3083", "longest-walks", "1941 3 3\n3 1941 3\n")]
#[case::longest_shortest_route("poj3083", "longest-route", " 917\n")]
#[case::most_rolls("poj3322", "weave", "163666\n")]
fn the_largest_answers(#[case] problem: &str, #[case] name: &str, #[case] part: &str) {
    let answer = answer(problem, name);
    assert!(answer.contains(part), "{answer}");
}

#[rstest]
fn a_generated_walk_is_longer_than_the_maze_has_squares() {
    let answer = answer("poj3083", "tour");
    assert!(
        answer.split(' ').any(|count| count.parse().is_ok_and(|count: usize| count > 1900)),
        "{answer}"
    );
}

/// A recursive flood from the edge goes as deep as this corridor is long.
#[rstest]
fn the_longest_open_corridor_is_the_longest_cycle_with_one_wall_turned() {
    let (cycle, open) = (input("uva705", "longest"), input("uva705", "leaky"));
    assert_eq!(cycle.replacen('/', "\\", 1), open);
    assert!(answer("uva705", "leaky").contains("no cycles"));
}

/// There are 288 moves between crossings. Of the four at a corner goal, a route can use just one.
#[rstest]
fn the_longest_arrow_route_makes_every_move_that_it_can() {
    assert_eq!(answer("uva816", "longest-route").matches('(').count(), 1 + 285);
}

#[rstest]
fn an_arrow_maze_allows_every_turn_but_into_its_goal() {
    let input = input("uva816", "fullest-queue");
    assert_eq!(input.matches('*').count(), 81);
    assert_eq!(input.matches("FLR").count(), 7 * 7 * 4 + 4 * 7 - 2);
    assert!(answer("uva816", "fullest-queue").contains("No Solution"));
}

/// The grid's cell at a place, with `#` outside, and the place of a mark.
fn grid<'a>(rows: &'a [&str], mark: char) -> (impl Fn(Place) -> u8 + 'a, Place) {
    let row = rows.iter().position(|row| row.contains(mark)).unwrap();
    let at = |(row, column): Place| {
        rows.get(row as usize)
            .and_then(|row| row.as_bytes().get(column as usize))
            .copied()
            .unwrap_or(b'#')
    };
    (at, (row as i32, rows[row].find(mark).unwrap() as i32))
}

/// In an open room the queue holds about 40 squares at once.
#[rstest]
fn a_corn_maze_fills_a_circular_queue() {
    let input = input("poj3083", "widest-frontier");
    let rows: Vec<_> = input.lines().skip(2).collect();
    let (at, start) = grid(&rows, 'S');
    let (mut queue, mut seen, mut most) = (VecDeque::from([start]), HashSet::from([start]), 0);
    while let Some(place) = queue.pop_front().filter(|&place| at(place) != b'E') {
        queue.extend(
            (0..4)
                .map(|way| step(place, way))
                .filter(|&next| at(next) != b'#' && seen.insert(next)),
        );
        most = most.max(queue.len());
    }
    assert!(most >= 170, "{most}");
}

#[rstest]
fn a_bloxorz_search_queues_nearly_every_state() {
    /// By pose and way: the steps that the top left cell takes, and the new pose.
    const ROLLS: [[(usize, usize); 4]; 3] = [
        [(2, 2), (1, 1), (1, 2), (2, 1)],
        [(1, 1), (2, 0), (1, 1), (1, 0)],
        [(1, 0), (1, 2), (2, 0), (1, 2)],
    ];
    let input = input("poj3322", "sealed");
    let rows: Vec<_> = input.lines().skip(1).collect();
    let (at, start) = grid(&rows, 'X');
    let rolls = |(place, pose): (Place, usize)| {
        let roll = |way: usize| {
            ((0..ROLLS[pose][way].0).fold(place, |place, _| step(place, way)), ROLLS[pose][way].1)
        };
        let rests = |&(place, pose): &(Place, usize)| {
            at(place) != b'#' && (pose == 0 || at(step(place, pose)) != b'#')
        };
        Vec::from_iter((0..4).map(roll).filter(rests))
    };
    let mut seen = vec![[[false; 3]; 500]; 500];
    let is_new = |((row, column), pose): (Place, usize)| {
        !std::mem::replace(&mut seen[row as usize][column as usize][pose], true)
    };
    assert_eq!(
        fewest_moves((start, 0), is_new, rolls, |(place, pose)| pose == 0 && at(place) == b'O'),
        None
    );
    let (queued, most) = (
        seen.as_flattened().as_flattened().iter().filter(|&&seen| seen).count(),
        498 * 498 + 2 * 498 * 497,
    );
    assert!(queued >= most - 20, "{queued} of {most}");
}
