//! What a judge would make of a source file, before it ran anything.

use super::{c, java, plain, python, BuildContext};
use crate::{Judge, Language, Remark, SourceLine};
use anyhow::Result;

pub struct Review {
    pub judge: Judge,
    /// What to choose in the judge's menu.
    pub menu: &'static str,
    /// Each is a CE, by the compiler's word or by a certain fact.
    pub refusals: Vec<Remark>,
    /// Each may fail it, but rests on a guess or on a fact that is not confirmed.
    pub doubts: Vec<Remark>,
    /// What this machine's tools cannot check.
    pub unchecked: Option<String>,
}

impl Review {
    pub fn of(context: &BuildContext, neighbour: Option<&Remark>, judge: Judge) -> Result<Self> {
        let (language, menu) = (context.language, judge.menu_name(context.language));
        let (refusals, doubts, unchecked) = Default::default();
        let mut review =
            Self { judge, menu: menu.unwrap_or_default(), refusals, doubts, unchecked };
        match (language, neighbour) {
            _ if menu.is_none() => {
                review.refuse(None, &format!("it is in {language}"));
                return Ok(review);
            }
            (_, Some(neighbour)) => review.refusals.push(neighbour.clone()),
            (Language::C | Language::CPP, _) => c::review(context, &mut review)?,
            (Language::JAVA, _) => java::review(context, &mut review)?,
            (Language::PYTHON, _) => python::review(context, &mut review)?,
            _ => plain::review(context, &mut review)?,
        }
        review.check_size(context.source.bytes.len());
        Ok(review)
    }

    pub fn refuse(&mut self, place: impl Into<Option<SourceLine>>, reason: &str) {
        self.refusals.push(Remark::new(place, reason));
    }

    pub fn doubt(&mut self, place: impl Into<Option<SourceLine>>, reason: &str) {
        self.doubts.push(Remark::new(place, reason));
    }

    fn check_size(&mut self, size: usize) {
        let limit = self.judge.source_limit();
        let kilobytes = limit / 1000;
        // A judge's kilobyte may be 1,024 bytes.
        if self.judge.is_source_limit_confirmed() && size > kilobytes << 10 {
            self.refuse(None, &format!("it has {size} bytes, and the limit is {kilobytes} KB"));
        } else if size > limit {
            self.doubt(
                None,
                &format!("it has {size} bytes, and the limit is believed to be {limit}"),
            );
        }
    }

    pub fn in_one_line(&self) -> String {
        let Self { judge, menu, .. } = self;
        let joined =
            |all: &[Remark]| all.iter().map(Remark::in_brief).collect::<Vec<_>>().join("; ");
        let though = self.unchecked.as_ref().map_or(String::new(), |it| format!(", though {it}"));
        match (&self.refusals[..], &self.doubts[..]) {
            ([], []) => format!("{judge} would take it as {menu}{though}."),
            ([], doubts) => format!("{judge} may take it as {menu}, but: {}.", joined(doubts)),
            (refusals, _) => format!("{judge} would refuse it: {}.", joined(refusals)),
        }
    }
}
