//! A problem of the workspace, as its `Cargo.toml` lists it: its names, judges and settings.

use crate::settings::{self, LimitFlags, Settings};
use anyhow::{ensure, Context, Result};
use maze_compile::judges::Judge;
use maze_lab::Lab;
use maze_runner::{
    process::Limits,
    terminal::{note, shown},
};
use serde::{
    de::{DeserializeOwned, IgnoredAny},
    Deserialize,
};
use std::{collections::BTreeMap, path::PathBuf};

/// A crate with a `[package.metadata.judge]` table.
pub struct Listing {
    pub name: String,
    /// For a built-in problem, just its name.
    pub folder: PathBuf,
    pub judge: JudgeTable,
    pub settings: Settings,
}

/// Users' crates hold this table, so a new key must have a default.
#[derive(Deserialize)]
pub struct JudgeTable {
    pub title: String,
    /// By the name that `--judge` takes.
    #[serde(default)]
    pub hosts: BTreeMap<String, Host>,
    #[serde(flatten)]
    other_keys: BTreeMap<String, IgnoredAny>,
}

/// A judge that has the problem, with its limits where they differ.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Host {
    pub url: String,
    pub time_limit_seconds: Option<f64>,
    pub memory_limit_mb: Option<f64>,
    #[serde(flatten)]
    other_keys: BTreeMap<String, IgnoredAny>,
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
    let found = by_own_name.or_else(by_other_name).with_context(|| {
        let known: Vec<_> = listings.iter().map(|listing| listing.name.as_str()).collect();
        format!("unknown problem {name:?}; the known ones are {}", known.join(", "))
    })?;
    found.warn_of_unknown_keys();
    Ok(found)
}

impl Listing {
    /// `manifest` is the text of its `Cargo.toml`.
    pub fn new(name: &str, folder: PathBuf, manifest: &str) -> Result<Self> {
        let read = || -> Result<_> {
            let settings = Settings {
                limits: judge_table(manifest)?,
                answering: judge_table(manifest)?,
                making: judge_table(manifest)?,
            };
            ensure!(settings.limits.time_limit.is_some(), "time-limit-seconds is missing");
            ensure!(settings.limits.memory_limit.is_some(), "memory-limit-mb is missing");
            settings.answering.ensure_consistent()?;
            Ok((judge_table(manifest)?, settings.in_folder(&folder)))
        };
        let (judge, settings) = read().with_context(|| {
            format!("{}: bad [package.metadata.judge]", shown(&folder.join("Cargo.toml")))
        })?;
        Ok(Self { name: name.into(), folder, judge, settings })
    }

    pub fn warn_of_unknown_keys(&self) {
        let JudgeTable { hosts, other_keys, .. } = &self.judge;
        let warn = |what| note(format_args!("warning: {}/Cargo.toml: {what}", shown(&self.folder)));
        let own_keys = other_keys.keys().filter(|key| !settings::KEYS.contains(&key.as_str()));
        for key in own_keys.chain(hosts.values().flat_map(|host| host.other_keys.keys())) {
            warn(format!("[package.metadata.judge] has no key {key:?}, so it is ignored"));
        }
        for key in hosts.keys() {
            if let Err(known) = key.parse::<Judge>() {
                warn(format!("the host {key:?} is ignored; {known}"));
            }
        }
    }

    pub fn lab(&self) -> Option<&'static dyn Lab> {
        maze_labs::find(&self.name)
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

    /// Its settings, with the limits that it has at a judge.
    pub fn settings_at(&self, judge: Option<Judge>) -> Settings {
        let host = judge.and_then(|judge| self.judge.hosts.get(judge.key()));
        let own = LimitFlags {
            time_limit: host.and_then(|host| host.time_limit_seconds),
            memory_limit: host.and_then(|host| host.memory_limit_mb),
        };
        Settings { limits: own.or(self.settings.limits), ..self.settings.clone() }
    }

    pub fn limits(&self, judge: Option<Judge>) -> Result<Limits> {
        self.settings_at(judge).limits.limits()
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

/// The keys of `[package.metadata.judge]` that `T` has. An error shows its line.
fn judge_table<T: DeserializeOwned>(manifest: &str) -> Result<T> {
    #[derive(Deserialize)]
    struct Manifest<T> {
        package: CargoPackage<T>,
    }
    #[derive(Deserialize)]
    struct CargoPackage<T> {
        metadata: Metadata<T>,
    }
    #[derive(Deserialize)]
    struct Metadata<T> {
        judge: T,
    }
    Ok(toml_edit::de::from_str::<Manifest<T>>(manifest)?.package.metadata.judge)
}
