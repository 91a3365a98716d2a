//! A plain breadth-first search, in which the block is just the two cells that it covers.

use maze_lab::{fewest_moves, step, Board, Place, STEPS};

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

pub const UPRIGHT: usize = 0;
pub const ACROSS: usize = 1;
pub const DOWN: usize = 2;

pub fn pose((first, second): Block) -> usize {
    (2 * (second.0 - first.0) + second.1 - first.1) as usize
}

/// It takes four bytes for each cell.
pub fn fewest_rolls(board: &Board) -> Option<usize> {
    // Two rings of holes catch every roll. Each symbol lies beside its marks, to spare the cache.
    let width = board.width() + 4;
    let index = |(row, column): Place| ((row + 2) * width + column + 2) as usize;
    let mut cells = vec![(b'#', [false; 3]); ((board.height() + 4) * width) as usize];
    board.places().for_each(|place| cells[index(place)].0 = board.at(place));
    let is_new = |(a, b): Block| {
        bears(cells[index(a)].0, cells[index(b)].0, a == b)
            && !std::mem::replace(&mut cells[index(a)].1[pose((a, b))], true)
    };
    let goal = *board.find(b'O').first()?;
    fewest_moves(start(board)?, is_new, rolls, |block| block == (goal, goal))
}

pub fn bears(a: u8, b: u8, is_upright: bool) -> bool {
    a != b'#' && b != b'#' && !(is_upright && a == b'E')
}

pub fn rolls(block: Block) -> [Block; 4] {
    [0, 1, 2, 3].map(|way| roll(block, way))
}

pub fn is_home(board: &Board, (a, b): Block) -> bool {
    a == b && board.at(a) == b'O'
}

pub fn printed(rolls: Option<usize>) -> String {
    rolls.map_or("Impossible\n".into(), |rolls| format!("{rolls}\n"))
}

#[inline]
pub fn roll((a, b): Block, way: usize) -> Block {
    // The block tips over one of its edges, and covers as many cells beyond it as it was high.
    let is_upright = a == b;
    let tip = |first: i32, last: i32, by: i32| {
        let longer = i32::from(is_upright);
        match by {
            0 => (first, last),
            1 => (last + 1, last + 1 + longer),
            _ => (first - 1 - longer, first - 1),
        }
    };
    let (rows, columns) = (tip(a.0, b.0, STEPS[way].0), tip(a.1, b.1, STEPS[way].1));
    ((rows.0, columns.0), (rows.1, columns.1))
}
