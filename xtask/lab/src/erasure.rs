//! Makes every [`Problem`] a [`Lab`].

use crate::{
    dice::Dice,
    edit::Edit,
    family::{FamilyInfo, Workload},
    grid::{Board, Size},
    inputs::{downcast, AnyCase, Cases, Drawn, Inputs, View},
    lab::Lab,
    mistake::Model,
    picture::Picture,
    problem::{Framing, Problem},
    validate,
    violation::Violation,
};
use maze_core::{Input, Source};
use std::{ops::RangeInclusive, rc::Rc};

impl<P: Problem> Inputs for P {
    fn sides(&self) -> RangeInclusive<usize> {
        P::SIDES
    }

    fn side_limit(&self) -> usize {
        P::SIDE_LIMIT
    }

    fn holds_one_case(&self) -> bool {
        matches!(P::FRAMING, Framing::Single)
    }

    fn most_cases(&self) -> usize {
        match P::FRAMING {
            Framing::Single => 1,
            _ => usize::MAX,
        }
    }

    fn families(&self) -> Vec<FamilyInfo> {
        P::FAMILIES.iter().map(|family| family.info).collect()
    }

    fn make_case(&self, family: usize, dice: &mut Dice, (height, width): Size) -> AnyCase {
        Rc::new((P::FAMILIES[family].make)(dice, height, width))
    }

    fn read_cases<'a>(&'a self, input: &'a mut dyn Source, drawn: Option<Drawn>) -> Cases<'a> {
        let mut input = Input::new(input);
        let count = match P::FRAMING {
            Framing::Counted => match input.case_count() {
                Ok(count) => count,
                Err(error) => return Box::new(std::iter::once(Err(error.into()))),
            },
            _ => self.most_cases(),
        };
        let next = move |number| {
            if let Some((_, view)) = drawn.filter(|drawn| drawn.0 == number) {
                let (cells, why) = view.cell_limit();
                input.limit_cells(cells, why);
            }
            let case =
                if number > count { input.finish().map(|()| None) } else { P::read(&mut input) };
            Some(case.transpose()?.map(|case| Rc::new(case) as _).map_err(Violation::from))
        };
        Box::new((1..).map_while(next).fuse())
    }

    fn write_cases(&self, cases: &mut dyn Iterator<Item = AnyCase>) -> String {
        P::FRAMING.around(&mut cases.map(|case| self.text_of(&case)))
    }

    fn size_of(&self, case: &AnyCase) -> Option<Size> {
        P::grid(&mut downcast::<P::Case>(case).clone()).map(|grid| Board::size(grid))
    }

    fn edits_of(&self, case: &AnyCase, scale: usize) -> Vec<Edit<AnyCase>> {
        P::edits(downcast(case), scale).into_iter().map(on_any_case).collect()
    }

    /// The reader, the rules and the oracle must all take it.
    fn is_legal(&self, case: &AnyCase) -> bool {
        let text = self.write_cases(&mut std::iter::once(case.clone()));
        self.validate(text.as_bytes()).is_ok() && self.answer_to(case, 1).is_some()
    }

    fn draw_case(&self, case: &AnyCase, view: View) -> anyhow::Result<Picture> {
        match view {
            View::Solution => <P as Problem>::picture(downcast(case)),
            View::Search => P::search(downcast(case)),
        }
    }

    fn validate(&self, input: &[u8]) -> Result<usize, Violation> {
        validate::input(self, P::MAY_BE_EMPTY, input)
    }
}

impl<P: Problem> Lab for P {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn framing(&self) -> Framing {
        P::FRAMING
    }

    fn workloads(&self) -> &'static [Workload] {
        P::WORKLOADS
    }

    fn mistake_model(&self) -> Model<AnyCase> {
        P::model().with(P::MISTAKES)
    }

    fn make_unruly(&self, dice: &mut Dice, (height, width): Size) -> AnyCase {
        Rc::new(P::unruly(dice, height, width))
    }

    fn text_of(&self, case: &AnyCase) -> String {
        P::write(downcast(case))
    }

    fn violation_in(&self, case: &AnyCase) -> Option<Violation> {
        P::check_rules(downcast(case)).err()
    }

    fn answer_to(&self, case: &AnyCase, number: usize) -> Option<String> {
        P::answer(downcast(case), number)
    }

    fn tied_answers(&self, case: &AnyCase, number: usize) -> Vec<String> {
        P::all_answers(downcast(case), number)
    }

    fn is_tied_answer(&self, case: &AnyCase, output: &[u8]) -> bool {
        P::is_also_right(downcast(case), output)
    }

    fn lines_of_answer(&self, case: &AnyCase, number: usize, output: &[u8]) -> usize {
        P::answer_lines(downcast(case), number, output)
    }
}

/// The same edit, for a case with its type hidden.
pub fn on_any_case<Case: Clone + 'static>(edit: Edit<Case>) -> Edit<AnyCase> {
    Box::new(move |case| {
        let mut edited = downcast::<Case>(case).clone();
        edit(&mut edited);
        *case = Rc::new(edited);
    })
}
