//! Names the mistakes behind a failure, where a program's replies prove them.
//!
//! A mistake must explain the failing input, and then what the program does on many small cases,
//! several of which it gets wrong. A lab's own mistakes predict answers. Those that all problems
//! share are found by changing the input or sifting the output.

mod chatter;
mod evidence;
mod known;
mod layout;
mod lens;
mod misreading;
mod probe;
mod proof;
mod state;
mod symptom;
mod trial;

use crate::reply::Reply;
use evidence::Evidence;
pub use known::Known;
use lens::Lens;
use proof::{Search, Suspect};
use trial::{Cure, Observation, Trial};

/// In bytes. Every form of every mistake is tried on the failing case, which takes too long on a larger
/// one. A mistake that can be proven shows on small cases too, and `stress` finds one of those.
const LARGEST_CASE: usize = 2000;

type Sentences = Vec<&'static str>;

pub fn sentences(mut known: Known) -> Sentences {
    let mut all = known.sentences.clone();
    all.extend(known.symptoms.iter().map(|symptom| symptom.0));
    all.extend(known.misreadings.iter().map(|misreading| misreading.0));
    all.extend((!known.holds_one_case()).then_some(state::KEPT));
    all.push(chatter::ALONE);
    // As a second case, since an empty line may part one answer from the last.
    let answer = known.probes.get(0).case.answer(if known.holds_one_case() { 1 } else { 2 });
    let has_empty_line = answer.is_some_and(|answer| answer.lines().any(str::is_empty));
    all.extend(layout::ALL.iter().filter(|&&slip| has_empty_line || slip != layout::MISSING_LINE));
    let mut distinct = Vec::new();
    for sentence in all {
        distinct.extend((!distinct.contains(&sentence)).then_some(sentence));
    }
    distinct
}

pub fn likely_mistakes(known: Known, input: &str, run: &mut dyn FnMut(&str) -> Reply) -> Sentences {
    let cases = known.format.read(input.as_bytes()).unwrap_or_default();
    if cases.is_empty() || cases.iter().any(|case| case.check_rules().is_err()) {
        return Vec::new();
    }
    let trial = &mut Trial::new(known, run);
    let is_small =
        |failure: &Observation| failure.cases.iter().all(|case| case.text().len() <= LARGEST_CASE);
    let failure = trial.failure(&cases).filter(is_small);
    failure.and_then(|failure| explain(trial, &failure)).unwrap_or_default()
}

/// The simplest explanations are tried first.
fn explain(trial: &mut Trial, failure: &Observation) -> Option<Sentences> {
    let (plain, lens) = (&mut Evidence::new(trial, failure, Cure::None), trial.loose);
    misread(trial, failure, |search| search.no_mistake())
        .or_else(|| Some(vec![chatter::find(trial, failure)?]))
        .or_else(|| only_in_layout(trial, plain.as_mut()?))
        .or_else(|| found_by(trial, plain.as_mut()?, lens, |search| search.one_mistake()))
        .or_else(|| kept_state(trial, failure))
        .or_else(|| found_by(trial, plain.as_mut()?, lens, |search| search.two_mistakes()))
        .or_else(|| misread(trial, failure, |search| search.one_mistake()))
        .or_else(|| under_chatter(trial, failure))
        .or_else(|| in_some_numbers(trial, plain.as_mut()?))
        .or_else(|| Some(vec![symptom::find(trial, plain.as_mut()?)?]))
        .or_else(|| layout_of_wrong_answers(trial, plain.as_mut()?))
}

/// One of the ways to search.
type Method = fn(&mut Search) -> Option<Suspect>;

/// What the search finds, with any slips in the layout. If the failure has no other fault, they come first.
fn found_by(
    trial: &mut Trial,
    evidence: &mut Evidence,
    lens: Lens,
    method: Method,
) -> Option<Sentences> {
    let Suspect { sentences, behaviour, .. } = method(&mut Search::new(trial, evidence, lens))?;
    let mut slips = layout::slips(&evidence.facts, &behaviour, trial.loose);
    if !sentences.is_empty() {
        slips = slips.into_iter().map(layout::beside_a_mistake).collect();
    }
    if evidence.failure_shows_in(lens) {
        Some([sentences, slips].concat())
    } else {
        // Under a cure the failure may be gone. Otherwise its own slip must be among those proven.
        let own =
            evidence.failure().iter().flat_map(|fact| layout::shown_by(fact, &behaviour, lens));
        let own: Vec<_> = own.map(layout::beside_a_mistake).collect();
        let is_explained =
            slips.first().is_some_and(|&slip| own.contains(&layout::beside_a_mistake(slip)));
        (is_explained || evidence.is_cured()).then(|| [slips, sentences].concat())
    }
}

/// A lab may know just when a slip in the layout is made, which says more than the slip does.
fn only_in_layout(trial: &mut Trial, evidence: &mut Evidence) -> Option<Sentences> {
    if evidence.failure_shows_in(trial.loose) {
        return None;
    }
    found_by(trial, evidence, Lens::Exact, |search| search.one_mistake())
        .or_else(|| found_by(trial, evidence, trial.loose, |search| search.no_mistake()))
}

/// A slip in the layout is there to see, whatever is wrong with other answers.
fn layout_of_wrong_answers(trial: &mut Trial, evidence: &mut Evidence) -> Option<Sentences> {
    if evidence.failure_shows_in(trial.loose) {
        return None;
    }
    let slips = found_by(trial, evidence, trial.loose, |search| search.anything())?;
    Some(slips.into_iter().map(layout::beside_a_mistake).collect())
}

/// What is left from the case before may matter only because of another mistake, such as a step off the grid.
fn kept_state(trial: &mut Trial, failure: &Observation) -> Option<Sentences> {
    let (kept, lens) = (state::find(trial, failure)?, trial.loose);
    let other = Search::new(trial, &mut Evidence::one_by_one(), lens).another_mistake();
    Some(with_others(kept, other.map_or(Vec::new(), |other| other.sentences)))
}

fn misread(trial: &mut Trial, failure: &Observation, method: Method) -> Option<Sentences> {
    trial.known.misreadings.clone().into_iter().find_map(|(sentence, cure)| {
        failure.cases.iter().find(|case| cure(&case.text()) != case.text())?;
        let mut evidence = Evidence::new(trial, failure, Cure::Input(cure))?;
        if failure.replies().is_some_and(|replies| {
            replies.iter().eq(evidence.failure().iter().map(|fact| &fact.reply))
        }) {
            return None;
        }
        let others = found_by(trial, &mut evidence, trial.loose, method)?;
        misreading::is_needed(trial, &evidence, cure)?.then(|| with_others(sentence, others))
    })
}

fn under_chatter(trial: &mut Trial, failure: &Observation) -> Option<Sentences> {
    let keeps = chatter::could_be_an_answer(trial, failure);
    lens::lines(failure.output()?).find(|line| !keeps(line))?;
    let mut evidence = Evidence::new(trial, failure, Cure::Output(&keeps))?;
    let others = found_by(trial, &mut evidence, trial.loose, |search| search.no_mistake())
        .or_else(|| found_by(trial, &mut evidence, trial.loose, |search| search.one_mistake()))?;
    (!others.is_empty()).then(|| with_others(chatter::BESIDE_A_MISTAKE, others))
}

fn with_others(first: &'static str, others: Sentences) -> Sentences {
    let others = others.into_iter().filter(|&other| other != first);
    std::iter::once(first).chain(others.map(layout::beside_a_mistake)).collect()
}

/// A mistake that explains some numbers of every answer, while the others are wrong in some other way.
fn in_some_numbers(trial: &mut Trial, evidence: &mut Evidence) -> Option<Sentences> {
    Lens::for_some_numbers(&trial.known.probes.typical_answers()).into_iter().find_map(|lens| {
        evidence
            .failure_shows_in(lens)
            .then(|| found_by(trial, evidence, lens, |search| search.one_mistake()))?
    })
}
