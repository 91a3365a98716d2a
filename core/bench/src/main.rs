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
    for (cases, side) in [(1, 999), (20_000, 5)] {
        for program in ["labyrinth", "number_maze"] {
            let [ours, theirs, plain] = best_milliseconds(program, &input(program, cases, side))?;
            println!(
                "{program}, {cases} of {side} x {side}: core {ours:.1} ms, \
                 pathfinding {theirs:.1} ms ({:.2}x), plain loop {plain:.1} ms ({:.2}x)",
                theirs / ours,
                plain / ours
            );
        }
    }
    Ok(())
}

/// Random digits, or a labyrinth from corner to corner in which a fifth of the inner cells are walls.
fn input(program: &str, cases: usize, side: usize) -> String {
    let (mut dice, mut text) = (fastrand::Rng::with_seed(1), format!("{cases}\n"));
    for _ in 0..cases {
        text += &format!("{side} {side}\n");
        for row in 0..side {
            text.extend((0..side).map(|column| match program {
                "number_maze" => {
                    ["0 ", "1 ", "2 ", "3 ", "4 ", "5 ", "6 ", "7 ", "8 ", "9 "][dice.usize(..10)]
                }
                _ if row + column == 0 => "A",
                _ if row + column == 2 * (side - 1) => "B",
                _ if row > 0 && column < side - 1 && dice.usize(..5) == 0 => "#",
                _ => ".",
            }));
            text += "\n";
        }
    }
    text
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
