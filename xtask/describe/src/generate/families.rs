//! The kinds of grid that any description gets. A family only says where the walls are.

use crate::model::Model;
use maze_lab::{corridors, in_spiral, Board, Dice, FamilyInfo, Size};

pub struct Family {
    pub info: FamilyInfo,
    /// Whether each cell is a wall.
    pub pattern: fn(&mut Dice, Size) -> Board<bool>,
    pub resize: fn(Size) -> Size,
}

const fn family(
    name: &'static str,
    about: &'static str,
    is_random: bool,
    pattern: fn(&mut Dice, Size) -> Board<bool>,
) -> Family {
    Family { info: FamilyInfo { name, about, is_random }, pattern, resize: |size| size }
}

static ANY_SIZE: [Family; 6] = [
    family("mixed", "any mix of cells", true, mixed),
    family("sparse", "mostly empty cells", true, |dice, size| scattered(dice, size, 3, 20)),
    family("dense", "mostly walls", true, |dice, size| scattered(dice, size, 50, 90)),
    family("corridors", "a maze, with or without loops", true, maze),
    family("open", "as empty as the rules allow", false, |dice, size| scattered(dice, size, 0, 0)),
    family("spiral", "one corridor that winds inward", false, |_, (height, width)| {
        Board::new(height, width, |at| !in_spiral(height, width, 1, at))
    }),
];

static OBLONG: [Family; 2] = [
    Family {
        resize: |(_, width)| (1, width),
        ..family("thin", "as few rows as the rules allow", false, mixed)
    },
    Family {
        resize: |(height, _)| (height, 1),
        ..family("tall", "as few columns as the rules allow", false, mixed)
    },
];

pub fn families(model: &Model) -> Vec<&'static Family> {
    let has_one_form = model.is_square() || model.layout.fixed.is_some();
    ANY_SIZE.iter().chain(if has_one_form { &[][..] } else { &OBLONG }).collect()
}

fn mixed(dice: &mut Dice, size: Size) -> Board<bool> {
    scattered(dice, size, 10, 60)
}

/// With between these two percentages of wall.
fn scattered(dice: &mut Dice, (height, width): Size, least: usize, most: usize) -> Board<bool> {
    let walls = dice.within(least..=most);
    Board::new(height, width, |_| dice.percent(walls))
}

/// Half of these have no wall round them, which a rule may put back.
fn maze(dice: &mut Dice, (height, width): Size) -> Board<bool> {
    let (margin, knocked_out) = (dice.below(2), dice.pick(&[0, 0, 10, 30]));
    let maze = corridors(dice, height + 2 * margin, width + 2 * margin);
    Board::new(height, width, |(row, column)| {
        let is_wall = maze.at((row + margin as i32, column + margin as i32)) == b'#';
        is_wall && !dice.percent(knocked_out)
    })
}
