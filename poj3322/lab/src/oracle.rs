//! A plain breadth-first search, in which the block is just the two cells that it covers.

use maze_lab::{shortest_path, step, Board, Place};

/// Its top left and its bottom right cell, which are the same when it is upright.
pub type Block = (Place, Place);

pub fn start(board: &Board) -> Option<Block> {
    match board.find(b'X')[..] {
        [only] => Some((only, only)),
        [first, second] if second == step(first, 1) || second == step(first, 2) => {
            Some((first, second))
        }
        _ => None,
    }
}

/// The block's places from the start to the goal.
pub fn route(board: &Board) -> Option<Vec<Block>> {
    let rolls = |block| (0..4).map(move |way| roll(block, way)).filter(|&next| rests(board, next));
    shortest_path(start(board)?, rolls, |block| is_home(board, block))
}

pub fn rests(board: &Board, (a, b): Block) -> bool {
    board.at(a) != b'#' && board.at(b) != b'#' && !(a == b && board.at(a) == b'E')
}

pub fn is_home(board: &Board, (a, b): Block) -> bool {
    a == b && board.at(a) == b'O'
}

pub fn printed(rolls: Option<usize>) -> String {
    rolls.map_or("Impossible\n".into(), |rolls| format!("{rolls}\n"))
}

pub fn roll((a, b): Block, way: usize) -> Block {
    let (next_a, next_b) = (step(a, way), step(b, way));
    let (first, second) = if a == b {
        (next_a, step(next_a, way))
    } else if next_a == b {
        (next_b, next_b)
    } else if next_b == a {
        (next_a, next_a)
    } else {
        (next_a, next_b)
    };
    (first.min(second), first.max(second))
}
