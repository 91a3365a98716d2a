//! Grids by cell.

use maze_core::{Board, Cell, Input, Legend, Result, Size};
use rstest::rstest;

const LEGEND: Legend = Legend::of("#.SabcA").with_marks(&[(b'S', 2)]).with_alias(b'*');

fn read(text: &str, size: Size) -> Result<Board> {
    Board::parse(&mut Input::new(&mut text.as_bytes()), size, &LEGEND)
}

#[rstest]
fn cells_get_the_legends_spelling(#[values("#*s\nAaS\n", " # * s\r\n\r\nAa\tS \r\n")] text: &str) {
    let board = read(text, Size::new(3, 2)).unwrap();
    assert!(board.rows().eq([b"#.S", b"AaS"]));
    assert_eq!((board.cells(), board[Cell::new(1, 0)]), (&b"#.SAaS"[..], b'A'));
    assert!(board.marks(b'S').eq([Cell::new(0, 2), Cell::new(1, 2)]));
}

#[rstest]
#[case("SS\n.S\n", Size::new(2, 2), "2:2: error: one S too many: a grid has at most 2")]
#[case("B\n", Size::new(1, 1), r##"1:1: error: expected one of "#.SabcA", found "B""##)]
#[case("..\n.\n.\n..\n", Size::new(2, 3), "2:2: error: this row has 1 cell, but the width is 2")]
#[case(".\n", Size::new(1, 10_001), "1:1: error: a side is 10001, but the limit is 10000")]
fn a_bad_board_is_refused(#[case] text: &str, #[case] size: Size, #[case] message: &str) {
    assert_eq!(read(text, size).unwrap_err().to_string(), message);
}

#[rstest]
fn a_mark_is_found_in_any_column() {
    for column in 0..70 {
        let row = format!("{}S{}\n", ".".repeat(column), "#".repeat(69 - column));
        assert!(read(&row, Size::new(70, 1)).unwrap().marks(b'S').eq([Cell::new(0, column)]));
    }
}

#[rstest]
#[case::corner(Cell::new(0, 0), &[Cell::new(0, 1), Cell::new(1, 0)])]
#[case::far_corner(Cell::new(2, 3), &[Cell::new(1, 3), Cell::new(2, 2)])]
#[case::inside(Cell::new(1, 1), &[Cell::new(0, 1), Cell::new(1, 2), Cell::new(2, 1), Cell::new(1, 0)])]
fn neighbours_are_on_the_board(#[case] cell: Cell, #[case] expected: &[Cell]) {
    let board = Board::filled(Size::new(4, 3), 0);
    assert_eq!(board.neighbours(cell).collect::<Vec<_>>(), expected);
}

#[rstest]
fn eight_neighbours_are_one_step_of_a_king_away() {
    let board = Board::filled(Size::new(4, 3), 0);
    for cell in board.size().cells() {
        let touches =
            |it: &Cell| it.row.abs_diff(cell.row).max(it.column.abs_diff(cell.column)) == 1;
        assert!(board.eight_neighbours(cell).eq(board.size().cells().filter(touches)));
    }
}

#[rstest]
fn each_cell_keeps_its_own_value() {
    let mut board = Board::filled(Size::new(3, 2), 0);
    board.size().cells().zip(1..).for_each(|(cell, value)| board[cell] = value);
    assert_eq!(board.cells(), [1, 2, 3, 4, 5, 6]);
    assert_eq!((board.get(Cell::new(1, 2)), board.get(Cell::new(0, 3))), (Some(&6), None));
}

#[rstest]
#[should_panic(expected = "outside the board")]
fn a_column_past_the_width_is_not_the_next_row() {
    let _ = Board::filled(Size::new(3, 2), 0)[Cell::new(0, 3)];
}

#[rstest]
#[case::past_it(Size::new(2, 3), "1:1: error: the grid has 6 cells, but five are plenty")]
#[case::at_it(Size::new(1, 5), "1:1: error: expected a row of the grid, but the input ends")]
#[case::no_overflow(
    Size::new(10_001, usize::MAX / 2),
    &format!("1:1: error: a side is {}, but the limit is 10000", usize::MAX / 2)
)]
fn a_limit_on_cells_refuses_before_any_row(#[case] size: Size, #[case] message: &str) {
    let mut text = "".as_bytes();
    let mut input = Input::new(&mut text);
    input.limit_cells(5, "five are plenty");
    assert_eq!(Board::parse(&mut input, size, &LEGEND).unwrap_err().to_string(), message);
}
