//! UVa 816, Abbott's Revenge: at each crossing of a maze, signs tell a walker which ways to turn,
//! depending on the heading with which it arrives. Print the shortest route to the goal.

#![no_std]

extern crate alloc;

mod answer;
mod fast;
mod maze;
mod parse;
mod textbook;

use alloc::vec::Vec;
use maze_core::{Answer, Input, Result, Sink, Source};

/// Reads the judge's input from `source`, and writes each maze's answer to `sink`, by the fast
/// method. It stops at the first bad case, after the answers to the ones before it.
///
/// ```
/// let mut output = Vec::new();
/// uva816::run(&mut "Bend\n1 1 E 2 2\n1 2 ER *\n0\nEND\n".as_bytes(), &mut output)?;
/// assert_eq!(output, b"Bend\n  (1,1) (1,2) (2,2)\n");
/// # Ok::<(), maze_core::Error>(())
/// ```
pub fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let mut search = fast::Search::default();
    answer_all(Input::new(source), sink, |input, answer| {
        let trip = parse::maze(input, search.new_maze())?;
        search.write_route(&trip, answer);
        Ok(())
    })
}

/// As [`run`], by the textbook method.
pub fn run_textbook(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    answer_all(Input::for_textbook(source), sink, |input, answer| {
        let mut posts = Vec::new();
        let trip = parse::maze(input, &mut posts)?;
        answer::route(&textbook::shortest_route(&trip, &posts), answer::crossings, answer);
        Ok(())
    })
}

/// `solve` reads what follows a name, and writes the route.
fn answer_all(
    mut input: Input,
    sink: &mut dyn Sink,
    mut solve: impl FnMut(&mut Input, &mut Answer) -> Result<()>,
) -> Result<()> {
    let (mut name, mut answer) = (Vec::new(), Answer::default());
    while parse::next_name(&mut input, &mut name)? {
        solve(&mut input, answer.text(&name))?;
        answer.send(sink)?;
    }
    Ok(())
}
