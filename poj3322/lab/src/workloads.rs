//! The inputs that `bench` times.

use crate::Bloxorz;
use maze_lab::{family_case, Board, Dice, Problem, Workload};

const SIDE: usize = 500;

pub const ALL: &[Workload] = &[
    end_to_end("open", |dice| family_case::<Bloxorz>("open", dice, SIDE)),
    end_to_end("holes", |dice| family_case::<Bloxorz>("holes", dice, SIDE)),
    end_to_end("snake", |dice| family_case::<Bloxorz>("snake", dice, SIDE)),
    end_to_end("split", |dice| family_case::<Bloxorz>("split", dice, SIDE)),
    end_to_end("winding", |dice| family_case::<Bloxorz>("winding", dice, SIDE)),
    // The ends may be near or far, so these need more boards to even out.
    Workload { name: "anywhere", case: |dice| anywhere(dice, 10), distinct: 20, total: 40 },
    Workload { name: "rough", case: |dice| anywhere(dice, 16), distinct: 20, total: 40 },
];

const fn end_to_end(name: &'static str, case: fn(&mut Dice) -> String) -> Workload {
    Workload { name, case, distinct: 5, total: 30 }
}

/// So many `percent` of holes and as many of fragile floor, with an upright block and the goal in
/// any two places.
fn anywhere(dice: &mut Dice, percent: usize) -> String {
    let cell = |_| if dice.percent(2 * percent) { dice.pick(b"#E") } else { b'.' };
    let mut board = Board::walled(SIDE, SIDE, cell);
    let mut place = || (dice.within(1..=SIDE - 2) as i32, dice.within(1..=SIDE - 2) as i32);
    let (start, mut goal) = (place(), place());
    while goal == start {
        goal = place();
    }
    board.set(start, b'X');
    board.set(goal, b'O');
    Bloxorz::write(&board)
}
