//! Runs the program on cases, and compares its replies with predictions.

use super::probe::Probes;
use crate::{any_case::Case, cases::frame, mistake::Prediction, reply::Reply};

/// The fewest wrong answers that a mistake must explain.
pub const SEVERAL: usize = 4;

/// An input, and what the program did with it.
#[derive(Clone)]
pub struct Observation {
    pub cases: Vec<Case>,
    pub reply: Reply,
}

impl Observation {
    pub fn output(&self) -> Option<&[u8]> {
        match &self.reply {
            Reply::Printed(output) => Some(output),
            Reply::Crashed | Reply::Unfinished => None,
        }
    }

    /// Whether a program that behaves as `predict` says could have given this reply.
    pub fn fits(&self, predict: &dyn Fn(&Case, usize) -> Prediction) -> bool {
        let mut rest = self.output();
        for (case, number) in self.cases.iter().zip(1..) {
            match (predict(case, number), rest) {
                (Prediction::Prints(_), None) => {}
                (Prediction::Prints(answers), Some(output)) => match after_one_of(&answers, output)
                {
                    None => return false,
                    after => rest = after,
                },
                (Prediction::Stops, _) => break,
                (Prediction::Crashes, _) => return self.reply == Reply::Crashed,
                (Prediction::Unknown, _) => return true,
            }
        }
        rest.is_some_and(<[u8]>::is_empty)
    }

    pub fn is_right(&self) -> bool {
        self.fits(&|case, number| case.right(number))
    }

    /// How many cases at the start were answered rightly, and the output after theirs.
    pub fn right_start(&self) -> Option<(usize, &[u8])> {
        let mut rest = self.output()?;
        for (index, case) in self.cases.iter().enumerate() {
            let Prediction::Prints(answers) = case.right(index + 1) else { return None };
            let Some(after) = after_one_of(&answers, rest) else { return Some((index, rest)) };
            rest = after;
        }
        Some((self.cases.len(), rest))
    }
}

/// What follows the longest of `answers` that `output` starts with.
fn after_one_of<'a>(answers: &[String], output: &'a [u8]) -> Option<&'a [u8]> {
    let rests = answers.iter().filter_map(|answer| output.strip_prefix(answer.as_bytes()));
    rests.min_by_key(|rest| rest.len())
}

pub struct Trial<'a> {
    pub probes: Probes,
    /// The failure to explain.
    pub failure: Observation,
    program: &'a mut dyn FnMut(&str) -> Reply,
}

impl<'a> Trial<'a> {
    /// `None` unless the program fails on these cases.
    pub fn new(
        probes: Probes,
        cases: Vec<Case>,
        program: &'a mut dyn FnMut(&str) -> Reply,
    ) -> Option<Self> {
        let failure = Observation { cases: Vec::new(), reply: Reply::Unfinished };
        let mut trial = Self { probes, failure, program };
        trial.failure = trial.run(cases);
        (!trial.failure.is_right()).then_some(trial)
    }

    pub fn run(&mut self, cases: Vec<Case>) -> Observation {
        self.run_written(cases, &|case| case.text())
    }

    pub fn run_written(
        &mut self,
        cases: Vec<Case>,
        write: &dyn Fn(&Case) -> String,
    ) -> Observation {
        let input = frame(self.probes.format.framing, cases.len(), &mut cases.iter().map(write));
        Observation { reply: (self.program)(&input), cases }
    }
}
