//! The lab of POJ 3322, Bloxorz I.

mod families;
#[path = "../../src/legend.rs"]
mod legend;
mod mistakes;
mod oracle;
mod picture;
mod program;
mod workloads;

use maze_core::{Input, Order};
use maze_lab::{
    require, Board, Dice, Family, Framing, Lab, Model, Picture, Problem, Violation, Workload,
};
use std::ops::RangeInclusive;

/// This problem's tools.
pub static LAB: &dyn Lab = &Bloxorz;

struct Bloxorz;

impl Problem for Bloxorz {
    type Case = Board;

    const NAME: &'static str = "poj3322";
    const FRAMING: Framing = Framing::Terminator("0 0");
    const SIDES: RangeInclusive<usize> = 3..=500;
    const FAMILIES: &'static [Family<Board>] = families::ALL;
    const WORKLOADS: &'static [Workload] = workloads::ALL;

    fn model() -> Model<Board> {
        mistakes::model()
    }

    fn read(input: &mut Input) -> maze_core::Result<Option<Board>> {
        let Some(size) = input.size_or_end(Order::HeightFirst)? else { return Ok(None) };
        let board = Board::read(input, size, &legend::LEGEND, b"XO")?;
        oracle::start(&board)
            .ok_or_else(|| input.case_error("the two X cells do not share a side"))?;
        Ok(Some(board))
    }

    fn write(board: &Board) -> String {
        board.write(Order::HeightFirst)
    }

    fn check_rules(board: &Board) -> Result<(), Violation> {
        board.require_sides(Self::SIDES)?;
        board.require_cells("the edge must be all holes", |place, cell| {
            cell == b'#' || board.edges(place) == 0
        })?;
        let marked = board.find(b'O').len() == 1 && oracle::start(board).is_some();
        require(marked, (1, 1), "there must be one O, and one X or two that share a side")
    }

    fn answer(board: &Board, _: usize) -> Option<String> {
        Some(oracle::printed(oracle::fewest_rolls(board)))
    }

    fn answer_lines(_: &Board, _: usize, _: &[u8]) -> usize {
        1
    }

    fn unruly(dice: &mut Dice, height: usize, width: usize) -> Board {
        families::unruly(dice, height, width)
    }

    fn picture(board: &Board) -> anyhow::Result<Picture> {
        picture::solution(board)
    }

    fn search(board: &Board) -> anyhow::Result<Picture> {
        picture::search(board)
    }
}
