//! The lab of UVa 816, Abbott's Revenge.

mod families;
mod maze;
mod mistakes;
mod oracle;
mod picture;
mod program;
mod routes;
mod rules;
mod search;
mod shrink;
mod workloads;

use maze::Maze;
use maze_core::Input;
use maze_lab::{
    Dice, Edit, Family, Framing, Lab, Model, Picture, Prediction, Problem, Violation, Workload,
};
use program::Program;
use std::ops::RangeInclusive;

/// This problem's tools.
pub static LAB: &dyn Lab = &ArrowMaze;

struct ArrowMaze;

impl Problem for ArrowMaze {
    type Case = Maze;

    const NAME: &'static str = "uva816";
    const FRAMING: Framing = Framing::Terminator("END");
    const SIDES: RangeInclusive<usize> = 2..=9;
    const SIDE_LIMIT: usize = 255;
    const MAY_BE_EMPTY: bool = false;
    const FAMILIES: &'static [Family<Maze>] = families::ALL;
    const WORKLOADS: &'static [Workload] = workloads::ALL;

    fn model() -> Model<Maze> {
        mistakes::model()
    }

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
        Some(oracle::printed(maze, &oracle::route(maze)))
    }

    fn answer_lines(_: &Maze, _: usize, output: &[u8]) -> usize {
        // The next maze's name starts with neither a blank nor, as a line of a route does, a bracket.
        let later_lines = output.split_inclusive(|&byte| byte == b'\n').skip(2);
        2 + later_lines.take_while(|line| line[0].is_ascii_whitespace() || line[0] == b'(').count()
    }

    fn is_also_right(maze: &Maze, output: &[u8]) -> bool {
        oracle::is_shortest_route(maze, output)
    }

    fn all_answers(maze: &Maze, number: usize) -> Vec<String> {
        match rules::check(maze).map(|()| Program::default().run(maze, number)) {
            Ok(Prediction::Prints(answers)) => answers,
            _ => Vec::new(),
        }
    }

    fn unruly(dice: &mut Dice, height: usize, width: usize) -> Maze {
        families::unruly(dice, height, width)
    }

    fn edits(maze: &Maze, scale: usize) -> Vec<Edit<Maze>> {
        shrink::edits(maze, scale)
    }

    fn picture(maze: &Maze) -> anyhow::Result<Picture> {
        picture::draw(maze)
    }

    fn search(maze: &Maze) -> anyhow::Result<Picture> {
        search::draw(maze)
    }
}
