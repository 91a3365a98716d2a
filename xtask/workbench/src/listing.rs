//! A problem of the workspace, as its `Cargo.toml` lists it: its names, limits and judges.

use crate::problem::Comparison;
use anyhow::{Context, Result};
use maze_compile::{judges::Judge, program::Program, verdict::Referee};
use maze_lab::Lab;
use maze_runner::process::Limits;
use std::{collections::BTreeMap, path::PathBuf};
use toml_edit::{Document, Item};

/// A crate with a `[package.metadata.judge]` table.
pub struct Listing {
    pub name: String,
    /// For a built-in problem, just its name.
    pub folder: PathBuf,
    pub judge: JudgeTable,
    comparison: Comparison,
}

/// Users' crates hold this table, so a new key must have a default.
pub struct JudgeTable {
    pub title: String,
    time_limit_seconds: f64,
    memory_limit_mb: f64,
    /// By the name that `--judge` takes.
    pub hosts: BTreeMap<String, Host>,
}

/// A judge that has the problem, with its limits where they differ.
pub struct Host {
    pub url: String,
    pub time_limit_seconds: Option<f64>,
    pub memory_limit_mb: Option<f64>,
}

/// The problems that have a lab, as they were when the workbench was built.
pub fn built_in() -> Result<Vec<Listing>> {
    let listing =
        |folder: &maze_labs::Folder| Listing::new(folder.name, folder.name.into(), folder.manifest);
    maze_labs::FOLDERS.iter().map(listing).collect()
}

/// The problem that has this name here or at one of its judges, in any letter case.
pub fn find<'a>(listings: &'a [Listing], name: &str) -> Result<&'a Listing> {
    let by_own_name = listings.iter().find(|listing| listing.name.eq_ignore_ascii_case(name));
    let by_other_name = || listings.iter().find(|listing| listing.host_calling_it(name).is_some());
    by_own_name.or_else(by_other_name).with_context(|| {
        let known: Vec<_> = listings.iter().map(|listing| listing.name.as_str()).collect();
        format!("unknown problem {name:?}; the known ones are {}", known.join(", "))
    })
}

impl Listing {
    /// `manifest` is the text of its `Cargo.toml`.
    pub fn new(name: &str, folder: PathBuf, manifest: &str) -> Result<Self> {
        let judge = JudgeTable::read(manifest).with_context(|| {
            format!("{}: bad [package.metadata.judge]", folder.join("Cargo.toml").display())
        })?;
        let comparison = Comparison::of_lab(maze_labs::find(name));
        Ok(Self { name: name.into(), folder, judge, comparison })
    }

    pub fn lab(&self) -> Option<&'static dyn Lab> {
        maze_labs::find(&self.name)
    }

    /// Judges `program` case by case if the problem has a lab, and else by its whole output.
    pub fn referee<'a>(&'a self, program: &'a Program, limits: Limits) -> Referee<'a> {
        Referee { program, checker: &self.comparison, limits }
    }

    /// The judges that have it.
    pub fn hosts(&self) -> Vec<Judge> {
        self.judge.hosts.keys().filter_map(|key| key.parse().ok()).collect()
    }

    /// The judge that one has in mind who calls it `name`.
    pub fn own_judge(&self, name: &str) -> Option<Judge> {
        let by_name = self.host_calling_it(name).or_else(|| Judge::of_problem(&self.name));
        by_name.or_else(|| self.hosts().first().copied())
    }

    /// Its limits at a judge.
    pub fn limits(&self, judge: Option<Judge>) -> Result<Limits> {
        let host = judge.and_then(|judge| self.judge.hosts.get(judge.key()));
        self.judge.limits(
            host.and_then(|host| host.time_limit_seconds),
            host.and_then(|host| host.memory_limit_mb),
        )
    }

    /// A judge's name for a problem ends its address, as in `?id=1103` or `/P10485`. People put the
    /// judge's own name before it, and must before a bare number.
    fn host_calling_it(&self, name: &str) -> Option<Judge> {
        let name = name.to_lowercase();
        let (key, _) = self.judge.hosts.iter().find(|(key, host)| {
            let url = host.url.to_lowercase();
            let last = url.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
            let id = last.rsplit("?id=").next().unwrap_or(last);
            name == format!("{key}{id}") || (name == id && id.starts_with(char::is_alphabetic))
        })?;
        key.parse().ok()
    }
}

impl JudgeTable {
    fn read(manifest: &str) -> Result<Self> {
        let manifest = Document::parse(manifest)?;
        let table = ["package", "metadata", "judge"]
            .into_iter()
            .try_fold(manifest.as_item(), |table, key| table.get(key))
            .context("it is missing")?;
        let required = |key| number(table, key)?.with_context(|| format!("{key} is missing"));
        let mut hosts = BTreeMap::new();
        let listed = table.get("hosts").and_then(Item::as_table_like);
        for (key, host) in listed.into_iter().flat_map(|listed| listed.iter()) {
            let host = Host {
                url: text(host, "url")?,
                time_limit_seconds: number(host, "time-limit-seconds")?,
                memory_limit_mb: number(host, "memory-limit-mb")?,
            };
            hosts.insert(key.into(), host);
        }
        Ok(Self {
            title: text(table, "title")?,
            time_limit_seconds: required("time-limit-seconds")?,
            memory_limit_mb: required("memory-limit-mb")?,
            hosts,
        })
    }

    /// The problem's limits, but for those that are given.
    pub fn limits(&self, seconds: Option<f64>, megabytes: Option<f64>) -> Result<Limits> {
        Limits::new(
            seconds.unwrap_or(self.time_limit_seconds),
            megabytes.unwrap_or(self.memory_limit_mb),
        )
    }
}

fn text(table: &Item, key: &str) -> Result<String> {
    let text = table.get(key).and_then(Item::as_str);
    text.map(String::from).with_context(|| format!("{key} must be given, as a string"))
}

fn number(table: &Item, key: &str) -> Result<Option<f64>> {
    let Some(value) = table.get(key) else { return Ok(None) };
    let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
    number.map(Some).with_context(|| format!("{key} must be a number"))
}
