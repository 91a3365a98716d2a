//! A whole input to its cases, and back.

use crate::problem::{Framing, Problem};
use maze_core::Input;

/// A whole input in the statement's format.
pub fn write_input<P: Problem>(cases: &[P::Case]) -> String {
    frame(P::FRAMING, cases.len(), &mut cases.iter().map(P::write))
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
