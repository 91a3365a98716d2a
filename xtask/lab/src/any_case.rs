//! A case with its type hidden. The tools work on these, so they are compiled once and not for
//! each lab, which would cost `test-all` seconds for each.

use crate::{
    edit::Editor, inputs::View, mistake::Prediction, picture::Picture, problem::Problem,
    violation::Violation,
};
use std::{any::Any, rc::Rc};

pub type Case = Rc<dyn AnyCase>;

/// The methods of [`Problem`] that take a case.
pub trait AnyCase: Any {
    fn text(&self) -> String;
    fn check_rules(&self) -> Result<(), Violation>;
    fn answer(&self, number: usize) -> Option<String>;
    fn all_answers(&self, number: usize) -> Vec<String>;
    fn answer_lines(&self, number: usize, output: &[u8]) -> usize;
    fn is_also_right(&self, output: &[u8]) -> bool;
    /// Its grid's height and width, if it has a grid.
    fn sides(&self) -> Option<(usize, usize)>;
    fn editor(&self, scale: usize) -> Editor<Case>;
    fn picture(&self, view: View) -> anyhow::Result<Picture>;
}

impl dyn AnyCase {
    /// What a right program does.
    pub fn right(&self, number: usize) -> Prediction {
        self.all_answers(number).into_iter().collect()
    }
}

struct CaseOf<P: Problem>(P::Case);

pub fn hide<P: Problem>(case: P::Case) -> Case {
    Rc::new(CaseOf::<P>(case))
}

pub fn reveal<P: Problem>(case: &Case) -> &P::Case {
    let any: &dyn Any = case.as_ref();
    &any.downcast_ref::<CaseOf<P>>().expect("a lab is given only its own cases").0
}

impl<P: Problem> AnyCase for CaseOf<P> {
    fn text(&self) -> String {
        P::write(&self.0)
    }

    fn check_rules(&self) -> Result<(), Violation> {
        P::check_rules(&self.0)
    }

    fn answer(&self, number: usize) -> Option<String> {
        P::answer(&self.0, number)
    }

    fn all_answers(&self, number: usize) -> Vec<String> {
        P::all_answers(&self.0, number)
    }

    fn answer_lines(&self, number: usize, output: &[u8]) -> usize {
        P::answer_lines(&self.0, number, output)
    }

    fn is_also_right(&self, output: &[u8]) -> bool {
        P::is_also_right(&self.0, output)
    }

    fn sides(&self) -> Option<(usize, usize)> {
        P::grid(&mut self.0.clone()).map(|grid| (grid.height() as usize, grid.width() as usize))
    }

    fn editor(&self, scale: usize) -> Editor<Case> {
        let mut edits = P::edits(&self.0, scale).into_iter();
        Box::new(move |case| {
            let (edit, mut edited) = (edits.next()?, reveal::<P>(case).clone());
            edit(&mut edited);
            Some(hide::<P>(edited))
        })
    }

    fn picture(&self, view: View) -> anyhow::Result<Picture> {
        match view {
            View::Solution => P::picture(&self.0),
            View::Search => P::search(&self.0),
        }
    }
}
