//! Two walks along the wall, and a breadth-first search.
//!
//! A walker is a square and a heading. It keeps a hand on the wall by always taking the first
//! open way, starting on the side of that hand. It may pass a square many times, so it keeps no
//! visited set. The shortest route is another matter, and there each square is entered once.
//!
//! Time and memory O(width * height).

use crate::{answer::Counts, parse::Maze};
use alloc::collections::VecDeque;
use maze_core::{Board, Cell, Direction, Turn};

/// `None` if a walker never gets to the exit.
pub fn counts(maze: &Maze) -> Option<Counts> {
    Some(Counts {
        left: follow_wall(maze, Turn::Left)?,
        right: follow_wall(maze, Turn::Right)?,
        shortest: shortest_route(maze)?,
    })
}

/// Everything outside the maze is wall.
fn is_floor(maze: &Maze, cell: Cell) -> bool {
    maze.board.get(cell).is_some_and(|&symbol| symbol != b'#')
}

/// The way that a walker goes next. The wall is at `hand`, so it tries that side first.
fn next_way(maze: &Maze, cell: Cell, facing: Direction, hand: Turn) -> Option<Direction> {
    [hand, Turn::Forward, hand.mirrored(), Turn::Back]
        .into_iter()
        .map(|turn| facing.turned(turn))
        .find(|&way| is_floor(maze, cell.step(way)))
}

/// The squares that a walker visits, repeats included.
fn follow_wall(maze: &Maze, hand: Turn) -> Option<usize> {
    let (mut cell, mut facing) = (maze.start, maze.facing);
    // There are four headings a square. A walk that is longer than that is going round in circles.
    for squares in 1..=4 * maze.board.width() * maze.board.height() {
        if cell == maze.exit {
            return Some(squares);
        }
        facing = next_way(maze, cell, facing, hand)?;
        cell = cell.step(facing);
    }
    None
}

/// The squares on a shortest route. The queue holds squares in order of distance, so the first
/// way to a square is a shortest one.
fn shortest_route(maze: &Maze) -> Option<usize> {
    let mut seen = Board::filled(maze.board.size(), false);
    let mut queue = VecDeque::from([(maze.start, 1)]);
    seen[maze.start] = true;
    while let Some((cell, squares)) = queue.pop_front() {
        if cell == maze.exit {
            return Some(squares);
        }
        for way in Direction::ALL {
            let next = cell.step(way);
            if is_floor(maze, next) && !seen[next] {
                seen[next] = true;
                queue.push_back((next, squares + 1));
            }
        }
    }
    None
}
