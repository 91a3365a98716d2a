//! UVa 816, Abbott's Revenge: at each crossing of a maze, signs tell a walker which ways to turn,
//! depending on the heading with which it arrives. Print the shortest route to the goal.

#![no_std]

extern crate alloc;

mod maze;
mod parse;
mod solve;
mod spelling;

use alloc::vec::Vec;
use maze::{Crossing, Signs};
use maze_core::{Answer, Input, Result, Sink, Source};

/// Reads the judge's input from `source`, and writes each maze's answer to `sink`.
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
    let (mut input, mut answer) = (Input::new(source), Answer::default());
    let (mut name, mut signs, mut search) = (Vec::new(), Signs::new(), solve::Search::default());
    while input.name_or_end(&mut name)? {
        let trip = parse::maze(&mut input, &mut signs)?;
        answer.text(&name);
        match search.shortest_route(trip, &mut signs) {
            Some(route) => write_route(route, &mut answer),
            None => _ = answer.text("\n  No Solution Possible"),
        }
        answer.text("\n").send(sink)?;
    }
    Ok(())
}

fn write_route(route: &[Crossing], answer: &mut Answer) {
    for line in route.chunks(10) {
        answer.text("\n ");
        for crossing in line {
            // The judge's coordinates are one digit, so an item is one write.
            match (crossing.row(), crossing.column()) {
                (row @ ..10, column @ ..10) => {
                    answer.text([b' ', b'(', b'0' + row, b',', b'0' + column, b')'])
                }
                (row, column) => {
                    answer.text(" (").number(row.into()).text(",").number(column.into()).text(")")
                }
            };
        }
    }
}
