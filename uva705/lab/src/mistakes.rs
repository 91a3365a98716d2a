//! The classic mistakes, each as the oracle with one rule changed.

use super::oracle::{self, printed};
use maze_lab::{for_each, Board, Mistake, Place, Prediction, SIDES_SWAPPED};

pub const ALL: &[Mistake<Board>] = &[
    Mistake {
        sentence: "a corridor that leaves the maze counts as a cycle; look for a way out at all four edges.",
        variations: || for_each(1..16, forgets_edges),
    },
    Mistake {
        sentence: "one cycle is printed as \"1 Cycle\"; the judge wants \"1 Cycles\".",
        variations: || {
            for_each([":\n1 Cycle;"], |maze, number, singular| {
                printed(number, &oracle::cycles(maze)).replace(":\n1 Cycles;", singular).into()
            })
        },
    },
    Mistake {
        sentence: "the two slashes are drawn the wrong way round; / rises to the right.",
        variations: || {
            vec![Box::new(|maze, number| {
                let other = |place| if maze.at(place) == b'/' { b'\\' } else { b'/' };
                let flipped = Board::new(maze.height() as usize, maze.width() as usize, other);
                printed(number, &oracle::cycles(&flipped)).into()
            })]
        },
    },
    Mistake {
        sentence: SIDES_SWAPPED,
        variations: || {
            // The flood's bounds have them swapped, so it stays in a square.
            vec![Box::new(|maze, number| {
                let side = maze.height().min(maze.width()) as usize;
                printed(number, &oracle::cycles(&Board::new(side, side, |place| maze.at(place)))).into()
            })]
        },
    },
];

/// `forgotten` has a bit for each edge.
fn forgets_edges(maze: &Board, number: usize, forgotten: u8) -> Prediction {
    let leaves = |&(y, x): &Place| {
        let on = [y == 0, x + 1 == 3 * maze.width(), y + 1 == 3 * maze.height(), x == 0];
        (0..4).any(|edge| on[edge] && forgotten >> edge & 1 == 0)
    };
    let mut corridors = oracle::corridors(maze);
    corridors.retain(|pixels| !pixels.iter().any(leaves));
    printed(number, &corridors).into()
}
