//! released: count the floor cells of each grid.

#![no_std]

extern crate alloc;

mod parse;
mod solve;

use maze_core::{Answer, Grid, Input, Result, Sink, Source};

/// Reads the judge's input from `source`, and writes each case's answer to `sink`.
///
/// # Errors
///
/// Stops at the first bad case, after the answers to the ones before it.
pub fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let (mut input, mut answer) = (Input::new(source), Answer::default());
    let mut grid = Grid::default();
    while parse::next_grid(&mut input, &mut grid)? {
        answer.number(solve::floor_cells(&grid)).text("\n").send(sink)?;
    }
    Ok(())
}
