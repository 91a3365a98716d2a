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

impl Program {
    pub fn run(&self, maze: &Board, number: usize) -> Prediction {
        let mut canvas = Canvas::new(self, maze);
        let mut starts = Vec::new();
        for y in 0..canvas.height {
            starts
                .extend((0..canvas.width).map(|x| (y, x)).filter(|&pixel| *canvas.is_open(pixel)));
        }
        if let Some(Swapped::Scan { rows, columns }) = self.swapped {
            starts.retain(|&(y, x)| !(rows && y >= canvas.width || columns && x >= canvas.height));
        }
        if self.drawing == Drawing::HalfCells {
            starts.sort_by_key(|&(y, x)| (y / 2, x / 2));
        }
        let pixels_a_square = if self.drawing == Drawing::Triple { 3 } else { 1 };
        let length = |area| area / pixels_a_square * self.half_lengths.unwrap_or(2) / 2;
        let lengths: Vec<_> =
            starts.into_iter().filter_map(|start| canvas.flood(start)).map(length).collect();
        let answer = printed(number, &lengths);
        if self.writes_singular { answer.replace("\n1 Cycles", "\n1 Cycle") } else { answer }.into()
    }
}

struct Canvas<'a> {
    program: &'a Program,
    maze: Board,
    scale: i32,
    /// In pixels.
    height: i32,
    width: i32,
    /// Neither wall nor flooded.
    open: Vec<bool>,
    /// Pixels, each with the number of ways that were tried from it.
    waiting: VecDeque<(Place, usize)>,
}

impl<'a> Canvas<'a> {
    fn new(program: &'a Program, maze: &Board) -> Self {
        let (mut rows, mut columns) = (maze.height(), maze.width());
        if program.swapped == Some(Swapped::Bounds) {
            (rows, columns) = (rows.min(columns), rows.min(columns));
        }
        let rises = |cell| (maze.at(cell) == b'/') != program.mirrors;
        let maze =
            Board::new(
                rows as usize,
                columns as usize,
                |cell| if rises(cell) { b'/' } else { b'\\' },
            );
        let scale = if program.drawing == Drawing::Triple { 3 } else { 2 };
        let (height, width) = (scale * rows, scale * columns);
        let mut open = vec![true; (height * width) as usize];
        for (row, column) in maze.places() {
            for down in 0..scale {
                let right = if rises((row, column)) { scale - 1 - down } else { down };
                open[((scale * row + down) * width + scale * column + right) as usize] = false;
            }
        }
        Self { program, maze, scale, height, width, open, waiting: VecDeque::new() }
    }

    fn is_open(&mut self, (y, x): Place) -> &mut bool {
        &mut self.open[(y * self.width + x) as usize]
    }

    /// The area of what it takes for a cycle.
    fn flood(&mut self, start: Place) -> Option<usize> {
        std::mem::take(self.is_open(start)).then_some(())?;
        let stop = self.program.stop;
        let (ways, waiting) =
            stop.map_or(([0, 1, 2, 3], Waiting::Stack), |stop| (stop.ways, stop.waiting));
        let (mut area, mut is_closed) = (1, true);
        self.waiting.clear();
        self.waiting.push_back((start, 0));
        while let Some((pixel, tried)) = self.take(waiting) {
            let is_outer = self.is_outer(pixel);
            is_closed &= !is_outer;
            let stop = stop.filter(|_| is_outer);
            if let Some(stop) = stop.filter(|stop| stop.notices != Notices::AStepOutside) {
                *self.is_open(pixel) = stop.notices == Notices::AnOuterPixelBeforeMarkingIt;
                if stop.is_final {
                    return None;
                }
                continue;
            }
            for (index, &way) in ways.iter().enumerate().skip(tried) {
                let Some(next @ (y, x)) = self.neighbour(pixel, way) else { continue };
                if y < 0 || x < 0 || y >= self.height || x >= self.width {
                    match stop {
                        Some(Stop { is_final: true, .. }) => return None,
                        Some(_) => break,
                        None => continue,
                    }
                }
                if std::mem::take(self.is_open(next)) {
                    area += 1;
                    if waiting == Waiting::Recursion {
                        self.waiting.extend([(pixel, index + 1), (next, 0)]);
                        break;
                    }
                    self.waiting.push_back((next, 0));
                }
            }
        }
        is_closed.then_some(area)
    }

    fn take(&mut self, waiting: Waiting) -> Option<(Place, usize)> {
        match waiting {
            Waiting::Queue => self.waiting.pop_front(),
            Waiting::Recursion | Waiting::Stack => self.waiting.pop_back(),
        }
    }

    /// Whether the program takes this pixel for a way out.
    fn is_outer(&self, (y, x): Place) -> bool {
        let Program { forgotten_edges, thick_edges, swapped, .. } = *self.program;
        let (bottom, right) = match swapped {
            Some(Swapped::Edges) => (self.width - 1, self.height - 1),
            _ => (self.height - 1, self.width - 1),
        };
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
