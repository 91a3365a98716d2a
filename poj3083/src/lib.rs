//! POJ 3083, Children of the Candy Corn: count the squares that take a walker through a maze
//! with the left hand on the wall, with the right hand on the wall, and by the shortest route.

#![no_std]

extern crate alloc;

mod parse;
mod search;
mod solve;
mod walk;

use maze_core::{Answer, Grid, Input, Result, Sink, Source};

/// Reads the judge's input from `source`, and writes each maze's answer to `sink`.
///
/// ```
/// let mut output = Vec::new();
/// poj3083::run(&mut "1\n4 3\n#S##\n#..#\n#E##\n".as_bytes(), &mut output)?;
/// assert_eq!(output, b"5 3 3\n");
/// # Ok::<(), maze_core::Error>(())
/// ```
///
/// # Errors
///
/// Stops at the first bad case, after the answers to the ones before it.
pub fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let (mut input, mut answer) = (Input::new(source), Answer::default());
    let (mut grid, mut solver) = (Grid::default(), solve::Solver::default());
    for _ in 0..input.case_count()? {
        let maze = parse::next_maze(&mut input, &mut grid)?;
        let Some(solve::Counts { left, right, shortest }) = solver.counts(&maze) else {
            return Err(input.case_error("a walker who follows the wall from S never gets to E"));
        };
        answer.number(left).text(" ").number(right).text(" ").number(shortest);
        answer.text("\n").send(sink)?;
    }
    input.finish()
}
