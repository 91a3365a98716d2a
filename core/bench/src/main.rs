//! Times core's search beside the `pathfinding` crate and a plain loop, as whole programs:
//! `cargo run --release -p search-bench --features pathfinding`.

mod programs;

use anyhow::{ensure, Result};
use programs::Method;
use std::{env, fs, io, io::Write, process::Command, time::Instant};

const METHODS: [Method; 3] = [Method::Core, Method::Pathfinding, Method::PlainLoop];
const RUNS: usize = 15;

fn main() -> Result<()> {
    // Each timed run is a new process, so that it pays for its memory as it would on a judge.
    if let [_, program, method, path] = &Vec::from_iter(env::args())[..] {
        let run = if program == "labyrinth" { programs::labyrinth } else { programs::number_maze };
        let mut output = Vec::new();
        run(METHODS[method.parse::<usize>()?], &mut &fs::read(path)?[..], &mut output)?;
        return Ok(io::stdout().write_all(&output)?);
    }
    for (title, program, input) in [
        ("999 x 999, no walls", "labyrinth", labyrinths(1, 999, 0)),
        ("999 x 999, 20% walls", "labyrinth", labyrinths(1, 999, 20)),
        ("20,000 of 5 x 5", "labyrinth", labyrinths(20_000, 5, 20)),
        ("999 x 999", "number_maze", number_mazes(1, 999)),
        ("20,000 of 5 x 5", "number_maze", number_mazes(20_000, 5)),
    ] {
        let [ours, theirs, plain] = best_milliseconds(program, &input)?;
        let beside = |other: f64| format!("{other:.1} ms ({:.1}x)", other / ours);
        let others = format!("pathfinding {}, plain loop {}", beside(theirs), beside(plain));
        writeln!(io::stdout(), "{program}, {title}: core {ours:.1} ms, {others}")?;
    }
    Ok(())
}

/// The top row and the right column have no walls, so that there is a way from corner to corner.
fn labyrinths(cases: usize, side: usize, percent: u8) -> String {
    grids(cases, side, |row, column| match (row + column, fastrand::u8(..100) < percent) {
        (0, _) => "A".into(),
        (sum, _) if sum == 2 * (side - 1) => "B".into(),
        (_, true) if row > 0 && column < side - 1 => "#".into(),
        _ => ".".into(),
    })
}

fn number_mazes(cases: usize, side: usize) -> String {
    grids(cases, side, |_, _| format!("{} ", fastrand::digit(10)))
}

fn grids(cases: usize, side: usize, cell: impl Fn(usize, usize) -> String) -> String {
    fastrand::seed(1);
    let row = |row| String::from_iter((0..side).map(|column| cell(row, column))) + "\n";
    let grid = |_| format!("{side} {side}\n{}", String::from_iter((0..side).map(row)));
    format!("{cases}\n{}", String::from_iter((0..cases).map(grid)))
}

/// Runs the methods in turn, and checks that they all print the same.
fn best_milliseconds(program: &str, input: &str) -> Result<[f64; 3]> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, input)?;
    let (mut best, mut expected) = ([f64::MAX; 3], None);
    for method in (0..METHODS.len()).cycle().take(RUNS * METHODS.len()) {
        let mut command = Command::new(env::current_exe()?);
        let start = Instant::now();
        let run = command.args([program, &method.to_string()]).arg(file.path()).output()?;
        best[method] = best[method].min(start.elapsed().as_secs_f64() * 1e3);
        let is_right =
            run.status.success() && run.stdout == *expected.get_or_insert(run.stdout.clone());
        ensure!(is_right, "{program} fails or differs with {:?}", METHODS[method]);
    }
    Ok(best)
}
