//! The usual method, which draws the maze larger and floods it, with a setting for each place where
//! people go wrong.

use super::oracle::{self, printed};
use maze_lab::{step, Board, Place, Prediction, Subset};
use std::collections::VecDeque;

/// The default is right. Edges go clockwise from the top.
#[derive(Default)]
pub struct Program {
    pub mirrors: bool,
    pub drawing: Drawing,
    /// The edges through which a corridor may leave unnoticed.
    pub forgotten_edges: Subset,
    /// The edges at which all of the outer cells count as the way out.
    pub thick_edges: Subset,
    pub swapped: Option<Swapped>,
    pub stop: Option<Stop>,
    /// What a length is multiplied by, in halves.
    pub half_lengths: Option<usize>,
    pub writes_singular: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Drawing {
    /// 2 x 2 pixels for each cell, so that an open pixel is half a cell.
    #[default]
    Double,
    /// The same, but the floods start cell by cell, and not row by row.
    HalfCells,
    /// 2 x 2 pixels, with no diagonal steps.
    DoubleWithFourSteps,
    Triple,
}

/// Where the width and the height are confused.
#[derive(Clone, Copy, PartialEq)]
pub enum Swapped {
    /// In the flood's bounds, so that it stays in a square.
    Bounds,
    /// In the test for the bottom and the right edge.
    Edges,
    /// In the loops that look for a pixel to flood from: that over the rows, the columns, or both.
    Scan { rows: bool, columns: bool },
}

/// How a flood ends when it gets to the edge. What it leaves depends on all of this.
#[derive(Clone, Copy)]
pub struct Stop {
    pub ways: [usize; 4],
    pub waiting: Waiting,
    pub notices: Notices,
    /// Whether the whole flood ends, and not just the work on one pixel.
    pub is_final: bool,
}

/// Where the pixels to go on from wait.
#[derive(Clone, Copy, PartialEq)]
pub enum Waiting {
    Recursion,
    Stack,
    Queue,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Notices {
    AStepOutside,
    AnOuterPixel,
    AnOuterPixelBeforeMarkingIt,
}

/// What one flood fills.
pub struct Region {
    /// In the order in which the flood goes on from them.
    pub pixels: Vec<Place>,
    pub is_closed: bool,
}

impl Program {
    pub fn run(&self, maze: &Board, number: usize) -> Prediction {
        let pixels_a_square = if self.drawing == Drawing::Triple { 3 } else { 1 };
        let halves = self.half_lengths.unwrap_or(2);
        let cycles = self.regions(maze).into_iter().filter(|region| region.is_closed);
        let lengths = cycles.map(|cycle| cycle.pixels.len() / pixels_a_square * halves / 2);
        let answer = printed(number, &Vec::from_iter(lengths));
        if self.writes_singular { answer.replace("\n1 Cycles", "\n1 Cycle") } else { answer }.into()
    }

    /// In the order of their floods, but for any flood that is given up.
    pub fn regions(&self, maze: &Board) -> Vec<Region> {
        let (mut rows, mut columns) = maze.size();
        if self.swapped == Some(Swapped::Bounds) {
            (rows, columns) = (rows.min(columns), rows.min(columns));
        }
        let rises = |cell| (maze.at(cell) == b'/') != self.mirrors;
        let maze = Board::new(rows, columns, |cell| if rises(cell) { b'/' } else { b'\\' });
        let scale = if self.drawing == Drawing::Triple { 3 } else { 2 };
        let pixels = enlarged(&maze, scale);
        let (mut starts, (height, width)) = (pixels.find(b'.'), (pixels.height(), pixels.width()));
        if let Some(Swapped::Scan { rows, columns }) = self.swapped {
            starts.retain(|&(y, x)| !(rows && y >= width || columns && x >= height));
        }
        if self.drawing == Drawing::HalfCells {
            starts.sort_by_key(|&(y, x)| (y / 2, x / 2));
        }
        let mut canvas = Canvas { program: self, maze, scale, pixels, unfinished: VecDeque::new() };
        starts.into_iter().filter_map(|start| canvas.flood(start)).collect()
    }
}

/// `scale` x `scale` pixels of `#` and `.` for each cell.
pub fn enlarged(maze: &Board, scale: i32) -> Board {
    let (height, width) = (scale * maze.height(), scale * maze.width());
    let mut pixels = Board::new(height as usize, width as usize, |_| b'.');
    for (row, column) in maze.places() {
        for down in 0..scale {
            let right = if maze.at((row, column)) == b'/' { scale - 1 - down } else { down };
            pixels.set((scale * row + down, scale * column + right), b'#');
        }
    }
    pixels
}

struct Canvas<'a> {
    program: &'a Program,
    maze: Board,
    scale: i32,
    /// A flooded pixel becomes a wall.
    pixels: Board,
    /// Pixels, each with the number of ways that were tried from it.
    unfinished: VecDeque<(Place, usize)>,
}

impl Canvas<'_> {
    fn flood(&mut self, start: Place) -> Option<Region> {
        (self.pixels.at(start) == b'.').then(|| self.pixels.set(start, b'#'))?;
        let stop = self.program.stop;
        let (ways, waiting) =
            stop.map_or(([0, 1, 2, 3], Waiting::Stack), |stop| (stop.ways, stop.waiting));
        let take = if waiting == Waiting::Queue { VecDeque::pop_front } else { VecDeque::pop_back };
        let mut region = Region { pixels: Vec::new(), is_closed: true };
        self.unfinished.clear();
        self.unfinished.push_back((start, 0));
        while let Some((pixel, tried)) = take(&mut self.unfinished) {
            let is_outer = self.is_outer(pixel);
            region.is_closed &= !is_outer;
            if tried == 0 {
                region.pixels.push(pixel);
            }
            let stop = stop.filter(|_| is_outer);
            if let Some(stop) = stop.filter(|stop| stop.notices != Notices::AStepOutside) {
                if stop.notices == Notices::AnOuterPixelBeforeMarkingIt {
                    self.pixels.set(pixel, b'.');
                }
                if stop.is_final {
                    return None;
                }
                continue;
            }
            for (index, &way) in ways.iter().enumerate().skip(tried) {
                let Some(next) = self.neighbour(pixel, way) else { continue };
                match (self.pixels.get(next), stop) {
                    (Some(b'.'), _) => self.pixels.set(next, b'#'),
                    (None, Some(Stop { is_final: true, .. })) => return None,
                    (None, Some(_)) => break,
                    _ => continue,
                }
                if waiting == Waiting::Recursion {
                    self.unfinished.extend([(pixel, index + 1), (next, 0)]);
                    break;
                }
                self.unfinished.push_back((next, 0));
            }
        }
        Some(region)
    }

    /// Whether the program takes this pixel for a way out.
    fn is_outer(&self, (y, x): Place) -> bool {
        let Program { forgotten_edges, thick_edges, swapped, .. } = *self.program;
        let (bottom, right) = (self.pixels.height() - 1, self.pixels.width() - 1);
        let (bottom, right) =
            if swapped == Some(Swapped::Edges) { (right, bottom) } else { (bottom, right) };
        let from_edges = [y, right - x, bottom - y, x];
        let thickness = |edge| if thick_edges.has(edge) { self.scale } else { 1 };
        (0..4).any(|edge| {
            (0..thickness(edge)).contains(&from_edges[edge]) && !forgotten_edges.has(edge)
        })
    }

    fn neighbour(&self, pixel: Place, way: usize) -> Option<Place> {
        match self.program.drawing {
            Drawing::Triple | Drawing::DoubleWithFourSteps => Some(step(pixel, way)),
            Drawing::Double | Drawing::HalfCells => (oracle::ways_out(pixel)[way % 2] == way)
                .then(|| oracle::beyond(&self.maze, pixel, way)),
        }
    }
}
