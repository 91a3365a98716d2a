//! The usual two walks and a search, with a setting for each place where people go wrong.

use super::oracle::{self, LEFT_HAND, RIGHT_HAND};
use maze_lab::{fewest_moves, neighbours, orders, step, Board, Place, Prediction, Subset};

/// The three counts, by their places in an answer.
pub const LEFT: usize = 0;
pub const RIGHT: usize = 1;
pub const SHORTEST: usize = 2;

/// The default is right. Edges go clockwise from the top.
#[derive(Default)]
pub struct Program {
    /// By walker and facing, the order in which it tries the right order's four turns.
    pub orders: [[Option<[usize; 4]>; 4]; 2],
    /// For a start on these edges, each walker's count is printed as the other's.
    pub swaps_counts: Subset,
    pub counting: [Counting; 2],
    /// The walkers that go to E as soon as it is next to them.
    pub jumps_to_the_exit: Subset,
    pub route: Route,
    /// The edges beyond which the search finds floor, or crashes.
    pub floor_beyond: Subset,
    pub crashes_beyond: Subset,
    /// By count, the edges that its bounds check shuts out, and whether that has the sides swapped.
    pub shut_edges: [Subset; 3],
    pub swapped_bounds: Subset,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Counting {
    #[default]
    EveryVisit,
    EachSquareOnce,
    /// The walk never enters a square twice, but backs up. It counts its depth at E.
    Depth,
    /// The same walk counts the squares that it has entered.
    Entered,
    /// The same walk counts its steps back too, and so is right unless the floor has a loop.
    ThereAndBack,
    /// A recursion with no visited set backs out of a dead end. It counts its calls, or its depth at E.
    Calls,
    CallDepth,
}

/// How the shortest route is found.
#[derive(Clone, Copy, Default)]
pub enum Route {
    #[default]
    BreadthFirst,
    DepthFirst,
    ShorterWalk,
}

/// Says whether a square may be entered.
type Floor<'a> = &'a dyn Fn(Place) -> bool;

impl Program {
    pub fn run(&self, maze: &Board, _: usize) -> Prediction {
        let Some(start @ (_, facing)) = oracle::start(maze) else { return Prediction::Unknown };
        let edge = (facing + 2) % 4;
        if self.crashes_beyond.has(edge) {
            return Prediction::Crashes;
        }
        if [LEFT, RIGHT].iter().any(|&hand| !self.is_floor(maze, hand, step(start.0, facing))) {
            return Prediction::Unknown;
        }
        // A walker that strays may come back to S, which some programs take for wall.
        let walks = [true, false].map(|is_start_floor| {
            let count = |hand| {
                let is_floor = |place| {
                    self.is_floor(maze, hand, place) && (is_start_floor || place != start.0)
                };
                self.walk(maze, start, hand, &is_floor)
            };
            let (left, right) = (count(LEFT)?, count(RIGHT)?);
            Some(if self.swaps_counts.has(edge) { (right, left) } else { (left, right) })
        });
        let walks = match walks {
            [Some(one), Some(other)] if one == other => vec![one],
            [Some(one), Some(other)] => vec![one, other],
            [None, None] => return Prediction::Loops,
            _ => return Prediction::Unknown,
        };
        let mut answers = Vec::new();
        for (left, right) in walks {
            let shortest = self.shortest(maze, start.0, left.min(right));
            answers.extend(shortest.iter().map(|shortest| format!("{left} {right} {shortest}\n")));
        }
        answers.into_iter().collect()
    }

    fn is_floor(&self, maze: &Board, count: usize, place @ (row, column): Place) -> bool {
        let depths = maze.depths(place);
        if maze.get(place).is_none() {
            let is_just_beyond = |edge: usize| depths[edge] == -1 && self.floor_beyond.has(edge);
            return count == SHORTEST && (0..4).all(|it| depths[it] >= 0 || is_just_beyond(it));
        }
        maze.at(place) != b'#'
            && !(0..4).any(|edge| self.shut_edges[count].has(edge) && depths[edge] == 0)
            && !(self.swapped_bounds.has(count) && (row >= maze.width() || column >= maze.height()))
    }

    /// `None` if it never gets to E.
    fn walk(
        &self,
        maze: &Board,
        start: (Place, usize),
        hand: usize,
        is_floor: Floor,
    ) -> Option<usize> {
        let ways = |place, facing: usize| {
            let order = self.orders[hand][facing].unwrap_or([0, 1, 2, 3]);
            let mut ways = order.map(|index| (facing + [LEFT_HAND, RIGHT_HAND][hand][index]) % 4);
            if self.jumps_to_the_exit.has(hand) {
                ways.sort_by_key(|&way| maze.at(step(place, way)) != b'E');
            }
            ways
        };
        let backing_up = || depth_first(maze, start, &ways, is_floor);
        match self.counting[hand] {
            Counting::Depth => return backing_up().map(|(depth, _)| depth),
            Counting::Entered => return backing_up().map(|(_, entered)| entered),
            Counting::ThereAndBack => {
                return backing_up().map(|(depth, entered)| 2 * entered - depth)
            }
            _ => {}
        }
        let ((mut place, mut facing), mut count) = (start, 1);
        let mut calls = vec![place];
        let mut facings = vec![0_u8; (maze.height() * maze.width()) as usize];
        while maze.at(place) != b'E' {
            facing = ways(place, facing).into_iter().find(|&way| is_floor(step(place, way)))?;
            place = step(place, facing);
            let seen = &mut facings[(place.0 * maze.width() + place.1) as usize];
            if *seen >> facing & 1 == 1 {
                return None;
            }
            let is_return = calls.iter().nth_back(1) == Some(&place);
            if is_return {
                calls.pop();
            } else {
                calls.push(place);
            }
            count = match self.counting[hand] {
                Counting::EachSquareOnce => count + usize::from(*seen == 0),
                Counting::Calls => count + usize::from(!is_return),
                Counting::CallDepth => calls.len(),
                _ => count + 1,
            };
            *seen |= 1 << facing;
        }
        Some(count)
    }

    /// What it may print for the shortest route.
    fn shortest(&self, maze: &Board, start: Place, shorter_walk: usize) -> Vec<isize> {
        let is_floor = |place| self.is_floor(maze, SHORTEST, place);
        let found = match self.route {
            Route::BreadthFirst => {
                let mut is_new = first_visits(maze);
                let is_open = |place| is_floor(place) && is_new(place);
                let moves = fewest_moves(start, is_open, neighbours, |at| maze.at(at) == b'E');
                moves.map(|moves| vec![moves + 1])
            }
            Route::DepthFirst => {
                let depth = |ways| Some(depth_first(maze, (start, 0), &|_, _| ways, &is_floor)?.0);
                orders().map(depth).collect()
            }
            Route::ShorterWalk => Some(vec![shorter_walk]),
        };
        // A search that finds nothing gives what its count began as.
        found.map_or(vec![-1, 0, 1], |found| found.into_iter().map(|it| it as isize).collect())
    }
}

/// Says whether it is asked about a square for the first time. It has room for one beyond each edge.
fn first_visits(maze: &Board) -> impl FnMut(Place) -> bool {
    let width = maze.width() + 2;
    let mut seen = vec![false; ((maze.height() + 2) * width) as usize];
    move |(row, column)| {
        !std::mem::replace(&mut seen[((row + 1) * width + column + 1) as usize], true)
    }
}

/// A walk that never enters a square twice, but backs up: its depth at E, and the squares entered.
fn depth_first(
    maze: &Board,
    start: (Place, usize),
    ways: &dyn Fn(Place, usize) -> [usize; 4],
    is_floor: Floor,
) -> Option<(usize, usize)> {
    let (mut path, mut entered, mut is_new) = (vec![start], 1, first_visits(maze));
    is_new(start.0);
    loop {
        let (place, facing) = *path.last()?;
        if maze.at(place) == b'E' {
            return Some((path.len(), entered));
        }
        let mut moves = ways(place, facing).into_iter().map(|way| (step(place, way), way));
        match moves.find(|next| is_floor(next.0) && is_new(next.0)) {
            Some(next) => {
                path.push(next);
                entered += 1;
            }
            None => drop(path.pop()),
        }
    }
}
