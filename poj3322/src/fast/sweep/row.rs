//! The rolls into one row of 64 cells. A word has the westmost cell in its lowest bit.

use crate::fast::poses::Poses;
use maze_core::{gathered, word_of, Cell};

pub type Row = Poses<u64>;

pub const COLUMNS: usize = u64::BITS as usize;

/// The furthest that one roll moves a state, in rows or in columns.
pub const REACH: usize = 2;

/// The bit of its ASCII code that tells `.`, `O` and `X` from `E` and `#`.
const FIRM_BIT: u32 = 3;
/// The bit that tells `E` from `#`.
const LETTER_BIT: u32 = 6;

/// The cells of a row that are not holes. The default has none.
#[derive(Clone, Copy, Default)]
pub struct Ground {
    floor: u64,
    firm: u64,
    /// Whether the cell after the last is floor.
    goes_on: bool,
}

impl Ground {
    /// Packs the first 64 `cells`. Any that are missing count as holes.
    #[inline]
    pub fn pack(cells: &[u8]) -> Self {
        let mut padded;
        let cells = if let Some(enough) = cells.first_chunk() {
            enough
        } else {
            padded = [b'#'; COLUMNS + 1];
            padded[..cells.len()].copy_from_slice(cells);
            &padded
        };
        let (mut firm, mut letters) = (0, 0);
        for at in (0..COLUMNS).step_by(8) {
            let eight = word_of(&cells[at..]);
            firm |= gathered(eight, FIRM_BIT) << at;
            letters |= gathered(eight, LETTER_BIT) << at;
        }
        Self { floor: firm | letters, firm, goes_on: cells[COLUMNS] != b'#' }
    }

    #[inline]
    pub fn allowed(self, below: Self) -> Row {
        let beside = westward(self.floor, self.goes_on.into(), 1);
        Row { upright: self.firm, across: self.floor & beside, down: self.floor & below.floor }
    }
}

/// A row and the rows from which one roll can reach it.
#[derive(Clone, Copy)]
pub struct Around<'a> {
    /// The row itself is in the middle.
    north_to_south: [&'a Row; 2 * REACH + 1],
    west: &'a Row,
    east: &'a Row,
}

impl<'a> Around<'a> {
    /// One row of three strips, of which the `middle` one starts [`REACH`] rows early.
    #[inline]
    pub fn row(row: usize, west: &'a [Row], middle: &'a [Row], east: &'a [Row]) -> Self {
        let north_to_south = core::array::from_fn(|down| &middle[row + down]);
        Self { north_to_south, west: &west[row], east: &east[row] }
    }

    #[inline]
    pub fn here(self) -> Row {
        *self.north_to_south[REACH]
    }
}

/// The states that a wasteful roll leads to, from those of the last two rounds.
#[inline]
pub fn wasteful_rolls(last: Around, before_last: Around, diagonals: Diagonals) -> Row {
    // Any roll at all wastes two at most, and those that do go north or west.
    let Around { north_to_south: [_, _, here, south, far_south], east, .. } = before_last;
    let mut upright = south.down | westward(here.across, east.across, 1);
    let mut across = south.across | westward(here.upright, east.upright, 2);
    let mut down = far_south.upright | westward(here.down, east.down, 1);

    // A sideways roll wastes one at most if it goes south or east, or back within a stage.
    let Around { north_to_south: [_, north, here, south, _], west, east } = last;
    let early = diagonals.early;
    upright |= here.upright;
    across |= here.across | north.across | south.across & early;
    down |= here.down | eastward(here.down, west.down, 1);
    down |= westward(here.down, east.down, 1) & early;
    Row { upright, across, down }
}

/// The allowed `seeds`, and all that free rolls lead to from them and from the rows to the north
/// and the west.
#[inline]
pub fn free_rolls(seeds: Row, now: Around, allowed: Row, diagonals: Diagonals) -> Row {
    let Around { north_to_south: [far_north, north, ..], west, .. } = now;
    let not_late = !diagonals.late;

    let across = seeds.across | north.across & not_late | eastward(0, west.upright, 1);
    let across = across & allowed.across;
    let upright = seeds.upright | far_north.down | eastward(across, west.across, 2);
    let upright = hopped(upright & allowed.upright, allowed.upright & allowed.across << 2);
    let across = across | upright << 1 & allowed.across;

    let down = seeds.down | north.upright | eastward(0, west.down, 1) & not_late;
    let mut down = down & allowed.down;
    // Every third cell is late, so no more than two sideways rolls in a row are free.
    for _ in 0..2 {
        down |= down << 1 & allowed.down & not_late;
    }
    Row { upright, across, down }
}

const EVERY_THIRD: u64 = 0x9249_2492_4924_9249;
/// The cells of a word, by the remainder of their place in it.
const THIRDS: [u64; 3] = [EVERY_THIRD, EVERY_THIRD << 1, EVERY_THIRD << 2];

/// The cells of a row between which a sideways roll stays in its stage.
#[derive(Clone, Copy)]
pub struct Diagonals {
    /// Row + column leaves 1, when divided by three.
    early: u64,
    /// It leaves 2.
    late: u64,
}

impl Diagonals {
    /// For the row that starts at `first`.
    #[inline]
    pub fn at(first: Cell) -> Self {
        let leaving =
            |remainder: usize| THIRDS[(remainder + 3 - (first.row + first.column) % 3) % 3];
        Self { early: leaving(1), late: leaving(2) }
    }

    /// For the row below.
    #[inline]
    pub fn next(self) -> Self {
        Self { early: !(self.early | self.late), late: self.early }
    }
}

/// The cells of `from`, and all that they reach in hops of three cells east that end on `landings`.
///
/// The carry of an addition runs through ones, and leaves zeros behind it. So take one third of the
/// cells at a time, make the others ones, and start a carry at each cell of `from`.
#[inline]
fn hopped(from: u64, landings: u64) -> u64 {
    let open = from | landings;
    let missed = |third: u64| (open | !third).wrapping_add(from & third) & third;
    from | open & !(missed(THIRDS[0]) | missed(THIRDS[1]) | missed(THIRDS[2]))
}

/// A word after every cell has moved east, some of them in from the word to the `west`.
#[inline]
fn eastward(word: u64, west: u64, steps: u32) -> u64 {
    word << steps | west >> (u64::BITS - steps)
}

#[inline]
fn westward(word: u64, east: u64, steps: u32) -> u64 {
    word >> steps | east << (u64::BITS - steps)
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::vec::Vec;
    use fastrand::Rng;
    use rstest::rstest;

    fn bits_where(has: impl Fn(usize) -> bool) -> u64 {
        (0..COLUMNS).map(|column| u64::from(has(column)) << column).sum()
    }

    #[rstest]
    fn a_row_of_any_length_is_packed_as_its_symbols_say() {
        let mut random = Rng::with_seed(1);
        for length in 1..2 * COLUMNS {
            let cells: Vec<u8> = (0..length).map(|_| b"#.EOX"[random.usize(..5)]).collect();
            let is =
                |column, symbols: &[u8]| cells.get(column).is_some_and(|c| symbols.contains(c));
            let ground = Ground::pack(&cells);
            assert_eq!(ground.firm, bits_where(|column| is(column, b".OX")));
            assert_eq!(ground.floor, bits_where(|column| is(column, b".EOX")));
            assert_eq!(ground.goes_on, is(COLUMNS, b".EOX"));
        }
    }

    #[rstest]
    fn the_carry_goes_as_far_as_single_hops() {
        let mut random = Rng::with_seed(2);
        for _ in 0..1000 {
            let from = random.u64(..) & random.u64(..) & random.u64(..);
            let landings = random.u64(..) | random.u64(..);
            let one_by_one =
                (0..COLUMNS).fold(from, |reached, _| reached | reached << 3 & landings);
            assert_eq!(hopped(from, landings), one_by_one);
        }
    }

    #[rstest]
    fn diagonals_are_picked_by_their_remainder(#[values(0, 64, 128)] first: usize) {
        let mut diagonals = Diagonals::at(Cell::new(16, first));
        for row in 16..22 {
            let leaving = |remainder| bits_where(|column| (row + first + column) % 3 == remainder);
            assert_eq!((diagonals.early, diagonals.late), (leaving(1), leaving(2)));
            diagonals = diagonals.next();
        }
    }
}
