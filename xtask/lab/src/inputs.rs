//! What can be done with a problem's inputs, short of answering them.

use crate::{
    family::FamilyInfo, generate::Recipe, picture::Picture, validate::Tidied, violation::Violation,
};
use anyhow::Result;
use maze_core::Source;
use std::ops::RangeInclusive;

/// Makes, checks, shrinks and draws a problem's inputs. A lab does so, and so does a description.
pub trait Inputs: Sync {
    /// The sides of generated cases that keep to the rules.
    fn sides(&self) -> RangeInclusive<usize>;

    /// Whether an input holds exactly one case.
    fn holds_one_case(&self) -> bool;

    /// The most cases that a search should put into one input. `generate` makes as many as asked.
    fn most_cases(&self) -> usize {
        if self.holds_one_case() {
            1
        } else {
            usize::MAX
        }
    }

    /// The named kinds of case.
    fn families(&self) -> Vec<FamilyInfo>;

    /// One input. The same recipe gives the same bytes on every platform.
    fn generate(&self, recipe: &Recipe) -> Result<String>;

    /// One case of a family at the largest size, and always the same one.
    fn largest(&self, family: &str) -> Result<String> {
        let side = *self.sides().end();
        self.generate(&Recipe { families: &[family], seed: 1, count: 1, sides: side..=side })
    }

    /// Checks the exact format and the rules, and returns the number of cases.
    fn validate(&self, input: &[u8]) -> Result<usize, Violation>;

    /// Rewrites an untidy input in the exact format. The error is why it cannot be read.
    fn tidy(&self, input: &[u8]) -> Result<Tidied, Violation>;

    /// Each case of an input on its own.
    fn parts(&self, input: &[u8]) -> Result<Vec<Part>, Violation>;

    /// A simpler valid input that `fails`, which returns `None` to stop the search.
    fn shrink(&self, input: &str, fails: &mut dyn FnMut(&str) -> Option<bool>) -> Result<String>;

    /// Draws case `number`, counted from 1, reading no further than it must.
    fn picture(&self, source: &mut dyn Source, number: usize, view: View) -> Result<Picture>;
}

/// One case of an input.
pub struct Part {
    /// A whole input that holds just this case.
    pub input: String,
    /// Its grid's height and width, if it has a grid.
    pub sides: Option<(usize, usize)>,
}

/// What a picture shows of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// The case, with its solution where that is known.
    Solution,
    /// What the textbook method keeps as it searches.
    Search,
}
