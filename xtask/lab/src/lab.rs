//! A problem's tools, on text, so that callers need not know its type of case.

use crate::{
    cases::{frame, Format},
    check::{self, Mismatch},
    diagnosis::{self, Known},
    dice::Dice,
    draw,
    family::{FamilyInfo, Workload},
    generate::{self, Recipe},
    inputs::{Inputs, Part, View},
    picture::Picture,
    problem::{Framing, Problem},
    reply::Reply,
    validate::{self, Tidied},
    violation::Violation,
};
use anyhow::Result;
use maze_core::Source;
use std::ops::RangeInclusive;

/// The tools for one problem: those for its inputs, and those that need its oracle.
pub trait Lab: Inputs {
    /// The solver's package name.
    fn name(&self) -> &'static str;

    /// The largest side that the solver takes.
    fn side_limit(&self) -> usize;

    /// One input whose cases go beyond the statement, and which may be wrong as a whole.
    fn generate_unruly(&self, seed: u64, count: usize, sides: RangeInclusive<usize>) -> String;

    /// The benchmark's shapes of input.
    fn workloads(&self) -> &'static [Workload];

    /// The input of one of [`Lab::workloads`], with `1 / divisor` of its cases.
    fn workload_input(&self, workload: &Workload, seed: u64, divisor: usize) -> Result<String>;

    /// The oracle's output.
    fn answers(&self, input: &[u8]) -> Result<String>;

    /// The first case for which `output` is not as right as `expected`.
    fn check(&self, input: &[u8], expected: &[u8], output: &[u8]) -> Option<Mismatch>;

    /// The sentence of each mistake that can be named.
    fn mistakes(&self) -> Vec<&'static str>;

    /// The mistakes that a program's replies prove. The first is why it fails on `input`.
    fn likely_mistakes(&self, input: &str, run: &mut dyn FnMut(&str) -> Reply)
        -> Vec<&'static str>;
}

impl<P: Problem> Inputs for P {
    fn sides(&self) -> RangeInclusive<usize> {
        P::SIDES
    }

    fn holds_one_case(&self) -> bool {
        matches!(P::FRAMING, Framing::Single)
    }

    fn families(&self) -> Vec<FamilyInfo> {
        P::FAMILIES.iter().map(|family| family.info).collect()
    }

    fn generate(&self, recipe: &Recipe) -> Result<String> {
        generate::input::<P>(recipe)
    }

    fn validate(&self, input: &[u8]) -> Result<usize, Violation> {
        validate::input(Format::of::<P>(), input)
    }

    fn tidy(&self, input: &[u8]) -> Result<Tidied, Violation> {
        validate::tidy(Format::of::<P>(), input)
    }

    fn parts(&self, input: &[u8]) -> Result<Vec<Part>, Violation> {
        Ok(Format::of::<P>().parts(input)?)
    }

    fn shrink(&self, input: &str, fails: &mut dyn FnMut(&str) -> Option<bool>) -> Result<String> {
        Ok(Format::of::<P>().shrink(input, fails)?)
    }

    fn picture(&self, source: &mut dyn Source, number: usize, view: View) -> Result<Picture> {
        draw::case(Format::of::<P>(), source, number, view)
    }
}

impl<P: Problem> Lab for P {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn side_limit(&self) -> usize {
        P::SIDE_LIMIT
    }

    fn generate_unruly(&self, seed: u64, count: usize, sides: RangeInclusive<usize>) -> String {
        let mut dice = Dice::new(seed);
        let case = |_| {
            let (height, width) = (dice.within(sides.clone()), dice.within(sides.clone()));
            P::write(&P::unruly(&mut dice, height, width))
        };
        frame(P::FRAMING, count, &mut (0..count).map(case))
    }

    fn workloads(&self) -> &'static [Workload] {
        P::WORKLOADS
    }

    fn workload_input(&self, workload: &Workload, seed: u64, divisor: usize) -> Result<String> {
        generate::workload::<P>(workload, seed, divisor)
    }

    fn answers(&self, input: &[u8]) -> Result<String> {
        check::answers(Format::of::<P>(), input)
    }

    fn check(&self, input: &[u8], expected: &[u8], output: &[u8]) -> Option<Mismatch> {
        check::first_mismatch(Format::of::<P>(), input, expected, output)
    }

    fn mistakes(&self) -> Vec<&'static str> {
        diagnosis::sentences(Known::of::<P>())
    }

    fn likely_mistakes(
        &self,
        input: &str,
        run: &mut dyn FnMut(&str) -> Reply,
    ) -> Vec<&'static str> {
        diagnosis::likely_mistakes(Known::of::<P>(), input, run)
    }
}
