//! POJ 3083: Children of the Candy Corn, as a program.

const ABOUT: &str = "\
POJ 3083: Children of the Candy Corn

Input:  the number of mazes; for each, `width height` and its rows of
        # (wall), . (floor), S (start, on an edge) and E (exit).
Output: for each maze, the squares visited with the left hand on the wall,
        with the right hand on the wall, and on the shortest route.";

fn main() -> std::process::ExitCode {
    let (name, version) = (env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"));
    maze_core::main_with_textbook(name, version, ABOUT, poj3083::run, poj3083::run_textbook)
}
