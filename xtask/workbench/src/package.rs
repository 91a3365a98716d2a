//! A problem package in the ICPC's (Kattis's) format, in the legacy version or a later one.

use crate::settings::{Answering, LimitFlags, Settings};
use anyhow::{bail, ensure, Context, Result};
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

/// `test_group.yaml`, or `testdata.yaml` as it used to be called.
#[derive(Default, Deserialize)]
struct GroupFile {
    #[serde(alias = "output_validator_flags")]
    output_validator_args: Option<Value>,
}

impl Package {
    /// The package that `path` is, or lies in.
    pub fn around(path: &Path) -> Result<Option<Self>> {
        let is_root = |folder: &&Path| {
            folder.join("data").is_dir()
                && [MANIFEST, DOMJUDGE_MANIFEST].iter().any(|name| folder.join(name).is_file())
        };
        let real = fs::canonicalize(path).unwrap_or_default();
        real.ancestors().find(is_root).map(Self::read).transpose()
    }

    fn read(root: &Path) -> Result<Self> {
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
        // A legacy package may keep a validator that it does not use.
        let is_legacy = file.problem_format_version.is_none_or(|it| it.starts_with("legacy"));
        let checker = output_validator(root).filter(|_| is("custom") || !is_legacy);
        ensure!(checker.is_some() || !is("custom"), "{} has no output validator", shown(root));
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

    /// Whether `folder` is one such as `data/invalid_input`.
    pub fn holds_no_tests(&self, folder: &Path) -> bool {
        let data = self.root.join("data");
        TEST_FOLDERS.iter().any(|name| data.join(name).is_dir())
            && !TEST_FOLDERS.iter().any(|name| folder.ends_with(name))
            && folder.parent().and_then(|it| fs::canonicalize(it).ok()) == Some(data)
    }

    /// The comparison's arguments for the test with this input.
    pub fn arguments(&self, input: &Path) -> Result<Vec<String>> {
        // A test may be a link to one of another group, so only its folder is resolved.
        let folder = fs::canonicalize(Path::new(".").join(input.parent().unwrap_or(input)));
        let folder = folder.unwrap_or_default();
        for folder in folder.ancestors().take_while(|folder| folder.starts_with(&self.root)) {
            for name in ["test_group.yaml", "testdata.yaml"] {
                if let Some(own) = read_yaml::<GroupFile>(&folder.join(name))?.output_validator_args
                {
                    return Ok([&self.arguments[..], &words(&own)].concat());
                }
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
    let file: Option<T> = serde_yaml_ng::from_slice(&files::clean(&files::read(path)?))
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

/// A source file, or a folder of them.
fn output_validator(root: &Path) -> Option<PathBuf> {
    let inside =
        |folder: &Path| entries(folder).filter(|path| !is_hidden(path)).collect::<Vec<_>>();
    let [own_folder, folder_of_several] = VALIDATOR_FOLDERS.map(|name| root.join(name));
    match &inside(&own_folder)[..] {
        [] => {
            let is_program =
                |path: &PathBuf| path.is_dir() || maze_compile::program::is_source_file(path);
            inside(&folder_of_several).into_iter().filter(is_program).min()
        }
        [only] => Some(only.clone()),
        _ => Some(own_folder),
    }
}

/// The legacy format has no time limit, so contests' archives keep it beside the package's files.
fn archives_time_limit(root: &Path) -> Option<Result<f64>> {
    let text = |name| String::from_utf8(files::clean(&fs::read(root.join(name)).ok()?)).ok();
    let from_ini = || {
        let ini = text(DOMJUDGE_MANIFEST)?;
        let mut pairs = ini.lines().filter_map(|line| line.split_once('='));
        Some((DOMJUDGE_MANIFEST, pairs.find(|(key, _)| key.trim() == "timelimit")?.1.into()))
    };
    let (name, seconds) = text(".timelimit").map(|it| (".timelimit", it)).or_else(from_ini)?;
    let seconds = seconds.trim().trim_matches(['"', '\'']).parse();
    Some(seconds.with_context(|| format!("{} has no time in seconds", shown(&root.join(name)))))
}
