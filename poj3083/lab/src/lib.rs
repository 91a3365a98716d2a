//! The lab of POJ 3083, Children of the Candy Corn.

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
    neighbours, require, Board, Dice, Family, Framing, Lab, Model, Picture, Problem, Violation,
    Workload,
};
use std::ops::RangeInclusive;

/// This problem's tools.
pub static LAB: &dyn Lab = &CornMaze;

struct CornMaze;

impl Problem for CornMaze {
    type Case = Board;

    const NAME: &'static str = "poj3083";
    const FRAMING: Framing = Framing::Counted;
    const SIDES: RangeInclusive<usize> = 3..=40;
    const FAMILIES: &'static [Family<Board>] = families::ALL;
    const WORKLOADS: &'static [Workload] = workloads::ALL;

    fn model() -> Model<Board> {
        mistakes::model()
    }

    fn read(input: &mut Input) -> maze_core::Result<Option<Board>> {
        let size = input.size(Order::WidthFirst)?;
        let maze = Board::read(input, size, &legend::LEGEND, b"SE")?;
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
            cell != b'E' || neighbours(place).iter().all(|&next| maze.at(next) != b'S')
        })?;
        require(oracle::shortest(maze).is_some(), (1, 1), "E must be reachable from S")
    }

    fn answer(maze: &Board, _: usize) -> Option<String> {
        oracle::counts(maze).map(|[left, right, shortest]| format!("{left} {right} {shortest}\n"))
    }

    fn unruly(dice: &mut Dice, height: usize, width: usize) -> Board {
        families::unruly(dice, height, width)
    }

    fn picture(maze: &Board) -> anyhow::Result<Picture> {
        picture::solution(maze)
    }

    fn search(maze: &Board) -> anyhow::Result<Picture> {
        picture::search(maze)
    }
}
