//! Small cases to try a program on.

use crate::{
    any_case::{hide, Case},
    dice::Dice,
    mistake::Prediction,
    problem::Problem,
};
use std::ops::{Range, RangeInclusive};

/// Square, wide and tall, as what is added to the height and to the width.
const SHAPES: [(usize, usize); 3] = [(0, 0), (0, 3), (3, 0)];
/// How far a probe's shorter side may pass the statement's least.
const GROWTH: usize = 7;

#[derive(Clone)]
pub struct Probe {
    pub case: Case,
    /// The length of its text, which stands for the work of answering it.
    pub bytes: usize,
}

impl Probe {
    pub fn new(case: Case) -> Self {
        Self { bytes: case.text().len(), case }
    }
}

/// An endless list of probes, which is the same every time.
pub struct Probes {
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
            if family.info.is_random || dice.percent(15) {
                return hide::<P>((family.make)(dice, height, width));
            }
        };
        Self { sides: P::SIDES, make, dice: Dice::new(1), made: Vec::new() }
    }

    pub fn get(&mut self, index: usize) -> Probe {
        while self.made.len() <= index {
            let (least, most) = self.sides.clone().into_inner();
            let (taller, wider) = SHAPES[self.made.len() % SHAPES.len()];
            let side = least + self.dice.below(GROWTH + 1);
            let (height, width) = (most.min(side + taller), most.min(side + wider));
            self.made.push(Probe::new((self.make)(&mut self.dice, height, width)));
        }
        self.made[index].clone()
    }

    /// The cases at these places in the list, but for any whose right answers are too many to list.
    pub fn cases(&mut self, places: Range<usize>) -> Vec<Case> {
        let cases = places.map(|index| self.get(index).case);
        cases.filter(|case| case.right(1) != Prediction::Unknown).collect()
    }

    /// A right answer to each of the first probes: enough to show what answers look like.
    pub fn typical_answers(&mut self) -> Vec<String> {
        (0..150).filter_map(|index| self.get(index).case.answer(1)).collect()
    }
}
