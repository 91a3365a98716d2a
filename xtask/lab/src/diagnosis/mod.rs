//! Names the mistakes behind a failure, where a program's results prove them.
//!
//! A mistake must explain the failing input, and then what the program does on many small cases,
//! several of which it gets wrong. A lab's own mistakes predict answers. Those that all problems
//! share are found by changing the input or sifting the output.

mod debugging;
mod evidence;
mod layout;
mod mask;
mod matcher;
mod misreading;
mod probe;
mod prober;
mod state;

use crate::{
    inputs::AnyCase,
    lab::Lab,
    mistake::{Model, SIDES_SWAPPED},
};
pub use debugging::debugging_lines;
use evidence::Evidence;
use mask::Mask;
pub use mask::RunResult;
use matcher::{Hypothesis, Matcher};
use maze_runner::difference::lines;
use probe::{Probe, Probes};
use prober::{Observation, Patch, Prober, SEVERAL};

/// In bytes. Every form of every mistake is tried on the failing case, which takes too long on a larger
/// one. A mistake that can be proven shows on small cases too, and `stress` finds one of those.
const LARGEST_CASE: usize = 2000;

type Sentences = Vec<&'static str>;

impl dyn Lab {
    /// The sentence of each mistake that can be named.
    pub fn mistakes(&'static self) -> Sentences {
        let Model { mut sentences, misreadings, .. } = model(self);
        sentences.extend(misreadings.iter().map(|misreading| misreading.0));
        sentences.extend((!self.holds_one_case()).then_some(state::KEPT));
        sentences.push(debugging::SENTENCE);
        // As a second case, since an empty line may part one answer from the last.
        let answer = Probes::of(self).get(0).answer(if self.holds_one_case() { 1 } else { 2 });
        let has_empty_line = answer.is_some_and(|answer| answer.lines().any(str::is_empty));
        let is_possible = |&error: &&str| has_empty_line || error != layout::MISSING_LINE;
        sentences.extend(layout::ALL.into_iter().filter(is_possible));
        sentences.sort_unstable();
        sentences.dedup();
        sentences
    }

    /// The mistakes that a program's runs prove. The first is why it fails on `input`.
    pub fn likely_mistakes(
        &'static self,
        input: &str,
        run: &mut dyn FnMut(&str) -> RunResult,
    ) -> Sentences {
        let cases: Result<Vec<_>, _> = self.read_cases(&mut input.as_bytes(), None).collect();
        let cases = cases.unwrap_or_default();
        if cases.is_empty() || cases.iter().any(|case| self.violation_in(case).is_some()) {
            return Vec::new();
        }
        let probes: Vec<_> = cases.into_iter().map(|case| Probe::new(self, case)).collect();
        let prober = &mut Prober::new(self, model(self), run);
        let is_small = |probe: &Probe| probe.text.len() <= LARGEST_CASE;
        let failure = prober.failure(&probes).filter(|failure| failure.probes.iter().all(is_small));
        failure.and_then(|failure| explain(prober, &failure)).unwrap_or_default()
    }
}

/// A lab's own mistakes and, for a grid, reading its sides in the wrong order.
fn model(lab: &'static dyn Lab) -> Model<AnyCase> {
    let mut model = lab.mistake_model();
    if misreading::has_size_line(&Probes::of(lab).get(0)) {
        model.misreadings.push((SIDES_SWAPPED, misreading::with_sides_swapped));
    }
    model
}

/// The simplest explanations are tried first.
fn explain(prober: &mut Prober, failure: &Observation) -> Option<Sentences> {
    let (plain, mask) = (&mut Evidence::new(prober, failure, Patch::None), prober.loose);
    misread(prober, failure, |it| it.no_mistake())
        .or_else(|| Some(vec![debugging::find(prober, failure)?]))
        .or_else(|| only_in_layout(prober, plain.as_mut()?))
        .or_else(|| found_by(prober, plain.as_mut()?, mask, |it| it.one_mistake()))
        .or_else(|| Some(vec![state::find(prober, failure)?]))
        .or_else(|| found_by(prober, plain.as_mut()?, mask, |it| it.two_mistakes()))
        .or_else(|| misread(prober, failure, |it| it.one_mistake()))
        .or_else(|| beside_debugging(prober, failure))
        .or_else(|| in_some_numbers(prober, plain.as_mut()?))
        .or_else(|| layout_of_wrong_answers(prober, plain.as_mut()?))
}

/// Which hypotheses to try.
type Query = fn(&mut Matcher) -> Option<Hypothesis>;

/// What the search finds, with any formatting errors. If the failure has no other fault, they come first.
fn found_by(
    prober: &mut Prober,
    evidence: &mut Evidence,
    mask: Mask,
    query: Query,
) -> Option<Sentences> {
    let Hypothesis { sentences, behaviour, .. } = query(&mut Matcher::new(prober, evidence, mask))?;
    let mut errors = layout::errors(&evidence.facts, SEVERAL, &behaviour, prober.loose);
    if !sentences.is_empty() {
        errors = errors.into_iter().map(layout::beside_a_mistake).collect();
    }
    if evidence.failure_shows_in(mask) {
        Some([sentences, errors].concat())
    } else {
        // With a patch the failure may be gone. Otherwise its own error must be among those proven.
        let own = layout::errors(evidence.failure(), 1, &behaviour, mask);
        let is_first = |own: &&str| errors.first().is_some_and(|first| own.ends_with(first));
        let is_explained = own.iter().any(is_first);
        (is_explained || evidence.is_patched()).then(|| [errors, sentences].concat())
    }
}

/// A lab may know just when a formatting error is made, which says more than the error does.
fn only_in_layout(prober: &mut Prober, evidence: &mut Evidence) -> Option<Sentences> {
    if evidence.failure_shows_in(prober.loose) {
        return None;
    }
    found_by(prober, evidence, Mask::Nothing, |it| it.one_mistake())
        .or_else(|| found_by(prober, evidence, prober.loose, |it| it.no_mistake()))
}

/// A formatting error can be named whatever is wrong with other answers.
fn layout_of_wrong_answers(prober: &mut Prober, evidence: &mut Evidence) -> Option<Sentences> {
    if evidence.failure_shows_in(prober.loose) {
        return None;
    }
    let errors = found_by(prober, evidence, prober.loose, |it| it.anything())?;
    Some(errors.into_iter().map(layout::beside_a_mistake).collect())
}

fn misread(prober: &mut Prober, failure: &Observation, query: Query) -> Option<Sentences> {
    prober.model.misreadings.clone().into_iter().find_map(|(sentence, patch)| {
        failure.probes.iter().find(|case| patch(&case.text) != *case.text)?;
        let mut evidence = Evidence::new(prober, failure, Patch::Input(patch))?;
        let patched = evidence.failure().iter().map(|fact| &fact.result);
        if failure.results().is_some_and(|results| results.iter().eq(patched)) {
            return None;
        }
        let others = found_by(prober, &mut evidence, prober.loose, query)?;
        misreading::is_needed(prober, &evidence, patch)?.then(|| with_others(sentence, others))
    })
}

fn beside_debugging(prober: &mut Prober, failure: &Observation) -> Option<Sentences> {
    let keeps = debugging::could_be_an_answer(prober, failure);
    lines(failure.output()?).find(|line| !keeps(line))?;
    let mut evidence = Evidence::new(prober, failure, Patch::Output(&keeps))?;
    let others = found_by(prober, &mut evidence, prober.loose, |it| it.no_mistake())
        .or_else(|| found_by(prober, &mut evidence, prober.loose, |it| it.one_mistake()))?;
    (!others.is_empty()).then(|| with_others(debugging::BESIDE_A_MISTAKE, others))
}

fn with_others(first: &'static str, others: Sentences) -> Sentences {
    let others = others.into_iter().filter(|&other| other != first);
    std::iter::once(first).chain(others.map(layout::beside_a_mistake)).collect()
}

/// A mistake that explains some numbers of every answer, while the others are wrong in some other way.
fn in_some_numbers(prober: &mut Prober, evidence: &mut Evidence) -> Option<Sentences> {
    let mut masks = Mask::for_some_numbers(&prober.probes.typical_answers());
    masks.retain(|&mask| evidence.failure_shows_in(mask));
    masks.into_iter().find_map(|mask| found_by(prober, evidence, mask, |it| it.one_mistake()))
}
