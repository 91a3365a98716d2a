//! The statement, step by step.

use maze_lab::{fewest_moves, neighbours, step, Board, Place};

/// The clockwise quarter turns that each walker tries, in order.
pub const LEFT_HAND: [usize; 4] = [3, 0, 1, 2];
pub const RIGHT_HAND: [usize; 4] = [1, 0, 3, 2];

/// The place of `S`, and the way into the maze from there.
pub fn start(maze: &Board) -> Option<(Place, usize)> {
    let place = *maze.find(b'S').first()?;
    let edge_behind = [place.0 + 1 == maze.height(), place.1 == 0, place.0 == 0, true];
    Some((place, edge_behind.iter().position(|&behind| behind)?))
}

/// The squares of the left-hand walk, of the right-hand walk and of a shortest route.
pub fn counts(maze: &Board) -> Option<[usize; 3]> {
    let count = |turns| {
        let (moves, (last, _)) = walk(maze, turns).enumerate().last()?;
        (maze.at(last) == b'E').then_some(moves + 1)
    };
    Some([count(LEFT_HAND)?, count(RIGHT_HAND)?, shortest(maze)?])
}

pub fn shortest(maze: &Board) -> Option<usize> {
    let mut unseen = maze.clone();
    let is_new = |place| {
        let is_floor = unseen.at(place) != b'#';
        unseen.set(place, b'#');
        is_floor
    };
    Some(1 + fewest_moves(start(maze)?.0, is_new, neighbours, |place| maze.at(place) == b'E')?)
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
