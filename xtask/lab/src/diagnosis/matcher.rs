//! Finds the mistakes that a program behaves as.
//!
//! Each hypothesis that fits the facts so far is tested, and the results that refute one are facts
//! against the others. So the program is run a few times, however many hypotheses there are.

use super::{
    evidence::Evidence,
    mask::{Mask, RunResult},
    prober::{Behaviour, Prober, SEVERAL},
};
use crate::mistake::Prediction;
use std::{cmp::Reverse, collections::BTreeSet};

/// Every hypothesis is tried on this many probes, which rules out programs that only resemble it.
const ORDINARY: usize = 450;
/// And on this many that it gets wrong, if so many are found among the first `SEARCHED`.
const DISTINGUISHING: usize = 20;
const SEARCHED: usize = 8000;
/// Where each case takes a run of its own, fewer must do.
const ORDINARY_ONE_BY_ONE: usize = 60;
const DISTINGUISHING_ONE_BY_ONE: usize = 12;
/// How many forms are each tried with every other.
const LEADS: usize = 24;
/// One search gives up after predicting answers for this many bytes of cases: about a second.
const WORK: usize = 15_000_000;

/// A program with no mistake, one or two.
#[derive(Clone)]
pub struct Hypothesis {
    forms: Vec<usize>,
    pub sentences: Vec<&'static str>,
    pub behaviour: Behaviour,
    /// It is known to fit this many of the facts.
    fitted: usize,
}

impl Hypothesis {
    fn says_the_same(&self, other: &Self) -> bool {
        BTreeSet::from_iter(&self.sentences) == BTreeSet::from_iter(&other.sentences)
    }
}

/// In each method, `None` means that the runs or the work ran out.
pub struct Matcher<'a, 'p, 'c> {
    prober: &'a mut Prober<'p>,
    evidence: &'a mut Evidence<'c>,
    mask: Mask,
    work_left: usize,
    /// The indices of the facts. One that refutes a hypothesis moves to the front.
    order: Vec<usize>,
    ordered: usize,
}

impl<'a, 'p, 'c> Matcher<'a, 'p, 'c> {
    pub fn new(prober: &'a mut Prober<'p>, evidence: &'a mut Evidence<'c>, mask: Mask) -> Self {
        Self { prober, evidence, mask, work_left: WORK, order: Vec::new(), ordered: 0 }
    }

    /// The program without any mistake that this mask shows, if it is that.
    pub fn no_mistake(&mut self) -> Option<Hypothesis> {
        self.only_one_of(vec![self.hypothesis(&[])])
    }

    /// Learns what the program does with some ordinary cases.
    fn survey(&mut self) -> Option<()> {
        let right = self.hypothesis(&[]);
        let mut waiting = self.ordinary_probes(&right)?;
        while !waiting.is_empty() && self.evidence.facts.len() < ORDINARY_ONE_BY_ONE {
            self.evidence.ask(self.prober, &mut waiting, &right.behaviour)?;
        }
        Some(())
    }

    /// Proves nothing, but has enough facts to show a formatting error.
    pub fn anything(&mut self) -> Option<Hypothesis> {
        self.survey();
        Some(self.hypothesis(&[]))
    }

    pub fn one_mistake(&mut self) -> Option<Hypothesis> {
        let forms = 0..self.prober.model.sentences.len();
        self.only_one_of(forms.map(|form| self.hypothesis(&[form])).collect())
    }

    /// Pairs are too many to try, so one of the two must be among the few that come nearest alone. It
    /// must also change the first wrong answer, and is named first.
    pub fn two_mistakes(&mut self) -> Option<Hypothesis> {
        let sample = self.sample()?;
        let (mut forms, mut leads) = (Vec::new(), Vec::new());
        for form in 0..self.prober.model.parts {
            let mut alone = self.hypothesis(&[form]);
            // A form that needs no second one was tried already.
            if !self.fits(&mut alone)? {
                forms.push(form);
                let first = self.nearness(&alone, &sample[..1])?;
                if first > 0 {
                    leads.push((Reverse(self.nearness(&alone, &sample)?), Reverse(first), form));
                }
            }
        }
        leads.sort_unstable();
        leads.truncate(LEADS);
        leads.sort_by_key(|lead| lead.1);
        let mut candidates = Vec::new();
        for (.., lead) in leads {
            forms.retain(|&form| form != lead);
            for &form in &forms {
                let mut both = self.hypothesis(&[lead, form]);
                if both.sentences[0] != both.sentences[1] && self.fits(&mut both)? {
                    candidates.push(both);
                }
            }
        }
        self.only_one_of(candidates)
    }

    /// The indices of some facts that are wrong, and then of some that are right.
    fn sample(&mut self) -> Option<Vec<usize>> {
        const EACH: usize = 12;
        if !self.prober.has_been_stuck() {
            self.survey()?;
        }
        let facts = &self.evidence.facts;
        let (wrong, right): (Vec<_>, Vec<_>) =
            (0..facts.len()).partition(|&index| facts[index].is_wrong(self.mask));
        (!wrong.is_empty())
            .then(|| wrong.into_iter().take(EACH).chain(right.into_iter().take(EACH)).collect())
    }

    /// Points for each wrong answer that the hypothesis explains or at least expects, and against each
    /// that it expects and does not get.
    fn nearness(&mut self, hypothesis: &Hypothesis, facts: &[usize]) -> Option<isize> {
        let mut points = 0;
        for &index in facts {
            let prediction = self.predict_fact(&hypothesis.behaviour, index)?;
            let fact = &self.evidence.facts[index];
            let is_explained =
                prediction != Prediction::Unknown && self.mask.allows(&prediction, &fact.result);
            let is_expected = self.mask.tells_apart(&prediction, &fact.right);
            points += match (fact.is_wrong(self.mask), is_expected) {
                (true, _) if is_explained => 3,
                (true, true) => 1,
                (false, true) => -6,
                (_, false) => 0,
            };
        }
        Some(points)
    }

    fn hypothesis(&self, forms: &[usize]) -> Hypothesis {
        let sentences = forms.iter().map(|&form| self.prober.model.sentences[form]).collect();
        let behaviour = self.prober.behaviour(forms);
        Hypothesis { forms: forms.to_vec(), sentences, behaviour, fitted: 0 }
    }

    /// A hypothesis that is proven, with only those sentences that all the proven ones share.
    fn only_one_of(&mut self, mut open: Vec<Hypothesis>) -> Option<Hypothesis> {
        let mut proven: Vec<Hypothesis> = Vec::new();
        loop {
            (open, proven) = (self.fitting(open)?, self.fitting(proven)?);
            let is_new = |it: &Hypothesis| !proven.iter().any(|other| other.says_the_same(it));
            let Some(index) = open.iter().position(is_new) else { break };
            let mut hypothesis = open.remove(index);
            if self.proves(&mut hypothesis)? {
                for rival in &proven {
                    self.ask_distinguishing(&mut hypothesis, &rival.behaviour)?;
                }
                proven.push(hypothesis);
            }
        }
        let mut first = proven.first()?.clone();
        let main = first.sentences.first().copied();
        first.sentences.retain(|it| proven.iter().all(|other| other.sentences.contains(it)));
        (first.sentences.first().copied() == main).then_some(first)
    }

    fn fitting(&mut self, candidates: Vec<Hypothesis>) -> Option<Vec<Hypothesis>> {
        let mut fitting = Vec::new();
        for mut hypothesis in candidates {
            fitting.extend(self.fits(&mut hypothesis)?.then_some(hypothesis));
        }
        Some(fitting)
    }

    /// Whether the hypothesis fits every fact.
    fn fits(&mut self, hypothesis: &mut Hypothesis) -> Option<bool> {
        for (index, fact) in self.evidence.facts.iter().enumerate().skip(self.ordered) {
            self.order.insert(if fact.is_wrong(self.mask) { 0 } else { self.order.len() }, index);
        }
        self.ordered = self.evidence.facts.len();
        for place in 0..self.order.len() {
            let index = self.order[place];
            if index < hypothesis.fitted {
                continue;
            }
            let prediction = self.predict_fact(&hypothesis.behaviour, index)?;
            if !self.mask.allows(&prediction, &self.evidence.facts[index].result) {
                self.order[..=place].rotate_right(1);
                return Some(false);
            }
        }
        hypothesis.fitted = self.ordered;
        Some(true)
    }

    /// Whether it fits all that the program does, and each of its mistakes is needed for that.
    fn proves(&mut self, hypothesis: &mut Hypothesis) -> Option<bool> {
        let mut waiting = self.ordinary_probes(hypothesis)?;
        let is_enough = |it: &Evidence| it.is_one_by_one() && it.facts.len() > ORDINARY_ONE_BY_ONE;
        while !waiting.is_empty() && !is_enough(self.evidence) {
            self.evidence.ask(self.prober, &mut waiting, &hypothesis.behaviour)?;
            if !self.fits(hypothesis)? {
                return Some(false);
            }
        }
        // A program that never answers fits any hypothesis that never does.
        let answers =
            self.evidence.facts.iter().filter(|fact| matches!(fact.result, RunResult::Printed(_)));
        if answers.count() < DISTINGUISHING {
            return Some(false);
        }
        for form in hypothesis.forms.clone() {
            let others = Vec::from_iter(hypothesis.forms.iter().copied().filter(|&it| it != form));
            if self.ask_distinguishing(hypothesis, &self.prober.behaviour(&others))? < SEVERAL {
                return Some(false);
            }
        }
        Some(true)
    }

    /// The first probes that are still to be tried, but for any that the hypothesis would not finish.
    fn ordinary_probes(&mut self, hypothesis: &Hypothesis) -> Option<Vec<usize>> {
        let mut waiting = Vec::new();
        for index in Vec::from_iter((0..ORDINARY).filter(|&it| !self.evidence.has_asked(it))) {
            if let Prediction::Prints(_) = self.predict_probe(&hypothesis.behaviour, index)? {
                waiting.push(index);
            }
        }
        self.evidence.start_batches(self.prober);
        Some(waiting)
    }

    /// Tries probes that tell the hypothesis from a rival. Returns how many, or 0 if one refutes it.
    fn ask_distinguishing(
        &mut self,
        hypothesis: &mut Hypothesis,
        rival: &Behaviour,
    ) -> Option<usize> {
        let wanted =
            if self.evidence.is_one_by_one() { DISTINGUISHING_ONE_BY_ONE } else { DISTINGUISHING };
        let (mut found, mut fatal, mut waiting) = (0, 0, Vec::new());
        for index in 0..SEARCHED {
            // The rarer they are, the fewer are looked for.
            let wanted = wanted * SEARCHED.saturating_sub(2 * index) / SEARCHED;
            if fatal >= SEVERAL || found >= wanted.max(SEVERAL) {
                break;
            }
            let prediction = self.predict_probe(&hypothesis.behaviour, index)?;
            let other = self.predict_probe(rival, index)?;
            if !self.mask.tells_apart(&prediction, &other) {
                continue;
            }
            found += 1;
            let finishes = matches!(prediction, Prediction::Prints(_));
            fatal += usize::from(!finishes);
            if self.evidence.has_asked(index) {
                continue;
            } else if finishes {
                waiting.push(index);
                continue;
            }
            self.evidence.ask_alone(self.prober, index)?;
            if !self.fits(hypothesis)? {
                return Some(0);
            }
        }
        while !waiting.is_empty() {
            self.evidence.ask(self.prober, &mut waiting, &hypothesis.behaviour)?;
            if !self.fits(hypothesis)? {
                return Some(0);
            }
        }
        Some(found)
    }

    fn predict_fact(&mut self, behaviour: &Behaviour, index: usize) -> Option<Prediction> {
        let fact = &self.evidence.facts[index];
        self.charge(fact.probe.text.len(), behaviour(&fact.probe, fact.number))
    }

    fn predict_probe(&mut self, behaviour: &Behaviour, index: usize) -> Option<Prediction> {
        let probe = self.prober.probes.get(index);
        self.charge(probe.text.len(), behaviour(&probe, 1))
    }

    /// Several answers take several searches.
    fn charge(&mut self, bytes: usize, prediction: Prediction) -> Option<Prediction> {
        const OVERHEAD: usize = 40;
        let answers = if let Prediction::Prints(answers) = &prediction { answers.len() } else { 1 };
        self.work_left = self.work_left.checked_sub((OVERHEAD + bytes) * answers.div_ceil(2))?;
        Some(prediction)
    }
}
