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
