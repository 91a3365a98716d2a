//! UVa 10047, The Monocycle: ride from `S` to `T`. A move or a quarter turn takes a second, and
//! the wheel, which shows the next of five colours with each move, must end as it started.

use maze_core::{Answer, Board, Cell, Direction, Input, Legend, Order, Result, Sink, Source, Turn};
use std::collections::VecDeque;

const LEGEND: Legend = Legend::of("#.ST").with_marks(&[(b'S', 1), (b'T', 1)]);
const COLOURS: usize = 5;

#[derive(Clone, Copy)]
struct Rider {
    cell: Cell,
    facing: Direction,
    /// The colour that touches the ground. It starts as 0.
    colour: usize,
}

impl Rider {
    /// What the rider may be a second later, if there is floor.
    fn choices(self) -> [Self; 3] {
        let ahead = self.cell.step(self.facing);
        [
            Self { cell: ahead, colour: (self.colour + 1) % COLOURS, ..self },
            Self { facing: self.facing.turned(Turn::Left), ..self },
            Self { facing: self.facing.turned(Turn::Right), ..self },
        ]
    }
}

/// A breadth-first search in which a state is a cell, a heading and a colour.
fn least_time(board: &Board, start: Cell, target: Cell) -> Option<usize> {
    let is_floor = |cell| board.get(cell).is_some_and(|&symbol| symbol != b'#');
    let first = Rider { cell: start, facing: Direction::North, colour: 0 };
    let mut seen = Board::filled(board.size(), [[false; COLOURS]; 4]);
    seen[start][first.facing as usize][first.colour] = true;
    let mut queue = VecDeque::from([(first, 0)]);
    while let Some((rider, seconds)) = queue.pop_front() {
        if rider.cell == target && rider.colour == first.colour {
            return Some(seconds);
        }
        for next in rider.choices() {
            let Rider { cell, facing, colour } = next;
            if is_floor(cell) && !seen[cell][facing as usize][colour] {
                seen[cell][facing as usize][colour] = true;
                queue.push_back((next, seconds + 1));
            }
        }
    }
    None
}

pub(crate) fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let (mut input, mut answer) = (Input::new(source), Answer::default());
    let mut case = 0;
    while let Some(size) = input.size_or_end(Order::HeightFirst)? {
        let board = Board::parse(&mut input, size, &LEGEND)?;
        let (start, target) = (board.mark(&input, b'S')?, board.mark(&input, b'T')?);
        case += 1;
        // The judge wants an empty line between cases, and none after the last.
        if case > 1 {
            answer.text("\n");
        }
        answer.text("Case #").number(case).text("\n");
        match least_time(&board, start, target) {
            Some(seconds) => answer.text("minimum time = ").number(seconds).text(" sec\n"),
            None => answer.text("destination not reachable\n"),
        };
        answer.send(sink)?;
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    maze_core::main("monocycle", "1", "UVa 10047: The Monocycle", run)
}
