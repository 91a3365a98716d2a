//! A description as a source of inputs.

use crate::{
    case::Case,
    generate,
    layout::Framing,
    picture,
    read::{self, Bounds},
    Description,
};
use anyhow::{ensure, Result};
use maze_core::Source;
use maze_lab::{
    downcast, on_any_case, AnyCase, Cases, Dice, Drawn, Edit, FamilyInfo, Inputs, Picture, Size,
    View, Violation,
};
use std::{ops::RangeInclusive, rc::Rc};

impl Inputs for Description {
    fn sides(&self) -> RangeInclusive<usize> {
        *self.model.heights.start().min(self.model.widths.start())..=self.side_limit()
    }

    fn side_limit(&self) -> usize {
        *self.model.heights.end().max(self.model.widths.end())
    }

    fn holds_one_case(&self) -> bool {
        self.model.layout.framing == Framing::Single
    }

    fn most_cases(&self) -> usize {
        self.model.most_cases
    }

    fn families(&self) -> Vec<FamilyInfo> {
        generate::families(&self.model).iter().map(|family| family.info).collect()
    }

    fn make_case(&self, family: usize, dice: &mut Dice, size: Size) -> AnyCase {
        Rc::new(self.make(generate::families(&self.model)[family], dice, size))
    }

    fn read_cases<'a>(&'a self, input: &'a mut dyn Source, drawn: Option<Drawn>) -> Cases<'a> {
        let size_fault = |number, (height, width): Size| {
            let (_, view) = drawn.filter(|drawn| drawn.0 == number)?;
            let ((limit, why), cells) = (view.cell_limit(), height.saturating_mul(width));
            (cells > limit).then(|| format!("case {number}: the grid has {cells} cells, but {why}"))
        };
        let last_case = drawn.filter(|_| !input.is_interactive()).map(|drawn| drawn.0);
        let layout = &self.model.layout;
        match read::from_source(layout, input, Bounds { size_fault: &size_fault, last_case }) {
            Ok((lines, blocks)) => Box::new(
                blocks.into_iter().map(move |it| Ok(Rc::new(layout.case(&lines, &it)) as _)),
            ),
            Err(fault) => Box::new(std::iter::once(Err(fault))),
        }
    }

    fn write_cases(&self, cases: &mut dyn Iterator<Item = AnyCase>) -> String {
        self.model.layout.write(cases.map(|case| self.model.layout.text(downcast(&case))))
    }

    fn size_of(&self, case: &AnyCase) -> Option<Size> {
        Some(downcast::<Case>(case).grid.size())
    }

    fn edits_of(&self, case: &AnyCase, scale: usize) -> Vec<Edit<AnyCase>> {
        self.model.edits(downcast(case), scale).into_iter().map(on_any_case).collect()
    }

    fn is_legal(&self, case: &AnyCase) -> bool {
        self.model.check(downcast(case)).is_ok()
    }

    fn draw_case(&self, case: &AnyCase, view: View) -> Result<Picture> {
        ensure!(view == View::Solution, "a description knows no search to draw");
        Ok(picture::draw(&self.model, downcast(case)))
    }

    /// A sample does not show the judge's exact format, so an untidy input passes.
    fn validate(&self, mut input: &[u8]) -> Result<usize, Violation> {
        let (model, layout) = (&self.model, &self.model.layout);
        let breaks = |number, sentence| format!("case {number} breaks the description: {sentence}");
        let size_fault =
            |number, size| (!model.admits(size)).then(|| breaks(number, model.sides_sentence()));
        let bounds = Bounds { size_fault: &size_fault, last_case: None };
        let (lines, blocks) = read::from_source(layout, &mut input, bounds)?;
        for (block, number) in blocks.iter().zip(1..) {
            model.check(&layout.case(&lines, block)).map_err(|breach| {
                let (line, column) = breach.place.map_or((block.start, 1), |(row, cell)| {
                    let line = block.rows[row as usize];
                    (line, lines[line].column(layout.style, block.margin, cell as usize))
                });
                Violation { line: line + 1, column, rule: breaks(number, breach.sentence) }
            })?;
        }
        Ok(blocks.len())
    }
}
