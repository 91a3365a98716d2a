//! What is printed for a maze.

use maze_core::Answer;

#[derive(Default)]
pub struct Cycles {
    pub count: usize,
    /// In tilted squares.
    pub longest: usize,
}

impl Cycles {
    /// Writes the answer to the `number`-th maze.
    pub fn write(&self, number: usize, answer: &mut Answer) {
        answer.text("Maze #").number(number).text(":\n");
        match self.count {
            0 => answer.text("There are no cycles"),
            count => {
                answer.number(count).text(" Cycles; the longest has length ").number(self.longest)
            }
        };
        answer.text(".\n\n");
    }
}
