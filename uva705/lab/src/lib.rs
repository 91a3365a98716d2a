//! The lab of UVa 705, Slash Maze.

mod families;
#[path = "../../src/legend.rs"]
mod legend;
mod mistakes;
mod oracle;
mod picture;
mod program;
mod workloads;

use maze_core::{Input, Order};
use maze_lab::{Board, Dice, Family, Framing, Lab, Model, Picture, Problem, Workload};
use std::ops::RangeInclusive;

/// This problem's tools.
pub static LAB: &dyn Lab = &SlashMaze;

struct SlashMaze;

impl Problem for SlashMaze {
    type Case = Board;

    const NAME: &'static str = "uva705";
    const FRAMING: Framing = Framing::Terminator("0 0");
    const SIDES: RangeInclusive<usize> = 1..=75;
    const FAMILIES: &'static [Family<Board>] = families::ALL;
    const WORKLOADS: &'static [Workload] = workloads::ALL;

    fn model() -> Model<Board> {
        mistakes::model()
    }

    fn read(input: &mut Input) -> maze_core::Result<Option<Board>> {
        let size = input.size_or_end(Order::WidthFirst)?;
        size.map(|size| Board::read(input, size, &legend::LEGEND, b"")).transpose()
    }

    fn write(maze: &Board) -> String {
        maze.write(Order::WidthFirst)
    }

    fn answer(maze: &Board, number: usize) -> Option<String> {
        Some(oracle::printed(number, &oracle::lengths(maze)))
    }

    fn unruly(dice: &mut Dice, height: usize, width: usize) -> Board {
        let flipped = dice.within(0..=50);
        families::chequer(dice, height, width, flipped)
    }

    fn picture(maze: &Board) -> anyhow::Result<Picture> {
        Ok(picture::solution(maze))
    }

    fn search(maze: &Board) -> anyhow::Result<Picture> {
        Ok(picture::search(maze))
    }
}
