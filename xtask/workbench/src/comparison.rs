//! The ability to check an output.

use crate::{checker::CheckerProgram, settings::Answering};
use anyhow::Result;
use maze_lab::Lab;
use maze_runner::{
    comparison::{Leniency, Tolerance},
    difference::{lines, Checker, Difference, Mismatch, Place, Spacing},
};

#[derive(Clone)]
pub struct Comparison {
    pub leniency: Leniency,
    /// Checks case by case, and knows of ties.
    pub lab: Option<&'static dyn Lab>,
    /// Decides alone, if there is one.
    pub checker: Option<CheckerProgram>,
    /// Whether a checker's PE stands, and is not a WA.
    pub has_presentation_errors: bool,
}

impl Comparison {
    pub fn new(spacing: Spacing, lab: Option<&'static dyn Lab>) -> Self {
        Self { leniency: spacing.into(), lab, checker: None, has_presentation_errors: true }
    }

    /// The same, with what these settings allow.
    pub fn loosened(mut self, settings: &Answering) -> Result<Self> {
        if settings.tokens || settings.tolerance.is_some() {
            self.leniency.spacing = Spacing::Tokens;
        }
        self.leniency.ignores_case |= settings.ignore_case;
        let tolerance = settings.tolerance.map(Tolerance::new).transpose()?;
        self.leniency.tolerance = tolerance.or(self.leniency.tolerance);
        Ok(self)
    }

    /// The first wrong answer. A user's checker does not say which that is, so for it this is the
    /// first line that differs.
    pub fn first_mismatch(&self, input: &[u8], answer: &[u8], output: &[u8]) -> Option<Mismatch> {
        let by_text = self.leniency.first_mismatch(answer, output)?;
        let Some(lab) = self.lab else { return Some(by_text) };
        drop(by_text);
        lab.check(input, answer, output).map(|wrong| Mismatch {
            place: Place::Case(wrong.case),
            expected: wrong.expected,
            output: wrong.output,
        })
    }

    /// Whether two answers differ in more than white space.
    pub fn contradict(&self, input: &[u8], one: &[u8], other: &[u8]) -> bool {
        let mut by_tokens = Self { has_presentation_errors: true, ..self.clone() };
        by_tokens.leniency.spacing = Spacing::Tokens;
        matches!(by_tokens.compare(input, one, other), Ok(Some(it)) if !it.is_presentation)
    }

    /// If `output` has all the right answers, whatever it has after them.
    pub fn surplus(&self, input: &[u8], answer: &[u8], output: &[u8]) -> Option<Vec<u8>> {
        let (answer, output) = (Spacing::USUAL.applied(answer), Spacing::USUAL.applied(output));
        match self.first_mismatch(input, &answer, &output) {
            Some(first) => first.surplus(&answer).map(Vec::from),
            None => (!answer.is_empty()).then(Vec::new),
        }
    }

    /// Up to `most` wrong answers, to look for a pattern in.
    pub fn wrong_answers(
        &self,
        input: &[u8],
        answer: &[u8],
        output: &[u8],
        most: usize,
    ) -> Vec<Mismatch> {
        // A checker's right answers need not be alike.
        if self.checker.is_some() {
            return Vec::new();
        }
        if self.lab.is_some() || lines(answer).count() != lines(output).count() {
            return self.first_mismatch(input, answer, output).into_iter().collect();
        }
        let wrong_line = |((right, given), number)| {
            let first = self.first_mismatch(input, right, given)?;
            Some(Mismatch { place: Place::Line(number), ..first })
        };
        lines(answer).zip(lines(output)).zip(1..).filter_map(wrong_line).take(most).collect()
    }

    /// A sentence that names the fewest flags with which a wrong output would be right.
    pub fn flags_that_accept(&self, answer: &[u8], output: &[u8]) -> Option<String> {
        // A known problem's comparison is not in doubt.
        (self.lab.is_none() && self.checker.is_none()).then_some(())?;
        // Whole numbers that are close are still wrong.
        let has_fraction =
            |text: &[u8]| text.contains(&b'.') || text.windows(2).any(|it| it == b"e-");
        let has_fractions = has_fraction(answer) || has_fraction(output);
        let errors: &[_] = if has_fractions { &[1e-9, 1e-6, 1e-4, 1e-2] } else { &[0.0] };
        let spacings = [(false, None), (true, None)]
            .into_iter()
            .chain(errors.iter().map(|&it| (false, Some(it))));
        let mut candidates = spacings.flat_map(|(tokens, tolerance)| {
            [false, true].map(|ignore_case| Answering {
                tokens,
                ignore_case,
                tolerance,
                ..Answering::default()
            })
        });
        let accepts = |settings: &Answering| {
            let looser = self.clone().loosened(settings);
            looser.is_ok_and(|it| matches!(it.compare(b"", answer, output), Ok(None)))
        };
        let loosest = Answering {
            tokens: true,
            ignore_case: true,
            tolerance: Some(1e-2),
            ..Answering::default()
        };
        let flags = accepts(&loosest).then(|| candidates.find(accepts))??.comparison_flags();
        Some(format!("With{flags} this output would be right. Does the statement allow that?"))
    }
}

impl Checker for Comparison {
    fn compare(&self, input: &[u8], answer: &[u8], output: &[u8]) -> Result<Option<Difference>> {
        if let Some(checker) = &self.checker {
            return Ok(checker.compare(input, answer, output)?.map(|it| Difference {
                is_presentation: it.is_presentation && self.has_presentation_errors,
                ..it
            }));
        }
        // An editor may have dropped the last line end of an answer file.
        let is_cut_short = !answer.is_empty() && !answer.ends_with(b"\n");
        let output = output.strip_suffix(b"\n").filter(|_| is_cut_short).unwrap_or(output);
        let first_mismatch =
            |answer: &[u8], output: &[u8]| self.first_mismatch(input, answer, output);
        Ok(self.leniency.spacing.difference(answer, output, &first_mismatch))
    }
}

/// Checks the output for an input that has no answer. Only a checker that needs none can refuse it.
pub struct WithoutAnswer<'a>(pub &'a Comparison);

impl Checker for WithoutAnswer<'_> {
    fn compare(&self, input: &[u8], _: &[u8], output: &[u8]) -> Result<Option<Difference>> {
        Ok(self.0.checker.as_ref().and_then(|it| it.refusal_without_answer(input, output)))
    }
}
