//! The classic mistakes, each as the search with one rule changed.

use super::oracle::{self, is_home, printed, rests, roll, Block};
use maze_lab::{
    for_each, orders, shortest_path, shortest_path_by_key, step, Board, Mistake, Place, Prediction,
    SIDES_SWAPPED,
};

pub const ALL: &[Mistake<Board>] = &[
    Mistake {
        sentence: "the block counts as home while it lies on the goal; it must stand on it.",
        variations: || {
            for_each(ANCHORS, |board, _, anchor| {
                let is_home = |block| anchor.is_on_goal(board, block);
                printed(fewest(start(board), &|block| rests(board, block), &is_home)).into()
            })
        },
    },
    Mistake {
        sentence: "the search goes no further once the block lies on the goal; it may roll on from there.",
        variations: || {
            let mut variations = for_each(ANCHORS, |board, _, anchor| {
                avoiding(board, &|block| block.0 != block.1 && anchor.is_on_goal(board, block))
            });
            variations.extend(for_each(ANCHORS, gives_up_lying_on_the_goal));
            variations
        },
    },
    Mistake {
        sentence: "a lying start is ignored or misread; the second X may be beside the first or below it.",
        variations: || {
            let misreadings: [fn(Block) -> Block; 4] = [
                |block| block,
                |(first, _)| (first, first),
                |(_, second)| (second, second),
                |(first, second)| (first, step(first, if first.0 == second.0 { 2 } else { 1 })),
            ];
            let pairs = misreadings.into_iter().flat_map(|across| misreadings.map(|down| [across, down]));
            for_each(pairs.skip(1), |board, _, [across, down]| {
                let start = match pose(start(board)) {
                    Pose::Upright => start(board),
                    Pose::Across => across(start(board)),
                    Pose::Down => down(start(board)),
                };
                printed(fewest(start, &|block| rests(board, block), &|block| is_home(board, block))).into()
            })
        },
    },
    Mistake {
        sentence: "the block is not allowed to stand on a cell where it started; an X is firm floor.",
        variations: || {
            // An X is taken for fragile floor, or for a hole. Some programs have cleared one of two.
            let forms = [(b'E', 0, 2), (b'#', 0, 2), (b'#', 0, 1), (b'#', 1, 1)];
            for_each(forms, |board, _, (symbol, skipped, count)| {
                let mut changed = board.clone();
                let cells = board.find(b'X').into_iter().skip(skipped).take(count);
                cells.for_each(|place| changed.set(place, symbol));
                avoiding(board, &|block| !rests(&changed, block))
            })
        },
    },
    Mistake {
        sentence: "the wrong pose is marked as visited at the start, so the block never rests there in that pose.",
        variations: || {
            use Pose::{Across, Down, Upright};
            let poses: [&[Pose]; 5] = [&[Upright], &[Across], &[Down], &[Across, Down], &[Upright, Across, Down]];
            let forms = poses.into_iter().flat_map(|poses| ANCHORS[..2].iter().map(move |&anchor| (poses, anchor)));
            let mut variations = for_each(forms, |board, _, (poses, anchor)| {
                let cell = anchor.of(start(board));
                avoiding(board, &|block| anchor.of(block) == cell && poses.contains(&pose(block)))
            });
            variations.extend(for_each(ANCHORS[..2].to_vec(), counts_from_minus_one));
            variations
        },
    },
    Mistake {
        sentence: "the pose is left out of the visited set; a cell must be visited once for each pose.",
        variations: || for_each(ANCHORS[..2].to_vec(), visits_a_cell_once),
    },
    Mistake {
        sentence: "the block is allowed to stand on fragile floor; it may only lie on an E.",
        variations: || for_each([b'.'], with_fragile_floor_as),
    },
    Mistake {
        sentence: "fragile floor counts as a hole; the block may lie on an E.",
        variations: || for_each([b'#'], with_fragile_floor_as),
    },
    Mistake {
        sentence: SIDES_SWAPPED,
        variations: || {
            // The bounds check has them swapped. It may leave out the edge, or look at one cell only.
            let forms = [0, 1].into_iter().flat_map(|margin| ANCHORS[..2].iter().map(move |&anchor| (margin, anchor)));
            for_each(forms, |board, _, (margin, anchor)| {
                let outside = |(row, column): Place| row >= board.width() - margin || column >= board.height() - margin;
                avoiding(board, &|block| outside(anchor.of(block)))
            })
        },
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Pose {
    Upright,
    Across,
    Down,
}

fn pose((first, second): Block) -> Pose {
    match (first.0 == second.0, first.1 == second.1) {
        (true, true) => Pose::Upright,
        (true, false) => Pose::Across,
        (false, _) => Pose::Down,
    }
}

/// Which cell of a lying block a program takes for its place.
#[derive(Clone, Copy)]
enum Anchor {
    TopOrLeft,
    BottomOrRight,
    TopOrRight,
    BottomOrLeft,
    Both,
}

/// The two that nearly all programs use come first.
const ANCHORS: [Anchor; 5] = [
    Anchor::TopOrLeft,
    Anchor::BottomOrRight,
    Anchor::TopOrRight,
    Anchor::BottomOrLeft,
    Anchor::Both,
];

impl Anchor {
    fn of(self, block: Block) -> Place {
        match (self, pose(block)) {
            (Self::BottomOrRight, _)
            | (Self::TopOrRight, Pose::Across)
            | (Self::BottomOrLeft, Pose::Down) => block.1,
            _ => block.0,
        }
    }

    fn is_on_goal(self, board: &Board, block: Block) -> bool {
        board.at(self.of(block)) == b'O' || matches!(self, Self::Both) && board.at(block.1) == b'O'
    }
}

fn start(board: &Board) -> Block {
    oracle::start(board).unwrap_or_default()
}

fn fewest(
    start: Block,
    allows: &dyn Fn(Block) -> bool,
    is_home: &dyn Fn(Block) -> bool,
) -> Option<usize> {
    let rolls = |block| (0..4).map(move |way| roll(block, way)).filter(|&next| allows(next));
    shortest_path(start, rolls, is_home).map(|route| route.len() - 1)
}

fn fewest_avoiding(board: &Board, is_barred: &dyn Fn(Block) -> bool) -> Option<usize> {
    fewest(start(board), &|block| rests(board, block) && !is_barred(block), &|block| {
        is_home(board, block)
    })
}

fn avoiding(board: &Board, is_barred: &dyn Fn(Block) -> bool) -> Prediction {
    printed(fewest_avoiding(board, is_barred)).into()
}

fn with_fragile_floor_as(board: &Board, _: usize, symbol: u8) -> Prediction {
    let mut changed = board.clone();
    board.find(b'E').into_iter().for_each(|place| changed.set(place, symbol));
    avoiding(&changed, &|_| false)
}

/// The first block on the goal ends the search. One that stands there as soon, or a roll later, may
/// be seen first.
fn gives_up_lying_on_the_goal(board: &Board, _: usize, anchor: Anchor) -> Prediction {
    let lies_on_goal = |block: Block| block.0 != block.1 && anchor.is_on_goal(board, block);
    let lying =
        fewest(start(board), &|block| rests(board, block), &lies_on_goal).unwrap_or(usize::MAX);
    let standing = fewest_avoiding(board, &|_| false);
    let answers = [
        standing.filter(|&rolls| rolls <= lying.saturating_add(1)),
        standing.filter(|&rolls| rolls < lying),
    ];
    answers.into_iter().map(printed).collect()
}

/// The upright pose gets distance 0, and a lying start keeps the -1 that stands for unvisited.
fn counts_from_minus_one(board: &Board, _: usize, anchor: Anchor) -> Prediction {
    let (start, cell) = (start(board), anchor.of(start(board)));
    let rolls = fewest_avoiding(board, &|block| block == (cell, cell));
    printed(rolls.map(|rolls| rolls - usize::from(pose(start) != Pose::Upright))).into()
}

/// The answer depends on the order in which the rolls are tried.
fn visits_a_cell_once(board: &Board, _: usize, anchor: Anchor) -> Prediction {
    let start = start(board);
    let answer = |order: Vec<usize>| {
        let rolls = |block| {
            order.iter().map(move |&way| roll(block, way)).filter(|&next| rests(board, next))
        };
        let route = shortest_path_by_key(
            start,
            |block| anchor.of(block),
            rolls,
            |block| is_home(board, block),
        );
        printed(route.map(|route| route.len() - 1))
    };
    orders(4).into_iter().map(answer).collect()
}
