//! POJ 2251, Dungeon Master: the fewest steps from `S` to `E` through a stack of grids. Its header,
//! `levels rows columns`, is a rule of its own.

use maze_core::{
    grammar::{side, token},
    Board, Cell, Input, Legend, Result, Rule, Search, Sink, Size, Source,
};
use nom::{
    branch::alt, bytes::complete::tag, combinator::value, error::context, multi::count, Parser,
};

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

fn fewest_minutes(levels: &[Board], start: Place) -> Option<u64> {
    let symbol = |(level, cell): Place| levels.get(level).map_or(b'#', |board| board[cell]);
    let moves = |(level, cell): Place| {
        let steps = levels[level].neighbours(cell).map(move |next| (level, next));
        let climbs = [(level.wrapping_sub(1), cell), (level + 1, cell)];
        steps.chain(climbs).filter(|&place| symbol(place) != b'#')
    };
    let search = Search::over((0..levels.len(), levels[0].size()), [start]);
    search.until(|place| symbol(place) == b'E').bfs(moves).goal().map(|(_, minutes)| minutes)
}

pub(crate) fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let mut input = Input::new(source);
    while let Some((level_count, size)) = input.next_case(header)? {
        let mut levels = Vec::new();
        for _ in 0..level_count {
            levels.push(Board::parse(&mut input, size, &LEGEND)?);
        }
        let start = find_start(&levels).ok_or_else(|| input.case_error("no S"))?;
        match fewest_minutes(&levels, start) {
            Some(minutes) => writeln!(sink, "Escaped in {minutes} minute(s).")?,
            None => writeln!(sink, "Trapped!")?,
        }
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    maze_core::main("dungeon", "1", "POJ 2251: Dungeon Master", run)
}
