//! The lab of UVa 816, Abbott's Revenge.

mod families;
mod maze;
mod oracle;
mod picture;
mod rules;
mod shrink;

use crate::{
    dice::Dice,
    generate::{Family, Workload},
    picture::Picture,
    problem::{Framing, Problem},
    shrink::Edit,
    validate::Violation,
};
use maze::Maze;
use maze_core::Input;
use std::ops::RangeInclusive;

pub struct ArrowMaze;

impl Problem for ArrowMaze {
    type Case = Maze;

    const NAME: &'static str = "uva816";
    const FRAMING: Framing = Framing::Terminator("END");
    const SIDES: RangeInclusive<usize> = 2..=9;
    const SIDE_LIMIT: usize = 255;
    const FAMILIES: &'static [Family<Maze>] = families::ALL;
    const WORKLOADS: &'static [Workload] = &[
        Workload { family: "dense", side: 9, distinct: 500, total: 10_000 },
        Workload { family: "sparse", side: 9, distinct: 500, total: 10_000 },
    ];

    fn read(input: &mut Input) -> maze_core::Result<Option<Maze>> {
        Maze::read(input)
    }

    fn write(maze: &Maze) -> String {
        maze.to_string()
    }

    fn check_rules(maze: &Maze) -> Result<(), Violation> {
        rules::check(maze)
    }

    fn answer(maze: &Maze, _: usize) -> Option<String> {
        Some(oracle::printed(maze, oracle::route(maze).as_deref()))
    }

    fn answer_lines<'a>(lines: impl Iterator<Item = &'a [u8]>) -> impl Iterator<Item = &'a [u8]> {
        // A name has no outer blanks, so the next line without any is the next maze's.
        let belongs = |(index, line): &(usize, &[u8])| *index < 2 || line[0].is_ascii_whitespace();
        lines.enumerate().take_while(belongs).map(|(_, line)| line)
    }

    fn is_also_right(maze: &Maze, output: &[u8]) -> bool {
        oracle::is_shortest_route(maze, output)
    }

    fn unruly(dice: &mut Dice, height: usize, width: usize) -> Maze {
        families::unruly(dice, height, width)
    }

    fn edits(maze: &Maze, scale: usize) -> Vec<Edit<Maze>> {
        shrink::edits(maze, scale)
    }

    fn picture(maze: &Maze) -> anyhow::Result<Picture> {
        Ok(picture::draw(maze))
    }
}
