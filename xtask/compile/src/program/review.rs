//! What a judge would make of a source file, before it ran anything.

use super::{c, java, pascal, python, rust, workshop::Workshop};
use crate::{
    judges::{Judge, Language},
    source::Place,
};
use anyhow::Result;
use maze_runner::terminal::{clipped, printable};

#[derive(Clone)]
pub struct Objection {
    place: Option<Place>,
    /// Safe to print.
    reason: String,
}

impl Objection {
    pub fn new(place: impl Into<Option<Place>>, reason: &str) -> Self {
        Self { place: place.into(), reason: clipped(reason) }
    }

    pub fn neighbour(place: Place, name: &str) -> Self {
        let reason = format!("it needs {}, so it cannot be submitted alone", printable(name));
        Self::new(place, &reason)
    }

    /// With the text of its line below.
    pub fn in_full(&self) -> String {
        self.place.as_ref().map_or(self.reason.clone(), |place| place.saying(&self.reason))
    }

    fn in_brief(&self) -> String {
        let place = self.place.as_ref().map(|place| format!("{place}: "));
        place.unwrap_or_default() + &self.reason
    }
}

pub struct Review {
    judge: Judge,
    /// What to choose in the judge's menu.
    pub menu: &'static str,
    /// Each is a CE, by a fact that is confirmed.
    pub refusals: Vec<Objection>,
    /// Each may fail it, or rests on a fact that is not confirmed.
    pub doubts: Vec<Objection>,
}

impl Review {
    pub fn of(workshop: &Workshop, judge: Judge) -> Result<Self> {
        let (language, menu) = (workshop.language, judge.menu_name(workshop.language));
        let (refusals, doubts) = Default::default();
        let mut review = Self { judge, menu: menu.unwrap_or_default(), refusals, doubts };
        if menu.is_none() {
            review.refusals.push(Objection::new(None, &format!("it is in {language}")));
            return Ok(review);
        }
        match language {
            Language::C | Language::Cpp => c::review(workshop, judge, &mut review)?,
            Language::Java => java::review(workshop, judge, &mut review)?,
            Language::Pascal => pascal::review(workshop, &mut review)?,
            Language::Python => python::review(workshop, judge, &mut review)?,
            Language::Rust => rust::review(workshop, judge, &mut review)?,
        }
        review.weigh(workshop.source.bytes.len());
        review.look_for_variable(workshop);
        Ok(review)
    }

    fn weigh(&mut self, size: usize) {
        let (limit, is_confirmed) =
            (self.judge.source_limit(), self.judge.facts().is_source_limit_confirmed);
        let kilobytes = limit / 1000;
        // A judge's kilobyte may be 1,024 bytes.
        if is_confirmed && size > kilobytes << 10 {
            let reason = format!("it has {size} bytes, and the limit is {kilobytes} KB");
            self.refusals.push(Objection::new(None, &reason));
        } else if size > limit {
            let reason = format!("it has {size} bytes, and the limit is believed to be {limit}");
            self.doubts.push(Objection::new(None, &reason));
        }
    }

    fn look_for_variable(&mut self, workshop: &Workshop) {
        let reads_it = |line: &str| {
            line.contains("ONLINE_JUDGE") && (line.contains("getenv") || line.contains("environ"))
        };
        let found = workshop.source.text.lines().position(reads_it);
        if let Some(at) = found.filter(|_| !self.judge.facts().sets_variable) {
            let reason = "ONLINE_JUDGE is not known to be an environment variable there";
            self.doubts.push(Objection::new(workshop.source.line(at + 1), reason));
        }
    }

    pub fn refusals_in_full(&self) -> Vec<String> {
        let worded = |one: &Objection| format!("{} would refuse it: {}", self.judge, one.in_full());
        self.refusals.iter().map(worded).collect()
    }

    pub fn doubts_in_full(&self) -> Vec<String> {
        let worded = |one: &Objection| format!("A risk on {}: {}", self.judge, one.in_full());
        self.doubts.iter().map(worded).collect()
    }

    pub fn in_one_line(&self) -> String {
        let Self { judge, menu, .. } = self;
        let joined =
            |all: &[Objection]| all.iter().map(Objection::in_brief).collect::<Vec<_>>().join("; ");
        match (&self.refusals[..], &self.doubts[..]) {
            ([], []) => format!("{judge} would take it as {menu}."),
            ([], doubts) => format!("{judge} may take it as {menu}, but: {}.", joined(doubts)),
            (refusals, _) => format!("{judge} would refuse it: {}.", joined(refusals)),
        }
    }
}
