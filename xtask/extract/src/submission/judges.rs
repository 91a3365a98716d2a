//! What each judge takes. `docs/submitting.md` says how sure each fact is.

use super::Format;
use anyhow::{ensure, Context, Result};
use maze_judge::process::Limits;
use maze_workbench::problem::Problem;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum JudgeName {
    Poj,
    Uva,
    Luogu,
}

struct Facts {
    /// As in `[package.metadata.judge.hosts]`.
    key: &'static str,
    /// Each format with the language to choose for it, best first.
    languages: &'static [(Format, &'static str)],
    /// Limits on the source's bytes, with where each comes from. None is confirmed.
    sizes: &'static [(usize, &'static str)],
}

/// A problem on one judge.
pub struct Destination {
    pub format: Format,
    pub limits: Limits,
    pub directions: String,
    sizes: &'static [(usize, &'static str)],
}

impl JudgeName {
    fn facts(self) -> Facts {
        match self {
            Self::Poj => Facts {
                key: "poj",
                languages: &[(Format::C, "GCC")],
                sizes: &[(65_536, "POJ is believed to allow")],
            },
            Self::Uva => Facts {
                key: "uva",
                languages: &[(Format::C, "ANSI C")],
                sizes: &[
                    (40_000, "UVa has allowed in the past"),
                    (10_000, "one report from 2020 gives for UVa"),
                ],
            },
            Self::Luogu => Facts {
                key: "luogu",
                languages: &[(Format::Rs, "Rust"), (Format::C, "C")],
                sizes: &[],
            },
        }
    }

    pub fn destination(self, problem: &Problem, wanted: Option<Format>) -> Result<Destination> {
        let (Facts { key, languages, sizes }, judge) = (self.facts(), &problem.judge);
        let hosts: Vec<_> = judge.hosts.keys().map(String::as_str).collect();
        ensure!(
            !hosts.is_empty(),
            "{} lists no judge in [package.metadata.judge.hosts]",
            problem.name
        );
        let host = judge.hosts.get(key).with_context(|| {
            format!("{key} does not host {}; try {}", problem.name, hosts.join(" or "))
        })?;
        let taken =
            languages.iter().find(|(format, _)| wanted.is_none_or(|wanted| wanted == *format));
        let &(format, language) = taken
            .with_context(|| format!("{key} does not take that format; leave out --format"))?;
        let limits = judge.limits(host.time_limit_seconds, host.memory_limit_mb)?;
        let directions = format!(
            "Submit it at {} and choose the language {language}.",
            maze_lab::printable(&host.url)
        );
        Ok(Destination { format, limits, directions, sizes })
    }
}

impl Destination {
    pub fn size_warnings(&self, size: usize) -> impl Iterator<Item = String> + '_ {
        let passed = self.sizes.iter().filter(move |(most, _)| size > *most);
        passed.map(|(most, source)| {
            format!("it is larger than the {most} bytes that {source}; that limit is not confirmed")
        })
    }
}
