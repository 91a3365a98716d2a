//! The lab of POJ 3322, Bloxorz I.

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
    validate::{require, Violation},
};
use maze_core::{Input, Order};
use std::ops::RangeInclusive;

const SYMBOLS: Symbols<2> = Symbols {
    all: "#.EOX",
    plain: b'.',
    layers: [b'#', b'E'],
    marks: &[(b'O', 1), (b'X', 2)],
    alias: b'*',
};

const fn workload(family: &'static str) -> Workload {
    Workload { family, side: 500, distinct: 5, total: 30 }
}

pub struct Bloxorz;

impl Problem for Bloxorz {
    type Case = Board;

    const NAME: &'static str = "poj3322";
    const FRAMING: Framing = Framing::Terminator("0 0");
    const SIDES: RangeInclusive<usize> = 3..=500;
    const FAMILIES: &'static [Family<Board>] = families::ALL;
    const WORKLOADS: &'static [Workload] =
        &[workload("open"), workload("holes"), workload("snake"), workload("split")];

    fn read(input: &mut Input) -> maze_core::Result<Option<Board>> {
        let Some(size) = input.size_or_end(Order::HeightFirst)? else { return Ok(None) };
        let board = Board::read(input, size, &SYMBOLS)?;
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
        Some(
            oracle::route(board)
                .map_or("Impossible\n".into(), |route| format!("{}\n", route.len() - 1)),
        )
    }

    fn unruly(dice: &mut Dice, height: usize, width: usize) -> Board {
        families::unruly(dice, height, width)
    }

    fn edits(board: &Board, scale: usize) -> Vec<Edit<Board>> {
        board.edits(scale, &SYMBOLS)
    }

    fn picture(board: &Board) -> anyhow::Result<Picture> {
        picture::draw(board)
    }
}
