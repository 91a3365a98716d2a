//! The lab of POJ 3083, Children of the Candy Corn.

mod families;
mod oracle;
mod picture;

use crate::{
    board::{step, Board, Symbols},
    dice::Dice,
    generate::{Family, Workload},
    picture::Picture,
    problem::{Framing, Problem},
    shrink::Edit,
    validate::{require, Violation},
};
use maze_core::{Input, Order};
use std::ops::RangeInclusive;

const SYMBOLS: Symbols<1> = Symbols {
    all: "#.SE",
    plain: b'.',
    layers: [b'#'],
    marks: &[(b'S', 1), (b'E', 1)],
    alias: b'.',
};

pub struct CornMaze;

impl Problem for CornMaze {
    type Case = Board;

    const NAME: &'static str = "poj3083";
    const FRAMING: Framing = Framing::Counted;
    const SIDES: RangeInclusive<usize> = 3..=40;
    const FAMILIES: &'static [Family<Board>] = families::ALL;
    const WORKLOADS: &'static [Workload] = &[
        Workload { family: "corridors", side: 39, distinct: 500, total: 10_000 },
        Workload { family: "rooms", side: 39, distinct: 500, total: 10_000 },
    ];

    fn read(input: &mut Input) -> maze_core::Result<Option<Board>> {
        let size = input.size(Order::WidthFirst)?;
        let maze = Board::read(input, size, &SYMBOLS)?;
        if maze.find(b'S').iter().any(|&start| maze.edges(start) != 1) {
            return Err(input.case_error("S must be on an edge, and not in a corner"));
        }
        Ok(Some(maze))
    }

    fn write(maze: &Board) -> String {
        maze.write(Order::WidthFirst)
    }

    fn check_rules(maze: &Board) -> Result<(), Violation> {
        maze.require_sides(Self::SIDES)?;
        maze.require_cells("S and E must be on an edge, and not in a corner", |place, cell| {
            !b"SE".contains(&cell) || maze.edges(place) == 1
        })?;
        maze.require_cells("the edge must be wall, but for S and E", |place, cell| {
            cell != b'.' || maze.edges(place) == 0
        })?;
        maze.require_cells("S and E must have a wall between them", |place, cell| {
            cell != b'E' || (0..4).all(|way| maze.at(step(place, way)) != b'S')
        })?;
        require(oracle::shortest_route(maze).is_some(), (1, 1), "E must be reachable from S")
    }

    fn answer(maze: &Board, _: usize) -> Option<String> {
        let [left, right, shortest] = oracle::routes(maze)?.map(|route| route.len());
        Some(format!("{left} {right} {shortest}\n"))
    }

    fn unruly(dice: &mut Dice, height: usize, width: usize) -> Board {
        families::unruly(dice, height, width)
    }

    fn edits(maze: &Board, scale: usize) -> Vec<Edit<Board>> {
        maze.edits(scale, &SYMBOLS)
    }

    fn picture(maze: &Board) -> anyhow::Result<Picture> {
        picture::draw(maze)
    }
}
