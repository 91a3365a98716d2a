//! A problem's tools, on text, so that callers need not know its type of case.

use crate::{
    cases::{read_input, write_input, Reader},
    check::{self, Mismatch},
    diagnosis,
    dice::Dice,
    family::{FamilyInfo, Workload},
    generate::{self, Recipe},
    picture::{Picture, SIDE_LIMIT, SIDE_LIMIT_IN_WORDS},
    problem::Problem,
    reply::Reply,
    shrink,
    validate::{self, Tidied},
    violation::Violation,
};
use anyhow::{ensure, Context, Result};
use maze_core::Source;
use std::ops::RangeInclusive;

/// The tools for one problem.
pub trait Lab: Sync {
    /// The solver's package name.
    fn name(&self) -> &'static str;

    /// The sides of generated cases that keep to the statement.
    fn sides(&self) -> RangeInclusive<usize>;

    /// The largest side that the solver takes.
    fn side_limit(&self) -> usize;

    /// The named kinds of case.
    fn families(&self) -> Vec<FamilyInfo>;

    /// One input. The same recipe gives the same bytes on every platform.
    fn generate(&self, recipe: &Recipe) -> Result<String>;

    /// One case of a family at the statement's largest size, and always the same one.
    fn largest(&self, family: &str) -> Result<String> {
        let side = *self.sides().end();
        self.generate(&Recipe { families: &[family], seed: 1, count: 1, sides: side..=side })
    }

    /// One input whose cases go beyond the statement, and which may be wrong as a whole.
    fn generate_unruly(&self, seed: u64, count: usize, sides: RangeInclusive<usize>) -> String;

    /// The benchmark's shapes of input.
    fn workloads(&self) -> &'static [Workload];

    /// The input of one of [`Lab::workloads`], with `1 / divisor` of its cases.
    fn workload_input(&self, workload: &Workload, seed: u64, divisor: usize) -> Result<String>;

    /// Checks the statement's exact format and limits, and returns the number of cases.
    fn validate(&self, input: &[u8]) -> Result<usize, Violation>;

    /// Rewrites whatever the solver would read. The error is why it cannot be read.
    fn tidy(&self, input: &[u8]) -> Result<Tidied, Violation>;

    /// The oracle's output.
    fn answers(&self, input: &[u8]) -> Result<String>;

    /// The first case for which `output` is not as right as `expected`.
    fn check(&self, input: &[u8], expected: &[u8], output: &[u8]) -> Option<Mismatch>;

    /// A simpler valid input that `fails`, which returns `None` to stop the search.
    fn shrink(&self, input: &str, fails: &mut dyn FnMut(&str) -> Option<bool>) -> Result<String>;

    /// Every sentence that [`Lab::likely_mistake`] can give.
    fn mistakes(&self) -> Vec<&'static str>;

    /// The mistake that explains why a program fails on a shrunk input, if its replies prove one.
    fn likely_mistake(
        &self,
        input: &str,
        run: &mut dyn FnMut(&str) -> Reply,
    ) -> Option<&'static str>;

    /// Draws case `number`, counted from 1, reading no further than it must.
    fn picture(&self, source: &mut dyn Source, number: usize) -> Result<Picture>;
}

impl<P: Problem> Lab for P {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn sides(&self) -> RangeInclusive<usize> {
        P::SIDES
    }

    fn side_limit(&self) -> usize {
        P::SIDE_LIMIT
    }

    fn families(&self) -> Vec<FamilyInfo> {
        P::FAMILIES.iter().map(|family| family.info).collect()
    }

    fn generate(&self, recipe: &Recipe) -> Result<String> {
        generate::input::<P>(recipe)
    }

    fn generate_unruly(&self, seed: u64, count: usize, sides: RangeInclusive<usize>) -> String {
        let mut dice = Dice::new(seed);
        let case = |_| {
            let (height, width) = (dice.within(sides.clone()), dice.within(sides.clone()));
            P::unruly(&mut dice, height, width)
        };
        write_input::<P>(&(0..count).map(case).collect::<Vec<_>>())
    }

    fn workloads(&self) -> &'static [Workload] {
        P::WORKLOADS
    }

    fn workload_input(&self, workload: &Workload, seed: u64, divisor: usize) -> Result<String> {
        generate::workload::<P>(workload, seed, divisor)
    }

    fn validate(&self, input: &[u8]) -> Result<usize, Violation> {
        validate::input::<P>(input)
    }

    fn tidy(&self, input: &[u8]) -> Result<Tidied, Violation> {
        validate::tidy::<P>(input)
    }

    fn answers(&self, input: &[u8]) -> Result<String> {
        let answer = |(case, number)| {
            P::answer(case, number).with_context(|| format!("case {number} has no answer"))
        };
        read_input::<P>(input)?.iter().zip(1..).map(answer).collect()
    }

    fn check(&self, input: &[u8], expected: &[u8], output: &[u8]) -> Option<Mismatch> {
        check::first_mismatch::<P>(input, expected, output)
    }

    fn shrink(&self, input: &str, fails: &mut dyn FnMut(&str) -> Option<bool>) -> Result<String> {
        Ok(write_input::<P>(&shrink::cases::<P>(read_input::<P>(input.as_bytes())?, fails)))
    }

    fn mistakes(&self) -> Vec<&'static str> {
        diagnosis::sentences::<P>()
    }

    fn likely_mistake(
        &self,
        input: &str,
        run: &mut dyn FnMut(&str) -> Reply,
    ) -> Option<&'static str> {
        diagnosis::likely_mistake::<P>(input, run)
    }

    fn picture(&self, source: &mut dyn Source, number: usize) -> Result<Picture> {
        let is_typed = source.is_interactive();
        let mut reader = Reader::new::<P>(source)?;
        let missing = |count| format!("there is no case {number}: the input has {count}");
        for count in 0..number - 1 {
            reader.next::<P>()?.with_context(|| missing(count))?;
        }
        reader.input.limit_sides(SIDE_LIMIT, SIDE_LIMIT_IN_WORDS);
        let mut case = reader.next::<P>()?.with_context(|| missing(number - 1))?;
        // The shell would take the rest of a pasted input for commands.
        while is_typed && matches!(reader.next::<P>(), Ok(Some(_))) {}
        // A lab that reads its grid without `core`'s parser has got past the limit so far.
        let side = P::grid(&mut case).map_or(0, |grid| grid.width().max(grid.height()) as usize);
        ensure!(side <= SIDE_LIMIT, "case {number}: a side is {side}, but {SIDE_LIMIT_IN_WORDS}");
        P::picture(&case).with_context(|| format!("case {number}"))
    }
}
