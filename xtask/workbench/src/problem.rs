//! A problem: its limits, its judges and its lab.

use anyhow::{anyhow, Context, Result};
use maze_judge::{
    difference::{Checker, Mismatch},
    process::Limits,
    program::Program,
    verdict::Referee,
};
use maze_lab::Lab;
use std::{collections::BTreeMap, path::PathBuf};
use toml_span::Value;

/// A crate with a `[package.metadata.judge]` table.
pub struct Problem {
    pub name: String,
    /// For a built-in problem, just its name.
    pub folder: PathBuf,
    pub judge: Judge,
}

/// Users' crates hold this table, so a new key must have a default.
pub struct Judge {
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

pub fn find<'a>(problems: &'a [Problem], name: &str) -> Result<&'a Problem> {
    problems.iter().find(|problem| problem.name == name).with_context(|| {
        let known: Vec<_> = problems.iter().map(|problem| problem.name.as_str()).collect();
        format!("unknown problem {name:?}; the known ones are {}", known.join(", "))
    })
}

impl Problem {
    /// `manifest` is the text of its `Cargo.toml`.
    pub fn new(name: &str, folder: PathBuf, manifest: &str) -> Result<Self> {
        let judge = Judge::read(manifest).with_context(|| {
            format!("{}: bad [package.metadata.judge]", folder.join("Cargo.toml").display())
        })?;
        Ok(Self { name: name.into(), folder, judge })
    }

    pub fn lab(&self) -> Option<&'static dyn Lab> {
        maze_labs::find(&self.name)
    }

    /// Judges `program` case by case if the problem has a lab, and else by its whole output.
    pub fn referee<'a>(&'a self, program: &'a Program, limits: Limits) -> Referee<'a> {
        Referee { program, checker: self.lab().map(|_| self as _), limits }
    }
}

impl Checker for Problem {
    fn check(&self, input: &[u8], expected: &[u8], output: &[u8]) -> Option<Mismatch> {
        let wrong = self.lab()?.check(input, expected, output)?;
        Some(Mismatch { case: wrong.case, expected: wrong.expected, output: wrong.output })
    }
}

impl Judge {
    fn read(manifest: &str) -> Result<Self> {
        let manifest = toml_span::parse(manifest).map_err(|error| anyhow!("{error}"))?;
        let table = manifest.pointer("/package/metadata/judge").context("it is missing")?;
        let required = |key| number(table, key)?.with_context(|| format!("{key} is missing"));
        let mut hosts = BTreeMap::new();
        for (key, host) in table.pointer("/hosts").and_then(Value::as_table).into_iter().flatten() {
            let host = Host {
                url: text(host, "url")?,
                time_limit_seconds: number(host, "time-limit-seconds")?,
                memory_limit_mb: number(host, "memory-limit-mb")?,
            };
            hosts.insert(key.name.to_string(), host);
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

fn text(table: &Value, key: &str) -> Result<String> {
    let text = table.pointer(&format!("/{key}")).and_then(Value::as_str);
    text.map(String::from).with_context(|| format!("{key} must be given, as a string"))
}

fn number(table: &Value, key: &str) -> Result<Option<f64>> {
    let Some(value) = table.pointer(&format!("/{key}")) else { return Ok(None) };
    let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
    number.map(Some).with_context(|| format!("{key} must be a number"))
}
