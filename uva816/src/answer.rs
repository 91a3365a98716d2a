//! What is printed for a maze.

use maze_core::{Answer, Cell};

/// Writes the name, and then the route, ten crossings to a line.
pub fn write(name: &[u8], route: &[Cell], answer: &mut Answer) {
    answer.text(name);
    for line in route.chunks(10) {
        answer.text("\n ");
        // The judge's coordinates have one digit, so a line is a pattern to add them to.
        let (mut pattern, mut is_small) = ([0; 62], true);
        for (place, &Cell { row, column }) in line.iter().enumerate() {
            let item =
                u64::from_le_bytes(*b" (0,0)  ") + ((row as u64) << 16) + ((column as u64) << 32);
            pattern[6 * place..][..8].copy_from_slice(&item.to_le_bytes());
            is_small &= (row + 6) | (column + 6) < 16;
        }
        if is_small {
            answer.text(&pattern[..6 * line.len()]);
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
