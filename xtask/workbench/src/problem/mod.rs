//! A problem as the commands see it: limits, tests, and whichever abilities it has.
//!
//! A lab, a description and the user's own programs each supply some of the abilities. The commands
//! work on bytes, and do not ask where one came from.

mod comparison;
mod flags;
mod generator;
mod helper;
mod oracle;
mod rules;
mod series;
mod shrinking;

pub use comparison::Comparison;
pub use flags::{described, Answering, Making, Subject};
pub use helper::{HelperFault, Role};
pub use oracle::{ours, Answer, Oracle};
pub use rules::Tidy;
pub use series::Made;

use crate::{
    home::Home,
    listing::Listing,
    suite::{Case, Found},
};
use anyhow::{Context, Result};
use comparison::Method;
use generator::Generator;
use helper::Helper;
use maze_compile::{judges::Judge, program::Program, verdict::Referee};
use maze_lab::{Inputs, Lab, Recipe, Reply};
use maze_runner::{difference::Spacing, process::Limits, terminal::shown};
use std::{ops::Deref, time::Duration};

/// For a problem that states none.
const USUAL_LIMITS: Limits = Limits { time: Duration::from_secs(2), memory: 256 << 20 };

/// A lab is borrowed for ever, and a description is owned.
pub type Format = Box<dyn Deref<Target = dyn Inputs> + Sync>;

pub struct Problem {
    /// It names rows of the table, and the folder of saved failures.
    pub name: String,
    pub limits: Limits,
    /// Whose rule for white space applies.
    pub judge: Option<Judge>,
    /// The judges that have it.
    pub hosts: Vec<Judge>,
    /// Its own tests, the statement's sample among them.
    pub tests: Found,
    /// Reads, makes, shrinks and draws its inputs case by case.
    format: Option<Format>,
    generator: Option<Generator>,
    validator: Option<Helper>,
    pub oracle: Option<Oracle>,
    pub comparison: Comparison,
    mistakes: Option<&'static dyn Lab>,
    /// Whether the inputs that it makes are known to keep the statement's rules.
    pub inputs_are_legal: bool,
    /// The rules that they keep instead.
    pub assumptions: Vec<String>,
    /// Why its lab is not used.
    pub lab_fault: Option<String>,
}

impl Problem {
    /// A problem of which nothing is known.
    fn unknown(name: String, judge: Option<Judge>) -> Self {
        Self {
            name,
            limits: USUAL_LIMITS,
            judge,
            hosts: Vec::new(),
            tests: Found::default(),
            format: None,
            generator: None,
            validator: None,
            oracle: None,
            comparison: Comparison {
                method: Method::Text,
                spacing: judge.map_or(Spacing::USUAL, Judge::spacing),
            },
            mistakes: None,
            inputs_are_legal: true,
            assumptions: Vec::new(),
            lab_fault: None,
        }
    }

    /// A problem of the workspace, as it is at `judge`.
    pub fn listed(home: &dyn Home, listing: &Listing, judge: Option<Judge>) -> Result<Self> {
        let tests = home.suites(listing);
        // Nobody should be blamed on the word of an oracle that fails the statement's own example.
        // A new problem's lab does so until it is written.
        let disputed =
            listing.lab().and_then(|lab| tests.samples().find(|case| !agrees(lab, case)));
        let lab = listing.lab().filter(|_| disputed.is_none());
        Ok(Self {
            limits: listing.limits(judge)?,
            hosts: listing.hosts(),
            lab_fault: disputed.map(|case| {
                format!("the oracle of {}/lab disagrees with {}", listing.name, shown(&case.input))
            }),
            tests,
            format: lab.map(|lab| Box::new(lab as &dyn Inputs) as Format),
            oracle: lab.map(Oracle::Lab),
            comparison: Comparison {
                spacing: judge.map_or(Spacing::Exact, Judge::spacing),
                ..Comparison::of_lab(lab)
            },
            mistakes: lab,
            ..Self::unknown(listing.name.clone(), judge)
        })
    }

    pub fn format(&self) -> Option<&dyn Inputs> {
        self.format.as_deref().map(Deref::deref)
    }

    /// The white space that is overlooked.
    pub fn spacing(&self) -> Spacing {
        self.comparison.spacing
    }

    pub fn referee<'a>(&'a self, program: &'a Program) -> Referee<'a> {
        Referee { program, checker: &self.comparison, limits: self.limits }
    }

    /// The answer to an input that was made or shrunk. `is_hurried` if a reference that is slow on it
    /// is more likely stuck than busy.
    pub fn answer(&self, input: &[u8], is_hurried: bool) -> Result<Answer> {
        let oracle = self.oracle.as_ref().context("nothing answers this problem's inputs")?;
        let answer = || oracle.answer(input, is_hurried.then_some(self.limits.time / 2));
        if oracle.outranks_files() {
            ours(answer)
        } else {
            answer()
        }
    }

    /// Lets a generator keep to the sizes that the reference can answer.
    pub fn was_answered_in(&self, made: &Made, time: Duration) {
        if let (Some(generator), Some(size)) = (&self.generator, made.size) {
            generator.was_answered_in(size, time);
        }
    }

    pub fn has_constant_generator(&self) -> bool {
        self.generator.as_ref().is_some_and(Generator::is_constant)
    }

    /// The input that holds no case, such as `0 0`.
    pub fn input_without_cases(&self) -> Option<String> {
        example(self.format()?, 0).ok()
    }

    /// Editors and web pages drop an answer's last line ends, of which a problem may have several.
    pub fn with_its_ending(&self, mut answer: Vec<u8>) -> Vec<u8> {
        let ending = |text: &[u8]| text.iter().rev().take_while(|&&byte| byte == b'\n').count();
        let right =
            self.mistakes.and_then(|lab| lab.answers(example(lab, 1).ok()?.as_bytes()).ok());
        if let Some(right) = right.filter(|_| !answer.is_empty()) {
            let missing = ending(right.as_bytes()).saturating_sub(ending(&answer));
            answer.resize(answer.len() + missing, b'\n');
        }
        answer
    }

    /// The known mistakes that explain why the program that `run` runs fails on `input`.
    pub fn likely_mistakes(
        &self,
        input: &[u8],
        run: &mut dyn FnMut(&str) -> Reply,
    ) -> Result<Vec<&'static str>> {
        let (Some(lab), Ok(input)) = (self.mistakes, std::str::from_utf8(input)) else {
            return Ok(Vec::new());
        };
        ours(|| Ok(lab.likely_mistakes(input, run)))
    }
}

/// An input of `count` of the smallest cases.
fn example(format: &dyn Inputs, count: usize) -> Result<String> {
    let (families, least) = ([format.families()[0].name], *format.sides().start());
    format.generate(&Recipe { families: &families, seed: 1, count, sides: least..=least })
}

fn agrees(lab: &'static dyn Lab, case: &Case) -> bool {
    // A sample that cannot be read is reported where it is run.
    let (Ok(input), Ok(Some(saved))) = (case.read_input(), case.read_answer()) else { return true };
    let ours = Oracle::Lab(lab).answer(&input, None);
    ours.is_ok_and(|ours| !Comparison::of_lab(Some(lab)).contradict(&input, &ours.text, &saved))
}
