//! What is printed for a maze, after its name.

use maze_core::{Answer, Cell};

pub const PER_LINE: usize = 10;

/// Writes a route, which is empty if there is none. `crossings` writes one line's worth.
pub fn route<T>(route: &[T], crossings: impl Fn(&[T], &mut Answer), answer: &mut Answer) {
    for line in route.chunks(PER_LINE) {
        crossings(line, answer.text("\n "));
    }
    if route.is_empty() {
        answer.text("\n  No Solution Possible");
    }
    answer.text("\n");
}

/// Writes each crossing after a space.
pub fn crossings(line: &[Cell], answer: &mut Answer) {
    for at in line {
        answer.text(" (").number(at.row).text(",").number(at.column).text(")");
    }
}
