//! Small cases to try a program on. Their type is hidden, so that the rest is compiled only once.

use crate::{
    cases::read_input,
    dice::Dice,
    mistake::{Prediction, Variation},
    problem::{Framing, Problem},
};
use std::{ops::RangeInclusive, rc::Rc};

/// Square, wide and tall, as what is added to the height and to the width.
pub const SHAPES: [(usize, usize); 3] = [(0, 0), (0, 3), (3, 0)];
/// How far a probe's shorter side may pass the statement's least.
const GROWTH: usize = 7;

pub type Case = Rc<dyn AnyCase>;

pub trait AnyCase {
    fn text(&self) -> String;
    /// For a grid under a line of two sides: its text with those in the other order.
    fn with_sides_swapped(&self) -> Option<String>;
    fn right(&self, number: usize) -> Prediction;
    /// By one of [`Probes::sentences`].
    fn predict(&self, variation: usize, number: usize) -> Prediction;
}

struct CaseOf<P: Problem>(P::Case, Rc<[Variation<P::Case>]>);

impl<P: Problem> AnyCase for CaseOf<P> {
    fn text(&self) -> String {
        P::write(&self.0)
    }

    fn with_sides_swapped(&self) -> Option<String> {
        P::grid(&mut self.0.clone()).and_then(|_| swap_sides(&self.text()))
    }

    fn right(&self, number: usize) -> Prediction {
        P::all_answers(&self.0, number).into_iter().collect()
    }

    fn predict(&self, variation: usize, number: usize) -> Prediction {
        self.1[variation](&self.0, number)
    }
}

fn swap_sides(text: &str) -> Option<String> {
    let (header, rows) = text.split_once('\n')?;
    let (first, second) = header.split_once(' ')?;
    Some(format!("{} {}\n{rows}", second.parse::<usize>().ok()?, first.parse::<usize>().ok()?))
}

#[derive(Clone)]
pub struct Probe {
    pub case: Case,
    /// One of [`SHAPES`].
    pub shape: usize,
    /// The shorter side.
    pub side: usize,
}

type Make = Box<dyn Fn(&mut Dice, usize, usize) -> Case>;

/// An endless list of probes, which is the same every time.
pub struct Probes {
    pub framing: Framing,
    /// The sentence of each of the lab's variations.
    pub sentences: Vec<&'static str>,
    sides: RangeInclusive<usize>,
    make: Make,
    dice: Dice,
    made: Vec<Probe>,
}

impl Probes {
    pub fn of<P: Problem>() -> Self {
        Self::with_cases::<P>(Vec::new()).0
    }

    /// Also gives the cases of `input`.
    pub fn with_input<P: Problem>(input: &str) -> Option<(Self, Vec<Case>)> {
        Some(Self::with_cases::<P>(read_input::<P>(input.as_bytes()).ok()?))
    }

    fn with_cases<P: Problem>(cases: Vec<P::Case>) -> (Self, Vec<Case>) {
        let (mut sentences, mut variations) = (Vec::new(), Vec::new());
        for mistake in P::MISTAKES {
            variations.extend((mistake.variations)());
            sentences.resize(variations.len(), mistake.sentence);
        }
        let variations: Rc<[_]> = variations.into();
        let hide = move |case| -> Case { Rc::new(CaseOf::<P>(case, variations.clone())) };
        let cases = cases.into_iter().map(&hide).collect();
        let make = Box::new(move |dice: &mut Dice, height, width| loop {
            // Shaped families vary little when small, so the random ones get more turns.
            let family = &P::FAMILIES[dice.below(P::FAMILIES.len())];
            if family.info.is_random || dice.percent(25) {
                return hide((family.make)(dice, height, width));
            }
        });
        let (framing, sides, dice) = (P::FRAMING, P::SIDES, Dice::new(1));
        (Self { framing, sentences, sides, make, dice, made: Vec::new() }, cases)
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
