//! A whole input to its cases, and back.

use crate::{
    any_case::{hide, Case},
    problem::{Framing, Problem},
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
        let left =
            matches!(self.framing, Framing::Counted).then(|| input.case_count()).transpose()?;
        Ok(Reader { input, left, format: self })
    }

    pub fn read(self, mut text: &[u8]) -> Result<Vec<Case>> {
        let mut reader = self.reader(&mut text)?;
        std::iter::from_fn(|| reader.next().transpose()).collect()
    }

    /// A whole input in the statement's form.
    pub fn write(self, cases: &[Case]) -> String {
        frame(self.framing, cases.len(), &mut cases.iter().map(|case| case.text()))
    }
}

pub fn frame(framing: Framing, count: usize, cases: &mut dyn Iterator<Item = String>) -> String {
    let (mut text, tail) = match framing {
        Framing::Counted => (format!("{count}\n"), String::new()),
        Framing::Unmarked => (String::new(), String::new()),
        Framing::Terminator(line) => (String::new(), format!("{line}\n")),
    };
    text.extend(cases);
    text + &tail
}

/// Reads cases one by one, with either framing.
pub struct Reader<'a> {
    pub input: Input<'a>,
    /// The cases still to come, in a counted input.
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
