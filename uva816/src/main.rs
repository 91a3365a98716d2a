//! UVa 816: Abbott's Revenge, as a program.

const ABOUT: &str = "\
UVa 816: Abbott's Revenge

Input:  mazes, then END. A maze is a name; `row column N|E|S|W goal_row goal_column`;
        lines of `row column SIGN... *`; and 0. The sign WLF lets a walker who
        arrives heading west turn left or go forward (R is right).
Output: for each maze, its name and its shortest route, or No Solution Possible.";

fn main() -> std::process::ExitCode {
    let (name, version) = (env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"));
    maze_core::main_with_textbook(name, version, ABOUT, uva816::run, uva816::run_textbook)
}
