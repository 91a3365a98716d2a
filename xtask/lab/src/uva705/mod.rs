//! The lab of UVa 705, Slash Maze.

mod families;
mod oracle;
mod picture;

use crate::{
    board::{Board, Symbols},
    dice::Dice,
    generate::{Family, Workload},
    picture::Picture,
    problem::{Framing, Problem},
    shrink::Edit,
    validate::Violation,
};
use maze_core::{Input, Order};
use std::ops::RangeInclusive;

const SYMBOLS: Symbols<1> =
    Symbols { all: "/\\", plain: b'/', layers: [b'\\'], marks: &[], alias: b'/' };

pub struct SlashMaze;

impl Problem for SlashMaze {
    type Case = Board;

    const NAME: &'static str = "uva705";
    const FRAMING: Framing = Framing::Terminator("0 0");
    const SIDES: RangeInclusive<usize> = 1..=75;
    const FAMILIES: &'static [Family<Board>] = families::ALL;
    const WORKLOADS: &'static [Workload] = &[
        Workload { family: "random", side: 75, distinct: 200, total: 2000 },
        Workload { family: "diamonds", side: 75, distinct: 200, total: 2000 },
    ];

    fn read(input: &mut Input) -> maze_core::Result<Option<Board>> {
        let size = input.size_or_end(Order::WidthFirst)?;
        size.map(|size| Board::read(input, size, &SYMBOLS)).transpose()
    }

    fn write(maze: &Board) -> String {
        maze.write(Order::WidthFirst)
    }

    fn check_rules(maze: &Board) -> Result<(), Violation> {
        maze.require_sides(Self::SIDES)
    }

    fn answer(maze: &Board, number: usize) -> Option<String> {
        Some(format!("Maze #{number}:\n{}\n\n", oracle::summary(&oracle::cycles(maze))))
    }

    fn answer_lines<'a>(lines: impl Iterator<Item = &'a [u8]>) -> impl Iterator<Item = &'a [u8]> {
        lines.take(3)
    }

    fn unruly(dice: &mut Dice, height: usize, width: usize) -> Board {
        let flipped = dice.within(0..=50);
        families::chequer(dice, height, width, flipped)
    }

    fn edits(maze: &Board, scale: usize) -> Vec<Edit<Board>> {
        maze.edits(scale, &SYMBOLS)
    }

    fn picture(maze: &Board) -> anyhow::Result<Picture> {
        picture::draw(maze)
    }
}
