//! The search state by state, for a thin frontier.

use super::wave::{flag, Layout, Progress, State, Wave, PLACE, SIDE};
use crate::parse::Pose::{Across, Down, Upright};
use alloc::vec::Vec;
use maze_core::Board;

/// A frontier with fewer states stays in the queue. A larger one is offered to the tiles when it
/// has doubled, and after every leg of so many rolls.
const FEW: usize = 8;
const LEG: usize = 256;

/// A flag that is never cleared, so that just the holes have none.
const FLOOR: u8 = 1 << 3;

#[derive(Default)]
pub struct Queue {
    width: usize,
    /// For each place, [`FLOOR`] and a [`flag`] for each pose that is allowed there and unseen.
    unseen: Vec<u8>,
}

impl Queue {
    pub fn reset(&mut self, board: &Board, layout: Layout) {
        self.width = layout.padded.width;
        self.unseen.clear();
        self.unseen.resize(self.width * layout.padded.height, 0);
        let mut below = board.rows().skip(1);
        let padded_rows = self.unseen.chunks_exact_mut(self.width).skip(SIDE);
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

    pub fn advance(&mut self, wave: &mut Wave, goal: State) -> Progress {
        let (unseen, width) = (&mut self.unseen[..], self.width);
        for &state in wave.behind.iter().chain(&wave.front) {
            take(unseen, state);
        }
        let (doubled, leg_end) = (2 * wave.front.len(), wave.rolls + LEG);
        // Until the wave is handed over its lists are only room, and these are their lengths.
        let (mut behind, mut front) = (0, wave.front.len());
        for list in [&mut wave.behind, &mut wave.front] {
            list.resize(4 * doubled.max(FEW), goal);
        }
        let additions = additions(width);
        while front < FEW || (front < doubled && wave.rolls < leg_end) {
            core::mem::swap(&mut wave.front, &mut wave.behind);
            behind = front;
            let (rolls, found) = match &mut wave.behind[..behind] {
                [] => return Progress::Stuck,
                [lone] => follow(unseen, width, lone, goal, &mut wave.front),
                several => (1, roll_each(unseen, &additions, several, &mut wave.front)),
            };
            (wave.rolls, front) = (wave.rolls + rolls, found);
            if !is_unseen(unseen, goal) {
                return Progress::Arrived;
            }
        }
        wave.behind.truncate(behind);
        wave.front.truncate(front);
        Progress::HandedOver
    }
}

/// What the four rolls add to a state, for each pose.
type Additions = [[u32; 4]; 3];

fn additions(width: usize) -> Additions {
    let mut additions = Additions::default();
    for pose in [Upright, Across, Down] {
        let from = State::new(2 * width, pose);
        additions[pose as usize] = rolled(from, width).map(|to| to.0.wrapping_sub(from.0));
    }
    additions
}

/// Lists in `room` the unseen states that are one roll from `states`, and returns their number.
/// In a maze any branch here would be guessed wrong, so a seen state is listed and overwritten.
#[inline]
fn roll_each(
    unseen: &mut [u8],
    additions: &Additions,
    states: &[State],
    room: &mut [State],
) -> usize {
    let mut found = 0;
    for state in states {
        // The flags 1, 2 and 4, halved, are the poses' numbers.
        for addition in additions[(state.0 % PLACE / 2) as usize] {
            let next = State(state.0.wrapping_add(addition));
            room[found] = next;
            found += usize::from(take(unseen, next));
        }
    }
    found
}

/// Moves a `lone` state along, with no lists, while it has just one way on and is short of the
/// goal. Returns the rolls taken, and how many states in `room` the last one leads to from `lone`.
#[inline(never)]
fn follow(
    unseen: &mut [u8],
    width: usize,
    lone: &mut State,
    goal: State,
    room: &mut [State],
) -> (usize, usize) {
    let (mut here, mut rolls) = (*lone, 1);
    loop {
        let (mut last, mut ways) = (here, 0);
        for next in rolled(here, width) {
            if is_unseen(unseen, next) {
                take(unseen, next);
                (room[ways], last) = (next, next);
                ways += 1;
            }
        }
        if ways != 1 || last.place() == goal.place() {
            *lone = here;
            return (rolls, ways);
        }
        if last.pose() == Upright {
            rolls += tumble(unseen, width, here, &mut last, goal);
        }
        (here, rolls) = (last, rolls + 1);
    }
}

/// Takes a block that has just stood up from `lying` on down the passage that it is in, if any, and
/// returns the rolls. Between holes it has no choice, and goes three cells in two rolls:
///
/// ```text
///   ############
///   LLU..U..U...     L lying, U upright
///   ############
/// ```
#[inline]
fn tumble(
    unseen: &mut [u8],
    width: usize,
    mut lying: State,
    upright: &mut State,
    goal: State,
) -> usize {
    let (along, aside) = if lying.pose() == Across { (1, width) } else { (width, 1) };
    let step = along as i32 * PLACE as i32 * if upright.place() > lying.place() { 1 } else { -1 };
    let on = |state: State, cells: i32| State(state.0.wrapping_add_signed(cells * step));
    let mut rolls = 0;
    loop {
        let is_passage = |cells| {
            let place = on(*upright, cells).place();
            unseen[place - aside] | unseen[place + aside] == 0 && unseen[place] != 0
        };
        let next = on(*upright, 3);
        if !(0..3).all(is_passage) || !is_unseen(unseen, next) || next == goal {
            break;
        }
        (lying, *upright, rolls) = (on(lying, 3), next, rolls + 2);
    }
    take(unseen, lying);
    take(unseen, *upright);
    rolls
}

/// The states one roll to the north, the east, the south and the west.
#[inline]
fn rolled(state: State, row: usize) -> [State; 4] {
    let at = state.place();
    let rolls = match state.pose() {
        Upright => [(at - 2 * row, Down), (at + 1, Across), (at + row, Down), (at - 2, Across)],
        Across => [(at - row, Across), (at + 2, Upright), (at + row, Across), (at - 1, Upright)],
        Down => [(at - row, Upright), (at + 1, Down), (at + 2 * row, Upright), (at - 1, Down)],
    };
    rolls.map(|(place, pose)| State::new(place, pose))
}

/// The state's own flag, if it is unseen. No cell has a flag among the bits of a state's place.
#[inline]
fn unseen_flag(unseen: &[u8], state: State) -> u8 {
    unseen[state.place()] & state.0 as u8
}

#[inline]
fn is_unseen(unseen: &[u8], state: State) -> bool {
    unseen_flag(unseen, state) != 0
}

/// Marks a state as seen, and tells whether it was unseen.
#[inline]
fn take(unseen: &mut [u8], state: State) -> bool {
    let flag = unseen_flag(unseen, state);
    unseen[state.place()] ^= flag;
    flag != 0
}

/// The flags of a cell before the search, with these cells to its east and its south.
#[inline]
fn allowed(cell: u8, east: u8, south: u8) -> u8 {
    let unless = |is_barred: bool, flags: u8| if is_barred { 0 } else { flags };
    let upright = unless(cell == b'E', flag(Upright));
    let lying = unless(east == b'#', flag(Across)) | unless(south == b'#', flag(Down));
    unless(cell == b'#', FLOOR | upright | lying)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        fast::examples::{drawn, Random},
        textbook,
    };
    use rstest::rstest;

    /// A straight track with a few side openings and fragile cells, and the ends anywhere on it.
    #[rstest]
    fn passages_are_passed_in_every_direction(#[values(false, true)] is_vertical: bool) {
        const LENGTH: usize = 60;
        let (mut queue, mut wave, mut random) = (Queue::default(), Wave::default(), Random::new(7));
        let (width, height) = if is_vertical { (3, LENGTH) } else { (LENGTH, 3) };
        for _ in 0..300 {
            let start = random.below(2) * (LENGTH - 1);
            let goal = 1 + random.below(LENGTH - 2);
            let example = drawn(width, height, |row, column| {
                match (if is_vertical { (column, row) } else { (row, column) }, random.below(40)) {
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
