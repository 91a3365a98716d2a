//! What is printed for a maze.

use maze_core::{Answer, Cell};

/// Writes the name, and then the route, ten crossings to a line.
pub fn write(name: &[u8], route: &[Cell], answer: &mut Answer) {
    answer.text(name);
    for line in route.chunks(10) {
        answer.text("\n ");
        for &Cell { row, column } in line {
            // The judge's coordinates are one digit, so an item is one write.
            if row < 10 && column < 10 {
                answer.text([b' ', b'(', b'0' + row as u8, b',', b'0' + column as u8, b')']);
            } else {
                answer.text(" (").number(row).text(",").number(column).text(")");
            }
        }
    }
    if route.is_empty() {
        answer.text("\n  No Solution Possible");
    }
    answer.text("\n");
}
