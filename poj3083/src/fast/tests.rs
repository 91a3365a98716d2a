//! Each part on a maze that can be checked by eye, and the whole beside the textbook method.

use super::{
    search::Search,
    survey::{open, passage, Survey},
    Solver,
};
use crate::{answer::Counts, parse::Maze, textbook};
use core::ops::RangeInclusive;
use maze_core::{
    Board, Cell,
    Direction::{self, East, North, South, West},
    Size,
};
use maze_lab::Dice;
use rstest::rstest;

fn board(rows: &[&str]) -> Board {
    let mut board = Board::filled(Size::new(rows[0].len(), rows.len()), 0);
    for cell in board.size().cells() {
        board[cell] = rows[cell.row].as_bytes()[cell.column];
    }
    board
}

fn maze(board: &Board, facing: Direction) -> Maze<'_> {
    let find = |mark| board.size().cells().find(|&cell| board[cell] == mark).unwrap();
    Maze { board, start: find(b'S'), exit: find(b'E'), facing }
}

#[rstest]
#[case::plain(["#S.#E#", "##.###", "......", "#.####"], passage(East))]
#[case::not_of_the_other_colour(["#.S#E#", "##.###", "......", "#.####"], 0)]
#[case::not_the_exit(["#S.###", "##.###", "...E..", "#.####"], 0)]
fn a_square_knows_its_sides_and_passages(#[case] rows: [&str; 4], #[case] passages: u8) {
    let (board, mut survey) = (board(&rows), Survey::default());
    let squares = survey.squares(&maze(&board, South));
    let square = squares.bytes[squares.place(Cell::new(2, 2))];
    assert_eq!(square & !passage(North), open(North) | open(East) | open(West) | passages);
}

#[rstest]
#[case::at_a_loop(&["#S#####", "#.#####", "#.....#", "###.#.#", "###...E"], 4, Cell::new(2, 3))]
#[case::not_at_dead_ends(&["#S#.#", "#...#", "#.#.E", "#####"], 5, Cell::new(2, 4))]
fn the_bridges_end(#[case] rows: &[&str], #[case] steps: usize, #[case] parting: Cell) {
    let (board, Solver { mut survey, mut tables, mut trails, .. }) =
        (board(rows), Solver::default());
    let maze = maze(&board, South);
    let squares = survey.squares(&maze);
    let moves = tables.for_stride(squares.stride);
    trails.walk(&maze, squares, moves).unwrap();
    assert_eq!(trails.follow_bridges(maze.start, squares, moves), (steps, parting));
}

#[rstest]
#[case::one_detour(&["#S#####", "#..#..#", "#..#..E", "#.....#"], Some(9))]
#[case::no_route(&["#S#E", "#.#."], None)]
fn the_search_counts_steps(#[case] rows: &[&str], #[case] steps: Option<usize>) {
    let board = board(rows);
    let Maze { start, exit, .. } = maze(&board, South);
    assert_eq!(Search::default().distance(&board, start, exit), steps);
}

/// Scattered walls or a lattice of corridors, with the edges open or not and the exit anywhere.
fn random_board(dice: &mut Dice, size: Size) -> (Board, Direction) {
    let (odds, is_lattice, is_fenced) = (dice.below(50), dice.percent(50), dice.percent(50));
    let (bottom, right) = (size.height - 1, size.width - 1);
    let mut board = Board::filled(size, b'.');
    for cell @ Cell { row, column } in size.cells() {
        let is_wall = match (row % 2, column % 2) {
            _ if is_fenced && (row % bottom == 0 || column % right == 0) => true,
            (0, 0) if is_lattice => true,
            (1, 1) if is_lattice => false,
            _ => dice.percent(odds),
        };
        board[cell] = if is_wall { b'#' } else { b'.' };
    }
    if dice.percent(30) {
        // Rows that are all wall, above or below the floor, are not surveyed.
        let (one, other) = (dice.below(size.height), dice.below(size.height));
        let open_rows = one.min(other)..=one.max(other);
        size.cells()
            .filter(|cell| !open_rows.contains(&cell.row))
            .for_each(|cell| board[cell] = b'#');
    }
    let door = |dice: &mut Dice| {
        let (row, column) = (dice.within(1..=bottom - 1), dice.within(1..=right - 1));
        let doors =
            [(0, column, South), (bottom, column, North), (row, 0, East), (row, right, West)];
        let (row, column, facing) = dice.pick(&doors);
        (Cell::new(row, column), facing)
    };
    let ((start, facing), mut exit) = (door(dice), door(dice).0);
    while exit == start || dice.percent(25) {
        exit = Cell::new(dice.below(size.height), dice.below(size.width));
    }
    (board[start], board[exit]) = (b'S', b'E');
    (board, facing)
}

#[rstest]
#[case::about_one_word(3..=12, 3..=12, 4000)]
#[case::as_in_the_statement(3..=40, 3..=40, 600)]
#[case::several_words_wide(60..=200, 3..=20, 300)]
#[case::several_strips_high(3..=12, 60..=200, 600)]
fn agrees_with_the_textbook(
    #[case] widths: RangeInclusive<usize>,
    #[case] heights: RangeInclusive<usize>,
    #[case] mazes: usize,
) {
    let (mut dice, mut solver, mut solved) = (Dice::new(3083), Solver::default(), 0);
    let numbers = |counts: Option<Counts>| counts.map(|it| [it.left, it.right, it.shortest]);
    for _ in 0..mazes {
        let size = Size::new(dice.within(widths.clone()), dice.within(heights.clone()));
        let (board, facing) = random_board(&mut dice, size);
        let maze = maze(&board, facing);
        let expected = numbers(textbook::counts(&maze));
        assert_eq!(numbers(solver.counts(&maze)), expected, "{board:?}");
        solved += usize::from(expected.is_some());
    }
    assert!((mazes / 4..mazes).contains(&solved), "both outcomes are tried");
}
