//! Decides what a program is given for a case, and what it owes in return.

use crate::{
    files,
    problem::{Oracle, Problem, Tidy},
    suite::{Case, Trust},
};
use anyhow::{bail, Result};
use maze_compile::verdict::{Judgement, Referee};
use maze_runner::{process::Ending, terminal::shown, Verdict};
use std::time::{Duration, Instant};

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

pub enum Plan {
    Run(Test),
    /// With the reason.
    Skip(String),
    /// The reference or the machine has failed, so the command cannot go on.
    Abandon(anyhow::Error),
}

#[derive(Clone, Default)]
pub struct Test {
    pub input: Vec<u8>,
    /// `None` if the input must be refused.
    pub answer: Option<Vec<u8>>,
    /// Whether it is built in or generated, so that the user has no file to look at.
    pub is_unseen: bool,
    /// Whether no file has its answer.
    pub was_unanswered: bool,
    /// Its answer file, if that is empty and nothing can tell whether it is meant to be.
    pub empty_file: Option<String>,
    /// Its answer file, if the oracle contradicts that.
    pub wrong_file: Option<String>,
    /// Whether `input` was rewritten in the statement's form, and whether it was saved with CRLF.
    pub was_tidied: bool,
    pub had_crlf: bool,
    /// The first of the statement's rules that it breaks.
    pub breach: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub problem: &'a Problem,
    pub duty: Duty,
    /// Whether the files were given with `--cases`, and are not the problem's own.
    pub are_users_files: bool,
}

/// What a suite's line is made from. Nothing is read or answered until it is its turn.
#[derive(Clone, Copy)]
pub enum Entry<'a> {
    Case(&'a Case),
    /// The largest case of this family.
    Largest(&'static str),
}

impl Entry<'_> {
    pub fn suite(&self) -> &str {
        match self {
            Self::Case(case) => &case.suite,
            Self::Largest(_) => "largest",
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Case(case) => shown(&case.input),
            Self::Largest(family) => format!("largest/{family}"),
        }
    }
}

impl Rules<'_> {
    pub fn plan(self, entry: Entry) -> Result<Plan> {
        match (entry, self.problem.format()) {
            (Entry::Case(case), _) => self.plan_case(case),
            (Entry::Largest(family), Some(format)) => {
                let input = format.largest(family)?.into_bytes();
                let answer = Some(self.problem.answer(&input, false)?.text);
                Ok(Plan::Run(Test { input, answer, is_unseen: true, ..Test::default() }))
            }
            (Entry::Largest(_), None) => bail!("the problem has no families"),
        }
    }

    fn plan_case(self, case: &Case) -> Result<Plan> {
        if case.must_be_refused && self.duty == Duty::Statement {
            return Ok(Plan::Skip("it is meant to be refused".into()));
        }
        let (input, is_unseen) = (case.read_input()?, case.is_built_in());
        let mut test = Test { input, is_unseen, ..Test::default() };
        if self.duty == Duty::Statement {
            let Tidy { input, breach } = self.problem.tidy(&test.input)?;
            if let Some(rule) = breach.as_ref().filter(|_| !self.are_users_files) {
                return Ok(Plan::Skip(rule.clone()));
            }
            let differs = input != test.input;
            test.was_tidied = differs && self.problem.format().is_some();
            test.had_crlf = self.are_users_files && differs && files::has_crlf(&test.input);
            (test.input, test.breach) = (input, breach);
        }
        if case.must_be_refused {
            return Ok(Plan::Run(test));
        }
        self.answered(case, test)
    }

    /// An answer file may be what a wrong program printed, so a lab's oracle is always asked.
    fn answered(self, case: &Case, mut test: Test) -> Result<Plan> {
        let Self { problem, .. } = self;
        let has_no_file = self.are_users_files && case.answer.is_none();
        let saved = if has_no_file { None } else { case.read_answer()? };
        let is_blank = |saved: &Vec<u8>| case.trust != Trust::Full && saved.trim_ascii().is_empty();
        if self.are_users_files && problem.oracle.is_none() && saved.as_ref().is_some_and(is_blank)
        {
            test.empty_file = case.answer.as_deref().map(shown);
        }
        let saved = saved.filter(|saved| problem.oracle.is_none() || !is_blank(saved));
        let is_in_doubt = saved.is_none() || case.trust == Trust::Scratch;
        let oracle = problem.oracle.as_ref().filter(|it| it.outranks_files() || is_in_doubt);
        let ruling = oracle.map(|oracle| oracle.answer(&test.input, None));
        test.answer = Some(match (ruling, saved) {
            (Some(Ok(ruling)), Some(saved)) => {
                let is_wrong = problem.comparison.contradict(&test.input, &ruling.text, &saved);
                test.wrong_file = case.answer.as_deref().filter(|_| is_wrong).map(shown);
                ruling.text
            }
            (Some(Ok(ruling)), None) => {
                test.was_unanswered = case.answer.is_none() || !ruling.text.is_empty();
                ruling.text
            }
            (_, Some(saved)) => problem.with_its_ending(saved),
            (Some(Err(error)), None) if oracle.is_some_and(Oracle::outranks_files) => {
                bail!("it has no answer file, and the oracle refuses it: {error:#}")
            }
            (Some(Err(error)), None) => return Ok(Plan::Abandon(error)),
            (None, None) => {
                return Ok(Plan::Skip("it has no answer; --reference gives one".into()))
            }
        });
        Ok(Plan::Run(test))
    }

    /// The rule of the statement that the input breaks, if that excuses this failure.
    pub fn excuse(self, test: &Test, failure: &Judgement) -> Option<String> {
        match self.duty {
            Duty::Everything => None,
            // It refuses a side that is too long for it as it refuses any input.
            Duty::Textbook if ran_out(failure.verdict) || failure.ending == Ending::Exited(1) => {
                self.problem.tidy(&test.input).ok()?.breach
            }
            Duty::Textbook => None,
            Duty::Statement => test.breach.clone().filter(|_| !failure.is_whatever_the_input),
        }
    }
}

impl Test {
    pub fn judge(&self, referee: Referee) -> Result<Judgement> {
        referee.judge(&self.input, self.answer.as_deref())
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
