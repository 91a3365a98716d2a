//! AtCoder ABC176 D, Wizard in Maze: the fewest jumps from the start to the goal. A step is free,
//! and a jump goes anywhere in the 5 x 5 square round the wizard.

use maze_core::{
    grammar::height_and_width, Board, Cell, Input, Legend, Result, Search, Sink, Source,
};

pub(crate) fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let mut input = Input::new(source);
    let size = input.only_case(height_and_width)?;
    let (start, goal) = (input.cell(size)?, input.cell(size)?);
    let board = Board::parse(&mut input, size, &Legend::of("#."))?;
    input.finish()?;

    let moves = |cell: Cell| {
        let steps = board.neighbours(cell).map(|next| (next, 0));
        let row = move |down| (-2..=2).map(move |right| (cell.step_by(down, right), 1));
        let jumps = (-2..=2).flat_map(row);
        steps.chain(jumps).filter(|&(next, _)| board.get(next) == Some(&b'.'))
    };
    match Search::over(size, [start]).dijkstra(moves).distance(goal) {
        Some(jumps) => writeln!(sink, "{jumps}"),
        None => writeln!(sink, "-1"),
    }
}

fn main() -> std::process::ExitCode {
    maze_core::main("wizard", "1", "AtCoder ABC176 D: Wizard in Maze", run)
}
