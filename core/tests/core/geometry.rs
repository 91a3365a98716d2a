//! Headings, turns and steps.

use maze_core::{Cell, Direction, Turn};
use rstest::rstest;

#[rstest]
#[case(Direction::North, Turn::Right, Direction::East)]
#[case(Direction::West, Turn::Right, Direction::North)]
#[case(Direction::South, Turn::Left, Direction::East)]
#[case(Direction::East, Turn::Back, Direction::West)]
#[case(Direction::South, Turn::Forward, Direction::South)]
fn turns(#[case] heading: Direction, #[case] turn: Turn, #[case] expected: Direction) {
    assert_eq!(heading.turned(turn), expected);
}

#[rstest]
fn turns_mirror_and_steps_undo() {
    assert_eq!(Turn::ALL.map(Turn::mirrored), [Turn::Forward, Turn::Left, Turn::Back, Turn::Right]);
    for way in Direction::ALL {
        assert_eq!(Cell::new(0, 0).step(way).step(way.turned(Turn::Back)), Cell::new(0, 0));
    }
}

#[rstest]
fn cells_sort_step_and_name_their_steps() {
    let cell = Cell::new(1, 5);
    assert!(cell < Cell::new(2, 0) && Direction::ALL.is_sorted());
    assert_eq!(cell.step_by(2, -5), Cell::new(3, 0));
    assert_eq!(
        Direction::ALL.map(|way| cell.direction_to(cell.step(way))),
        Direction::ALL.map(Some)
    );
    assert_eq!(cell.direction_to(cell.step_by(1, 1)), None);
}
