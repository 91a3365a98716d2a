//! What is printed for a maze.

use maze_core::Answer;

/// Squares visited, the start and the exit included.
pub struct Counts {
    pub left: usize,
    pub right: usize,
    pub shortest: usize,
}

impl Counts {
    pub fn write(&self, answer: &mut Answer) {
        answer.number(self.left).text(" ").number(self.right).text(" ");
        answer.number(self.shortest).text("\n");
    }
}
