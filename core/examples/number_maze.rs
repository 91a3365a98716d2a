//! UVa 929, Number Maze: the least sum of the digits on a way from the top left to the bottom right.

use maze_core::{Board, Cell, Input, Order, Result, Search, Sink, Source};

pub(crate) fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let mut input = Input::new(source);
    for _ in 0..input.case_count()? {
        let size = input.size(Order::HeightFirst)?;
        let board: Board<u8> = Board::numbers(&mut input, size, 0..=9)?;
        let (start, goal) = (Cell::new(0, 0), Cell::new(size.height - 1, size.width - 1));

        let moves = |cell| board.neighbours(cell).map(|next| (next, board[next]));
        let paths = Search::over(size, [start]).until(|cell| cell == goal).dijkstra(moves);
        let cost = paths.distance(goal).expect("the grid has no walls");
        writeln!(sink, "{}", u64::from(board[start]) + cost)?;
    }
    input.finish()
}

fn main() -> std::process::ExitCode {
    maze_core::main("number_maze", "1", "UVa 929: Number Maze", run)
}
