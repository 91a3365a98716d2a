//! A problem package in the ICPC's (Kattis's) format, in the legacy version or a later one.

use crate::settings::{Answering, LimitFlags, Settings};
use anyhow::{bail, ensure, Context, Result};
use maze_compile::program::is_source_file;
use maze_runner::{
    comparison::{Leniency, Tolerance},
    difference::Spacing,
    files,
    suite::{entries, is_hidden},
    terminal::{printable, shown},
};
use serde::{de::DeserializeOwned, Deserialize};
use serde_yaml_ng::Value;
use std::{
    fs,
    path::{Path, PathBuf},
};

const MANIFEST: &str = "problem.yaml";
const DOMJUDGE_MANIFEST: &str = "domjudge-problem.ini";
const VALIDATOR_FOLDERS: [&str; 2] = ["output_validator", "output_validators"];
const TEST_FOLDERS: [&str; 2] = ["sample", "secret"];
/// A test may have a description, a picture, and files for the statement or the program beside it.
const BESIDE_TESTS: [&str; 12] = [
    "desc",
    "hint",
    "png",
    "jpg",
    "jpeg",
    "svg",
    "pdf",
    "yaml",
    "interaction",
    "statement",
    "download",
    "files",
];
const USUAL_MEGABYTES: f64 = 2048.0;

pub struct Package {
    pub root: PathBuf,
    pub settings: Settings,
    /// The comparison's arguments for every test.
    arguments: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ProblemFile {
    problem_format_version: Option<String>,
    /// These two are words, a list or a map, by the version.
    r#type: Value,
    validation: Value,
    validator_flags: Option<String>,
    limits: Option<PackageLimits>,
}

#[derive(Default, Deserialize)]
struct PackageLimits {
    time_limit: Option<f64>,
    memory: Option<f64>,
}

/// A test's own `.yaml`, or its group's `test_group.yaml`, which used to be called `testdata.yaml`.
#[derive(Default, Deserialize)]
struct GroupFile {
    #[serde(alias = "output_validator_flags")]
    output_validator_args: Option<Value>,
}

impl Package {
    /// The package that `path` is, or lies in. With a checker of the user's, its own is not needed.
    pub fn around(path: &Path, has_checker: bool) -> Result<Option<Self>> {
        let is_root = |folder: &&Path| {
            folder.join("data").is_dir()
                && [MANIFEST, DOMJUDGE_MANIFEST].iter().any(|name| folder.join(name).is_file())
        };
        let real = fs::canonicalize(path).unwrap_or_default();
        real.ancestors().find(is_root).map(|root| Self::read(root, has_checker)).transpose()
    }

    fn read(root: &Path, has_checker: bool) -> Result<Self> {
        let file: ProblemFile = read_yaml(&root.join(MANIFEST))?;
        let kinds = [words(&file.r#type), words(&file.validation)].concat();
        let is = |kind: &str| kinds.iter().any(|word| word == kind);
        for kind in ["interactive", "multi-pass"] {
            ensure!(
                !is(kind),
                "{} is {kind}, and the workbench cannot judge such a problem",
                shown(root)
            );
        }
        let [own_folder, legacy_folder] = VALIDATOR_FOLDERS.map(|name| root.join(name));
        // A legacy package may keep a validator that it does not use.
        let is_legacy = file.problem_format_version.is_none_or(|it| it.starts_with("legacy"));
        let mut validators = match programs_in(&own_folder) {
            programs if programs.iter().any(|program| program.is_file()) => vec![own_folder],
            programs if programs.is_empty() && (is("custom") || !is_legacy) => {
                programs_in(&legacy_folder)
            }
            programs => programs,
        };
        ensure!(
            has_checker || validators.len() == 1 || (validators.is_empty() && !is("custom")),
            "{} has {} output validators in a language that we have, and not one; give --checker FILE",
            shown(root),
            validators.len()
        );
        let checker = validators.pop();
        let PackageLimits { time_limit, memory } = file.limits.unwrap_or_default();
        let limits = LimitFlags {
            time_limit: time_limit.map(Ok).or_else(|| archives_time_limit(root)).transpose()?,
            memory_limit: memory.or(Some(USUAL_MEGABYTES)),
        };
        let answering = Answering { checker, ..Answering::default() };
        Ok(Self {
            root: root.into(),
            settings: Settings { limits, answering, ..Settings::default() },
            arguments: words(&file.validator_flags.unwrap_or_default().into()),
        })
    }

    /// The folder to search, if the user gave `path`.
    pub fn test_folder(&self, path: &Path) -> PathBuf {
        let is_root = fs::canonicalize(path).is_ok_and(|path| path == self.root);
        if is_root {
            path.join("data")
        } else {
            path.into()
        }
    }

    /// Whether `folder` is in `data`, but is not one of those that hold the tests.
    pub fn is_outside_tests(&self, folder: &Path) -> bool {
        let data = self.root.join("data");
        TEST_FOLDERS.iter().any(|name| data.join(name).is_dir())
            && !TEST_FOLDERS.iter().any(|name| folder.ends_with(name))
            && folder.parent().and_then(|it| fs::canonicalize(it).ok())
                == fs::canonicalize(data).ok()
    }

    /// Whether the format has another use for this file or folder than as a test.
    pub fn is_auxiliary(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        path.extension().is_some_and(|own| BESIDE_TESTS.iter().any(|kind| own == *kind))
            || (name.contains("valid_") && self.is_outside_tests(path))
    }

    /// The comparison's arguments for the test with this input.
    pub fn arguments(&self, input: &Path) -> Result<Vec<String>> {
        // Links are not followed, since a test may be one to a test of another group.
        let input = std::path::absolute(input)?;
        let is_inside = |folder: &&Path| fs::canonicalize(folder).is_ok_and(|it| it != self.root);
        let folders = input.ancestors().skip(1).take_while(is_inside);
        let groups =
            folders.flat_map(|it| ["test_group.yaml", "testdata.yaml"].map(|name| it.join(name)));
        for file in [input.with_extension("yaml")].into_iter().chain(groups) {
            if let Some(own) = read_yaml::<GroupFile>(&file)?.output_validator_args {
                return Ok([&self.arguments[..], &words(&own)].concat());
            }
        }
        Ok(self.arguments.clone())
    }
}

/// Whether a checker lies where a package keeps its output validators.
pub fn is_output_validator(checker: &Path) -> bool {
    let real = fs::canonicalize(checker).unwrap_or_default();
    let names = real.iter().rev().take(3).chain(checker);
    names.into_iter().any(|name| VALIDATOR_FOLDERS.iter().any(|folder| name == *folder))
}

/// What the format's default validator allows, given these arguments.
pub fn leniency(arguments: &[String]) -> Result<Leniency> {
    let mut leniency = Leniency { ignores_case: true, ..Spacing::Tokens.into() };
    let mut arguments = arguments.iter().map(String::as_str);
    while let Some(argument) = arguments.next() {
        match argument {
            "case_sensitive" => leniency.ignores_case = false,
            "space_change_sensitive" => leniency.spacing = Spacing::Trimmed(b""),
            "float_tolerance" | "float_absolute_tolerance" | "float_relative_tolerance" => {
                let error = arguments.next().and_then(|error| error.parse::<f64>().ok());
                let error = error.with_context(|| format!("{argument} needs a number"))?;
                let none = Tolerance { absolute: 0.0, relative: 0.0, applies_in_words: false };
                let tolerance = leniency.tolerance.get_or_insert(none);
                if argument != "float_relative_tolerance" {
                    tolerance.absolute = error;
                }
                if argument != "float_absolute_tolerance" {
                    tolerance.relative = error;
                }
            }
            _ => bail!("the default validator has no argument \"{}\"", printable(argument)),
        }
    }
    Ok(leniency)
}

/// A file that is missing or empty says nothing.
fn read_yaml<T: DeserializeOwned + Default>(path: &Path) -> Result<T> {
    if !path.exists() {
        return Ok(T::default());
    }
    let file: Option<T> = serde_yaml_ng::from_str(&read_text(path)?)
        .with_context(|| format!("cannot read {}", shown(path)))?;
    Ok(file.unwrap_or_default())
}

/// The words of a string or a list, or the keys of a map that are set to `true`.
fn words(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => text.split_whitespace().map(String::from).collect(),
        Value::Number(number) => vec![number.to_string()],
        Value::Sequence(items) => items.iter().flat_map(words).collect(),
        Value::Mapping(map) => {
            map.iter().filter(|(_, on)| **on == true).flat_map(|(key, _)| words(key)).collect()
        }
        _ => Vec::new(),
    }
}

/// The source files in a folder, and the folders in it that have some.
fn programs_in(folder: &Path) -> Vec<PathBuf> {
    let is_program =
        |path: &PathBuf| is_source_file(path) || entries(path).any(|it| is_source_file(&it));
    entries(folder).filter(|path| !is_hidden(path) && is_program(path)).collect()
}

fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&files::clean(&files::read(path)?)).into())
}

/// The legacy format has no time limit, so contests' archives keep it beside the package's files.
fn archives_time_limit(root: &Path) -> Option<Result<f64>> {
    let text = |name| read_text(&root.join(name)).ok();
    let from_ini = || {
        let ini = text(DOMJUDGE_MANIFEST)?;
        let mut pairs = ini.lines().filter_map(|line| line.split_once('='));
        Some((DOMJUDGE_MANIFEST, pairs.find(|(key, _)| key.trim() == "timelimit")?.1.into()))
    };
    let (name, seconds) = text(".timelimit").map(|it| (".timelimit", it)).or_else(from_ini)?;
    let before_comment = seconds.split([';', '#']).next().unwrap_or_default();
    let seconds = before_comment.trim().trim_matches(['"', '\'']).parse();
    Some(seconds.with_context(|| format!("{} has no time in seconds", shown(&root.join(name)))))
}
