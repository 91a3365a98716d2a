//! `stress`: finds an input on which a program is wrong, shrinks it, and explains it.

mod inquiry;
mod reasons;
mod report;
mod search;
mod shrink;

use crate::{
    attempt::{Attempt, Examiner},
    choice::Choice,
    findings::{meanwhile, LastLines, Passed},
    home::Home,
    problem::{Problem, Subject},
    settings::{path_flag, Answering, LimitFlags, Making, Settings},
    trial::{ran_out, Test},
};
use anyhow::{bail, ensure, Context, Result};
use inquiry::Inquiry;
use maze_compile::program::compiled;
use maze_runner::{
    files,
    suite::Case,
    terminal::{excerpt, note, say, shown},
    Verdict,
};
use search::Search;
use std::{
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    program: Choice,
    /// Shrink and explain this failing input, and search for no other
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seconds", "seed"])]
    from: Option<PathBuf>,
    /// How long to look for a failure; the largest size is tried, however short this is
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
    #[command(flatten)]
    answering: Answering,
    #[command(flatten)]
    making: Making,
}

/// A failure, as it was first seen.
pub struct Find {
    /// Such as `input 7`.
    place: String,
    attempt: Attempt,
    /// What the generator was asked for.
    size: Option<usize>,
}

impl Arguments {
    /// Where the problem's inputs are saved.
    fn folder(&self, home: &dyn Home, problem: &Problem) -> PathBuf {
        self.save.clone().unwrap_or(home.counterexamples()).join(&problem.name)
    }
}

pub fn run(arguments: &Arguments, home: &dyn Home) -> Result<bool> {
    let Arguments { subject, program: choice, limits, answering, making, .. } = arguments;
    let flags = Settings { limits: *limits, answering: answering.clone(), making: making.clone() };
    let (mut problem, listing) = subject.problem(home, choice, flags, arguments.from.as_deref())?;
    let duration =
        Duration::try_from_secs_f64(arguments.seconds).context("--seconds is out of range")?;
    ensure_abilities(arguments, &problem)?;
    let judge = problem.judge;
    let entrant = problem.equip(|| choice.entrants(home, listing, judge))?.remove(0);
    if let Some(checker) = &mut problem.comparison.checker {
        checker.must_accept_answers = true;
    }
    if let (Err(said), Some(_)) = (&entrant.built, choice.judge()) {
        say(format_args!("{}: it does not compile\n{}", Verdict::CompileError, excerpt(said, 20)));
        return Ok(false);
    }
    let program = compiled(entrant.built, "the solution")?;
    let refusals = program.refusals();
    if !refusals.is_empty() {
        say(format_args!("{}: {}\n", Verdict::CompileError, refusals.join("\n")));
    }
    let examiner = Examiner { problem: &problem, referee: problem.referee(&program) };
    let hosts = if choice.judge().is_none() { &problem.hosts[..] } else { &[] };
    let (passed, places) = meanwhile(&program, hosts, || match &arguments.from {
        Some(file) => from_file(arguments, home, examiner, file),
        None => from_search(arguments, home, examiner, duration),
    });
    let passed = passed?;
    let (is_right, folder) = (passed.is_some(), arguments.folder(home, &problem));
    let mut findings =
        passed.map_or(Vec::new(), |passed| passed.findings(examiner.referee, &folder));
    findings.extend(program.findings());
    LastLines { findings, places }.print();
    if is_right && !refusals.is_empty() {
        say(format_args!("\nThe answers are right, but the verdict is {}.", Verdict::CompileError));
    }
    Ok(is_right && refusals.is_empty())
}

/// Says what is missing before anything is compiled.
fn ensure_abilities(arguments: &Arguments, problem: &Problem) -> Result<()> {
    let can_answer = problem.oracle.is_some() || problem.settings.answering.reference.is_some();
    let has_inputs = problem.can_make_inputs()
        || problem.settings.making.generator.is_some()
        || arguments.from.is_some();
    if let Some(fault) = problem.lab_fault.as_ref().filter(|_| !can_answer || !has_inputs) {
        bail!("a fault in the workbench or its lab, not in your solution: {fault}");
    }
    ensure!(
        has_inputs,
        "stress needs inputs: name a problem that has a lab, or give --generator FILE, \
         or --sample FILE if the input is a grid"
    );
    ensure!(
        can_answer,
        "stress needs the right answers: give a right program with --reference FILE"
    );
    Ok(())
}

/// Returns some of the inputs if all of them passed.
fn from_search(
    arguments: &Arguments,
    home: &dyn Home,
    examiner: Examiner,
    duration: Duration,
) -> Result<Option<Passed>> {
    let (seed, started) =
        (arguments.seed.unwrap_or_else(|| fastrand::u64(..1_000_000)), Instant::now());
    let (samples, searched) = thread::scope(|scope| {
        let samples = scope.spawn(|| try_samples(examiner));
        let searched = search::search(examiner, seed, duration);
        (samples.join().expect("a panic ends the process"), searched)
    });
    let (mut search, find) = searched?;
    if find.as_ref().is_some_and(|find| find.attempt.answer.is_empty()) {
        examiner.problem.ensure_answers_are_printed([])?;
    }
    let (failed, passed): (Vec<_>, Vec<_>) =
        samples.into_iter().partition(|it| it.attempt.failed());
    let failed = failed.into_iter().next();
    if let Some(sample) = failed.as_ref().filter(|it| !it.attempt.judgement.calls_freopen) {
        let verdict = sample.attempt.judgement.verdict;
        say(match examiner.problem.inputs_are_legal {
            true => format!("It fails the statement's own sample, with {verdict}.\n"),
            false => format!("The programs differ on the sample itself, {}.\n", sample.place),
        });
    }
    let Some(find) = find.or(failed) else {
        report::success(examiner.problem, &search, seed)?;
        report::about_the_inputs(examiner.problem, &search, false);
        passed.into_iter().for_each(|it| search.passed.add_first(it.place, it.attempt.into_test()));
        return Ok(Some(search.passed));
    };
    // A repeat must get as far on a busier machine.
    let seconds = arguments.seconds.max(2.0 * started.elapsed().as_secs() as f64);
    let (stem, repeat) = (format!("seed-{seed}"), format!(" --seed {seed} --seconds {seconds}"));
    Inquiry { arguments, home, examiner, search: &search, stem, repeat }.report(&find)?;
    Ok(None)
}

/// The runs on the statement's samples. One that cannot be made is left to the search to explain.
fn try_samples(examiner: Examiner) -> Vec<Find> {
    let problem = examiner.problem;
    let attempt = |case: &Case| {
        let input = problem.tidy(&case.read_input().ok()?).ok()?.input;
        Some(Find {
            place: shown(&case.input),
            attempt: examiner.attempt(&input).ok()?,
            size: None,
        })
    };
    let mut finds: Vec<Find> = Vec::new();
    for case in problem.tests.samples() {
        if finds.last().is_none_or(|last| !ran_out(last.attempt.judgement.verdict)) {
            finds.extend(attempt(case));
        }
    }
    finds
}

fn from_file(
    arguments: &Arguments,
    home: &dyn Home,
    examiner: Examiner,
    file: &Path,
) -> Result<Option<Passed>> {
    let (problem, place) = (examiner.problem, shown(file));
    let saved = files::read(file)?;
    let had_crlf = files::has_crlf(&saved);
    let input = problem.required_legal(saved, &place)?;
    let answer = problem.answer(&input, false)?.text;
    let attempt = examiner.against(input, answer)?;
    if !attempt.failed() {
        say(format_args!("No failure on {place}, so there is nothing to shrink."));
        let mut passed = Passed::default();
        passed.add(place, Test { is_unseen: false, had_crlf, ..attempt.into_test() });
        return Ok(Some(passed));
    }
    if attempt.answer.is_empty() {
        problem.ensure_answers_are_printed([])?;
    }
    if let Some(breach) = problem.tidy(&attempt.input)?.breach {
        note(format_args!("warning: {place} may not shrink, since {breach}"));
    }
    let stem = format!("from-{}", file.file_stem().unwrap_or_default().to_string_lossy());
    let repeat = path_flag("from", arguments.from.as_ref());
    Inquiry { arguments, home, examiner, search: &Search::default(), stem, repeat }
        .report(&Find { place, attempt, size: None })?;
    Ok(None)
}
