//! `test`, and the part of `test-all` that needs no workspace: verdicts on the suites.

mod round;
mod session;

use crate::{
    choice::{Choice, LimitFlags},
    files,
    home::{Entrant, Home},
    problem::{Answering, Making, Problem, Subject},
    suite::{Found, Search},
};
use anyhow::{ensure, Result};
use maze_runner::{
    process::Limits,
    terminal::{megabytes, note, shown},
};
use session::Session;
use std::{
    fs,
    path::{Path, PathBuf},
};

/// A larger file is not read just to see whether it is an input.
const MOST_BYTES_TRIED: u64 = 32 << 20;

#[derive(clap::Args)]
pub struct AllArguments {
    /// Take the suites from DIR/PROBLEM/, not from PROBLEM/data/
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem, such as poj3322; for any other, leave it out and give --cases
    problem: Option<PathBuf>,
    #[command(flatten)]
    program: Choice,
    /// Run your own tests: one input, or a folder that has inputs at any depth
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    answering: Answering,
}

pub fn run(arguments: &Arguments, home: &dyn Home) -> Result<bool> {
    let Arguments { program: choice, cases, answering, .. } = arguments;
    ensure!(
        arguments.problem.is_some() || cases.is_some(),
        "name a problem, or give your tests with --cases PATH"
    );
    let subject = Subject::named(arguments.problem.clone());
    let (mut problem, listing) = subject.problem(home, choice, None)?;
    ensure!(
        listing.is_some() || arguments.problem.is_none(),
        "test takes no description: name no problem, and give --cases PATH"
    );
    let found = cases.as_ref().map(|path| users_files(home, &problem, choice.solution(), path));
    let found = found.transpose()?;
    let saved_limits = found.as_ref().and_then(|found| found.limits);
    // An editor makes up limits where it knows none, so they cannot loosen a judge's.
    let limits = saved_limits.map_or(problem.limits, |Limits { time, memory }| match listing {
        Some(_) => Limits {
            time: time.min(problem.limits.time),
            memory: memory.min(problem.limits.memory),
        },
        None => Limits { time, memory },
    });
    problem.limits = arguments.limits.applied_to(limits)?;
    if saved_limits.is_some() {
        let Limits { time, memory } = problem.limits;
        note(format_args!("the limits are {time:?} and {}", megabytes(memory)));
    }
    let entrants =
        super::prepare(home, &mut problem, listing, choice, answering, &Making::default())?;
    let flags = subject.flags() + &choice.flags() + &arguments.limits.flags();
    let mut session = Session::new(home, cases.is_some());
    session.stress_command = (choice.is_given() && problem.can_make_inputs())
        .then(|| format!("{} stress{flags}{}", home.command(), answering.comparison_flags()));
    session.names_hosts = choice.judge().is_none();
    let judged = session.judge(&problem, &entrants, found.as_ref().unwrap_or(&problem.tests));
    // What was found before Ctrl-C or a helper's failure is still worth reading.
    let passed = session.finish(judged.is_ok());
    judged.map(|()| passed)
}

/// `solvers` has every problem's methods, in the order of the problems.
pub fn run_all(
    arguments: &AllArguments,
    home: &dyn Home,
    solvers: Vec<Vec<Entrant>>,
) -> Result<bool> {
    crate::interrupt::catch()?;
    let mut session = Session::new(home, arguments.cases.is_some());
    if let Some(root) = &arguments.cases {
        ensure!(root.is_dir(), "there is no folder {}", shown(root));
    }
    for (listing, entrants) in home.problems().iter().zip(solvers) {
        let mut problem = Problem::listed(home, listing, None)?;
        problem.limits = arguments.limits.applied_to(problem.limits)?;
        let found = arguments.cases.as_ref().map(|root| {
            let folder = root.join(&problem.name);
            let found = folder.is_dir().then(|| search(home, &problem, None, &folder)).transpose();
            found.map(|found| noted_if_empty(found.unwrap_or_default(), &folder))
        });
        let found = found.transpose()?;
        session.judge(&problem, &entrants, found.as_ref().unwrap_or(&problem.tests))?;
    }
    Ok(session.finish(true))
}

fn users_files(
    home: &dyn Home,
    problem: &Problem,
    solution: Option<&Path>,
    path: &Path,
) -> Result<Found> {
    let own_folder = path.join(&problem.name);
    if is_listed(home, problem) && own_folder.is_dir() {
        let mut found = search(home, problem, solution, &own_folder)?;
        if !found.cases.is_empty() {
            // The folder is laid out by problem, so the rest of it is not for this one.
            let rest = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
            found.unused.extend(rest.filter(|path| named_problem(home, path).is_none()));
            return Ok(found);
        }
    }
    Ok(noted_if_empty(search(home, problem, solution, path)?, path))
}

fn search(
    home: &dyn Home,
    problem: &Problem,
    solution: Option<&Path>,
    path: &Path,
) -> Result<Found> {
    let saved_failures = home.counterexamples();
    let is_foreign = |folder: &Path| {
        let is_anothers = named_problem(home, folder).is_some_and(|name| name != problem.name);
        let is_saved = folder.parent().is_some_and(|parent| parent.ends_with(&saved_failures));
        (is_anothers && is_listed(home, problem)) || (is_saved && !folder.ends_with(&problem.name))
    };
    let reads_as_input = |file: &Path| {
        let format = problem.format()?;
        let is_modest = fs::metadata(file).is_ok_and(|file| file.len() <= MOST_BYTES_TRIED);
        let tidied = is_modest.then(|| format.tidy(&files::read(file).ok()?).ok()).flatten();
        Some(tidied.is_some_and(|tidied| tidied.cases > 0))
    };
    Search { is_foreign: &is_foreign, reads_as_input: &reads_as_input, solution }.at(path)
}

fn is_listed(home: &dyn Home, problem: &Problem) -> bool {
    !problem.tests.cases.is_empty() && named_problem(home, Path::new(&problem.name)).is_some()
}

fn named_problem<'a>(home: &'a dyn Home, path: &Path) -> Option<&'a str> {
    home.problems().iter().map(|listing| listing.name.as_str()).find(|name| path.ends_with(name))
}

fn noted_if_empty(found: Found, path: &Path) -> Found {
    if found.cases.is_empty() {
        note(format_args!("no case was found in {}", shown(path)));
    }
    found
}
