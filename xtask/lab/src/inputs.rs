//! What can be done with a problem's inputs, short of answering them.

use crate::{
    dice::Dice,
    edit::Edit,
    family::FamilyInfo,
    grid::Size,
    picture::{Picture, CELL_LIMIT, SEARCH_CELL_LIMIT},
    shrink::{self, Fails},
    violation::Violation,
};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use maze_core::Source;
use std::{any::Any, ops::RangeInclusive, rc::Rc};

/// A case with its type hidden, so that the tools are compiled once and not for each problem.
pub type AnyCase = Rc<dyn Any>;

/// The cases of an input, read one at a time, since a case takes far more memory than its text.
pub type Cases<'a> = Box<dyn Iterator<Item = Result<AnyCase, Violation>> + 'a>;

/// The case behind an [`AnyCase`].
///
/// # Panics
///
/// If it is another problem's.
pub fn downcast<Case: 'static>(case: &AnyCase) -> &Case {
    case.downcast_ref().expect("a problem is given only its own cases")
}

/// Makes, checks, shrinks and draws a problem's inputs. A lab does so, and so does a description.
/// Each says how to handle one case, and the methods on whole inputs are written here.
pub trait Inputs: Sync {
    /// The sides of generated cases that keep to the rules.
    fn sides(&self) -> RangeInclusive<usize>;

    /// The largest side that can be generated.
    fn side_limit(&self) -> usize;

    /// Whether an input holds exactly one case.
    fn holds_one_case(&self) -> bool;

    /// The most cases that a search should put into one input. `generate` makes as many as asked.
    fn most_cases(&self) -> usize;

    /// The named kinds of case.
    fn families(&self) -> Vec<FamilyInfo>;

    /// A case of the family with this index.
    fn make_case(&self, family: usize, dice: &mut Dice, size: Size) -> AnyCase;

    /// Forgives an untidy input. The case with the number in `drawn` is refused at its size line if
    /// it is too large for that view.
    fn read_cases<'a>(&'a self, input: &'a mut dyn Source, drawn: Option<Drawn>) -> Cases<'a>;

    /// A whole input in the exact format.
    fn write_cases(&self, cases: &mut dyn Iterator<Item = AnyCase>) -> String;

    /// The size of a case's grid, if it has one.
    fn size_of(&self, case: &AnyCase) -> Option<Size>;

    /// Changes that simplify a case in steps of about `scale` rows, columns or lines.
    fn edits_of(&self, case: &AnyCase, scale: usize) -> Vec<Edit<AnyCase>>;

    /// Whether a program may be given this case. Edits need not keep it so.
    fn is_legal(&self, case: &AnyCase) -> bool;

    /// The picture of one case.
    fn draw_case(&self, case: &AnyCase, view: View) -> Result<Picture>;

    /// Checks the format and the rules, and returns the number of cases.
    fn validate(&self, input: &[u8]) -> Result<usize, Violation>;

    /// One input. The same recipe gives the same bytes on every platform.
    fn generate(&self, Recipe { families, seed, count, sides }: &Recipe) -> Result<String> {
        let (least, most) = (*self.sides().start(), self.side_limit());
        let fits = least <= *sides.start() && !sides.is_empty() && *sides.end() <= most;
        ensure!(fits, "the size must be from {least} to {most}");
        ensure!(!self.holds_one_case() || *count == 1, "this input holds exactly one case");
        let known: Vec<_> = self.families().iter().map(|family| family.name).collect();
        let index = |name: &&str| {
            let unknown = || format!("there is no family {name:?}; there are {}", known.join(", "));
            known.iter().position(|known| known == name).with_context(unknown)
        };
        let families: Vec<_> = families.iter().map(index).collect::<Result<_>>()?;
        let mut dice = Dice::new(*seed);
        Ok(self.write_cases(&mut (0..*count).map(|_| {
            let size = (dice.within(sides.clone()), dice.within(sides.clone()));
            self.make_case(dice.pick(&families), &mut dice, size)
        })))
    }

    /// One case of a family at the largest size, and always the same one.
    fn largest(&self, family: &str) -> Result<String> {
        let side = *self.sides().end();
        self.generate(&Recipe { families: &[family], seed: 1, count: 1, sides: side..=side })
    }

    /// Rewrites an untidy input in the exact format. The error is why it cannot be read.
    fn tidy(&self, mut input: &[u8]) -> Result<Tidied, Violation> {
        let (read, mut cases) = (self.read_cases(&mut input, None), 0);
        let text = read.process_results(|it| self.write_cases(&mut it.inspect(|_| cases += 1)))?;
        Ok(Tidied { breach: self.validate(text.as_bytes()).err(), cases, text })
    }

    /// Each case of an input on its own.
    fn parts(&self, mut input: &[u8]) -> Result<Vec<Part>, Violation> {
        let part = |case| Part {
            sides: self.size_of(&case),
            input: self.write_cases(&mut std::iter::once(case)),
        };
        self.read_cases(&mut input, None).map(|case| case.map(part)).collect()
    }

    /// A simpler legal input that `fails`.
    fn shrink(&self, input: &str, fails: Fails) -> Result<String> {
        let cases = self.read_cases(&mut input.as_bytes(), None).collect::<Result<_, _>>()?;
        let write = |cases: &[AnyCase]| self.write_cases(&mut cases.iter().cloned());
        let edits = |case: &AnyCase, scale| self.edits_of(case, scale);
        Ok(shrink::cases(cases, &write, &edits, &|case| self.is_legal(case), fails))
    }

    /// Draws case `number`, counted from 1, reading no further than it must.
    fn picture(&self, input: &mut dyn Source, number: usize, view: View) -> Result<Picture> {
        let is_typed = input.is_interactive();
        let mut cases = self.read_cases(input, Some((number, view)));
        let mut next = |count: usize| -> Result<_> {
            let missing = || format!("there is no case {number}: the input has {count}");
            Ok(cases.next().with_context(missing)??)
        };
        (0..number - 1).try_for_each(|count| next(count).map(drop))?;
        let case = next(number - 1)?;
        // The shell would take the rest of a pasted input for commands.
        while is_typed && next(0).is_ok() {}
        // A lab that reads its grid without `core`'s parser has not been held to the limit yet.
        let cells = self.size_of(&case).map_or(0, |(height, width)| height * width);
        let (limit, why) = view.cell_limit();
        ensure!(cells <= limit, "case {number}: the grid has {cells} cells, but {why}");
        self.draw_case(&case, view).with_context(|| format!("case {number}"))
    }
}

/// What to generate.
pub struct Recipe<'a> {
    /// Each case is from one of these.
    pub families: &'a [&'a str],
    /// Decides everything that is left to chance.
    pub seed: u64,
    /// The number of cases.
    pub count: usize,
    /// A case's height and width are each drawn from here.
    pub sides: RangeInclusive<usize>,
}

/// An input that could be read, whatever its form.
#[derive(Debug, PartialEq, Eq)]
pub struct Tidied {
    /// The same cases in the statement's exact form.
    pub text: String,
    /// How many there are.
    pub cases: usize,
    /// The first of the statement's limits and rules that `text` breaks.
    pub breach: Option<Violation>,
}

/// One case of an input.
pub struct Part {
    /// A whole input that holds just this case.
    pub input: String,
    /// Its grid's height and width, if it has a grid.
    pub sides: Option<Size>,
}

/// The number of a case that is to be drawn, and how.
pub type Drawn = (usize, View);

/// What a picture shows of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// The case, with its solution where that is known.
    Solution,
    /// What the textbook method keeps as it searches.
    Search,
}

impl View {
    /// The most cells that it draws, and the end of a sentence that says so.
    pub fn cell_limit(self) -> (usize, &'static str) {
        match self {
            Self::Solution => (CELL_LIMIT, "a picture's limit is 250000"),
            Self::Search => (SEARCH_CELL_LIMIT, "the limit of --search is 10000"),
        }
    }
}
