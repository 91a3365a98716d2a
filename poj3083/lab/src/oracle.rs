//! The statement, step by step.

use maze_lab::{shortest_path, step, Board, Place};

/// The squares of the left-hand walk, of the right-hand walk and of a shortest route.
pub fn routes(maze: &Board) -> Option<[Vec<Place>; 3]> {
    Some([walk(maze, [3, 0, 1, 2])?, walk(maze, [1, 0, 3, 2])?, shortest_route(maze)?])
}

pub fn shortest_route(maze: &Board) -> Option<Vec<Place>> {
    let neighbours =
        |place| (0..4).map(move |way| step(place, way)).filter(|&next| maze.at(next) != b'#');
    shortest_path(*maze.find(b'S').first()?, neighbours, |place| maze.at(place) == b'E')
}

/// `turns` are the clockwise quarter turns to try, in order.
fn walk(maze: &Board, turns: [usize; 4]) -> Option<Vec<Place>> {
    let mut place = *maze.find(b'S').first()?;
    let edge_behind = [place.0 + 1 == maze.height(), place.1 == 0, place.0 == 0, true];
    let mut facing = edge_behind.iter().position(|&behind| behind)?;
    let mut squares = vec![place];
    while maze.at(place) != b'E' {
        let mut ways = turns.iter().map(|turn| (facing + turn) % 4);
        facing = ways.find(|&way| maze.at(step(place, way)) != b'#')?;
        place = step(place, facing);
        squares.push(place);
        // The first move, made again: the walk repeats from here.
        if squares.len() > 2 && squares.ends_with(&squares[..2]) {
            return None;
        }
    }
    Some(squares)
}
