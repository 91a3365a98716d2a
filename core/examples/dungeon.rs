//! POJ 2251, Dungeon Master: the fewest steps from `S` to `E` through a stack of grids. Its header,
//! `levels rows columns`, is a rule of its own.

use maze_core::{
    grammar::{side, token},
    Board, Cell, Input, Legend, Result, Rule, Sink, Size, Source,
};
use nom::{
    branch::alt, bytes::complete::tag, combinator::value, error::context, multi::count, Parser,
};
use std::collections::VecDeque;

const LEGEND: Legend = Legend::of("#.SE").with_marks(&[(b'S', 1), (b'E', 1)]);

/// A level, counted from 0, and a cell of it.
type Place = (usize, Cell);

/// The number of levels and the size of each, or `None` for the closing `0 0 0`.
fn header(text: &[u8]) -> Rule<'_, Option<(usize, Size)>> {
    let three_zeros = count(token(tag("0")), 3);
    let sides = context("a side", (side, side, side))
        .map(|(levels, rows, columns)| (levels, Size::new(columns, rows)));
    alt((value(None, three_zeros), sides.map(Some))).parse(text)
}

fn find_start(levels: &[Board]) -> Option<Place> {
    levels.iter().enumerate().find_map(|(level, board)| Some((level, board.marks(b'S').next()?)))
}

/// The places one step away: on this level, and straight above and below.
fn neighbours(levels: &[Board], (level, cell): Place) -> Vec<Place> {
    let mut places: Vec<Place> = levels[level].neighbours(cell).map(|next| (level, next)).collect();
    if level > 0 {
        places.push((level - 1, cell));
    }
    if level + 1 < levels.len() {
        places.push((level + 1, cell));
    }
    places
}

/// A breadth-first search. A place is filled with rock when it is queued, so it is queued once.
fn fewest_minutes(mut levels: Vec<Board>, start: Place) -> Option<usize> {
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((place, minutes)) = queue.pop_front() {
        for (level, cell) in neighbours(&levels, place) {
            match levels[level][cell] {
                b'E' => return Some(minutes + 1),
                b'#' => {}
                _ => {
                    levels[level][cell] = b'#';
                    queue.push_back(((level, cell), minutes + 1));
                }
            }
        }
    }
    None
}

pub(crate) fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let mut input = Input::new(source);
    while let Some((level_count, size)) = input.next_case(header)? {
        let mut levels = Vec::new();
        for _ in 0..level_count {
            levels.push(Board::parse(&mut input, size, &LEGEND)?);
        }
        let start = find_start(&levels).ok_or_else(|| input.case_error("no S"))?;
        let answer = match fewest_minutes(levels, start) {
            Some(minutes) => format!("Escaped in {minutes} minute(s).\n"),
            None => "Trapped!\n".into(),
        };
        sink.write(answer.as_bytes())?;
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    maze_core::main("dungeon", "1", "POJ 2251: Dungeon Master", run)
}
