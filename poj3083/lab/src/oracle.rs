//! The statement, step by step.

use maze_lab::{shortest_path, step, Board, Place};

/// The clockwise quarter turns that each walker tries, in order.
pub const LEFT_HAND: [usize; 4] = [3, 0, 1, 2];
pub const RIGHT_HAND: [usize; 4] = [1, 0, 3, 2];

/// The squares of the left-hand walk, of the right-hand walk and of a shortest route.
pub fn routes(maze: &Board) -> Option<[Vec<Place>; 3]> {
    Some([walk(maze, LEFT_HAND)?, walk(maze, RIGHT_HAND)?, shortest_route(maze)?])
}

pub fn shortest_route(maze: &Board) -> Option<Vec<Place>> {
    let neighbours =
        |place| (0..4).map(move |way| step(place, way)).filter(|&next| maze.at(next) != b'#');
    shortest_path(*maze.find(b'S').first()?, neighbours, |place| maze.at(place) == b'E')
}

pub fn printed([left, right, shortest]: [usize; 3]) -> String {
    format!("{left} {right} {shortest}\n")
}

/// The place of `S`, and the way into the maze from there.
pub fn start(maze: &Board) -> Option<(Place, usize)> {
    let place = *maze.find(b'S').first()?;
    let edge_behind = [place.0 + 1 == maze.height(), place.1 == 0, place.0 == 0, true];
    Some((place, edge_behind.iter().position(|&behind| behind)?))
}

pub fn walk(maze: &Board, turns: [usize; 4]) -> Option<Vec<Place>> {
    let (mut place, mut facing) = start(maze)?;
    let mut squares = vec![place];
    while maze.at(place) != b'E' {
        let mut ways = turns.iter().map(|turn| (facing + turn) % 4);
        facing = ways.find(|&way| maze.at(step(place, way)) != b'#')?;
        place = step(place, facing);
        squares.push(place);
        // More moves than there are ways to stand: the walk repeats itself.
        if squares.len() > 4 * (maze.height() * maze.width()) as usize {
            return None;
        }
    }
    Some(squares)
}
