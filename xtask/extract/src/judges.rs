//! Where a submission goes, and what it must fit there.

use crate::product::Format;
use anyhow::{ensure, Context, Result};
use maze_judge::{
    judges::{Judge, Language},
    process::Limits,
};
use maze_workbench::problem::Problem;

const COMMON_LIMIT: [(usize, &str); 1] = [(65_535, "many judges allow")];

/// A problem on one judge.
pub struct Destination {
    pub format: Format,
    pub limits: Limits,
    pub directions: String,
}

/// What to choose in the judge's menu, if it takes that format.
fn menu_name(judge: Judge, format: Format) -> Option<&'static str> {
    match format {
        Format::Rs => judge.menu_name(Language::Rust),
        Format::C => judge.menu_name(Language::C),
        Format::Crate => None,
    }
}

pub fn destination(judge: Judge, problem: &Problem, wanted: Option<Format>) -> Result<Destination> {
    let (key, name) = (judge.key(), &problem.name);
    let hosts: Vec<_> = problem.judge.hosts.keys().map(String::as_str).collect();
    ensure!(!hosts.is_empty(), "{name} lists no judge in [package.metadata.judge.hosts]");
    let host = (problem.judge.hosts.get(key))
        .with_context(|| format!("{key} does not host {name}; try {}", hosts.join(" or ")))?;
    let (format, language) =
        (wanted.map_or(vec![Format::Rs, Format::C], |only| vec![only]).into_iter())
            .find_map(|format| Some((format, menu_name(judge, format)?)))
            .with_context(|| format!("{key} does not take that format; leave out --format"))?;
    let limits = problem.judge.limits(host.time_limit_seconds, host.memory_limit_mb)?;
    let url = maze_lab::printable(&host.url);
    let directions = format!("Submit it at {url} and choose the language {language}.");
    Ok(Destination { format, limits, directions })
}

/// For the `chosen` judge, or else for each that has the problem and takes the format.
pub fn size_warnings(
    chosen: Option<Judge>,
    problem: &Problem,
    format: Format,
    size: usize,
) -> Vec<String> {
    let has_it = |judge: Judge| problem.judge.hosts.contains_key(judge.key());
    let judges = Judge::ALL.into_iter().filter(|&judge| {
        chosen.map_or(has_it(judge), |chosen| chosen == judge) && menu_name(judge, format).is_some()
    });
    let known: Vec<_> = judges.flat_map(Judge::source_limits).copied().collect();
    let limits = if known.is_empty() { &COMMON_LIMIT[..] } else { &known };
    let warning = |(most, source): &(usize, &str)| {
        format!("it is larger than the {most} bytes that {source}; that limit is not confirmed")
    };
    limits.iter().filter(|(most, _)| size > *most).map(warning).collect()
}
