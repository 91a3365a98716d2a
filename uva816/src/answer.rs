//! What is printed for a maze.

use maze_core::{Answer, Cell};

/// Writes the name, and then the route, ten crossings to a line.
pub fn write(name: &[u8], route: &[Cell], answer: &mut Answer) {
    answer.text(name);
    let is_small = route.iter().all(|at| at.row < 10 && at.column < 10);
    for line in route.chunks(10) {
        answer.text("\n ");
        if is_small {
            // With one digit each, as the judge has them, a line is a pattern to fill in.
            let mut items = [*b" (0,0)"; 10];
            for (item, at) in items.iter_mut().zip(line) {
                (item[2], item[4]) = (b'0' + at.row as u8, b'0' + at.column as u8);
            }
            answer.text(items[..line.len()].as_flattened());
        } else {
            for at in line {
                answer.text(" (").number(at.row).text(",").number(at.column).text(")");
            }
        }
    }
    if route.is_empty() {
        answer.text("\n  No Solution Possible");
    }
    answer.text("\n");
}
