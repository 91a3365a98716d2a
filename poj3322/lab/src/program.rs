//! The usual breadth-first search, with a setting for each place where people go wrong.

use super::oracle::{self, pose, printed, roll, Block, ACROSS, DOWN, UPRIGHT};
use maze_lab::{fewest_moves, orders, step, Board, Place, Prediction, Subset};

/// The default is right. A subset of *halves* chooses among the left and the right half of a block
/// that lies across, and the top and the bottom half of one that lies down.
#[derive(Default)]
pub struct Program {
    /// By pose, what it takes a start for.
    pub misreads: [Option<Misread>; 3],
    /// The halves that finish on the goal, that keep off it, and that end the search there.
    pub finishes_with: Subset,
    pub keeps_off_the_goal: Subset,
    pub gives_up_with: Subset,
    /// The ways in which it may roll upright onto fragile floor.
    pub stands_on_fragile: Subset,
    /// The halves for which fragile floor is a hole, and for which a hole is floor.
    pub fragile_is_hole: Subset,
    pub hole_is_floor: Subset,
    /// One half of a lying block must be on firm floor.
    pub needs_a_firm_half: bool,
    /// By pose, the way to the cell that it checks for the second half.
    pub checks_toward: [Option<usize>; 3],
    /// What it takes some of the start's two cells for, by the start's pose.
    pub start_cells: [Option<(u8, Subset)>; 3],
    /// By the start's pose, the poses that are marked as visited at one of its cells.
    pub marks_at_first: [Option<(Anchor, Subset)>; 3],
    /// A lying start keeps the -1 that stands for unvisited.
    pub counts_from_minus_one: bool,
    pub visited: Visited,
    /// The bounds check has the sides swapped. It may also leave out the edge of holes.
    pub swapped_bounds: Option<(Anchor, i32)>,
    /// The edges, clockwise from the top, where the bounds check is one too tight.
    pub tight_bounds: Option<(Anchor, Subset)>,
    /// Some poses, a way, and what is wrong with that roll.
    pub wrong_roll: Option<(Subset, usize, Typo)>,
}

pub type Misread = fn(Block) -> Block;

/// Which cell of a lying block a program takes for its place.
#[derive(Clone, Copy)]
pub enum Anchor {
    First,
    Second,
}

impl Anchor {
    fn of(self, block: Block) -> Place {
        [block.0, block.1][self as usize]
    }
}

/// What the visited set holds. Poses that have the same number in the array share their marks.
#[derive(Clone, Copy, Default)]
pub enum Visited {
    #[default]
    States,
    OneCell(Anchor, [u8; 3]),
    /// Both cells are marked, and a block counts as seen if so many of its cells are.
    TwoCells(usize, [u8; 3]),
}

#[derive(Clone, Copy)]
pub enum Typo {
    Missing,
    Shifted(Place),
    /// By so many places in the list of poses.
    OtherPose(usize),
}

pub fn posed(first: Place, pose: usize) -> Block {
    (first, (first.0 + i32::from(pose == DOWN), first.1 + i32::from(pose == ACROSS)))
}

/// Whether one of these halves of a lying block is on such a cell.
fn lies_on(board: &Board, block: Block, halves: Subset, symbol: u8) -> bool {
    let is_on = |half, place| halves.has(2 * pose(block) - 2 + half) && board.at(place) == symbol;
    pose(block) != UPRIGHT && (is_on(0, block.0) || is_on(1, block.1))
}

impl Program {
    pub fn run(&self, board: &Board, _: usize) -> Prediction {
        let Some(start) = oracle::start(board) else { return Prediction::Unknown };
        let is_home = |block| {
            oracle::is_home(board, block) || lies_on(board, block, self.finishes_with, b'O')
        };
        let mut answers = Vec::new();
        // The order of the rolls matters only where states share their marks.
        let tried = if matches!(self.visited, Visited::States) { 1 } else { usize::MAX };
        for order in orders::<4>().take(tried) {
            let standing = self.search(board, start, &order, &is_home);
            if self.gives_up_with == Subset::default() {
                answers.push(standing);
                continue;
            }
            // A block that stands on the goal as soon as one lies there, or a roll later, may be seen first.
            let is_end = |block| lies_on(board, block, self.gives_up_with, b'O');
            let lying = self.search(board, start, &order, &is_end);
            let before =
                |later| standing.filter(|&rolls| lying.is_none_or(|lying| rolls < lying + later));
            answers.extend([before(0), before(2)]);
        }
        let missing = usize::from(self.counts_from_minus_one && pose(start) != UPRIGHT);
        answers.iter().map(|rolls| printed(rolls.map(|it| it.saturating_sub(missing)))).collect()
    }

    fn search(
        &self,
        board: &Board,
        start: Block,
        order: &[usize],
        is_end: &dyn Fn(Block) -> bool,
    ) -> Option<usize> {
        let mut marks = vec![0_u8; (board.height() * board.width()) as usize];
        let mut is_new = |block: Block| {
            let (cells, enough, layers) = match self.visited {
                Visited::States => ([block.0; 2], 2, [0, 1, 2]),
                Visited::OneCell(anchor, layers) => ([anchor.of(block); 2], 2, layers),
                Visited::TwoCells(enough, layers) => ([block.0, block.1], enough, layers),
            };
            let cells = cells.map(|(row, column)| (row * board.width() + column) as usize);
            let mark = 1 << layers[pose(block)];
            let is_new = cells.iter().filter(|&&cell| marks[cell] & mark != 0).count() < enough;
            if is_new {
                cells.iter().for_each(|&cell| marks[cell] |= mark);
            }
            is_new
        };
        let first = self.misreads[pose(start)].map_or(start, |misread| misread(start));
        is_new(first);
        let moves = |block| {
            let rolled = order.iter().filter_map(move |&way| Some((self.roll(block, way)?, way)));
            rolled.filter(|&(next, way)| self.allows(board, start, next, way)).map(|(next, _)| next)
        };
        fewest_moves(first, is_new, moves, is_end)
    }

    fn roll(&self, block: Block, way: usize) -> Option<Block> {
        let next = roll(block, way);
        match self.wrong_roll.filter(|wrong| wrong.0.has(pose(block)) && wrong.1 == way) {
            None => Some(next),
            Some((.., Typo::Missing)) => None,
            Some((.., Typo::Shifted(by))) => {
                Some(posed((next.0 .0 + by.0, next.0 .1 + by.1), pose(next)))
            }
            Some((.., Typo::OtherPose(by))) => Some(posed(next.0, (pose(next) + by) % 3)),
        }
    }

    /// Whether the block may come to rest there, by a roll that goes this way.
    fn allows(&self, board: &Board, start: Block, block: Block, way: usize) -> bool {
        let is_marked = |(anchor, poses): (Anchor, Subset)| {
            anchor.of(block) == anchor.of(start) && poses.has(pose(block))
        };
        self.is_within_bounds(board, block)
            && self.is_borne(board, start, block, way)
            && !self.marks_at_first[pose(start)].is_some_and(is_marked)
            && !lies_on(board, block, self.keeps_off_the_goal, b'O')
    }

    fn is_within_bounds(&self, board: &Board, block: Block) -> bool {
        let (height, width) = (board.height(), board.width());
        let is_past_swapped = |(anchor, margin): (Anchor, i32)| {
            anchor.of(block).0 >= width - margin || anchor.of(block).1 >= height - margin
        };
        let is_past_tight = |(anchor, edges): (Anchor, Subset)| {
            (0..4).any(|edge| edges.has(edge) && board.depths(anchor.of(block))[edge] <= 1)
        };
        board.get(block.0).and(board.get(block.1)).is_some()
            && !self.swapped_bounds.is_some_and(is_past_swapped)
            && !self.tight_bounds.is_some_and(is_past_tight)
    }

    fn is_borne(&self, board: &Board, start: Block, block: Block, way: usize) -> bool {
        let cell = |place| {
            let is_at = |cells: Subset| {
                cells.has(0) && place == start.0 || cells.has(1) && place == start.1
            };
            let taken_for = self.start_cells[pose(start)].filter(|&(_, cells)| is_at(cells));
            taken_for.map_or(board.at(place), |(symbol, _)| symbol)
        };
        let bears = |half: usize, place| match cell(place) {
            b'#' => self.hole_is_floor.has(2 * pose(block) - 2 + half),
            b'E' => !self.fragile_is_hole.has(2 * pose(block) - 2 + half),
            _ => true,
        };
        match (pose(block), cell(block.0)) {
            (UPRIGHT, b'E') => self.stands_on_fragile.has(way),
            (UPRIGHT, symbol) => symbol != b'#',
            (_, b'E') if self.needs_a_firm_half && cell(block.1) == b'E' => false,
            (pose, _) => {
                let second = self.checks_toward[pose].map_or(block.1, |way| step(block.0, way));
                bears(0, block.0) && bears(1, second)
            }
        }
    }
}
