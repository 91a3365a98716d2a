//! UVa 10047, The Monocycle: ride from `S` to `T`. A move or a quarter turn takes a second, and
//! the wheel, which shows the next of five colours with each move, must end as it started.

use maze_core::{Board, Cell, Direction, Input, Legend, Order, Result, Search, Sink, Source, Turn};

const LEGEND: Legend = Legend::of("#.ST").with_marks(&[(b'S', 1), (b'T', 1)]);
const COLOURS: usize = 5;

/// A state is a cell, a heading, and the colour that touches the ground.
fn least_time(board: &Board, start: Cell, target: Cell) -> Option<u64> {
    let moves = |(cell, facing, colour): (Cell, Direction, usize)| {
        let ride = (cell.step(facing), facing, (colour + 1) % COLOURS);
        let [left, right] = [Turn::Left, Turn::Right].map(|to| (cell, facing.turned(to), colour));
        let is_floor = |cell| board.get(cell).is_some_and(|&symbol| symbol != b'#');
        [ride, left, right].into_iter().filter(move |&(cell, ..)| is_floor(cell))
    };
    let paths =
        Search::over((board.size(), Direction::ALL, 0..COLOURS), [(start, Direction::North, 0)])
            .until(|(cell, _, colour)| cell == target && colour == 0)
            .bfs(moves);
    paths.goal().map(|(_, seconds)| seconds)
}

pub(crate) fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let (mut input, mut case) = (Input::new(source), 0);
    while let Some(size) = input.size_or_end(Order::HeightFirst)? {
        let board = Board::parse(&mut input, size, &LEGEND)?;
        let (start, target) = (board.mark(&input, b'S')?, board.mark(&input, b'T')?);
        case += 1;
        // The judge wants an empty line between cases, and none after the last.
        writeln!(sink, "{}Case #{case}", if case > 1 { "\n" } else { "" })?;
        match least_time(&board, start, target) {
            Some(seconds) => writeln!(sink, "minimum time = {seconds} sec")?,
            None => writeln!(sink, "destination not reachable")?,
        }
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    maze_core::main("monocycle", "1", "UVa 10047: The Monocycle", run)
}
