//! A description as a source of inputs.

use crate::{
    case::Case, generate, model::Model, read::Block, shape::Framing, text, text::Line, Description,
};
use anyhow::{anyhow, ensure, Context, Result};
use maze_core::Source;
use maze_lab::{shrink, FamilyInfo, Inputs, Part, Picture, Recipe, Tidied, View, Violation};
use std::ops::RangeInclusive;

/// An input that has a description's shape.
struct Input {
    lines: Vec<Line>,
    blocks: Vec<Block>,
    cases: Vec<Case>,
}

impl Input {
    fn read(model: &Model, bytes: &[u8]) -> Result<Self, Violation> {
        let lines = text::lines(bytes);
        let blocks = model.shape.blocks(&lines)?;
        let cases = blocks.iter().map(|block| model.shape.case(&lines, block)).collect();
        Ok(Self { lines, blocks, cases })
    }

    /// Returns the number of cases.
    fn check(&self, model: &Model) -> Result<usize, Violation> {
        for ((case, block), number) in self.cases.iter().zip(&self.blocks).zip(1..) {
            model.check(case).map_err(|breach| {
                let (line, column) = breach.place.map_or((block.start, 1), |(row, cell)| {
                    let line = block.rows[row as usize];
                    (line, self.lines[line].column(model.shape.style, block.margin, cell as usize))
                });
                let rule = format!("case {number} breaks the description: {}", breach.sentence);
                Violation { line: line + 1, column, rule }
            })?;
        }
        Ok(self.cases.len())
    }
}

impl Inputs for Description {
    fn sides(&self) -> RangeInclusive<usize> {
        let (heights, widths) = (&self.model.heights, &self.model.widths);
        *heights.start().min(widths.start())..=*heights.end().max(widths.end())
    }

    fn holds_one_case(&self) -> bool {
        self.model.shape.framing == Framing::Single
    }

    fn most_cases(&self) -> usize {
        self.model.most_cases
    }

    fn families(&self) -> Vec<FamilyInfo> {
        generate::families(&self.model).map(|family| family.info).collect()
    }

    fn generate(&self, recipe: &Recipe) -> Result<String> {
        let sides = self.sides();
        let fits = sides.contains(recipe.sides.start()) && sides.contains(recipe.sides.end());
        ensure!(
            fits && !recipe.sides.is_empty(),
            "the size must be {}; to go beyond that, change `height` and `width` in the description",
            crate::words::span(&sides)
        );
        ensure!(recipe.count > 0, "a described input has at least one case");
        ensure!(!self.holds_one_case() || recipe.count == 1, "this input holds exactly one case");
        Ok(self.model.shape.write(&generate::cases(self, recipe)?))
    }

    /// A sample does not show the judge's exact format, so an untidy input passes.
    fn validate(&self, input: &[u8]) -> Result<usize, Violation> {
        Input::read(&self.model, input)?.check(&self.model)
    }

    fn tidy(&self, input: &[u8]) -> Result<Tidied, Violation> {
        let cases = Input::read(&self.model, input)?.cases;
        let text = self.model.shape.write(&cases);
        Ok(Tidied { breach: self.validate(text.as_bytes()).err(), cases: cases.len(), text })
    }

    fn parts(&self, input: &[u8]) -> Result<Vec<Part>, Violation> {
        let part =
            |case: Case| Part { sides: Some(case.size()), input: self.model.shape.write(&[case]) };
        Ok(Input::read(&self.model, input)?.cases.into_iter().map(part).collect())
    }

    fn shrink(&self, input: &str, fails: &mut dyn FnMut(&str) -> Option<bool>) -> Result<String> {
        let input = Input::read(&self.model, input.as_bytes()).map_err(located)?;
        Ok(shrink(&self.model, input.cases, fails))
    }

    fn picture(&self, source: &mut dyn Source, number: usize, view: View) -> Result<Picture> {
        ensure!(view == View::Solution, "a description knows no search to draw");
        let (mut bytes, mut buffer) = (Vec::new(), vec![0; 1 << 16]);
        let shows_its_end = self.model.shape.framing != Framing::Unmarked;
        while let length @ 1.. = source.read(&mut buffer)? {
            bytes.extend(&buffer[..length]);
            if source.is_interactive() && shows_its_end && Input::read(&self.model, &bytes).is_ok()
            {
                break;
            }
        }
        let cases = Input::read(&self.model, &bytes).map_err(located)?.cases;
        let case = cases
            .get(number.wrapping_sub(1))
            .with_context(|| format!("there is no case {number}: the input has {}", cases.len()))?;
        crate::picture::draw(&self.model, case).with_context(|| format!("case {number}"))
    }
}

fn located(violation: Violation) -> anyhow::Error {
    anyhow!("line {}: {}", violation.line, violation.rule)
}
