//! POJ 3322: Bloxorz I, as a program.

const ABOUT: &str = "\
POJ 3322: Bloxorz I

Input:  boards, then `0 0`. A board is `rows columns` and its rows of # (hole),
        . (firm floor), E (fragile floor), O (goal) and X (the block: one or two cells).
Output: for each board, the fewest rolls that stand the block on O, or Impossible.";

fn main() -> std::process::ExitCode {
    let (name, version) = (env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"));
    maze_core::main_with_textbook(name, version, ABOUT, poj3322::run, poj3322::run_textbook)
}
