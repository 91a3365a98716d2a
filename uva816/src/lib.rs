//! UVa 816, Abbott's Revenge: at each crossing of a maze, signs tell a walker which ways to turn,
//! depending on the heading with which it arrives. Print the shortest route to the goal.

#![no_std]

extern crate alloc;

mod answer;
mod fast;
mod maze;
mod parse;
mod recall;
mod textbook;

use alloc::vec::Vec;
use maze::Maze;
use maze_core::{Answer, Cell, Input, Result, Sink, Source};

/// Reads the judge's input from `source`, and writes each maze's answer to `sink`, by the fast
/// method.
///
/// ```
/// let mut output = Vec::new();
/// uva816::run(&mut "Bend\n1 1 E 2 2\n1 2 ER *\n0\nEND\n".as_bytes(), &mut output)?;
/// assert_eq!(output, b"Bend\n  (1,1) (1,2) (2,2)\n");
/// # Ok::<(), maze_core::Error>(())
/// ```
///
/// # Errors
///
/// Stops at the first bad case, after the answers to the ones before it.
pub fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let mut search = fast::Search::default();
    answer_all(Input::new(source), sink, |maze, route| search.shortest_route(maze, route))
}

/// As [`run`], by the textbook method.
///
/// # Errors
///
/// As [`run`].
pub fn run_textbook(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    answer_all(Input::for_textbook(source), sink, |maze, route| {
        *route = textbook::shortest_route(maze)
    })
}

/// `method` replaces the route that it is given, and leaves it empty if there is none.
fn answer_all(
    mut input: Input,
    sink: &mut dyn Sink,
    mut method: impl FnMut(&Maze, &mut Vec<Cell>),
) -> Result<()> {
    let (mut name, mut reader, mut route) = (Vec::new(), parse::Reader::new(), Vec::new());
    let mut answer = Answer::default();
    while input.name_or_end(&mut name)? {
        method(&reader.maze(&mut input)?, &mut route);
        answer::write(&name, &route, &mut answer);
        answer.send(sink)?;
    }
    Ok(())
}
