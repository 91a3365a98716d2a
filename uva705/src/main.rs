//! UVa 705: Slash Maze, as a program.

const ABOUT: &str = "\
UVa 705: Slash Maze

Input:  mazes, then `0 0`. A maze is `width height` and its rows of / and \\.
Output: for each maze, the number of its cycles and the length of the longest.";

fn main() -> std::process::ExitCode {
    maze_core::main(env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"), ABOUT, uva705::run)
}
