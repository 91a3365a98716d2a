//! The statement, step by step.

use maze_lab::{fewest_moves, shortest_path, step, Board, Place};

/// The clockwise quarter turns that each walker tries, in order.
pub const LEFT_HAND: [usize; 4] = [3, 0, 1, 2];
pub const RIGHT_HAND: [usize; 4] = [1, 0, 3, 2];

/// The squares of the left-hand walk, of the right-hand walk and of a shortest route.
pub fn routes(maze: &Board) -> Option<[Vec<Place>; 3]> {
    counts(maze)?;
    let squares = |turns| walk(maze, turns).map(|(place, _)| place).collect();
    Some([squares(LEFT_HAND), squares(RIGHT_HAND), shortest_route(maze)?])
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

/// The lengths of [`routes`], without keeping them.
pub fn counts(maze: &Board) -> Option<[usize; 3]> {
    let count = |turns| {
        let (moves, (last, _)) = walk(maze, turns).enumerate().last()?;
        (maze.at(last) == b'E').then_some(moves + 1)
    };
    let mut unseen = maze.clone();
    let is_new = |place| {
        let is_floor = unseen.at(place) != b'#';
        unseen.set(place, b'#');
        is_floor
    };
    let neighbours = |place| (0..4).map(move |way| step(place, way));
    let moves = fewest_moves(start(maze)?.0, is_new, neighbours, |place| maze.at(place) == b'E')?;
    Some([count(LEFT_HAND)?, count(RIGHT_HAND)?, moves + 1])
}

/// Each square that a walker visits, with its facing. The last is `E`, if it ever gets there.
pub fn walk(maze: &Board, turns: [usize; 4]) -> impl Iterator<Item = (Place, usize)> + '_ {
    let next = move |&(place, facing): &(Place, usize)| {
        let mut ways = turns.iter().map(|turn| (facing + turn) % 4);
        let way = ways.find(|&way| maze.at(step(place, way)) != b'#')?;
        (maze.at(place) != b'E').then_some((step(place, way), way))
    };
    // With more moves than there are ways to stand, the walk repeats itself.
    let most = 4 * (maze.height() * maze.width()) as usize;
    std::iter::successors(start(maze), next).take(most)
}
