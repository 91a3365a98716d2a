//! Small cases to try a program on.

use crate::{
    any_case::{hide, variations, Case},
    cases::Format,
    dice::Dice,
    mistake::{Prediction, Variation},
    problem::Problem,
};
use std::{ops::RangeInclusive, rc::Rc};

/// Square, wide and tall, as what is added to the height and to the width.
pub const SHAPES: [(usize, usize); 3] = [(0, 0), (0, 3), (3, 0)];
/// How far a probe's shorter side may pass the statement's least.
const GROWTH: usize = 7;

#[derive(Clone)]
pub struct Probe {
    pub case: Case,
    /// One of [`SHAPES`].
    pub shape: usize,
    /// The shorter side.
    pub side: usize,
}

/// An endless list of probes, which is the same every time.
pub struct Probes {
    pub format: Format,
    /// The lab's variations, each with its sentence.
    pub variations: Rc<[(&'static str, Variation<Case>)]>,
    sides: RangeInclusive<usize>,
    make: fn(&mut Dice, usize, usize) -> Case,
    dice: Dice,
    made: Vec<Probe>,
}

impl Probes {
    pub fn of<P: Problem>() -> Self {
        let make = |dice: &mut Dice, height, width| loop {
            // Shaped families vary little when small, so the random ones get more turns.
            let family = &P::FAMILIES[dice.below(P::FAMILIES.len())];
            if family.info.is_random || dice.percent(25) {
                return hide::<P>((family.make)(dice, height, width));
            }
        };
        Self::new(Format::of::<P>(), variations::<P>(), P::SIDES, make)
    }

    fn new(
        format: Format,
        variations: Vec<(&'static str, Variation<Case>)>,
        sides: RangeInclusive<usize>,
        make: fn(&mut Dice, usize, usize) -> Case,
    ) -> Self {
        Self {
            format,
            variations: variations.into(),
            sides,
            make,
            dice: Dice::new(1),
            made: Vec::new(),
        }
    }

    pub fn get(&mut self, index: usize) -> Probe {
        while self.made.len() <= index {
            let (least, most) = self.sides.clone().into_inner();
            let (shape, side) =
                (self.made.len() % SHAPES.len(), least + self.dice.below(GROWTH + 1));
            let (height, width) = (side + SHAPES[shape].0, side + SHAPES[shape].1);
            let case = (self.make)(&mut self.dice, height.min(most), width.min(most));
            self.made.push(Probe { case, shape, side });
        }
        self.made[index].clone()
    }

    /// The cases at these places in the list, but for any whose right answers are too many to list.
    pub fn cases(&mut self, places: std::ops::Range<usize>) -> Vec<Case> {
        let cases = places.map(|index| self.get(index).case);
        cases.filter(|case| case.right(1) != Prediction::Unknown).collect()
    }
}
