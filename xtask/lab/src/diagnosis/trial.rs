//! Runs the program on cases, within a budget, and cuts its output into their answers.

use super::{
    known::Known,
    lens::{is_empty, lines, Lens},
};
use crate::{any_case::Case, cases::frame, reply::Reply};

/// The fewest wrong answers that a mistake must explain.
pub const SEVERAL: usize = 4;
const MOST_RUNS: usize = 400;
/// Each of these takes a whole time limit.
const MOST_UNFINISHED: usize = 14;

/// An input, and what the program did with it.
#[derive(Clone)]
pub struct Observation {
    pub cases: Vec<Case>,
    pub reply: Reply,
}

impl Observation {
    pub fn output(&self) -> Option<&[u8]> {
        match &self.reply {
            Reply::Printed(output) => Some(output),
            Reply::Crashed | Reply::Unfinished => None,
        }
    }

    /// The reply to each case, if the output has one answer for each. An empty line goes with the
    /// answer before it.
    pub fn replies(&self) -> Option<Vec<Reply>> {
        if self.cases.len() == 1 {
            return Some(vec![self.reply.clone()]);
        }
        let output = self.output()?;
        // Each line with text, by where it starts in the output and where in the text alone.
        let (mut starts, mut filled, mut at) = (Vec::new(), Vec::new(), 0);
        for line in lines(output) {
            if !is_empty(line) {
                starts.push((if starts.is_empty() { 0 } else { at }, filled.len()));
                filled.extend(line);
            }
            at += line.len();
        }
        starts.push((at, filled.len()));
        let (mut replies, mut next) = (Vec::new(), 0);
        for (case, number) in self.cases.iter().zip(1..) {
            let empty_lines = case.answer(number)?.lines().filter(|line| line.is_empty()).count();
            let (start, text) = starts[next];
            next += case.answer_lines(number, &filled[text..]).checked_sub(empty_lines)?;
            replies.push(Reply::Printed(output[start..starts.get(next)?.0].into()));
        }
        (next + 1 == starts.len()).then_some(replies)
    }

    /// The index of each case that was answered wrongly, if that can be told.
    pub fn wrong(&self, lens: Lens) -> Option<Vec<usize>> {
        let replies = self.replies()?;
        let is_wrong =
            |&index: &usize| !lens.allows(&self.cases[index].right(index + 1), &replies[index]);
        Some((0..replies.len()).filter(is_wrong).collect())
    }

    pub fn is_right(&self, lens: Lens) -> bool {
        self.wrong(lens).is_some_and(|wrong| wrong.is_empty())
    }
}

/// Takes one known mistake out of the way, so that the program can be seen without it.
#[derive(Clone, Copy)]
pub enum Cure<'a> {
    None,
    /// Rewrites the text of each case.
    Input(fn(&str) -> String),
    /// Says which lines of the output to keep.
    Output(&'a dyn Fn(&[u8]) -> bool),
}

pub struct Trial<'a> {
    pub known: Known,
    /// Leaves the layout out of an answer.
    pub loose: Lens,
    program: &'a mut dyn FnMut(&str) -> Reply,
    runs: usize,
    unfinished: usize,
    /// An input that the program has finished.
    control: Option<String>,
}

impl<'a> Trial<'a> {
    pub fn new(mut known: Known, program: &'a mut dyn FnMut(&str) -> Reply) -> Self {
        let loose = Lens::without_layout(&known.probes.typical_answers());
        Self { known, loose, program, runs: 0, unfinished: 0, control: None }
    }

    /// `None` once the budget is spent.
    pub fn run(&mut self, cases: &[Case]) -> Option<Observation> {
        self.run_with(cases, Cure::None)
    }

    pub fn run_with(&mut self, cases: &[Case], cure: Cure) -> Option<Observation> {
        let text = |case: &Case| match cure {
            Cure::Input(rewrite) => rewrite(&case.text()),
            Cure::None | Cure::Output(_) => case.text(),
        };
        let input = frame(self.known.format.framing, cases.len(), &mut cases.iter().map(text));
        let reply = match (self.reply(input)?, cure) {
            (Reply::Printed(output), Cure::Output(keeps)) => Reply::Printed(
                lines(&output).filter(|line| keeps(line)).flatten().copied().collect(),
            ),
            (reply, _) => reply,
        };
        Some(Observation { cases: cases.to_vec(), reply })
    }

    fn reply(&mut self, input: String) -> Option<Reply> {
        if self.runs >= MOST_RUNS || self.unfinished >= MOST_UNFINISHED {
            return None;
        }
        self.runs += 1;
        let reply = (self.program)(&input);
        if reply != Reply::Unfinished {
            if self.control.as_ref().is_none_or(|control| input.len() < control.len()) {
                self.control = Some(input);
            }
            return Some(reply);
        }
        self.unfinished += 1;
        // The caller's own time may have run out, which is no evidence of a loop.
        if self.control.as_ref().is_some_and(|control| (self.program)(control) == reply) {
            self.runs = MOST_RUNS;
            return None;
        }
        Some(reply)
    }

    /// Whether the program is stuck so often that large inputs, with their longer limits, cost too much.
    pub fn has_been_stuck(&self) -> bool {
        self.unfinished > 0
    }

    /// As few of these cases as a few runs find that the program still fails on.
    pub fn failure(&mut self, cases: &[Case]) -> Option<Observation> {
        const TRIED: usize = 12;
        let whole = self.run(cases).filter(|whole| !whole.is_right(Lens::Exact))?;
        let mut suspects = whole.wrong(Lens::Exact).unwrap_or_else(|| (0..cases.len()).collect());
        suspects.truncate(TRIED);
        let alone = suspects.iter().map(|&index| &cases[index..=index]);
        let after_another = suspects.iter().map(|&index| &cases[index.saturating_sub(1)..=index]);
        let fewer = alone.chain(after_another.filter(|two| two.len() == 2));
        let mut fewer = fewer.filter(|fewer| fewer.len() < cases.len());
        let fails = |seen: &Observation| !seen.is_right(Lens::Exact);
        Some(fewer.find_map(|cases| self.run(cases).filter(fails)).unwrap_or(whole))
    }
}
