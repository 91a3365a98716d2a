//! Breadth-first search, in whichever of two forms suits the frontier.
//!
//! Where the frontier's states are close together, [`tiles`] rolls 64 places at once. Where they
//! are far apart, as on narrow tracks, [`queue`] takes them one by one.
//!
//! Each form keeps its own record of what it has seen. Any roll can be undone, so the frontier
//! touches no earlier states but the ones just behind it. Those two lists, a [`Wave`], are all
//! that one form has to hand to the other.
//!
//! ```text
//!   rolls    0   1  ...  n-2 | n-1       n     | n+1
//!            out of reach    | behind    front | unseen
//! ```

mod queue;
mod states;
mod tile;
mod tiles;
mod wave;

use crate::parse::{Pose, Puzzle};
use queue::Queue;
use tiles::Tiles;
use wave::{Layout, Progress, Wave};

/// Keeps its buffers from one board to the next.
#[derive(Default)]
pub struct BreadthFirst {
    wave: Wave,
    queue: Queue,
    tiles: Tiles,
}

impl BreadthFirst {
    pub fn fewest_rolls(&mut self, puzzle: &Puzzle) -> Option<usize> {
        let Self { wave, queue, tiles } = self;
        let layout = Layout::of(puzzle.board.size());
        let goal = layout.state(puzzle.goal, Pose::Upright);
        wave.reset(layout.state(puzzle.start, puzzle.pose));
        tiles.reset(puzzle.board, layout);
        let mut progress = tiles.advance(wave, goal);
        if progress == Progress::HandedOver {
            queue.reset(puzzle.board, layout);
        }
        while progress == Progress::HandedOver {
            progress = match queue.advance(wave, goal) {
                Progress::HandedOver => tiles.advance(wave, goal),
                end => end,
            };
        }
        (progress == Progress::Arrived).then_some(wave.rolls)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        fast::tests::{field, rooms_and_tracks},
        textbook,
    };
    use fastrand::Rng;
    use rstest::rstest;

    #[rstest]
    fn fields_agree_with_the_textbook(#[values(0, 10, 20, 25)] percent: usize) {
        let (mut search, mut random) = (BreadthFirst::default(), Rng::with_seed(4));
        for _ in 0..200 {
            let (width, height) = (3 + random.usize(..40), 1 + random.usize(..40));
            field(&mut random, width, height, percent).solve(|puzzle| {
                assert_eq!(search.fewest_rolls(puzzle), textbook::fewest_rolls(puzzle));
            });
        }
    }

    #[rstest]
    fn the_wave_passes_whole_between_the_two_forms() {
        let (mut search, mut random, mut longest) =
            (BreadthFirst::default(), Rng::with_seed(5), None);
        for _ in 0..100 {
            rooms_and_tracks(&mut random).solve(|puzzle| {
                let expected = textbook::fewest_rolls(puzzle);
                assert_eq!(search.fewest_rolls(puzzle), expected);
                longest = longest.max(expected);
            });
        }
        assert!(longest > Some(500), "no route passed through several rooms");
    }
}
