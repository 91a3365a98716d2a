//! The one trait that a problem implements to get a whole [`Lab`](crate::Lab).

use crate::{
    dice::Dice,
    edit::Edit,
    family::{Family, Workload},
    grid::Board,
    mistake::{Mistake, Model},
    picture::{plain, Picture},
    violation::Violation,
};
use maze_core::Input;
use std::{any::Any, ops::RangeInclusive};

/// How an input says where its cases end.
#[derive(Clone, Copy)]
pub enum Framing {
    /// The first line is their number.
    Counted,
    /// This line follows the last.
    Terminator(&'static str),
    /// The input just ends.
    Unmarked,
    /// The input holds exactly one case.
    Single,
}

impl Framing {
    /// A whole input, from the text of each case.
    pub(crate) fn around(self, cases: &mut dyn Iterator<Item = String>) -> String {
        let mut count = 0;
        let text: String = cases.inspect(|_| count += 1).collect();
        match self {
            Self::Counted => format!("{count}\n{text}"),
            Self::Terminator(line) => text + line + "\n",
            Self::Unmarked | Self::Single => text,
        }
    }
}

/// The text of one square case.
///
/// # Panics
///
/// If the problem has no family of that name.
pub fn family_case<P: Problem>(name: &str, dice: &mut Dice, side: usize) -> String {
    let family = P::FAMILIES.iter().find(|family| family.info.name == name);
    P::write(&(family.expect("the lab has this family").make)(dice, side, side))
}

/// A problem. It must read, write, make and answer a case; the rest has defaults.
pub trait Problem: Sync + 'static {
    /// One case of an input. The defaults do most for a [`Board`].
    type Case: Clone + PartialEq + 'static;

    /// The solver's package name.
    const NAME: &'static str;
    /// What stands around the cases.
    const FRAMING: Framing;
    /// The sides that the statement allows.
    const SIDES: RangeInclusive<usize>;
    /// The kinds of case that can be made: one at least.
    const FAMILIES: &'static [Family<Self::Case>];
    /// The largest side that the solver takes.
    const SIDE_LIMIT: usize = 10_000;
    /// Whether the statement allows an input with no case.
    const MAY_BE_EMPTY: bool = true;
    /// The inputs that `bench` times.
    const WORKLOADS: &'static [Workload] = &[];
    /// The mistakes that `stress` can name, besides those that all problems share.
    const MISTAKES: &'static [Mistake<Self::Case>] = &[];

    /// More mistakes, built from parts, which `stress` also recognises two at a time.
    fn model() -> Model<Self::Case> {
        Model::default()
    }

    /// Reads the next case as the solver does. `None` is the terminator.
    fn read(input: &mut Input) -> maze_core::Result<Option<Self::Case>>;

    /// The case in the statement's exact format.
    fn write(case: &Self::Case) -> String;

    /// The oracle's output for the `number`-th case, or `None` if the solver must refuse it.
    fn answer(case: &Self::Case, number: usize) -> Option<String>;

    /// The case's grid, for the defaults below. A case that holds more than a grid can give it here.
    fn grid(case: &mut Self::Case) -> Option<&mut Board> {
        (case as &mut dyn Any).downcast_mut()
    }

    /// The statement's rules and limits, by default a grid's sides. Lines count from the case's first.
    fn check_rules(case: &Self::Case) -> Result<(), Violation> {
        Self::grid(&mut case.clone()).map_or(Ok(()), |grid| grid.require_sides(Self::SIDES))
    }

    /// How many lines at the start of `output` stand for this case's answer.
    fn answer_lines(case: &Self::Case, number: usize, _output: &[u8]) -> usize {
        Self::answer(case, number).map_or(1, |answer| answer.lines().count())
    }

    /// For a problem with several right answers: whether `output` is one.
    fn is_also_right(_case: &Self::Case, _output: &[u8]) -> bool {
        false
    }

    /// For a problem with several right answers: all of them, or none if they are too many.
    fn all_answers(case: &Self::Case, number: usize) -> Vec<String> {
        Self::answer(case, number).into_iter().collect()
    }

    /// A case that may use everything that the solver takes beyond the statement.
    fn unruly(dice: &mut Dice, height: usize, width: usize) -> Self::Case {
        let least = *Self::SIDES.start();
        (Self::FAMILIES[0].make)(dice, height.max(least), width.max(least))
    }

    /// Changes that simplify `case` in steps of about `scale` rows, columns or lines. The shrinker
    /// drops any result that the reader, the rules or the oracle refuses.
    fn edits(case: &Self::Case, scale: usize) -> Vec<Edit<Self::Case>> {
        let edits = Self::grid(&mut case.clone()).map_or(Vec::new(), |grid| grid.edits(scale));
        let find_grid: fn(&mut Self::Case) -> Option<&mut Board> = Self::grid;
        let on_case = |edit: Edit<Board>| -> Edit<Self::Case> {
            Box::new(move |case| find_grid(case).into_iter().for_each(&edit))
        };
        edits.into_iter().map(on_case).collect()
    }

    /// The case with its solution, or why it cannot be drawn.
    fn picture(case: &Self::Case) -> anyhow::Result<Picture> {
        let answer = || Self::answer(case, 1).unwrap_or_else(|| "There is no answer.".into());
        match Self::grid(&mut case.clone()) {
            Some(grid) => plain::of_grid(grid, &answer),
            None => plain::of_text(&Self::write(case), &answer),
        }
    }

    /// What the textbook method keeps as it searches the case, for `show --search`.
    fn search(_case: &Self::Case) -> anyhow::Result<Picture> {
        anyhow::bail!("the lab of {} does not draw its search", Self::NAME)
    }
}
