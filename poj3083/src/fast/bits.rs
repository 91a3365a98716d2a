//! Tricks on a word that stands for 64 squares. The lowest bit is the westernmost.

use maze_core::gathered;

/// Extends each seed eastward through `open`: adding it carries a 1 along its run.
#[inline]
pub fn slide_east(seeds: u64, open: u64) -> u64 {
    ((open.wrapping_add(seeds & open) ^ open) | seeds) & open
}

/// Extends each seed westward. Carries go only one way, so this doubles its reach six times.
#[inline]
pub fn slide_west(seeds: u64, mut open: u64) -> u64 {
    let mut reached = seeds & open;
    // Often the whole flood is west of the exit.
    if reached == 0 {
        return 0;
    }
    for distance in [1, 2, 4, 8, 16, 32] {
        reached |= reached >> distance & open;
        open &= open >> distance;
    }
    reached
}

/// The bit that is set in the codes of `.` and `E`, and clear in those of `#` and `S`.
const FLOOR_BIT: u32 = 2;

/// A bit for each `.` or `E` among up to 64 cells. The start is left to the caller.
#[inline]
pub fn floor(cells: &[u8]) -> u64 {
    let Some(last) = cells.last_chunk() else {
        return cells
            .iter()
            .rev()
            .fold(0, |word, &cell| word << 1 | u64::from(cell >> FLOOR_BIT & 1));
    };
    let floor_of_eight = |eight: &[u8; 8]| gathered(u64::from_le_bytes(*eight), FLOOR_BIT);
    // The last eight may overlap the ones before, which saves a loop over the odd cells.
    let mut word = floor_of_eight(last) << (cells.len() - 8);
    for first in (0..56).step_by(8) {
        let Some(eight) = cells.get(first..).and_then(<[u8]>::first_chunk) else { break };
        word |= floor_of_eight(eight) << first;
    }
    word
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::vec::Vec;
    use maze_lab::Dice;
    use rstest::rstest;

    fn random_word(dice: &mut Dice, odds: usize) -> u64 {
        (0..64).fold(0, |word, _| word << 1 | u64::from(dice.percent(odds)))
    }

    #[rstest]
    fn a_slide_is_as_many_steps_as_can_be_taken(#[values(50, 90, 100)] odds: usize) {
        let mut dice = Dice::new(1);
        for _ in 0..200 {
            let (seeds, open) = (random_word(&mut dice, 4), random_word(&mut dice, odds));
            let steps =
                |step: fn(u64) -> u64| (0..64).fold(seeds & open, |at, _| at | step(at) & open);
            assert_eq!(slide_east(seeds, open), steps(|at| at << 1));
            assert_eq!(slide_west(seeds, open), steps(|at| at >> 1));
        }
    }

    #[rstest]
    fn the_floor_is_each_dot_and_the_exit() {
        let mut dice = Dice::new(2);
        for length in (0..=64).cycle().take(650) {
            let cells: Vec<u8> = (0..length).map(|_| dice.pick(b"#.SE")).collect();
            let bits =
                cells.iter().enumerate().map(|(at, cell)| u64::from(b".E".contains(cell)) << at);
            assert_eq!(floor(&cells), bits.sum());
        }
    }
}
