//! What is known of a problem before any program is run: its mistakes, and cases to try.

use super::{misreading, probe::Probes};
use crate::{
    any_case::{reveal, Case},
    cases::Format,
    mistake::{Misreading, Prediction, Variation, SIDES_SWAPPED},
    problem::{Framing, Problem},
};
use std::rc::Rc;

/// What a program does with the n-th case of an input.
pub type Behaviour = Rc<dyn Fn(&Case, usize) -> Prediction>;

pub struct Known {
    pub format: Format,
    pub probes: Probes,
    /// The sentence of each form of each mistake. The model's parts come first.
    pub sentences: Vec<&'static str>,
    /// How many of the forms are the model's, and so can be combined.
    pub parts: usize,
    pub misreadings: Vec<Misreading>,
    pub symptoms: Vec<(&'static str, Symptom)>,
    behaviour: BehaviourWith,
}

type Symptom = Box<dyn Fn(&Case, &str) -> Option<bool>>;
type BehaviourWith = Box<dyn Fn(&[usize]) -> Behaviour>;

impl Known {
    pub fn of<P: Problem>() -> Self {
        let on_any_case = |predict: Variation<P::Case>| -> Behaviour {
            Rc::new(move |case, number| predict(reveal::<P>(case), number))
        };
        let model = P::model();
        let (parts, mut sentences) = (model.sentences.len(), model.sentences);
        let mut variations = Vec::new();
        for mistake in P::MISTAKES {
            variations.extend((mistake.variations)().into_iter().map(on_any_case));
            sentences.resize(parts + variations.len(), mistake.sentence);
        }
        let behaviour = Box::new(move |forms: &[usize]| match *forms {
            [form] if form >= parts => variations[form - parts].clone(),
            _ => on_any_case((model.program)(forms)),
        });
        let mut symptoms = Vec::<(_, Symptom)>::new();
        for (sentence, symptom) in model.symptoms {
            symptoms
                .push((sentence, Box::new(move |case, answer| symptom(reveal::<P>(case), answer))));
        }
        let (mut probes, mut misreadings) = (Probes::of::<P>(), model.misreadings);
        if misreading::has_size_line(&probes.get(0).case) {
            misreadings.push((SIDES_SWAPPED, misreading::with_sides_swapped));
        }
        Self {
            format: Format::of::<P>(),
            probes,
            sentences,
            parts,
            misreadings,
            symptoms,
            behaviour,
        }
    }

    /// What a program with all these forms of mistakes does.
    pub fn behaviour(&self, forms: &[usize]) -> Behaviour {
        match forms {
            [] => Rc::new(|case, number| case.right(number)),
            _ => (self.behaviour)(forms),
        }
    }

    pub fn holds_one_case(&self) -> bool {
        matches!(self.format.framing, Framing::Single)
    }
}
