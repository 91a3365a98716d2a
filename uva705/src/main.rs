//! UVa 705: Slash Maze, as a program.

const ABOUT: &str = "\
UVa 705: Slash Maze

Input:  mazes, then `0 0`. A maze is `width height` and its rows of / and \\.
Output: for each maze, the number of its cycles and the length of the longest.";

fn main() -> std::process::ExitCode {
    let (name, version) = (env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"));
    maze_core::main_with_textbook(name, version, ABOUT, uva705::run, uva705::run_textbook)
}
