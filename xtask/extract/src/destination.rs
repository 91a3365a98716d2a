//! Where a submission goes, and what it must fit there.

use crate::product::Format;
use anyhow::{ensure, Context, Result};
use maze_compile::judges::{Judge, Language};
use maze_runner::process::Limits;
use maze_workbench::listing::Listing;
use std::fmt;

pub struct Destination {
    /// The one that the user named.
    pub judge: Option<Judge>,
    pub format: Format,
    pub limits: Limits,
    pub size_limit: SizeLimit,
    /// Where to paste it, if a judge was named.
    pub directions: Option<String>,
}

/// How long a judge lets a source file be, or many judges where none is known.
#[derive(Clone, Copy)]
pub struct SizeLimit(Option<Judge>);

impl Destination {
    /// With no judge named, it must fit each one that has the problem and takes the format.
    pub fn any_judge(problem: &Listing, format: Option<Format>) -> Result<Self> {
        let format = format.unwrap_or(Format::Rs);
        let takes_it = |judge: &Judge| {
            problem.judge.hosts.contains_key(judge.key()) && menu_name(*judge, format).is_some()
        };
        let strictest = Judge::ALL.into_iter().filter(takes_it).min_by_key(|it| it.source_limit());
        let limits = problem.judge.limits(None, None)?;
        Ok(Self { judge: None, format, limits, size_limit: SizeLimit(strictest), directions: None })
    }

    pub fn at(judge: Judge, problem: &Listing, wanted: Option<Format>) -> Result<Self> {
        let (key, name) = (judge.key(), &problem.name);
        let hosts: Vec<_> = problem.judge.hosts.keys().map(String::as_str).collect();
        ensure!(!hosts.is_empty(), "{name} lists no judge in [package.metadata.judge.hosts]");
        let host = (problem.judge.hosts.get(key))
            .with_context(|| format!("{key} does not host {name}; try {}", hosts.join(" or ")))?;
        let (format, language) =
            (wanted.map_or(vec![Format::Rs, Format::C], |only| vec![only]).into_iter())
                .find_map(|format| Some((format, menu_name(judge, format)?)))
                .with_context(|| format!("{key} does not take that format; leave out --format"))?;
        let url = maze_lab::printable(&host.url);
        Ok(Self {
            judge: Some(judge),
            format,
            limits: problem.judge.limits(host.time_limit_seconds, host.memory_limit_mb)?,
            size_limit: SizeLimit(Some(judge)),
            directions: Some(format!("Submit it at {url} and choose the language {language}.")),
        })
    }
}

/// What to choose in the judge's menu, if it takes that format.
fn menu_name(judge: Judge, format: Format) -> Option<&'static str> {
    match format {
        Format::Rs => judge.menu_name(Language::Rust),
        Format::C => judge.menu_name(Language::C),
        Format::Crate => None,
    }
}

impl SizeLimit {
    const COMMON: usize = 65_535;

    pub fn allows(self, file: &str) -> bool {
        file.len() <= self.0.map_or(Self::COMMON, Judge::source_limit)
    }
}

impl fmt::Display for SizeLimit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Some(judge) => {
                let allows = if judge.is_source_limit_confirmed() {
                    "allows"
                } else {
                    "is believed to allow"
                };
                write!(f, "the {} bytes that {judge} {allows}", judge.source_limit())
            }
            None => write!(f, "the {} bytes that many judges allow", Self::COMMON),
        }
    }
}
