//! A grid from text and to text.

use super::board::Board;
use maze_core::{Input, Legend, Order, Size};

impl Board {
    /// Reads the rows after a size line. Each of the `required` marks must be among them.
    pub fn read(
        input: &mut Input,
        size: Size,
        legend: &Legend,
        required: &[u8],
    ) -> maze_core::Result<Self> {
        let board = maze_core::Board::parse(input, size, legend)?;
        required.iter().try_for_each(|&mark| board.mark(input, mark).map(drop))?;
        Ok(Self { rows: board.rows().map(<[u8]>::to_vec).collect() })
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
