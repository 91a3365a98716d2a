//! Decides what a program is given for a case, and what it owes in return.

use crate::suite::Case;
use anyhow::{anyhow, ensure, Context, Result};
use maze_judge::{
    terminal::shown,
    verdict::{Judgement, Referee, Verdict},
};
use maze_lab::{Lab, Recipe};
use std::time::{Duration, Instant};

/// The oracles are plain, and need many times an input's size in memory.
const ORACLE_MEGABYTES: usize = 32;

/// A failure is tried again this often, or for this long, before it is believed to repeat.
const RERUNS: usize = 12;
const RERUN_TIME: Duration = Duration::from_secs(1);

/// The inputs that a program answers for.
#[derive(Clone, Copy, PartialEq)]
pub enum Duty {
    /// Our solver reads files as they are, and refuses the invalid ones.
    Everything,
    /// So does its textbook method, but past the statement's limits it may run out or give up.
    Textbook,
    /// Another's program owes nothing beyond the statement.
    Statement,
}

/// One line of a suite.
pub struct Trial {
    pub suite: String,
    pub name: String,
    pub plan: Result<Plan>,
}

pub enum Plan {
    Run(Test),
    /// With the reason.
    Skip(String),
}

pub struct Test {
    pub input: Vec<u8>,
    /// `None` if the input must be refused.
    pub answer: Option<Vec<u8>>,
    pub origin: Origin,
    /// Whether `input` was rewritten in the statement's exact form.
    pub was_tidied: bool,
    rules: Rules,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Files,
    /// A file that the oracle answered.
    InputFile,
    /// Built in or generated, so that the user has no file to look at.
    Memory,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub lab: Option<&'static dyn Lab>,
    pub duty: Duty,
    /// Whether the files were given with `--cases`, and are not the problem's own.
    pub are_users_files: bool,
}

/// The case just as it is, for a program that owes everything.
pub fn as_saved(case: &Case) -> Trial {
    Rules { lab: None, duty: Duty::Everything, are_users_files: false }.trial(case)
}

/// The largest case of each family.
pub fn largest(lab: &'static dyn Lab) -> impl Iterator<Item = Trial> {
    let rules = Rules { lab: Some(lab), duty: Duty::Everything, are_users_files: false };
    lab.families().into_iter().map(move |family| {
        let plan = lab.largest(family.name).and_then(|input| {
            let (answer, input) = (Some(lab.answers(input.as_bytes())?.into()), input.into());
            Ok(Plan::Run(Test { input, answer, origin: Origin::Memory, was_tidied: false, rules }))
        });
        Trial { suite: "largest".into(), name: format!("largest/{}", family.name), plan }
    })
}

impl Rules {
    pub fn trial(self, case: &Case) -> Trial {
        Trial { suite: case.suite.clone(), name: shown(&case.input), plan: self.plan(case) }
    }

    fn plan(self, case: &Case) -> Result<Plan> {
        if case.must_be_refused && self.duty == Duty::Statement {
            return Ok(Plan::Skip("it is meant to be refused".into()));
        }
        let (mut input, mut was_tidied) = (case.read_input()?, false);
        if let (Duty::Statement, Some(lab)) = (self.duty, self.lab) {
            let tidied = lab.tidy(&input).map_err(|fault| {
                anyhow!("it cannot be read as an input: line {}: {}", fault.line, fault.rule)
            })?;
            if let Some(breach) = tidied.breach.filter(|_| !self.are_users_files) {
                return Ok(Plan::Skip(breach.rule));
            }
            was_tidied = tidied.text.as_bytes() != input;
            input = tidied.text.into();
        }
        let needs_oracle = self.are_users_files && case.answer.is_none() && !case.must_be_refused;
        let mut origin = if case.is_built_in() { Origin::Memory } else { Origin::Files };
        let answer = match self.lab {
            Some(lab) if needs_oracle => {
                origin = Origin::InputFile;
                Some(
                    oracle(lab, &input)
                        .context("it has no answer file, and the oracle refuses it")?,
                )
            }
            Some(lab) => {
                case.read_answer()?.map(|saved| with_its_ending(lab, saved)).transpose()?
            }
            None => case.read_answer()?,
        };
        Ok(Plan::Run(Test { input, answer, origin, was_tidied, rules: self }))
    }
}

/// Editors and web pages drop an answer's last line ends, of which a problem may have several.
pub fn with_its_ending(lab: &dyn Lab, mut answer: Vec<u8>) -> Result<Vec<u8>> {
    let (families, least) = ([lab.families()[0].name], *lab.sides().start());
    let example = Recipe { families: &families, seed: 1, count: 1, sides: least..=least };
    let example = lab.answers(lab.generate(&example)?.as_bytes())?;
    let ending = |text: &[u8]| text.iter().rev().take_while(|&&byte| byte == b'\n').count();
    if !answer.is_empty() {
        let missing = ending(example.as_bytes()).saturating_sub(ending(&answer));
        answer.resize(answer.len() + missing, b'\n');
    }
    Ok(answer)
}

fn oracle(lab: &dyn Lab, input: &[u8]) -> Result<Vec<u8>> {
    ensure!(input.len() <= ORACLE_MEGABYTES << 20, "it is larger than {ORACLE_MEGABYTES} MB");
    Ok(lab.answers(input)?.into())
}

impl Test {
    pub fn judge(&self, referee: Referee) -> Result<Judgement> {
        let judgement = referee.judge(&self.input, self.answer.as_deref())?;
        // With no lab, only the program can tell that the answer has lost its last line end.
        let is_cut_short = |answer: &Vec<u8>| {
            !answer.ends_with(b"\n") && judgement.output.strip_suffix(b"\n") == Some(answer)
        };
        if self.rules.lab.is_none() && self.answer.as_ref().is_some_and(is_cut_short) {
            return referee.judge(&self.input, Some(&judgement.output));
        }
        Ok(judgement)
    }

    /// The rule of the statement that the input breaks, if that excuses this failure.
    pub fn excuse(&self, failure: &Judgement) -> Option<String> {
        let can_be_excused = match self.rules.duty {
            Duty::Everything => false,
            Duty::Textbook => ran_out(failure.verdict) || failure.reason.contains("--method fast"),
            Duty::Statement => !failure.is_whatever_the_input,
        };
        let lab = self.rules.lab.filter(|_| can_be_excused)?;
        Some(lab.tidy(&self.input).ok()?.breach?.rule)
    }

    /// Whether the oracle finds the output right, so that it is the answer file that is wrong.
    pub fn oracle_accepts(&self, failure: &Judgement) -> bool {
        let has_wrong_output = self.origin == Origin::Files && ran_to_its_end(failure.verdict);
        self.rules.lab.filter(|_| has_wrong_output && self.answer.is_some()).is_some_and(|lab| {
            oracle(lab, &self.input)
                .is_ok_and(|answer| lab.check(&self.input, &answer, &failure.output).is_none())
        })
    }
}

/// Whether the program ran out of time or memory. A loop that allocates may do either first.
pub fn ran_out(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
}

pub fn ran_to_its_end(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::WrongAnswer | Verdict::PresentationError | Verdict::Accepted)
}

/// Whether a program that has failed an input passes it when `judge` runs it again.
pub fn is_flaky(judge: impl Fn() -> Result<Judgement>) -> Result<bool> {
    let started = Instant::now();
    for _ in (0..RERUNS).take_while(|&run| run == 0 || started.elapsed() < RERUN_TIME) {
        if judge()?.verdict == Verdict::Accepted {
            return Ok(true);
        }
    }
    Ok(false)
}
