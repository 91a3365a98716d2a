//! A problem as the commands see it: limits, tests, and whichever abilities it has.
//!
//! A lab, a description and the user's own programs each supply some of the abilities. The commands
//! work on bytes, and do not ask where one came from.

mod equip;
mod generator;
mod oracle;
mod rules;
mod series;
mod shrinking;
mod subject;

pub use generator::{Generated, Generator};
pub use oracle::{Answer, Oracle};
pub use rules::Tidy;
pub use series::{Made, Series};
pub use subject::{described, Subject};

use crate::{
    comparison::Comparison, helper::Helper, home::Home, listing::Listing, package::Package,
    settings::Settings,
};
use anyhow::{Context, Result};
use maze_compile::{judges::Judge, program::Program, verdict::Referee};
use maze_describe::Description;
use maze_lab::{Inputs, Lab, Recipe};
use maze_runner::{
    difference::Spacing,
    exit::OUR_FAULT,
    process::Limits,
    suite::{Case, Found},
    terminal::shown,
};

pub struct Problem {
    /// It names rows of the table, and the folder of saved failures.
    pub name: String,
    /// Whether it is a crate of the workspace.
    pub is_listed: bool,
    /// The flags, and what its crate and its package add to them.
    pub settings: Settings,
    pub limits: Limits,
    /// Whose stack and rule for white space apply.
    pub judge: Option<Judge>,
    /// The judges that have it.
    pub hosts: Vec<Judge>,
    /// Its own tests, the statement's sample among them.
    pub tests: Found,
    pub package: Option<Package>,
    pub lab: Option<&'static dyn Lab>,
    /// Why its lab is not used.
    pub lab_fault: Option<String>,
    pub description: Option<Description>,
    /// Whether the description was inferred from samples, and not read from a file.
    pub is_guessed: bool,
    generator: Option<Generator>,
    validator: Option<Helper>,
    pub oracle: Option<Oracle>,
    pub comparison: Comparison,
    /// Whether the inputs that it makes are known to keep the statement's rules.
    pub inputs_are_legal: bool,
}

impl Problem {
    /// A problem of which only the settings are known.
    pub fn unknown(name: String, judge: Option<Judge>, settings: Settings) -> Result<Self> {
        Ok(Self {
            name,
            is_listed: false,
            limits: settings.limits.limits()?,
            settings,
            judge,
            hosts: Vec::new(),
            tests: Found::default(),
            package: None,
            lab: None,
            lab_fault: None,
            description: None,
            is_guessed: false,
            generator: None,
            validator: None,
            oracle: None,
            comparison: Comparison::new(judge.map_or(Spacing::USUAL, Judge::spacing), None),
            inputs_are_legal: true,
        })
    }

    /// A problem of the workspace, as it is at `judge`.
    pub fn listed(
        home: &dyn Home,
        listing: &Listing,
        judge: Option<Judge>,
        flags: Settings,
    ) -> Result<Self> {
        let tests = home.suites(listing);
        // An oracle that fails the statement's own sample must give no verdict. A new problem's
        // lab does so until it is written.
        let disputed =
            listing.lab().and_then(|lab| tests.samples().find(|case| !agrees(lab, case)));
        let lab = listing.lab().filter(|_| disputed.is_none());
        let spacing =
            judge.or(listing.own_judge(&listing.name)).map_or(Spacing::Exact, Judge::spacing);
        Ok(Self {
            is_listed: true,
            hosts: listing.hosts(),
            lab_fault: disputed.map(|case| {
                format!("the oracle of {}/lab disagrees with {}", listing.name, shown(&case.input))
            }),
            tests,
            lab,
            oracle: lab.map(Oracle::Lab),
            comparison: Comparison::new(spacing, lab),
            ..Self::unknown(listing.name.clone(), judge, flags.or(&listing.settings_at(judge)))?
        })
    }

    /// Reads, makes, shrinks and draws its inputs case by case.
    pub fn format(&self) -> Option<&dyn Inputs> {
        let described = self.description.as_ref().map(|description| description as &dyn Inputs);
        self.lab.map(|lab| lab as &dyn Inputs).or(described)
    }

    /// The white space that is overlooked.
    pub fn spacing(&self) -> Spacing {
        self.comparison.leniency.spacing
    }

    pub fn referee<'a>(&'a self, program: &'a Program) -> Referee<'a> {
        Referee { program, checker: &self.comparison, limits: self.limits }
    }

    /// The answer to an input that was made or shrunk. `is_hurried` if a reference that is slow on it
    /// is more likely stuck than busy.
    pub fn answer(&self, input: &[u8], is_hurried: bool) -> Result<Answer> {
        let oracle = self.oracle.as_ref().context("nothing answers this problem's inputs")?;
        let answer = oracle.answer(input, is_hurried.then_some(self.limits.time / 2));
        if oracle.outranks_files() {
            answer.context(OUR_FAULT)
        } else {
            answer
        }
    }

    /// The input that holds no case, such as `0 0`.
    pub fn input_without_cases(&self) -> Option<String> {
        example(self.format()?, 0).ok()
    }

    /// Editors and web pages drop an answer's last line ends, of which a problem may have several.
    pub fn with_its_ending(&self, mut answer: Vec<u8>) -> Vec<u8> {
        let ending = |text: &[u8]| text.iter().rev().take_while(|&&byte| byte == b'\n').count();
        let right = self.lab.and_then(|lab| lab.answers(example(lab, 1).ok()?.as_bytes()).ok());
        if let Some(right) = right.filter(|_| !answer.is_empty()) {
            let missing = ending(right.as_bytes()).saturating_sub(ending(&answer));
            answer.resize(answer.len() + missing, b'\n');
        }
        answer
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
    ours.is_ok_and(|ours| {
        !Comparison::new(Spacing::Exact, Some(lab)).contradict(&input, &ours.text, &saved)
    })
}
