//! CSES 1193, Labyrinth: a shortest route from `A` to `B`, in the letters `LRUD`.

use maze_core::{grammar::height_and_width, Board, Input, Legend, Result, Search, Sink, Source};

const LEGEND: Legend = Legend::of("#.AB").with_marks(&[(b'A', 1), (b'B', 1)]);

pub(crate) fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let mut input = Input::new(source);
    let size = input.only_case(height_and_width)?;
    let board = Board::parse(&mut input, size, &LEGEND)?;
    let (start, goal) = (board.mark(&input, b'A')?, board.mark(&input, b'B')?);
    input.finish()?;

    let moves = |cell| board.neighbours(cell).filter(|&next| board[next] != b'#');
    let paths = Search::over(size, [start]).until(|cell| cell == goal).bfs(moves);
    let Some(route) = paths.route(goal) else { return writeln!(sink, "NO") };
    let ways = route.windows(2).filter_map(|pair| pair[0].direction_to(pair[1]));
    let letters: String = ways.map(|way| ['U', 'R', 'D', 'L'][way as usize]).collect();
    writeln!(sink, "YES\n{}\n{letters}", letters.len())
}

fn main() -> std::process::ExitCode {
    maze_core::main("labyrinth", "1", "CSES 1193: Labyrinth", run)
}
