//! The one trait that a problem implements to get a whole [`Lab`](crate::Lab).

use crate::{
    dice::Dice,
    generate::{Family, Workload},
    picture::Picture,
    shrink::Edit,
    validate::Violation,
};
use maze_core::Input;
use std::ops::RangeInclusive;

/// How an input says where its cases end.
#[derive(Clone, Copy)]
pub enum Framing {
    Counted,
    Terminator(&'static str),
}

pub trait Problem: Sync {
    type Case: Clone + PartialEq + 'static;

    /// The solver's package name.
    const NAME: &'static str;
    const FRAMING: Framing;
    /// The sides that the families make within the statement's limits.
    const SIDES: RangeInclusive<usize>;
    /// The largest side that the solver takes.
    const SIDE_LIMIT: usize = 10_000;
    const FAMILIES: &'static [Family<Self::Case>];
    const WORKLOADS: &'static [Workload];

    /// Reads the next case as the solver does. `None` is the terminator.
    fn read(input: &mut Input) -> maze_core::Result<Option<Self::Case>>;

    /// The case in the statement's exact format.
    fn write(case: &Self::Case) -> String;

    /// The statement's rules and limits. Lines count from the case's first.
    fn check_rules(case: &Self::Case) -> Result<(), Violation>;

    /// The oracle's output for the `number`-th case, or `None` if the solver must refuse it.
    fn answer(case: &Self::Case, number: usize) -> Option<String>;

    /// Those of these lines of output that belong to the first case among them.
    fn answer_lines<'a>(lines: impl Iterator<Item = &'a [u8]>) -> impl Iterator<Item = &'a [u8]> {
        lines.take(1)
    }

    /// For a problem with several right answers: whether `output` is one.
    fn is_also_right(_case: &Self::Case, _output: &[u8]) -> bool {
        false
    }

    /// A case that may use everything that the solver takes beyond the statement.
    fn unruly(dice: &mut Dice, height: usize, width: usize) -> Self::Case;

    /// Changes that simplify `case` in steps of about `scale` rows, columns or lines.
    fn edits(case: &Self::Case, scale: usize) -> Vec<Edit<Self::Case>>;

    /// The case with its solution, or why it cannot be drawn.
    fn picture(case: &Self::Case) -> anyhow::Result<Picture>;
}

/// A whole input in the statement's format.
pub fn write_input<P: Problem>(cases: &[P::Case]) -> String {
    frame::<P>(cases.len(), cases.iter().map(P::write))
}

pub fn frame<P: Problem>(count: usize, cases: impl Iterator<Item = impl AsRef<str>>) -> String {
    let (mut text, tail) = match P::FRAMING {
        Framing::Counted => (format!("{count}\n"), String::new()),
        Framing::Terminator(line) => (String::new(), format!("{line}\n")),
    };
    cases.for_each(|case| text.push_str(case.as_ref()));
    text + &tail
}

/// Reads cases one by one, with either framing.
pub struct Reader<'a> {
    input: Input<'a>,
    /// The cases still to come, in a counted input.
    pub left: Option<usize>,
}

impl<'a> Reader<'a> {
    pub fn new<P: Problem>(source: &'a mut dyn maze_core::Source) -> maze_core::Result<Self> {
        let mut input = Input::new(source);
        let left =
            matches!(P::FRAMING, Framing::Counted).then(|| input.case_count()).transpose()?;
        Ok(Self { input, left })
    }

    pub fn next<P: Problem>(&mut self) -> maze_core::Result<Option<P::Case>> {
        match &mut self.left {
            Some(0) => return self.input.finish().map(|()| None),
            Some(left) => *left -= 1,
            None => {}
        }
        P::read(&mut self.input)
    }
}

pub fn read_input<P: Problem>(mut text: &[u8]) -> maze_core::Result<Vec<P::Case>> {
    let mut reader = Reader::new::<P>(&mut text)?;
    std::iter::from_fn(|| reader.next::<P>().transpose()).collect()
}
