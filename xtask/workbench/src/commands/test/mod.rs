//! `test`, and the part of `test-all` that needs no workspace: verdicts on the suites.

mod cases;
mod class;
mod session;
mod summary;
mod verify;

pub use verify::{verify, Verified};

use crate::{
    choice::Choice,
    home::{Entrant, Home},
    package::Package,
    problem::{Problem, Subject},
    settings::{scientific, Answering, LimitFlags, Making, Settings},
};
use anyhow::{ensure, Result};
use cases::UsersCases;
use class::Class;
use maze_runner::{
    difference::Spacing,
    suite::Found,
    terminal::{megabytes, note, shown},
};
use session::Session;
use std::path::{Path, PathBuf};
use summary::Summary;

#[derive(clap::Args)]
pub struct AllArguments {
    /// Take the suites from DIR/PROBLEM/, not from PROBLEM/data/
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(clap::Args)]
#[command(mut_arg("solution", |solution| {
    solution.num_args(1..).help("A source file; with several, or a folder, each gets one row")
}))]
pub struct Arguments {
    /// A problem, such as poj3322; for any other, leave it out and give --cases
    problem: Option<PathBuf>,
    #[command(flatten)]
    program: Choice,
    /// Run your own tests: one input, a folder that has inputs at any depth, or an ICPC package
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    answering: Answering,
}

pub fn run(arguments: &Arguments, home: &dyn Home) -> Result<bool> {
    let Arguments { cases, limits, answering, .. } = arguments;
    let mut choice = arguments.program.clone();
    // In `--solution a.cpp poj3322`, the last word is the problem.
    let count = choice.solutions().len();
    let is_a_problem = |word: &mut PathBuf| {
        count > 1
            && word.extension().is_none()
            && (!word.exists() || home.problems().iter().any(|it| *word == Path::new(&it.name)))
    };
    let name = arguments.problem.clone().or_else(|| choice.solutions().pop_if(is_a_problem));
    ensure!(
        name.is_some() || cases.is_some(),
        "name a problem, or give your tests with --cases PATH"
    );
    let is_class = choice.solutions().len() > 1 || choice.solution().is_some_and(Path::is_dir);

    let subject = Subject::named(name.clone());
    let flags = Settings { limits: *limits, answering: answering.clone(), ..Settings::default() };
    let (mut problem, listing) = subject.undescribed(home, &choice, flags)?;
    ensure!(
        listing.is_some() || name.is_none(),
        "test takes no description: name no problem, and give --cases PATH"
    );
    problem.settings.making = Making::default();
    let sources = is_class.then(|| class::sources(choice.solutions())).transpose()?;
    let solution = sources.as_ref().map_or(choice.solution(), |(files, _)| Some(&files[0]));
    let found = cases.as_ref().map(|path| users_cases(home, &mut problem, solution, path, limits));
    let found = found.transpose()?;

    if let Some((files, others)) = sources {
        problem.equip(|| Ok(()))?;
        let class = Class { home, choice: &choice, problem: &problem, cases: cases.as_deref() };
        return class.run(&files, others);
    }
    let judge = problem.judge;
    let entrants = problem.equip(|| choice.entrants(home, listing, judge))?;
    let flags = subject.flags() + &choice.flags() + &limits.flags() + &answering.comparison_flags();
    let mut session = Session {
        home,
        summary: Summary::new(found.is_some()),
        stress_command: (choice.is_given() && problem.can_make_inputs())
            .then(|| format!("{} stress{flags}", home.command())),
        names_hosts: choice.judge().is_none(),
    };
    let judged = session.judge(&problem, &entrants, found.as_ref().unwrap_or(&problem.tests));
    // What was found before Ctrl-C or a helper's failure is still worth reading.
    let passed = session.summary.finish(judged.is_ok());
    judged.map(|()| passed)
}

/// `solvers` has every problem's methods, in the order of the problems.
pub fn run_all(
    arguments: &AllArguments,
    home: &dyn Home,
    solvers: Vec<Vec<Entrant>>,
) -> Result<bool> {
    let summary = Summary::new(arguments.cases.is_some());
    let mut session = Session { home, summary, stress_command: None, names_hosts: false };
    if let Some(root) = &arguments.cases {
        ensure!(root.is_dir(), "there is no folder {}", shown(root));
    }
    for (listing, entrants) in home.problems().iter().zip(solvers) {
        listing.warn_of_unknown_keys();
        let flags = Settings { limits: arguments.limits, ..Settings::default() };
        let mut problem = Problem::listed(home, listing, None, flags)?;
        problem.settings.making = Making::default();
        problem.equip(|| Ok(()))?;
        let found = match arguments.cases.as_ref().map(|root| root.join(&problem.name)) {
            Some(folder) if folder.is_dir() => {
                &UsersCases { home, problem: &problem, solution: None }.at(&folder)?.0
            }
            Some(folder) => {
                note(format_args!("no case was found in {}", shown(&folder)));
                &Found::default()
            }
            None => &problem.tests,
        };
        session.judge(&problem, &entrants, found)?;
    }
    Ok(session.summary.finish(true))
}

/// Finds the tests at `path`, and gives the problem the settings that are kept with them.
fn users_cases(
    home: &dyn Home,
    problem: &mut Problem,
    solution: Option<&Path>,
    path: &Path,
    flags: &LimitFlags,
) -> Result<Found> {
    problem.package = Package::around(path, problem.settings.answering.checker.is_some())?;
    if let Some(package) = &problem.package {
        problem.settings = problem.settings.clone().or(&package.settings);
    }
    let (found, saved) = UsersCases { home, problem, solution }.at(path)?;
    let own = problem.settings.limits;
    // An editor makes up limits where it knows none, so they cannot loosen a judge's.
    let least =
        |saved: Option<f64>, own: Option<f64>| saved.into_iter().chain(own).reduce(f64::min);
    let least = LimitFlags {
        time_limit: least(saved.time_limit, own.time_limit),
        memory_limit: least(saved.memory_limit, own.memory_limit),
    };
    problem.limits = flags.or(least).limits()?;
    let limits = format!("{:?} and {}", problem.limits.time, megabytes(problem.limits.memory));
    if let Some(package) = &problem.package {
        let guess =
            if own.time_limit.is_none() { " (it gives no time; see --time-limit)" } else { "" };
        let mut ways: Vec<_> =
            found.cases.iter().map(|it| checking(problem, &it.input)).collect::<Result<_>>()?;
        ways.dedup();
        let checking =
            if ways.len() > 1 { "compared as each group says".into() } else { ways.concat() };
        note(format_args!("the package {}: {limits}{guess}; {checking}", shown(&package.root)));
    } else if saved.time_limit.or(saved.memory_limit).is_some() {
        note(format_args!("the limits are {limits}"));
    }
    Ok(found)
}

/// How the output for this input is checked, in a few words.
fn checking(problem: &Problem, input: &Path) -> Result<String> {
    if let Some(checker) = &problem.settings.answering.checker {
        return Ok(format!("checked by {}", shown(checker)));
    }
    let leniency = problem.comparison_for(input)?.leniency;
    let unit = if leniency.spacing == Spacing::Tokens { "tokens" } else { "lines" };
    let case = if leniency.ignores_case { ", in any letter case" } else { "" };
    let error = leniency
        .tolerance
        .map(|it| format!(", within {}", scientific(it.absolute.max(it.relative))));
    Ok(format!("compared by {unit}{case}{}", error.unwrap_or_default()))
}
