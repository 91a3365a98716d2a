//! Grids by cell, and steps between cells.

use maze_core::{Board, Cell, Direction, Grid, Input, Legend, Result, Size, Tile, Turn};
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
fn turns_mirror_and_steps_undo() {
    assert_eq!(Turn::ALL.map(Turn::mirrored), [Turn::Forward, Turn::Left, Turn::Back, Turn::Right]);
    for way in Direction::ALL {
        assert_eq!(Cell::new(0, 0).step(way).step(way.turned(Turn::Back)), Cell::new(0, 0));
    }
}

#[rstest]
fn bits_are_a_view_of_a_board() {
    const WALLS: Legend<1> = Legend::new("#.S", b'.', [b'#']).with_marks(&[(b'S', 1)]);
    let (board, mut grid) = (read("#S.\n.##\n", Size::new(3, 2)).unwrap(), Grid::default());
    grid.view(&board, &WALLS);
    assert!(grid.rows().eq([[[0b110]], [[0b001]]]));
    assert!(grid.marks(b'S').eq([Cell::new(0, 1)]));
    assert_eq!(Tile::of(Cell::new(1, 2)), Tile::from_bits(1 << 10));
    assert_eq!(Tile::of(Cell::new(1, 2)).bits(), 1 << 10);
}

#[rstest]
#[case(2, "1:1: error: a side is 3, but two is plenty")]
#[case(usize::MAX, "1:1: error: expected a row of the grid, but the input ends")]
fn a_lower_limit_refuses_before_any_row(#[case] limit: usize, #[case] message: &str) {
    let mut text = "".as_bytes();
    let mut input = Input::new(&mut text);
    input.limit_sides(limit, "two is plenty");
    assert_eq!(
        Board::parse(&mut input, Size::new(2, 3), &LEGEND).unwrap_err().to_string(),
        message
    );
}
