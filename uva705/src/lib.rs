//! UVa 705, Slash Maze: a grid of `/` and `\` is a maze of diagonal corridors. Count the
//! corridors that are cycles, and find the length of the longest.

#![no_std]

extern crate alloc;

mod answer;
mod fast;
mod legend;
mod parse;
mod textbook;

use answer::Cycles;
use maze_core::{Answer, Board, Input, Result, Sink, Source};

/// Reads the judge's input from `source`, and writes each maze's answer to `sink`, by the fast
/// method. It stops at the first bad case, after the answers to the ones before it.
///
/// ```
/// let mut output = Vec::new();
/// uva705::run(&mut "2 2\n/\\\n\\/\n0 0\n".as_bytes(), &mut output)?;
/// assert_eq!(output, b"Maze #1:\n1 Cycles; the longest has length 4.\n\n");
/// # Ok::<(), maze_core::Error>(())
/// ```
pub fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let mut sweep = fast::Sweep::new();
    answer_all(Input::new(source), sink, |maze| sweep.cycles(maze))
}

/// As [`run`], by the textbook method, whose limit on a side is 2,000.
pub fn run_textbook(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    answer_all(Input::for_textbook(source), sink, textbook::cycles)
}

fn answer_all(
    mut input: Input,
    sink: &mut dyn Sink,
    mut method: impl FnMut(&Board) -> Cycles,
) -> Result<()> {
    let (mut maze, mut answer, mut number) = (Board::default(), Answer::default(), 0);
    while parse::next_maze(&mut input, &mut maze)? {
        number += 1;
        method(&maze).write(number, &mut answer);
        answer.send(sink)?;
    }
    Ok(())
}
