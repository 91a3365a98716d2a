//! UVa 10047, The Monocycle: ride from `S` to `T`. A move or a quarter turn takes a second, and
//! the wheel, which shows the next of five colours with each move, must end as it started.

use maze_core::{Board, Cell, Direction, Input, Legend, Order, Result, Sink, Source, Turn};
use std::{collections::VecDeque, mem::replace};

const LEGEND: Legend = Legend::of("#.ST").with_marks(&[(b'S', 1), (b'T', 1)]);

fn least_time(board: &Board, start: Cell, target: Cell) -> String {
    let mut seen = Board::filled(board.size(), [[false; 5]; 4]);
    let mut queue = VecDeque::from([(start, Direction::North, 0, 0)]);
    while let Some((cell, way, colour, time)) = queue.pop_front() {
        let is_floor = board.get(cell).is_some_and(|&symbol| symbol != b'#');
        if cell == target && colour == 0 {
            return format!("minimum time = {time} sec");
        } else if is_floor && !replace(&mut seen[cell][way as usize][colour], true) {
            queue.push_back((cell.step(way), way, (colour + 1) % 5, time + 1));
            queue.extend(
                [Turn::Left, Turn::Right].map(|by| (cell, way.turned(by), colour, time + 1)),
            );
        }
    }
    "destination not reachable".into()
}

pub(crate) fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let (mut input, mut case) = (Input::new(source), 0);
    while let Some(size) = input.size_or_end(Order::HeightFirst)? {
        let board = Board::parse(&mut input, size, &LEGEND)?;
        let time = least_time(&board, board.mark(&input, b'S')?, board.mark(&input, b'T')?);
        let gap = if case > 0 { "\n" } else { "" };
        case += 1;
        sink.write(format!("{gap}Case #{case}\n{time}\n").as_bytes())?;
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    maze_core::main("monocycle", "1", "UVa 10047: The Monocycle", run)
}
