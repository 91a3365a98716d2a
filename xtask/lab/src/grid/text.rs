//! A grid from text and to text.

use super::board::Board;
use maze_core::{Grid, Input, Legend, Order, Size};

impl Board {
    /// Reads the rows after a size line, and requires each of the marks.
    pub fn read<const N: usize>(
        input: &mut Input,
        size: Size,
        legend: &Legend<N>,
        (layers_then_plain, marks): (&[u8], &[u8]),
    ) -> maze_core::Result<Self> {
        let mut grid = Grid::default();
        grid.read(input, size, legend)?;
        let rows: Vec<_> = grid.rows().collect();
        let mut board = Self::new(grid.height(), grid.width(), |(row, column)| {
            let words = rows[row as usize][column as usize / 64];
            layers_then_plain
                [words.iter().position(|word| word >> (column % 64) & 1 == 0).unwrap_or(N)]
        });
        for &mark in marks {
            grid.mark(input, mark)?;
            grid.marks(mark).for_each(|cell| board.rows[cell.row][cell.column] = mark);
        }
        Ok(board)
    }

    /// The size line and the rows.
    pub fn write(&self, order: Order) -> String {
        let mut text = match order {
            Order::WidthFirst => format!("{} {}\n", self.width(), self.height()),
            Order::HeightFirst => format!("{} {}\n", self.height(), self.width()),
        };
        for row in &self.rows {
            text.push_str(&String::from_utf8_lossy(row));
            text.push('\n');
        }
        text
    }
}
