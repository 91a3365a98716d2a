//! The arguments that name a problem.

use super::Problem;
use crate::{
    choice::Choice,
    home::Home,
    listing::{self, Listing},
    settings::{path_flag, Settings},
};
use anyhow::{bail, Context, Result};
use maze_describe::Description;
use maze_lab::Inputs;
use maze_runner::{
    files,
    suite::Found,
    terminal::{argument, shown},
};
use std::path::{Path, PathBuf};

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

impl Subject {
    /// For a command that takes no sample.
    pub fn named(problem: Option<PathBuf>) -> Self {
        Self { problem, sample: Vec::new() }
    }

    /// The problem as it is known with no description, and its crate if it has one.
    pub fn undescribed<'a>(
        &self,
        home: &'a dyn Home,
        choice: &Choice,
        flags: Settings,
    ) -> Result<(Problem, Option<&'a Listing>)> {
        if let Some(listing) = self.listing(home)? {
            let name = self.problem.as_deref().unwrap_or(Path::new("")).to_string_lossy();
            let judge = choice.judge().or_else(|| listing.own_judge(&name));
            return Ok((Problem::listed(home, listing, judge, flags)?, Some(listing)));
        }
        let file = self.problem.iter().chain(&self.sample).next().map(PathBuf::as_path);
        let name = file.or(choice.solution()).and_then(Path::file_stem);
        let name = name.map_or("program".into(), |name| name.to_string_lossy().into());
        let problem = Problem::unknown(name, choice.judge(), flags)?;
        Ok((Problem { tests: Found::of_samples(&self.sample), ..problem }, None))
    }

    /// The problem with every way to make inputs that it has by itself. The user's `own` input counts
    /// as one more sample, so that the rules leave room to shrink it.
    pub fn problem<'a>(
        &self,
        home: &'a dyn Home,
        choice: &Choice,
        flags: Settings,
        own: Option<&Path>,
    ) -> Result<(Problem, Option<&'a Listing>)> {
        let (mut problem, listing) = self.undescribed(home, choice, flags)?;
        if listing.is_some_and(|listing| listing.lab().is_some()) {
            return Ok((problem, listing));
        }
        let samples: Vec<_> = problem.tests.samples().map(|case| case.input.clone()).collect();
        let has_generator = problem.settings.making.generator.is_some();
        if let Some(file) = self.description_file(listing) {
            problem.description = Some(read_description(file)?);
        } else if !samples.is_empty() && !has_generator {
            // A pipe can be read only once.
            let with_own = own
                .filter(|file| file.is_file())
                .map(|file| [&samples[..], &[file.into()]].concat());
            problem.description = match with_own.and_then(|all| described(&all).ok()) {
                // With its own input, a crate that is no grid problem can do without.
                None if own.is_some() && listing.is_some() => described(&samples).ok(),
                None => Some(described_for(listing, &samples)?),
                description => description,
            };
            problem.is_guessed = problem.description.is_some();
        }
        let side = problem.settings.making.max_size.filter(|_| !has_generator);
        if let Some((description, side)) = problem.description.as_mut().zip(side) {
            *description = description.with_longest_side(side.get()).context("bad --max-size")?;
        }
        problem.inputs_are_legal = problem.description.is_none() || has_generator;
        Ok((problem, listing))
    }

    /// For the commands that need only the inputs' format. It lasts as long as they do.
    pub fn format(&self, home: &dyn Home) -> Result<&'static dyn Inputs> {
        let listing = self.listing(home)?;
        let samples = match listing {
            Some(listing) => match listing.lab() {
                Some(lab) => return Ok(lab),
                None => home.suites(listing).samples().map(|case| case.input.clone()).collect(),
            },
            None => self.sample.clone(),
        };
        let description = match self.description_file(listing) {
            Some(file) => read_description(file)?,
            None if samples.is_empty() => {
                bail!("name a problem, or give its sample with --sample FILE")
            }
            None => described_for(listing, &samples)?,
        };
        Ok(Box::leak(Box::new(description)))
    }

    /// `None` if no problem is named, or a file is.
    fn listing<'a>(&self, home: &'a dyn Home) -> Result<Option<&'a Listing>> {
        let Some(name) = &self.problem else { return Ok(None) };
        match listing::find(home.problems(), &name.to_string_lossy()) {
            Ok(listing) => Ok(Some(listing)),
            Err(_) if is_toml(name) || files::is_text(name) => Ok(None),
            Err(unknown) => bail!("{unknown}\n{OTHER_PROBLEMS}"),
        }
    }

    fn description_file<'a>(&'a self, listing: Option<&'a Listing>) -> Option<&'a Path> {
        listing.map_or(&self.problem, |listing| &listing.settings.making.description).as_deref()
    }

    /// The words that name it again, each with a space before it.
    pub fn flags(&self) -> String {
        let name = self.problem.iter().map(|name| format!(" {}", argument(name)));
        name.chain(self.sample.iter().map(|file| path_flag("sample", Some(file)))).collect()
    }
}

fn is_toml(file: &Path) -> bool {
    file.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("toml"))
}

fn read_description(file: &Path) -> Result<Description> {
    match Description::from_toml(&shown(file), &files::read(file)?) {
        Err(error) if !is_toml(file) => {
            bail!("{} is no description: {error:#}\n{OTHER_PROBLEMS}", shown(file))
        }
        description => description,
    }
}

/// What these samples show of their problem.
pub fn described(samples: &[PathBuf]) -> Result<Description> {
    let read = |path: &PathBuf| Ok((shown(path), files::read(path)?));
    let samples: Vec<_> = samples.iter().map(read).collect::<Result<_>>()?;
    Description::infer(&samples.iter().map(|(name, text)| (&**name, &**text)).collect::<Vec<_>>())
}

fn described_for(listing: Option<&Listing>, samples: &[PathBuf]) -> Result<Description> {
    let Some(Listing { name, .. }) = listing else { return described(samples) };
    described(samples).with_context(|| {
        format!("{name} has no lab, `generator` or `description`, so its inputs must be like its samples")
    })
}
