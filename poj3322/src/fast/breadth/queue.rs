//! The search state by state, for a thin frontier.
//!
//! A state remembers the way that it was rolled. The roll back leads to a state that has been seen,
//! so only three are tried: to the left, ahead and to the right.

use super::wave::{flag, Layout, Progress, State, Wave, PLACE, SIDE};
use crate::parse::Pose::{Across, Down, Upright};
use alloc::vec::Vec;
use maze_core::{Board, Direction, Turn};

/// A frontier with fewer states stays in the queue. A larger one is offered to the tiles when it
/// has doubled, and after every leg of so many rolls.
const FEW: usize = 16;
const LEG: usize = 256;

#[derive(Default)]
pub struct Queue {
    rolls: Rolls,
    /// For each place, a [`flag`] for each pose that is allowed there and unseen.
    unseen: Vec<u8>,
}

impl Queue {
    pub fn reset(&mut self, board: &Board, layout: Layout) {
        let width = layout.padded.width;
        self.rolls = Rolls::new(width);
        self.unseen.clear();
        self.unseen.resize(width * layout.padded.height, 0);
        let mut below = board.rows().skip(1);
        let padded_rows = self.unseen.chunks_exact_mut(width).skip(SIDE);
        for (flags, row) in padded_rows.zip(board.rows()) {
            let below = below.next().unwrap_or_default();
            // A loop with no edge in it takes many cells at once. The rest follow singly.
            let inner = below.len().saturating_sub(1);
            let cells = row.iter().zip(&row[1..]).zip(below);
            for (flags, ((&cell, &east), &south)) in flags.iter_mut().zip(cells) {
                *flags = allowed(cell, east, south);
            }
            for column in inner..row.len() {
                let or_hole = |cell: Option<&u8>| cell.copied().unwrap_or(b'#');
                let (east, south) = (or_hole(row.get(column + 1)), or_hole(below.get(column)));
                flags[column] = allowed(row[column], east, south);
            }
        }
    }

    #[inline(never)]
    pub fn advance(&mut self, wave: &mut Wave, goal: State) -> Progress {
        let (rolls, unseen) = (&self.rolls, &mut self.unseen[..]);
        for &state in wave.behind.iter().chain(&wave.front) {
            take(unseen, state);
        }
        let (doubled, leg_end) = (2 * wave.front.len(), wave.rolls + LEG);
        // The tiles do not tell how a state was reached. Two opposite ways cover all four rolls.
        for at in 0..wave.front.len() {
            wave.front.push(wave.front[at].heading(Direction::South));
        }
        let (mut behind, mut front) = (0, wave.front.len());
        let [mut old, mut new] = [&mut wave.behind, &mut wave.front].map(|list| {
            list.resize(3 * doubled.max(FEW), goal);
            &mut list[..]
        });
        while front < FEW || (front <= doubled && wave.rolls < leg_end) {
            (old, new, behind) = (new, old, front);
            match &mut old[..behind] {
                [] => return Progress::Stuck,
                [lone] => wave.rolls += roll_ahead(unseen, rolls, lone, goal),
                _ => {}
            }
            front = roll_each(unseen, rolls, &old[..behind], new);
            wave.rolls += 1;
            if !is_unseen(unseen, goal) {
                return Progress::Arrived;
            }
        }
        (wave.behind, wave.front) = (old[..behind].to_vec(), new[..front].to_vec());
        Progress::HandedOver
    }
}

/// By a state's pose and heading, what its three rolls add to it.
#[derive(Default)]
struct Rolls([[u32; 3]; PLACE as usize]);

impl Rolls {
    fn new(width: usize) -> Self {
        let mut rolls = Self::default();
        for pose in [Upright, Across, Down] {
            for heading in Direction::ALL {
                let from = State::new(2 * width, pose).heading(heading);
                let addition = |turn| {
                    let way = heading.turned(turn);
                    rolled(from, width)[way as usize].heading(way).0.wrapping_sub(from.0)
                };
                rolls.0[(from.0 % PLACE) as usize] =
                    [Turn::Left, Turn::Forward, Turn::Right].map(addition);
            }
        }
        rolls
    }

    #[inline]
    fn of(&self, state: State) -> [u32; 3] {
        self.0[(state.0 % PLACE) as usize]
    }
}

/// The states one roll to the north, the east, the south and the west.
fn rolled(state: State, row: usize) -> [State; 4] {
    let at = state.place();
    let rolls = match state.pose() {
        Upright => [(at - 2 * row, Down), (at + 1, Across), (at + row, Down), (at - 2, Across)],
        Across => [(at - row, Across), (at + 2, Upright), (at + row, Across), (at - 1, Upright)],
        Down => [(at - row, Upright), (at + 1, Down), (at + 2 * row, Upright), (at - 1, Down)],
    };
    rolls.map(|(place, pose)| State::new(place, pose))
}

/// Lists in `room` the unseen states that are one roll from `states`, and returns their number.
/// In a maze any branch here would be guessed wrong, so a seen state is listed and overwritten.
#[inline]
fn roll_each(unseen: &mut [u8], rolls: &Rolls, states: &[State], room: &mut [State]) -> usize {
    let mut found = 0;
    for &state in states {
        let next = state.plus(rolls.of(state));
        // Looking at all three before listing any keeps the processor from waiting.
        let flags = next.map(|next| take(unseen, next));
        let (room, mut new) = (&mut room[found..found + 3], 0);
        for (next, own) in next.into_iter().zip(flags) {
            room[new] = next;
            new += usize::from(own != 0);
        }
        found += new;
    }
    found
}

/// Rolls a `lone` state straight on, with no lists, while it has no other way and is short of the
/// goal. Returns the rolls taken.
#[inline(never)]
fn roll_ahead(unseen: &mut [u8], rolls: &Rolls, lone: &mut State, goal: State) -> usize {
    // Two rolls ahead bring back the pose, so the same additions come round again.
    let [_, second, _] = lone.plus(rolls.of(*lone));
    let (by_turns, mut taken) = ([rolls.of(*lone), rolls.of(second)], 0);
    loop {
        for additions in by_turns {
            let [left, ahead, right] = lone.plus(additions);
            let may_turn = is_unseen(unseen, left) || is_unseen(unseen, right);
            if may_turn || ahead.place() == goal.place() || take(unseen, ahead) == 0 {
                return taken;
            }
            (*lone, taken) = (ahead, taken + 1);
        }
    }
}

#[inline]
fn is_unseen(unseen: &[u8], state: State) -> bool {
    unseen[state.place()] & state.flag() != 0
}

/// Marks a state as seen. Returns its flag if it was unseen, and otherwise 0.
#[inline]
fn take(unseen: &mut [u8], state: State) -> u8 {
    let own = unseen[state.place()] & state.flag();
    unseen[state.place()] ^= own;
    own
}

/// The flags of a cell before the search, with these cells to its east and its south.
#[inline]
fn allowed(cell: u8, east: u8, south: u8) -> u8 {
    let unless = |is_barred: bool, flags: u8| if is_barred { 0 } else { flags };
    let upright = unless(cell == b'E', flag(Upright));
    let lying = unless(east == b'#', flag(Across)) | unless(south == b'#', flag(Down));
    unless(cell == b'#', upright | lying)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{fast::tests::drawn, textbook};
    use fastrand::Rng;
    use rstest::rstest;

    /// A straight track with a few side openings and fragile cells, and the ends anywhere on it.
    #[rstest]
    fn passages_are_passed_in_every_direction(#[values(false, true)] is_vertical: bool) {
        const LENGTH: usize = 60;
        let (mut queue, mut wave, mut random) =
            (Queue::default(), Wave::default(), Rng::with_seed(7));
        let (width, height) = if is_vertical { (3, LENGTH) } else { (LENGTH, 3) };
        for _ in 0..300 {
            let start = random.usize(..2) * (LENGTH - 1);
            let goal = 1 + random.usize(..LENGTH - 2);
            let example = drawn(width, height, |row, column| {
                match (if is_vertical { (column, row) } else { (row, column) }, random.usize(..40))
                {
                    ((1, along), _) if along == start => b'X',
                    ((1, along), _) if along == goal => b'O',
                    (_, 0) => b'E',
                    ((1, _), _) | (_, 1..4) => b'.',
                    _ => b'#',
                }
            });
            example.solve(|puzzle| {
                let layout = Layout::of(puzzle.board.size());
                queue.reset(puzzle.board, layout);
                wave.reset(layout.state(puzzle.start, puzzle.pose));
                let progress = queue.advance(&mut wave, layout.state(puzzle.goal, Upright));
                let rolls = (progress == Progress::Arrived).then_some(wave.rolls);
                assert_eq!(rolls, textbook::fewest_rolls(puzzle));
            });
        }
    }
}
