//! The ability to make inputs: a numbered series, which goes from small to large and starts again.

use super::{Generated, Generator, Oracle, Problem};
use anyhow::{anyhow, ensure, Context, Result};
use maze_lab::{FamilyInfo, Inputs, Part, Recipe};
use maze_runner::exit::OUR_FAULT;

/// The largest side and the number of cases of each input in turn. Most mistakes show on small
/// cases, which also shrink best, so each family's largest come after these, to end a lap.
#[rustfmt::skip]
const SCHEDULE: [(usize, usize); 15] = [
    (4, 20), (5, 40), (6, 60), (7, 60), (8, 60), (9, 60), (5, 200), (6, 200),
    (7, 200), (8, 100), (10, 100), (12, 50), (20, 20), (40, 10), (100, 4),
];
/// How many of its steps are small.
const SMALL_STEPS: usize = 12;
/// Where an input can have only a few cases, each step has an input with each of these numbers.
const FEW_CASES: [usize; 8] = [10, 2, 1, 3, 5, 1, 10, 3];
/// However short the time, a generator makes at least this many inputs.
const LEAST_INPUTS: usize = 20;

#[derive(Clone, Copy)]
pub struct Series<'a> {
    pub problem: &'a Problem,
    /// The problem's own, or a description with a guess dropped.
    pub format: Option<&'a dyn Inputs>,
}

#[derive(Clone)]
pub struct Made {
    pub input: Vec<u8>,
    pub cases: usize,
    /// What the generator was asked for, or the longest side of a grid.
    pub size: usize,
    pub generated: Option<Generated>,
}

impl Problem {
    pub fn series(&self) -> Series<'_> {
        Series { problem: self, format: self.format() }
    }

    pub fn can_make_inputs(&self) -> bool {
        self.settings.making.generator.is_some() || self.format().is_some()
    }

    /// An empty answer may be right. A reference that gives no other, on the user's `own` inputs or on
    /// the first of the series, most likely writes a file, and must not lead to a verdict.
    pub fn ensure_answers_are_printed(&self, own: impl IntoIterator<Item = Vec<u8>>) -> Result<()> {
        if !matches!(self.oracle, Some(Oracle::Reference(_))) {
            return Ok(());
        }
        let series = self.series();
        let made = (0..series.lap_length()).map_while(|at| series.make(at, at as u64).ok());
        let mut inputs = own.into_iter().chain(made.flatten().map(|made| made.input));
        ensure!(
            inputs.any(|input| !self.answer(&input, true).is_ok_and(|it| it.text.is_empty())),
            "the reference printed nothing on any input; it must print to standard output"
        );
        Ok(())
    }
}

impl<'a> Series<'a> {
    pub fn generator(self) -> Option<&'a Generator> {
        self.problem.generator.as_ref()
    }

    /// The size of the last inputs of a lap.
    pub fn largest_size(self) -> usize {
        match self.generator() {
            Some(generator) => generator.max_size.unwrap_or(1),
            None => self.format.map_or(0, |format| *format.sides().end()),
        }
    }

    /// The first lap is run however short the time.
    pub fn lap_length(self) -> usize {
        match (self.generator(), self.format) {
            (Some(generator), _) => generator.lap().len().max(LEAST_INPUTS),
            (_, Some(format)) => SCHEDULE.len() * self.repeats() + format.families().len(),
            _ => 0,
        }
    }

    /// Whether the input with this index only repeats a step, so that a lap in a hurry can skip it.
    pub fn is_repeat(self, index: usize) -> bool {
        index < SCHEDULE.len() * self.repeats() && !index.is_multiple_of(self.repeats())
    }

    /// How many of the first inputs are small.
    pub fn small_count(self) -> usize {
        let of_generator = self.generator().map(|generator| generator.lap().len());
        of_generator.unwrap_or((SMALL_STEPS * self.repeats()).min(self.lap_length()))
    }

    /// The input with this index. `None` if the user's validator has a rule that the families do not
    /// know of, and it breaks that.
    pub fn make(self, index: usize, seed: u64) -> Result<Option<Made>> {
        if let Some(generator) = self.generator() {
            let lap = generator.lap();
            let made = generator.run(seed, lap[index % lap.len()])?;
            let input =
                self.problem.required_legal(made.input.clone(), "what the generator made")?;
            return Ok(Some(Made { input, cases: 1, size: made.size, generated: Some(made) }));
        }
        let format = self.format.context("nothing makes this problem's inputs")?;
        let made = self.of_families(format, index, seed).context(OUR_FAULT)?;
        Ok(self.problem.validator_accepts(&made.input)?.then_some(made))
    }

    pub fn first_case(self, made: &Made) -> Result<Made> {
        let parts = self.format.context("it has no cases")?.parts(&made.input)?;
        let Part { input, sides } = parts.into_iter().next().context("it has no cases")?;
        let size = sides.map_or(made.size, |(height, width)| height.max(width));
        Ok(Made { input: input.into(), cases: 1, size, generated: None })
    }

    /// How many inputs each step of the schedule has. One case that a validator or the reference
    /// refuses would spoil a long input.
    fn repeats(self) -> usize {
        let Problem { inputs_are_legal, validator, generator, .. } = self.problem;
        let is_single = self.format.is_some_and(|format| format.most_cases() == 1);
        match generator.is_none() && (is_single || !inputs_are_legal || validator.is_some()) {
            true => FEW_CASES.len(),
            false => 1,
        }
    }

    fn of_families(self, format: &dyn Inputs, index: usize, seed: u64) -> Result<Made> {
        let (known, (least, most)) = (format.families(), format.sides().into_inner());
        let (lap, place) = (index / self.lap_length(), index % self.lap_length());
        let (repeats, mut seed) = (self.repeats(), seed);
        let (families, count, sides) = match SCHEDULE.get(place / repeats) {
            Some(&(side, count)) => {
                // Shaped families vary little when small, so the random ones get more turns.
                let turns =
                    |family: &FamilyInfo| vec![family.name; if family.is_random { 4 } else { 1 }];
                let count = if repeats > 1 { count.min(FEW_CASES[place % repeats]) } else { count };
                (known.iter().flat_map(turns).collect(), count, least..=side.clamp(least, most))
            }
            None => {
                let family = vec![known[place - SCHEDULE.len() * repeats].name];
                // The first lap has the cases of `test`, so that `stress` misses nothing that it finds.
                seed = if lap == 0 { 1 } else { seed };
                // The largest size itself is where arrays overflow, so every other lap has just that.
                if lap.is_multiple_of(2) {
                    (family, 1, most..=most)
                } else {
                    (family, 2, least..=most)
                }
            }
        };
        let (count, asked) = (count.min(format.most_cases()), *sides.end());
        let input =
            format.generate(&Recipe { families: &families, seed, count, sides })?.into_bytes();
        let cases =
            format.validate(&input).map_err(|it| anyhow!("it made an invalid input: {it}"))?;
        let side = |case| format.size_of(&case).map(|(height, width)| height.max(width));
        let longest = format.read_cases(&mut &input[..], None).flatten().filter_map(side).max();
        Ok(Made { input, cases, size: longest.unwrap_or(asked), generated: None })
    }
}
