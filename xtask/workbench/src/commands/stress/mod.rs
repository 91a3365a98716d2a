//! `stress`: finds an input on which a program is wrong, shrinks it, and explains it.

mod attempt;
mod explain;
mod search;
mod shrink;

use crate::{
    choice::{argument, Choice, LimitFlags},
    counterexample,
    home::Home,
    interrupt,
    problem::{self, Problem},
    trial::{ran_out, with_its_ending},
};
use anyhow::{ensure, Context, Result};
use attempt::{ours, Attempt, Examiner};
use maze_judge::{
    process::is_interrupted,
    program::compiled,
    terminal::{say, shown},
};
use maze_lab::Lab;
use search::Search;
use shrink::Shrunk;
use std::{
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem, such as poj3322
    problem: String,
    #[command(flatten)]
    program: Choice,
    /// How long to look for a failure; every family is run at full size, however short this is
    #[arg(long, value_name = "N", default_value_t = 10.0)]
    seconds: f64,
    /// Decides the inputs [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save a failure in DIR/PROBLEM/stress/ [default: counterexamples; in a clone, under target]
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(arguments: &Arguments, home: &dyn Home) -> Result<bool> {
    interrupt::catch()?;
    let problem = problem::find(home.problems(), &arguments.problem)?;
    let lab = super::lab(&problem.name)?;
    let limits = arguments.program.limits(problem, &arguments.limits)?;
    let duration =
        Duration::try_from_secs_f64(arguments.seconds).context("--seconds is out of range")?;
    ours(lab, || check_oracle(lab, home, problem))?;
    let program = compiled(arguments.program.build(home, problem)?, "the solution")?;
    let examiner = Examiner { lab, referee: problem.referee(&program, limits) };
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let started = Instant::now();
    let search = search::search(examiner, seed, duration)?;
    let Some((number, found)) = &search.failure else { return report_success(lab, &search, seed) };
    if found.judgement.is_whatever_the_input {
        say(format_args!("{} on every input: {}", found.judgement.verdict, found.judgement.reason));
        return Ok(false);
    }
    // A repeat must get as far on a busier machine.
    let seconds = arguments.seconds.max(2.0 * started.elapsed().as_secs() as f64);
    let short_limit = short_limit(examiner, &search, found);
    let shrunk = thread::scope(|scope| {
        scope.spawn(|| program.prepare_cause());
        shrink::shrink(examiner, found, short_limit)
    });
    let root = arguments.save.clone().unwrap_or(home.counterexamples());
    let Attempt { input, answer, .. } = &shrunk.failure;
    let (folder, stem) = (root.join(&problem.name).join("stress"), format!("seed-{seed}"));
    let saved = counterexample::save(&folder, &stem, input.as_bytes(), answer.as_bytes());
    report_failure(*number, found, &shrunk);
    if !arguments.program.is_given() {
        say("This fault is ours: the solver and the oracle disagree.");
    }
    let undrawn = explain::show(lab, &shrunk.failure);
    report_reasons(examiner, found, &shrunk, short_limit);
    let (command, name) = (home.command(), &problem.name);
    let subject = format!("{name}{}{}", arguments.program.flags(), arguments.limits.flags());
    say("");
    if let Ok(saved) = &saved {
        say(format_args!("Saved:   {} and .ans", shown(saved)));
        if let Some(case) = undrawn {
            say(format_args!("Draw:    {command} show {name} {} --case {case}", argument(saved)));
        }
        say(format_args!("Retest:  {command} test {subject} --cases {}", argument(saved)));
    }
    let save = arguments.save.iter().map(|root| format!(" --save {}", argument(root)));
    let save: String = save.collect();
    say(format_args!(
        "Repeat:  {command} stress {subject} --seed {seed} --seconds {seconds}{save}"
    ));
    saved.map(|_| false)
}

/// Nobody should be blamed on the word of an oracle that fails the statement's own example.
fn check_oracle(lab: &dyn Lab, home: &dyn Home, problem: &Problem) -> Result<()> {
    for case in home.suites(problem).cases.iter().filter(|case| case.suite == "sample") {
        let input = case.read_input()?;
        let answer = with_its_ending(lab, case.read_answer()?.unwrap_or_default())?;
        let agrees = lab
            .answers(&input)
            .is_ok_and(|ours| lab.check(&input, &answer, ours.as_bytes()).is_none());
        ensure!(agrees, "the oracle disagrees with {}", shown(&case.input));
    }
    Ok(())
}

/// A CPU time that the program does not need on a small input unless it is stuck.
fn short_limit(examiner: Examiner, search: &Search, found: &Attempt) -> Duration {
    let finished = (!ran_out(found.judgement.verdict)).then_some(found.judgement.usage.time);
    let start_up = search.start_up.into_iter().chain(finished).min().unwrap_or_default();
    examiner.referee.program.short_limit().max(2 * start_up)
}

fn report_success(lab: &dyn Lab, search: &Search, seed: u64) -> Result<bool> {
    let Search { inputs, cases, .. } = search;
    ensure!(!is_interrupted(), "stopped by Ctrl-C, after {cases} cases had passed (seed {seed})");
    let families: Vec<_> = lab.families().iter().map(|family| family.name).collect();
    let side = *lab.sides().end();
    say(format_args!("No failure in {cases} cases, in {inputs} inputs (seed {seed})."));
    say(format_args!(
        "That covers every family, from tiny cases to the full size of {side} x {side}: {}.",
        families.join(", ")
    ));
    Ok(true)
}

fn report_failure(number: usize, found: &Attempt, shrunk: &Shrunk) {
    let Attempt { input, judgement, .. } = &shrunk.failure;
    let size = if *input == found.input {
        format!("of {} bytes", input.len())
    } else {
        format!("shrunk from {} to {} bytes", found.input.len(), input.len())
    };
    say(format_args!("{} on input {number}, {size}: {}", judgement.verdict, judgement.reason));
    shrunk.remarks.iter().for_each(say);
}

fn report_reasons(examiner: Examiner, found: &Attempt, shrunk: &Shrunk, short_limit: Duration) {
    let (cause, mistake) = thread::scope(|scope| {
        let cause = scope.spawn(|| explain::cause(examiner.referee, [&shrunk.failure, found]));
        let mistake = (!shrunk.is_flaky)
            .then(|| explain::likely_mistake(examiner, &shrunk.failure, short_limit));
        (cause.join().ok().flatten(), mistake.flatten())
    });
    let remarks = examiner.referee.program.remarks();
    cause.into_iter().chain(remarks).chain(mistake).for_each(|text| say(format_args!("\n{text}")));
}
