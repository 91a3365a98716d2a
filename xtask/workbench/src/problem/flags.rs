//! The flags that name a problem and supply its abilities, and the way to write them out again.

use super::{comparison::Method, Format, Generator, Helper, Oracle, Problem, Role};
use crate::{
    choice::{path_flag, Choice},
    files,
    home::Home,
    listing::{self, Listing},
    suite::Found,
};
use anyhow::{anyhow, bail, ensure, Context, Result};
use maze_describe::Description;
use maze_lab::Inputs;
use maze_runner::terminal::{argument, shown};
use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
    thread,
};

const OTHER_PROBLEMS: &str = "For any other problem, name none:
  test --solution FILE --cases PATH
  stress --solution FILE --reference FILE --generator FILE
  stress --solution FILE --reference FILE --sample FILE      (if its input is a grid)";

/// Which problem is meant.
#[derive(clap::Args)]
pub struct Subject {
    /// A problem, such as poj3322, or a file that `describe` printed
    problem: Option<PathBuf>,
    /// A grid problem's sample input, in place of a problem; repeat it for more samples
    #[arg(long, value_name = "FILE", conflicts_with = "problem")]
    sample: Vec<PathBuf>,
}

enum Named<'a> {
    Listed(&'a Listing),
    /// With the file that gives it a name.
    Described(Box<Description>, &'a Path),
    Nothing,
}

impl Subject {
    /// For a command that takes no sample.
    pub fn named(problem: Option<PathBuf>) -> Self {
        Self { problem, sample: Vec::new() }
    }

    fn resolve<'a>(&'a self, listings: &'a [Listing], own: Option<&Path>) -> Result<Named<'a>> {
        let Some(name) = &self.problem else {
            let Some(first) = self.sample.first() else { return Ok(Named::Nothing) };
            // A pipe can be read only once.
            let with_own = own
                .filter(|file| file.is_file())
                .and_then(|file| described(&[&self.sample[..], &[file.into()]].concat()).ok());
            let description = with_own.map_or_else(|| described(&self.sample), Ok)?;
            return Ok(Named::Described(description.into(), first));
        };
        let is_toml = name.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("toml"));
        match listing::find(listings, &name.to_string_lossy()) {
            Ok(listing) => Ok(Named::Listed(listing)),
            Err(_) if is_toml || files::is_text(name) => {
                let description = Description::from_toml(&shown(name), &files::read(name)?);
                let description = description.map_err(|error| match is_toml {
                    true => error,
                    false => {
                        anyhow!("{} is no description: {error:#}\n{OTHER_PROBLEMS}", shown(name))
                    }
                })?;
                Ok(Named::Described(description.into(), name))
            }
            Err(unknown) => bail!("{unknown}\n{OTHER_PROBLEMS}"),
        }
    }

    /// For the commands that need only the inputs' format, and so no workspace.
    pub fn format(&self) -> Result<Format> {
        match self.resolve(&listing::built_in()?, None)? {
            Named::Listed(listing) => {
                let lab = listing.lab().context("it has no lab")?;
                Ok(Box::new(lab as &dyn Inputs))
            }
            Named::Described(description, _) => Ok(owned(description)),
            Named::Nothing => bail!("name a problem, or give its sample with --sample FILE"),
        }
    }

    /// The problem with the abilities that it has by itself, and its crate if it has one. The user's
    /// `own` input counts as one more sample, so that the rules leave room to shrink it.
    pub fn problem<'a>(
        &'a self,
        home: &'a dyn Home,
        choice: &Choice,
        own: Option<&Path>,
    ) -> Result<(Problem, Option<&'a Listing>)> {
        let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into();
        Ok(match self.resolve(home.problems(), own)? {
            Named::Listed(listing) => {
                let name = self.problem.as_deref().unwrap_or(Path::new("")).to_string_lossy();
                let judge = choice.judge().or_else(|| listing.own_judge(&name));
                (Problem::listed(home, listing, judge)?, Some(listing))
            }
            Named::Described(description, file) => {
                let problem = Problem {
                    tests: Found::of_samples(&self.sample),
                    inputs_are_legal: false,
                    assumptions: description.assumptions(),
                    format: Some(owned(description)),
                    ..Problem::unknown(stem(file), choice.judge())
                };
                (problem, None)
            }
            Named::Nothing => {
                let name = choice.solution().map_or("program".into(), stem);
                (Problem::unknown(name, choice.judge()), None)
            }
        })
    }

    /// The words that name it again, each with a space before it.
    pub fn flags(&self) -> String {
        let name = self.problem.iter().map(|name| format!(" {}", argument(name)));
        name.chain(self.sample.iter().map(|file| path_flag("sample", Some(file)))).collect()
    }
}

/// What these samples show of their problem.
pub fn described(samples: &[PathBuf]) -> Result<Description> {
    let read = |path: &PathBuf| Ok((shown(path), files::read(path)?));
    let samples: Vec<_> = samples.iter().map(read).collect::<Result<_>>()?;
    Description::infer(&samples.iter().map(|(name, text)| (&**name, &**text)).collect::<Vec<_>>())
}

fn owned(description: Box<Description>) -> Format {
    Box::new(description as Box<dyn Inputs>)
}

/// How answers are had and compared.
#[derive(clap::Args)]
#[command(next_help_heading = "For a problem of your own")]
pub struct Answering {
    /// A right program, which answers the inputs that have no answer
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
    /// Accept numbers within this absolute or relative error, such as 1e-6
    #[arg(long, value_name = "ERROR", conflicts_with = "checker")]
    tolerance: Option<f64>,
    /// A program that is run as CHECKER INPUT OUTPUT ANSWER, and has testlib's statuses
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
}

/// How inputs are made.
#[derive(clap::Args, Default)]
#[command(next_help_heading = "For a problem of your own")]
pub struct Making {
    /// A program that is run as GENERATOR SEED SIZE, and prints an input
    #[arg(long, value_name = "FILE", conflicts_with = "sample")]
    generator: Option<PathBuf>,
    /// The largest SIZE that the generator is given [default: 100]
    #[arg(long, value_name = "N", requires = "generator")]
    max_size: Option<NonZeroUsize>,
    /// A program that reads an input, and has status 0 if it is legal
    #[arg(long, value_name = "FILE")]
    validator: Option<PathBuf>,
}

const USUAL_MAX_SIZE: usize = 100;

impl Answering {
    pub fn has_reference(&self) -> bool {
        self.reference.is_some()
    }

    pub fn reference_flag(&self) -> String {
        path_flag("reference", self.reference.as_ref())
    }

    pub fn comparison_flags(&self) -> String {
        let tolerance = self.tolerance.map(|error| format!(" --tolerance {error:e}"));
        tolerance.unwrap_or_default() + &path_flag("checker", self.checker.as_ref())
    }
}

impl Making {
    pub fn has_generator(&self) -> bool {
        self.generator.is_some()
    }

    pub fn flags(&self) -> String {
        let max_size = self.max_size.map(|size| format!(" --max-size {size}"));
        path_flag("generator", self.generator.as_ref())
            + &max_size.unwrap_or_default()
            + &path_flag("validator", self.validator.as_ref())
    }
}

impl Problem {
    /// Compiles the user's helpers side by side while `meanwhile` runs, and lets each supply its ability.
    pub fn equip<T>(
        &mut self,
        answering: &Answering,
        making: &Making,
        meanwhile: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        ensure!(
            self.oracle.is_none() || answering.reference.is_none(),
            "{} has an oracle of its own, so it takes no --reference",
            self.name
        );
        if let Some(error) = answering.tolerance {
            ensure!((0.0..f64::INFINITY).contains(&error), "--tolerance must be 0 or more");
            self.comparison.method = Method::Within(error);
        }
        let limits = self.limits;
        let files = [
            (Role::Generator, &making.generator),
            (Role::Reference, &answering.reference),
            (Role::Checker, &answering.checker),
            (Role::Validator, &making.validator),
        ];
        let (done, [generator, reference, checker, validator]) = thread::scope(|scope| {
            let start = |(role, file): (_, &Option<PathBuf>)| {
                let file = file.clone()?;
                Some(scope.spawn(move || Helper::compile(role, &file, limits)))
            };
            let jobs = files.map(start);
            (
                meanwhile(),
                jobs.map(|job| job.map(|job| job.join().expect("compiling does not panic"))),
            )
        });
        let max_size = making.max_size.map_or(USUAL_MAX_SIZE, usize::from);
        self.generator = generator.transpose()?.map(|program| Generator::new(program, max_size));
        if let Some(reference) = reference {
            self.oracle = Some(Oracle::Reference(Box::new(reference?)));
        }
        if let Some(checker) = checker {
            self.comparison.method = Method::Program(Box::new(checker?));
        }
        self.validator = validator.transpose()?;
        done
    }
}
