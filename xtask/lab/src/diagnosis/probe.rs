//! Small cases to try a program on.

use crate::{dice::Dice, inputs::AnyCase, lab::Lab, mistake::Prediction};
use std::{ops::Range, rc::Rc};

/// Square, wide and tall, as what is added to the height and to the width.
const SHAPES: [(usize, usize); 3] = [(0, 0), (0, 3), (3, 0)];
/// How far a probe's shorter side may pass the statement's least.
const GROWTH: usize = 7;

#[derive(Clone)]
pub struct Probe {
    pub lab: &'static dyn Lab,
    pub case: AnyCase,
    pub text: Rc<str>,
}

impl Probe {
    pub fn new(lab: &'static dyn Lab, case: AnyCase) -> Self {
        Self { lab, text: lab.text_of(&case).into(), case }
    }

    pub fn answer(&self, number: usize) -> Option<String> {
        self.lab.answer_to(&self.case, number)
    }

    /// What a right program does.
    pub fn right(&self, number: usize) -> Prediction {
        self.lab.tied_answers(&self.case, number).into_iter().collect()
    }
}

/// An endless list of probes, which is the same every time.
pub struct Probes {
    lab: &'static dyn Lab,
    dice: Dice,
    made: Vec<Probe>,
}

impl Probes {
    pub fn of(lab: &'static dyn Lab) -> Self {
        Self { lab, dice: Dice::new(1), made: Vec::new() }
    }

    pub fn get(&mut self, index: usize) -> Probe {
        let Self { lab, dice, made } = self;
        while made.len() <= index {
            let ((least, most), families) = (lab.sides().into_inner(), lab.families());
            let (taller, wider) = SHAPES[made.len() % SHAPES.len()];
            let side = least + dice.below(GROWTH + 1);
            let size = (most.min(side + taller), most.min(side + wider));
            // Shaped families vary little when small, so the random ones get more turns.
            let mut family = dice.below(families.len());
            while !(families[family].is_random || dice.percent(15)) {
                family = dice.below(families.len());
            }
            made.push(Probe::new(*lab, lab.make_case(family, dice, size)));
        }
        made[index].clone()
    }

    /// The probes with these indices, but for any whose right answers are too many to list.
    pub fn range(&mut self, indices: Range<usize>) -> Vec<Probe> {
        let probes = indices.map(|index| self.get(index));
        probes.filter(|probe| probe.right(1) != Prediction::Unknown).collect()
    }

    /// A right answer to each of the first probes: enough to show what answers look like.
    pub fn typical_answers(&mut self) -> Vec<String> {
        (0..150).filter_map(|index| self.get(index).answer(1)).collect()
    }
}
