//! Each part on a maze that can be checked by eye, and the whole beside the textbook method.

use super::{labels::Labels, layout::Layout, strip::Strip, Sweep};
use crate::{answer::Cycles, textbook};
use core::ops::RangeInclusive;
use maze_core::{Board, Cell, Size};
use maze_lab::Dice;
use rstest::rstest;

/// The rows of the picture in the module's comment.
const PICTURE: &[u8] = br"/\/\\\//\\//";

fn board(width: usize, height: usize, mut is_slash: impl FnMut(Cell) -> bool) -> Board {
    let mut board = Board::filled(Size::new(width, height), 0);
    for cell in board.size().cells() {
        board[cell] = if is_slash(cell) { b'/' } else { b'\\' };
    }
    board
}

fn numbers(Cycles { count, longest }: Cycles) -> (usize, Option<usize>) {
    (count, (count > 0).then_some(longest))
}

#[rstest]
fn each_slash_becomes_its_own_bit(#[values(1, 7, 8, 9, 15, 16, 75)] width: usize) {
    let mut strip = Strip::default();
    for slash in 0..width {
        strip.read(board(width, 1, |cell| cell.column == slash).cells(), Layout::new(width));
        let bits =
            strip.slashes().iter().take(16).rev().fold(0, |all, &it| all << 8 | u128::from(it));
        assert_eq!(bits, 1 << slash);
    }
}

#[rstest]
fn caps_and_cups_are_found_and_a_diamond_is_only_counted() {
    let mut strip = Strip::default();
    assert_eq!(strip.read(br"/\//\/\/", Layout::new(4)), 1);
    // Besides `/\`, a `\` at the left edge and a `/` at the right are halves of caps.
    let caps = strip.caps().iter().map(|bits| bits & 0b1111);
    assert!(caps.eq([0b1011, 0b1111]));
    assert_eq!(strip.cups().next(), Some(0b1000 << 8 | 0b0100));
}

#[rstest]
fn both_cups_of_the_picture_see_both_its_caps() {
    let (mut strip, mut labels, layout) = (Strip::default(), Labels::new(), Layout::new(4));
    strip.read(PICTURE, layout);
    labels.slide(&strip, layout);
    let place = |row, column| (layout.first_place() + row * layout.stride + column) as u16;
    let caps = [place(0, 1) / 2, place(0, 3) / 2];
    assert_eq!([labels.in_cup(place(1, 2)), labels.in_cup(place(2, 2))], [caps; 2]);
}

#[rstest]
fn the_picture_has_one_cycle_of_twelve() {
    let maze = board(4, 3, |cell| PICTURE[4 * cell.row + cell.column] == b'/');
    assert_eq!(numbers(Sweep::new().cycles(&maze)), (1, Some(12)));
}

#[rstest]
fn rings_are_carried_through_many_strips() {
    let maze = board(600, 600, |cell| (cell.row < 300) == (cell.column < 300));
    assert!(Layout::new(600).full_strip() < 150);
    assert_eq!(numbers(Sweep::new().cycles(&maze)), (300, Some(8 * 300 - 4)));
}

#[rstest]
#[case::tiny(1..=9, 1..=9, 2000)]
#[case::as_in_the_statement(1..=75, 1..=75, 150)]
#[case::wide_strips(9_990..=10_000, 7..=12, 3)]
#[case::narrow_strips(2..=8, 8_185..=10_000, 4)]
fn agrees_with_the_textbook(
    #[case] widths: RangeInclusive<usize>,
    #[case] heights: RangeInclusive<usize>,
    #[case] mazes: usize,
) {
    let (mut dice, mut sweep) = (Dice::new(705), Sweep::new());
    for _ in 0..mazes {
        let (width, height) = (dice.within(widths.clone()), dice.within(heights.clone()));
        // All `/`, stripes or diamonds, with a share of the cells turned.
        let (by_row, by_column, odds) = (dice.below(2), dice.below(2), dice.within(5..=95));
        let pattern = |cell: Cell| (by_row * cell.row + by_column * cell.column) % 2 == 0;
        let maze = board(width, height, |cell| pattern(cell) != dice.percent(odds));
        assert_eq!(
            numbers(sweep.cycles(&maze)),
            numbers(textbook::cycles(&maze)),
            "{width} x {height}"
        );
    }
}
