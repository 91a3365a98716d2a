//! POJ 3083, Children of the Candy Corn: count the squares that take a walker through a maze
//! with the left hand on the wall, with the right hand on the wall, and by the shortest route.

#![no_std]

extern crate alloc;

mod answer;
mod fast;
mod legend;
mod parse;
mod textbook;

use answer::Counts;
use maze_core::{Answer, Board, Input, Result, Sink, Source};
use parse::Maze;

/// Reads the judge's input from `source`, and writes each maze's answer to `sink`, by the fast
/// method. It stops at the first bad case, after the answers to the ones before it.
///
/// ```
/// let mut output = Vec::new();
/// poj3083::run(&mut "1\n4 3\n#S##\n#..#\n#E##\n".as_bytes(), &mut output)?;
/// assert_eq!(output, b"5 3 3\n");
/// # Ok::<(), maze_core::Error>(())
/// ```
pub fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let mut solver = fast::Solver::default();
    answer_all(Input::new(source), sink, |maze| solver.counts(maze))
}

/// As [`run`], by the textbook method, whose limit on a side is 2,000.
pub fn run_textbook(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    answer_all(Input::for_textbook(source), sink, textbook::counts)
}

fn answer_all(
    mut input: Input,
    sink: &mut dyn Sink,
    mut method: impl FnMut(&Maze) -> Option<Counts>,
) -> Result<()> {
    let (mut board, mut answer) = (Board::default(), Answer::default());
    for _ in 0..parse::maze_count(&mut input)? {
        let Some(counts) = method(&parse::next_maze(&mut input, &mut board)?) else {
            return Err(input.case_error("a walker who follows the wall from S never gets to E"));
        };
        counts.write(&mut answer);
        answer.send(sink)?;
    }
    input.finish()
}
