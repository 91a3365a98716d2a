//! POJ 3322, Bloxorz I: roll a 1 x 1 x 2 block across a board with holes and fragile floor, and
//! stand it on the goal in the fewest rolls.

#![no_std]

extern crate alloc;

mod parse;
mod solve;

use maze_core::{Answer, Grid, Input, Result, Sink, Source};

/// Reads the judge's input from `source`, and writes each board's answer to `sink`.
///
/// ```
/// let mut output = Vec::new();
/// poj3322::run(&mut "3 6\n######\n#X..O#\n######\n0 0\n".as_bytes(), &mut output)?;
/// assert_eq!(output, b"2\n");
/// # Ok::<(), maze_core::Error>(())
/// ```
///
/// # Errors
///
/// Stops at the first bad case, after the answers to the ones before it.
pub fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let (mut input, mut answer) = (Input::new(source), Answer::default());
    let (mut grid, mut search) = (Grid::default(), solve::Search::default());
    while let Some(board) = parse::next_board(&mut input, &mut grid)? {
        match search.fewest_rolls(&board) {
            Some(rolls) => answer.number(rolls),
            None => answer.text("Impossible"),
        };
        answer.text("\n").send(sink)?;
    }
    Ok(())
}
