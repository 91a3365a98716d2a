//! A whole input to its cases, and back.

use crate::{
    any_case::{hide, Case},
    edit::Editor,
    inputs::Part,
    problem::{Framing, Problem},
    shrink::{shrink, Shrinkable},
};
use maze_core::{Input, Result, Source};

/// How a problem's inputs are laid out.
#[derive(Clone, Copy)]
pub struct Format {
    pub framing: Framing,
    pub may_be_empty: bool,
    read_case: fn(&mut Input) -> Result<Option<Case>>,
}

impl Format {
    pub fn of<P: Problem>() -> Self {
        let read_case = |input: &mut Input| Ok(P::read(input)?.map(hide::<P>));
        Self { framing: P::FRAMING, may_be_empty: P::MAY_BE_EMPTY, read_case }
    }

    pub fn reader(self, source: &mut dyn Source) -> Result<Reader<'_>> {
        let mut input = Input::new(source);
        let left = match self.framing {
            Framing::Counted => Some(input.case_count()?),
            Framing::Single => Some(1),
            Framing::Terminator(_) | Framing::Unmarked => None,
        };
        Ok(Reader { input, left, format: self })
    }

    pub fn read(self, text: &[u8]) -> Result<Vec<Case>> {
        self.map(text, |case| case)
    }

    /// Lets go of each case before it reads the next, since a case takes far more memory than its text.
    pub fn map<T, All: FromIterator<T>>(
        self,
        mut text: &[u8],
        mut each: impl FnMut(Case) -> T,
    ) -> Result<All> {
        let mut reader = self.reader(&mut text)?;
        std::iter::from_fn(|| reader.next().transpose()).map(|case| case.map(&mut each)).collect()
    }

    pub fn parts(self, text: &[u8]) -> Result<Vec<Part>> {
        let part = |case: Case| Part { sides: case.sides(), input: self.write(&[case]) };
        self.map(text, part)
    }

    /// A whole input in the statement's form.
    pub fn write(self, cases: &[Case]) -> String {
        frame(self.framing, cases.len(), &mut cases.iter().map(|case| case.text()))
    }

    pub fn shrink(self, text: &str, fails: &mut dyn FnMut(&str) -> Option<bool>) -> Result<String> {
        Ok(shrink(&self, self.read(text.as_bytes())?, fails))
    }
}

impl Shrinkable for Format {
    type Case = Case;

    fn input(&self, cases: &[Case]) -> String {
        self.write(cases)
    }

    fn editor(&self, case: &Case, scale: usize) -> Editor<Case> {
        case.editor(scale)
    }

    /// The reader, the rules and the oracle must all take it.
    fn is_fair(&self, case: &Case) -> bool {
        let text = self.write(std::slice::from_ref(case));
        self.read(text.as_bytes()).is_ok_and(|read| self.write(&read) == text)
            && case.check_rules().is_ok()
            && case.answer(1).is_some()
    }
}

pub fn frame(framing: Framing, count: usize, cases: &mut dyn Iterator<Item = String>) -> String {
    let (mut text, tail) = match framing {
        Framing::Counted => (format!("{count}\n"), String::new()),
        Framing::Unmarked | Framing::Single => (String::new(), String::new()),
        Framing::Terminator(line) => (String::new(), format!("{line}\n")),
    };
    text.extend(cases);
    text + &tail
}

/// Reads cases one by one, with any framing.
pub struct Reader<'a> {
    pub input: Input<'a>,
    /// The cases still to come, where their number is known.
    pub left: Option<usize>,
    format: Format,
}

impl Reader<'_> {
    pub fn next(&mut self) -> Result<Option<Case>> {
        match &mut self.left {
            Some(0) => return self.input.finish().map(|()| None),
            Some(left) => *left -= 1,
            None => {}
        }
        (self.format.read_case)(&mut self.input)
    }
}
