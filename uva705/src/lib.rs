//! UVa 705, Slash Maze: a grid of `/` and `\` is a maze of diagonal corridors. Count the
//! corridors that are cycles, and find the length of the longest.

#![no_std]

extern crate alloc;

mod parse;
mod solve;

use maze_core::{Answer, Grid, Input, Result, Sink, Source};

/// Reads the judge's input from `source`, and writes each maze's answer to `sink`.
///
/// ```
/// let mut output = Vec::new();
/// uva705::run(&mut "2 2\n/\\\n\\/\n0 0\n".as_bytes(), &mut output)?;
/// assert_eq!(output, b"Maze #1:\n1 Cycles; the longest has length 4.\n\n");
/// # Ok::<(), maze_core::Error>(())
/// ```
///
/// # Errors
///
/// Stops at the first bad case, after the answers to the ones before it.
pub fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let (mut input, mut answer) = (Input::new(source), Answer::default());
    let (mut maze, mut sweep) = (Grid::default(), solve::Sweep::new());
    let mut number = 0;
    while parse::next_maze(&mut input, &mut maze)? {
        number += 1;
        answer.text("Maze #").number(number).text(":\n");
        match sweep.cycles(&maze) {
            solve::Cycles { count: 0, .. } => answer.text("There are no cycles"),
            solve::Cycles { count, longest } => {
                answer.number(count).text(" Cycles; the longest has length ").number(longest)
            }
        };
        answer.text(".\n\n").send(sink)?;
    }
    Ok(())
}
