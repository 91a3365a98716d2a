//! POJ 3322, Bloxorz I: roll a 1 x 1 x 2 block across a board with holes and fragile floor, and
//! stand it on the goal in the fewest rolls.

#![no_std]

extern crate alloc;

mod fast;
mod legend;
mod parse;
mod textbook;

use maze_core::{Answer, Board, Input, Result, Sink, Source};
use parse::Puzzle;

/// Reads the judge's input from `source`, and writes each board's answer to `sink`, by the fast
/// method. It stops at the first bad case, after the answers to the ones before it.
///
/// ```
/// let mut output = Vec::new();
/// poj3322::run(&mut "3 6\n######\n#X..O#\n######\n0 0\n".as_bytes(), &mut output)?;
/// assert_eq!(output, b"2\n");
/// # Ok::<(), maze_core::Error>(())
/// ```
pub fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let mut search = fast::Search::default();
    answer_all(Input::new(source), sink, |puzzle| search.fewest_rolls(puzzle))
}

/// As [`run`], by the textbook method, whose limit on a side is 2,000.
pub fn run_textbook(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    answer_all(Input::for_textbook(source), sink, textbook::fewest_rolls)
}

fn answer_all(
    mut input: Input,
    sink: &mut dyn Sink,
    mut method: impl FnMut(&Puzzle) -> Option<usize>,
) -> Result<()> {
    let (mut board, mut answer) = (Board::default(), Answer::default());
    while let Some(puzzle) = parse::next_puzzle(&mut input, &mut board)? {
        match method(&puzzle) {
            Some(rolls) => answer.number(rolls),
            None => answer.text("Impossible"),
        };
        answer.text("\n").send(sink)?;
    }
    Ok(())
}
