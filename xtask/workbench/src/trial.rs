//! Decides what a program is given for a case, and what it must print.

use crate::{
    comparison::{Comparison, WithoutAnswer},
    home::InputScope,
    problem::{Oracle, Problem, Tidy},
};
use anyhow::{bail, Result};
use maze_compile::verdict::{Judgement, Referee};
use maze_runner::{
    difference::Checker,
    files,
    process::Ending,
    suite::{Case, Trust},
    terminal::shown,
    Verdict,
};
use std::time::{Duration, Instant};

/// An input of up to this many bytes takes no time, even with checks.
pub const SMALL: usize = 16 << 10;
/// A failure is tried again this often, or for this long, before it is believed to repeat.
const RERUNS: usize = 12;
const RERUN_TIME: Duration = Duration::from_secs(1);

pub enum Preparation {
    Ready(Box<Test>),
    /// With the reason.
    Skip(String),
    /// A helper or the machine has failed, so the command cannot go on.
    Abandon(anyhow::Error),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Expectation {
    #[default]
    Answer,
    Refusal,
    /// Nothing gives the answer.
    Unknown,
}

#[derive(Clone, Default)]
pub struct Test {
    pub input: Vec<u8>,
    /// Empty unless an answer is expected.
    pub answer: Vec<u8>,
    pub expects: Expectation,
    /// In place of the referee's own.
    pub comparison: Option<Comparison>,
    /// Whether it is built in or generated, so that the user has no file to look at.
    pub is_unseen: bool,
    /// Whether the oracle gave the answer because no file has it.
    pub was_answered_by_oracle: bool,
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
    pub scope: InputScope,
    /// Whether the files were given with `--cases`, and are not the problem's own.
    pub are_users_files: bool,
}

/// Where a test comes from. Nothing is read or answered until it is its turn.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    Case(&'a Case),
    /// The largest case of this family.
    Largest(&'static str),
}

impl Origin<'_> {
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
    /// An error is the test's own fault.
    pub fn prepare(self, origin: Origin) -> Result<Preparation> {
        match (origin, self.problem.format()) {
            (Origin::Case(case), _) => self.prepare_case(case),
            (Origin::Largest(family), Some(format)) => {
                let input = format.largest(family)?.into_bytes();
                let answer = self.problem.answer(&input, false)?.text;
                Ok(Preparation::Ready(
                    Test { input, answer, is_unseen: true, ..Test::default() }.into(),
                ))
            }
            (Origin::Largest(_), None) => bail!("the problem has no families"),
        }
    }

    fn prepare_case(self, case: &Case) -> Result<Preparation> {
        if case.must_be_refused && self.scope == InputScope::Statement {
            return Ok(Preparation::Skip("it is meant to be refused".into()));
        }
        let comparison = match self.problem.comparison_for(&case.input) {
            Ok(comparison) => Some(comparison),
            Err(error) => return Ok(Preparation::Abandon(error)),
        };
        let (input, is_unseen) = (case.read_input()?, case.is_built_in());
        let mut test = Test { input, comparison, is_unseen, ..Test::default() };
        if self.scope == InputScope::Statement {
            let Tidy { input, breach } = self.problem.tidy(&test.input)?;
            if let Some(rule) = breach.as_ref().filter(|_| !self.are_users_files) {
                return Ok(Preparation::Skip(rule.clone()));
            }
            let differs = input != test.input;
            test.was_tidied = differs && self.problem.format().is_some();
            test.had_crlf = self.are_users_files && differs && files::has_crlf(&test.input);
            (test.input, test.breach) = (input, breach);
        }
        if case.must_be_refused {
            test.expects = Expectation::Refusal;
            return Ok(Preparation::Ready(test.into()));
        }
        self.answered(case, test)
    }

    /// An answer file may be what a wrong program printed, so a lab's oracle is always asked.
    fn answered(self, case: &Case, mut test: Test) -> Result<Preparation> {
        let Self { problem, .. } = self;
        let may_lack_file = self.are_users_files || problem.settings.answering.reference.is_some();
        let mut saved =
            if may_lack_file && case.answer.is_none() { None } else { case.read_answer()? };
        // An empty `.out` file counts as no answer.
        let may_be_unwritten =
            case.trust != Trust::Full && (may_lack_file || problem.oracle.is_some());
        if saved.take_if(|saved| may_be_unwritten && saved.trim_ascii().is_empty()).is_some() {
            test.empty_file = case.answer.as_deref().map(shown);
        }
        let is_in_doubt = saved.is_none() || case.trust == Trust::Scratch;
        let oracle = problem.oracle.as_ref().filter(|it| it.outranks_files() || is_in_doubt);
        let ruling = oracle.map(|oracle| oracle.answer(&test.input, None));
        test.answer = match (ruling, saved) {
            (Some(Ok(ruling)), Some(saved)) => {
                let is_wrong = problem.comparison.contradict(&test.input, &ruling.text, &saved);
                test.wrong_file = case.answer.as_deref().filter(|_| is_wrong).map(shown);
                ruling.text
            }
            (Some(Ok(ruling)), None) => {
                test.was_answered_by_oracle = case.answer.is_none() || !ruling.text.is_empty();
                ruling.text
            }
            (_, Some(saved)) => problem.with_its_ending(saved),
            (Some(Err(error)), None) if oracle.is_some_and(Oracle::outranks_files) => {
                bail!("it has no answer file, and the oracle refuses it: {error:#}")
            }
            (Some(Err(error)), None) => return Ok(Preparation::Abandon(error)),
            (None, None) => {
                test.expects = Expectation::Unknown;
                Vec::new()
            }
        };
        Ok(Preparation::Ready(test.into()))
    }

    /// The rule of the statement that the input breaks, if that excuses this failure.
    pub fn excuse(self, test: &Test, failure: &Judgement) -> Option<String> {
        match self.scope {
            InputScope::Everything => None,
            // It refuses a side that is too long for it as it refuses any input.
            InputScope::Textbook
                if ran_out(failure.verdict) || failure.ending == Ending::Exited(1) =>
            {
                self.problem.tidy(&test.input).ok()?.breach
            }
            InputScope::Textbook => None,
            InputScope::Statement => test.breach.clone().filter(|_| !failure.calls_freopen),
        }
    }
}

impl Test {
    pub fn known_answer(&self) -> Option<&[u8]> {
        (self.expects == Expectation::Answer).then_some(&self.answer)
    }

    pub fn judge(&self, referee: Referee) -> Result<Judgement> {
        let without_answer = self.comparison.as_ref().map(WithoutAnswer);
        let checker: &dyn Checker = match (&self.comparison, &without_answer) {
            (_, Some(checker)) if self.expects == Expectation::Unknown => checker,
            (Some(checker), _) => checker,
            (None, _) => referee.checker,
        };
        let answer = (self.expects != Expectation::Refusal).then_some(&self.answer[..]);
        Referee { checker, ..referee }.judge(&self.input, answer)
    }

    /// Whether an output that was not refused is known to be right.
    pub fn confirms(&self, output: &[u8]) -> bool {
        let checker = self.comparison.as_ref().and_then(|it| it.checker.as_ref());
        self.expects != Expectation::Unknown
            || (self.empty_file.is_some() && output.trim_ascii().is_empty())
            || checker.is_some_and(|checker| checker.accepts_without_answer(&self.input, output))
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
