//! Runs the program on cases, within a budget, and cuts its output into their answers.

use super::{
    mask::{is_empty, Mask, RunResult},
    probe::{Probe, Probes},
};
use crate::{
    inputs::AnyCase,
    lab::Lab,
    mistake::{Model, Prediction},
};
use maze_runner::difference::lines;
use std::rc::Rc;

/// What a program does with the n-th case of an input.
pub type Behaviour = Rc<dyn Fn(&Probe, usize) -> Prediction>;

/// The fewest wrong answers that a mistake must explain.
pub const SEVERAL: usize = 4;
const MOST_RUNS: usize = 400;
/// Each of these takes a whole time limit.
const MOST_UNFINISHED: usize = 14;

/// An input, and what the program did with it.
#[derive(Clone)]
pub struct Observation {
    pub probes: Vec<Probe>,
    pub result: RunResult,
}

impl Observation {
    pub fn output(&self) -> Option<&[u8]> {
        match &self.result {
            RunResult::Printed(output) => Some(output),
            RunResult::Crashed | RunResult::Unfinished => None,
        }
    }

    /// The result to each case, if the output has one answer for each. An empty line goes with the
    /// answer before it.
    pub fn results(&self) -> Option<Vec<RunResult>> {
        if self.probes.len() == 1 {
            return Some(vec![self.result.clone()]);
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
        let (mut results, mut next) = (Vec::new(), 0);
        for (case, number) in self.probes.iter().zip(1..) {
            let empty_lines = case.answer(number)?.lines().filter(|line| line.is_empty()).count();
            let (start, text) = starts[next];
            let lines = case.lab.lines_of_answer(&case.case, number, &filled[text..]);
            next += lines.checked_sub(empty_lines)?;
            results.push(RunResult::Printed(output[start..starts.get(next)?.0].into()));
        }
        (next + 1 == starts.len()).then_some(results)
    }

    /// The index of each case that was answered wrongly, if that can be told.
    pub fn wrong(&self, mask: Mask) -> Option<Vec<usize>> {
        let results = self.results()?;
        let is_wrong =
            |&index: &usize| !mask.allows(&self.probes[index].right(index + 1), &results[index]);
        Some((0..results.len()).filter(is_wrong).collect())
    }

    pub fn is_right(&self, mask: Mask) -> bool {
        self.wrong(mask).is_some_and(|wrong| wrong.is_empty())
    }
}

/// Works around one known mistake, so that the program can be seen without it.
#[derive(Clone, Copy, Default)]
pub enum Patch<'a> {
    #[default]
    None,
    /// Rewrites the text of each case.
    Input(fn(&str) -> String),
    /// Says which lines of the output to keep.
    Output(&'a dyn Fn(&[u8]) -> bool),
}

pub struct Prober<'a> {
    pub lab: &'static dyn Lab,
    pub model: Model<AnyCase>,
    pub probes: Probes,
    /// Leaves the layout out of an answer.
    pub loose: Mask,
    program: &'a mut dyn FnMut(&str) -> RunResult,
    runs: usize,
    unfinished: usize,
    /// An input that the program has finished.
    control: Option<String>,
}

impl<'a> Prober<'a> {
    pub fn new(
        lab: &'static dyn Lab,
        model: Model<AnyCase>,
        program: &'a mut dyn FnMut(&str) -> RunResult,
    ) -> Self {
        let mut probes = Probes::of(lab);
        let loose = Mask::for_layout(&probes.typical_answers());
        Self { lab, model, probes, loose, program, runs: 0, unfinished: 0, control: None }
    }

    /// What a program with all these forms of mistakes does.
    pub fn behaviour(&self, forms: &[usize]) -> Behaviour {
        if forms.is_empty() {
            return Rc::new(Probe::right);
        }
        let predict = (self.model.program)(forms);
        Rc::new(move |probe, number| predict(&probe.case, number))
    }

    /// `None` once the budget is spent.
    pub fn run(&mut self, cases: &[Probe]) -> Option<Observation> {
        self.run_with(cases, Patch::None)
    }

    pub fn run_with(&mut self, cases: &[Probe], patch: Patch) -> Option<Observation> {
        let text = |case: &Probe| match patch {
            Patch::Input(rewrite) => rewrite(&case.text),
            Patch::None | Patch::Output(_) => case.text.to_string(),
        };
        let input = self.lab.framing().around(&mut cases.iter().map(text));
        let mut result = self.result(input)?;
        if let (RunResult::Printed(output), Patch::Output(keeps)) = (&mut result, patch) {
            *output = lines(output).filter(|line| keeps(line)).flatten().copied().collect();
        }
        Some(Observation { probes: cases.to_vec(), result })
    }

    fn result(&mut self, input: String) -> Option<RunResult> {
        if self.runs >= MOST_RUNS || self.unfinished >= MOST_UNFINISHED {
            return None;
        }
        self.runs += 1;
        let result = (self.program)(&input);
        if result != RunResult::Unfinished {
            if self.control.as_ref().is_none_or(|control| input.len() < control.len()) {
                self.control = Some(input);
            }
            return Some(result);
        }
        self.unfinished += 1;
        // The caller's own time may have run out, which is no evidence of a loop.
        if self.control.as_ref().is_some_and(|control| (self.program)(control) == result) {
            self.runs = MOST_RUNS;
            return None;
        }
        Some(result)
    }

    /// Whether the program is stuck so often that large inputs, with their longer limits, cost too much.
    pub fn has_been_stuck(&self) -> bool {
        self.unfinished > 0
    }

    /// As few of these cases as a few runs find that the program still fails on.
    pub fn failure(&mut self, cases: &[Probe]) -> Option<Observation> {
        const TRIED: usize = 12;
        let whole = self.run(cases).filter(|whole| !whole.is_right(Mask::Nothing))?;
        let mut candidates =
            whole.wrong(Mask::Nothing).unwrap_or_else(|| (0..cases.len()).collect());
        candidates.truncate(TRIED);
        let alone = candidates.iter().map(|&index| &cases[index..=index]);
        let after_another = candidates.iter().map(|&index| &cases[index.saturating_sub(1)..=index]);
        let fewer = alone.chain(after_another.filter(|two| two.len() == 2));
        let mut fewer = fewer.filter(|fewer| fewer.len() < cases.len());
        let fails = |seen: &Observation| !seen.is_right(Mask::Nothing);
        Some(fewer.find_map(|cases| self.run(cases).filter(fails)).unwrap_or(whole))
    }
}
