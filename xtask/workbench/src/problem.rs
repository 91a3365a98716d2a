//! A problem: its limits, its judges and its lab.

use anyhow::Result;
use maze_judge::{
    difference::{Checker, Mismatch},
    process::Limits,
    program::Program,
    verdict::Referee,
};
use serde::Deserialize;
use std::{collections::BTreeMap, path::PathBuf};

/// A member with a `[package.metadata.judge]` table.
pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    pub judge: Judge,
}

/// Users' crates hold this table, so a new key must have a default.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Judge {
    pub title: String,
    time_limit_seconds: f64,
    memory_limit_mb: f64,
    /// By the name that `--judge` takes.
    #[serde(default)]
    pub hosts: BTreeMap<String, Host>,
}

impl Judge {
    /// The problem's limits, but for those that are given.
    pub fn limits(&self, seconds: Option<f64>, megabytes: Option<f64>) -> Result<Limits> {
        Limits::new(
            seconds.unwrap_or(self.time_limit_seconds),
            megabytes.unwrap_or(self.memory_limit_mb),
        )
    }
}

/// A judge that has the problem, with its limits where they differ.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Host {
    pub url: String,
    pub time_limit_seconds: Option<f64>,
    pub memory_limit_mb: Option<f64>,
}

impl Problem {
    /// Judges `program` case by case if the problem has a lab, and else by its whole output.
    pub fn referee<'a>(&'a self, program: &'a Program, limits: Limits) -> Referee<'a> {
        Referee { program, checker: maze_labs::find(&self.name).map(|_| self as _), limits }
    }
}

impl Checker for Problem {
    fn check(&self, input: &[u8], expected: &[u8], output: &[u8]) -> Option<Mismatch> {
        let wrong = maze_labs::find(&self.name)?.check(input, expected, output)?;
        Some(Mismatch { case: wrong.case, expected: wrong.expected, output: wrong.output })
    }
}
