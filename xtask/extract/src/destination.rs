//! Where a submission goes, and what it must fit there.

use crate::product::{Format, Product};
use anyhow::{ensure, Context, Result};
use maze_compile::judges::{Judge, Language};
use maze_runner::{process::Limits, terminal::printable};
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
        let takers = problem.hosts().into_iter().filter(|&it| menu_name(it, format).is_some());
        let strictest = takers.min_by_key(|judge| judge.source_limit());
        let limits = problem.limits(None)?;
        Ok(Self { judge: None, format, limits, size_limit: SizeLimit(strictest), directions: None })
    }

    pub fn at(judge: Judge, problem: &Listing, wanted: Option<Format>) -> Result<Self> {
        let (key, name) = (judge.key(), &problem.name);
        let hosts: Vec<_> = problem.hosts().into_iter().map(Judge::key).collect();
        ensure!(!hosts.is_empty(), "{name} lists no judge. In its Cargo.toml, under [package.metadata.judge.hosts], add:\n  \
             {key} = {{ url = \"THE PROBLEM'S ADDRESS\" }}");
        let host = (problem.judge.hosts.get(key))
            .with_context(|| format!("{key} does not host {name}; try {}", hosts.join(" or ")))?;
        let (format, language) =
            (wanted.map_or(vec![Format::Rs, Format::C], |only| vec![only]).into_iter())
                .find_map(|format| Some((format, menu_name(judge, format)?)))
                .with_context(|| format!("{key} does not take that format; leave out --format"))?;
        let url = printable(&host.url);
        Ok(Self {
            judge: Some(judge),
            format,
            limits: problem.limits(Some(judge))?,
            size_limit: SizeLimit(Some(judge)),
            directions: Some(format!("Submit it at {url} and choose the language {language}.")),
        })
    }
}

/// What to choose in the judge's menu, if it takes that format.
fn menu_name(judge: Judge, format: Format) -> Option<&'static str> {
    match format {
        Format::Rs => judge.menu_name(Language::RUST),
        Format::C => judge.menu_name(Language::C),
        Format::Crate => None,
    }
}

impl SizeLimit {
    const COMMON: usize = 65_535;

    pub fn bytes(self) -> usize {
        self.0.map_or(Self::COMMON, Judge::source_limit)
    }

    /// No judge takes a folder, so no limit applies to one.
    pub fn allows(self, product: &Product) -> bool {
        matches!(product, Product::Folder(_)) || product.size() <= self.bytes()
    }
}

impl fmt::Display for SizeLimit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the {} bytes that ", self.bytes())?;
        match self.0 {
            Some(judge) if judge.is_source_limit_confirmed() => write!(f, "{judge} allows"),
            Some(judge) => write!(f, "{judge} is believed to allow"),
            None => write!(f, "many judges allow"),
        }
    }
}
