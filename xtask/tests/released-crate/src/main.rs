//! released, as a program.

use released::run;

const ABOUT: &str = "\
released

Input:  grids, then `0 0`. A grid is `width height` and its rows of # and . cells.
Output: for each grid, the number of its floor cells.";

fn main() -> std::process::ExitCode {
    maze_core::main(env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"), ABOUT, run)
}
