//! The ability to make inputs: a numbered series, which starts small.

use super::{oracle::ours, Oracle, Problem};
use anyhow::{anyhow, ensure, Context, Result};
use maze_lab::{FamilyInfo, Inputs, Recipe};

/// The largest side and the number of cases of each input in turn. Most mistakes show on small
/// cases, which also shrink best, so each family's largest come after these, to end a lap.
#[rustfmt::skip]
const SCHEDULE: [(usize, usize); 15] = [
    (4, 20), (5, 40), (6, 60), (7, 60), (8, 60), (9, 60), (5, 200), (6, 200),
    (7, 200), (8, 100), (10, 100), (12, 50), (20, 20), (40, 10), (100, 4),
];
/// Where an input has only a few cases, each step of the schedule has this many inputs.
const INPUTS_OF_FEW_CASES: usize = 8;
/// However short the time, at least this many inputs are run.
const LEAST_INPUTS: usize = 20;

pub struct Made {
    pub input: Vec<u8>,
    pub cases: usize,
    /// What a generator was asked for.
    pub size: Option<usize>,
}

impl Problem {
    pub fn can_make_inputs(&self) -> bool {
        self.generator.is_some() || self.format().is_some()
    }

    /// The format whose families make the inputs.
    pub fn families(&self) -> Option<&dyn Inputs> {
        self.format().filter(|_| self.generator.is_none())
    }

    /// How many inputs of the series are run, however short the time.
    pub fn least_inputs(&self) -> usize {
        if let Some(generator) = &self.generator {
            return generator.lap().len().max(LEAST_INPUTS);
        }
        let promised = self.families().filter(|_| self.inputs_are_legal);
        promised.map_or(LEAST_INPUTS, |format| self.lap_length(format))
    }

    /// Whether the input with this number, counted from 0, is one of the small ones that come first.
    pub fn is_early(&self, index: usize) -> bool {
        self.families().is_none_or(|format| index / self.repeats(format) < SCHEDULE.len() - 3)
    }

    /// The input with this number, counted from 0. `None` if the user's validator has a rule that the
    /// families do not know of, and it breaks that.
    pub fn make(&self, index: usize, seed: u64) -> Result<Option<Made>> {
        if let Some(generator) = &self.generator {
            let lap = generator.lap();
            let size = lap[index % lap.len()];
            let input =
                self.required_legal(generator.input(seed, size)?, "what the generator made")?;
            return Ok(Some(Made { input, cases: 1, size: Some(size) }));
        }
        let format = self.format().context("nothing makes this problem's inputs")?;
        let (input, cases) = ours(|| {
            let input = self.of_families(format, index, seed)?.into_bytes();
            let cases = format.validate(&input);
            Ok((input, cases.map_err(|fault| anyhow!("it made an invalid input: {fault}"))?))
        })?;
        Ok(self.validator_accepts(&input)?.then_some(Made { input, cases, size: None }))
    }

    /// An empty answer may be right. A reference that gives no other, on the user's `own` inputs or on
    /// the first of the series, most likely writes a file, and must convict nobody.
    pub fn ensure_answers_are_printed(&self, own: impl IntoIterator<Item = Vec<u8>>) -> Result<()> {
        if !matches!(self.oracle, Some(Oracle::Reference(_))) {
            return Ok(());
        }
        let count = if self.can_make_inputs() { self.least_inputs() } else { 0 };
        let made = (0..count).map_while(|index| self.make(index, index as u64).ok()).flatten();
        let mut inputs = own.into_iter().chain(made.map(|made| made.input));
        ensure!(
            inputs.any(|input| !self.answer(&input, true).is_ok_and(|it| it.text.is_empty())),
            "the reference printed nothing on any input; it must print to standard output"
        );
        Ok(())
    }

    /// One case that a validator or the reference refuses would spoil a long input.
    fn has_few_cases(&self, format: &dyn Inputs) -> bool {
        format.most_cases() == 1 || !self.inputs_are_legal || self.validator.is_some()
    }

    fn repeats(&self, format: &dyn Inputs) -> usize {
        if self.has_few_cases(format) {
            INPUTS_OF_FEW_CASES
        } else {
            1
        }
    }

    fn lap_length(&self, format: &dyn Inputs) -> usize {
        SCHEDULE.len() * self.repeats(format) + format.families().len()
    }

    fn of_families(&self, format: &dyn Inputs, index: usize, seed: u64) -> Result<String> {
        let (known, (least, most)) = (format.families(), format.sides().into_inner());
        let (lap, place) = (index / self.lap_length(format), index % self.lap_length(format));
        let repeats = self.repeats(format);
        let (families, count, sides) = match SCHEDULE.get(place / repeats) {
            Some(&(side, count)) => {
                // Shaped families vary little when small, so the random ones get more turns.
                let turns =
                    |family: &FamilyInfo| vec![family.name; if family.is_random { 4 } else { 1 }];
                let count =
                    if self.has_few_cases(format) { [1, 2, 1, 3][place % 4] } else { count };
                (known.iter().flat_map(turns).collect(), count, least..=side.clamp(least, most))
            }
            None => {
                let family = known[place - SCHEDULE.len() * repeats].name;
                match lap {
                    // These are the cases of `test`, so that `stress` misses nothing that it finds.
                    0 => return format.largest(family),
                    // The largest size itself is where arrays overflow, so every other lap has just that.
                    _ if lap % 2 == 0 => (vec![family], 1, most..=most),
                    _ => (vec![family], 2, least..=most),
                }
            }
        };
        let count = count.min(format.most_cases());
        format.generate(&Recipe { families: &families, seed, count, sides })
    }
}
