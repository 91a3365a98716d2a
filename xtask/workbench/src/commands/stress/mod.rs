//! `stress`: finds an input on which a program is wrong, shrinks it, and explains it.

mod arguments;
mod failure;
mod pace;
mod questions;
mod reasons;
mod report;
mod search;
mod shrink;
mod summary;

use crate::{
    attempt::Examiner,
    findings::{meanwhile, LastLines, Passed},
    home::Home,
    problem::Problem,
    settings::{path_flag, Settings},
    trial::Test,
};
use anyhow::{bail, ensure, Context, Result};
pub use arguments::Arguments;
use failure::FailureReport;
use maze_compile::program::compiled;
use maze_runner::{
    exit::OUR_FAULT,
    files,
    process::is_interrupted,
    suite::Case,
    terminal::{excerpt, note, say, shown},
    Verdict,
};
use questions::Questions;
use search::{search, Coverage, Find};
use std::{
    path::Path,
    thread,
    time::{Duration, Instant},
};

/// The share of the time for the inputs that keep a sample's guesses. They are few and small,
/// unless their longest side was given.
const SHARE_OF_THE_SAMPLE: f64 = 0.25;
const SHARE_WITH_MAX_SIZE: f64 = 0.6;

/// What is left to print after a run with no failure.
#[derive(Default)]
struct CleanRun {
    passed: Passed,
    questions: Vec<String>,
    not_tried: Vec<String>,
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
    let (clean, places) = meanwhile(&program, hosts, || match &arguments.from {
        Some(file) => from_file(arguments, home, examiner, file),
        None => from_search(arguments, home, examiner, duration),
    });
    let clean = clean?;
    let is_right = clean.is_some();
    let CleanRun { passed, questions, not_tried } = clean.unwrap_or_default();
    let mut findings = questions;
    if is_right {
        findings.extend(passed.findings(examiner.referee, &arguments.folder(home, &problem)));
    }
    findings.extend(program.findings());
    LastLines { findings, places }.print();
    not_tried.iter().for_each(|paragraph| say(format_args!("\n{paragraph}")));
    if is_right && !refusals.is_empty() {
        say(format_args!("\nThe answers are right, but the verdict is {}.", Verdict::CompileError));
    }
    Ok(is_right && refusals.is_empty())
}

/// Says what is missing before anything is compiled.
fn ensure_abilities(arguments: &Arguments, problem: &Problem) -> Result<()> {
    let Settings { answering, making, .. } = &problem.settings;
    let can_answer = problem.oracle.is_some() || answering.reference.is_some();
    let has_inputs = problem.can_make_inputs() || arguments.from.is_some();
    if let Some(fault) = problem.lab_fault.as_ref().filter(|_| !can_answer || !has_inputs) {
        bail!("{OUR_FAULT}: {fault}");
    }
    ensure!(
        has_inputs,
        "stress needs inputs: name a problem that has a lab, or give --generator FILE, \
         or --sample FILE if the input is a grid"
    );
    ensure!(
        making.generator.is_some() || making.generator_arguments.is_none(),
        "--generator-arguments needs --generator FILE"
    );
    ensure!(
        making.generator.is_some() || making.max_size.is_none() || problem.description.is_some(),
        "--max-size needs a generator, a sample or a description"
    );
    Ok(())
}

/// `None` once a failure has been reported.
fn from_search(
    arguments: &Arguments,
    home: &dyn Home,
    examiner: Examiner,
    duration: Duration,
) -> Result<Option<CleanRun>> {
    let (problem, started) = (examiner.problem, Instant::now());
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let guessed = problem.description.as_ref().filter(|_| problem.is_guessed);
    let own_time = duration.mul_f64(match (guessed, problem.settings.making.max_size) {
        (None, _) => 1.0,
        (_, None) => SHARE_OF_THE_SAMPLE,
        (_, Some(_)) => SHARE_WITH_MAX_SIZE,
    });
    let (samples, searched) = thread::scope(|scope| {
        let samples = scope.spawn(|| try_samples(examiner));
        let searched = search(examiner, problem.series(), seed, own_time, false);
        (samples.join().expect("a panic ends the process"), searched)
    });
    let (mut coverage, mut find) = searched?;
    for sample in samples {
        if !sample.attempt.failed() {
            coverage.passed.add_first(sample.place, sample.attempt.test);
            continue;
        }
        report::failed_sample(problem, &sample);
        find.get_or_insert(sample);
    }
    let mut past = Questions::default();
    if find.is_none() {
        ensure_tested(&mut coverage, seed)?;
        if let Some(description) = guessed {
            let folder = arguments.folder(home, problem).join("questions");
            past = questions::ask(examiner, description, seed, duration - own_time, &folder)?;
        }
    }
    let Some(find) = find.or(past.failure.take()) else {
        summary::tried(problem, &coverage, &past, seed).iter().for_each(say);
        let not_tried = summary::not_tried(arguments, home, examiner, &coverage, &past);
        return Ok(Some(CleanRun { passed: coverage.passed, questions: past.findings, not_tried }));
    };
    // A repeat must get as far on a busier machine.
    let needed = 2.0 * started.elapsed().as_secs() as f64;
    let seconds =
        arguments.seconds.max(needed / if guessed.is_some() { SHARE_OF_THE_SAMPLE } else { 1.0 });
    let (stem, repeat) = (format!("seed-{seed}"), format!(" --seed {seed} --seconds {seconds}"));
    FailureReport { arguments, home, examiner, coverage: &coverage, stem, repeat }.print(&find)?;
    Ok(None)
}

/// A search that found nothing may have tested nothing.
fn ensure_tested(coverage: &mut Coverage, seed: u64) -> Result<()> {
    let Coverage { inputs, cases, refused, unanswered, .. } = *coverage;
    ensure!(!is_interrupted(), "stopped by Ctrl-C, after {cases} cases had passed (seed {seed})");
    if let Some(first) =
        coverage.first_unanswered.take().filter(|_| coverage.is_mostly_unanswered())
    {
        return Err(first.context(format!(
            "the reference failed on {unanswered} of {} inputs, so it is wrong or they break a rule \
             that the sample does not show; `describe` prints the rules, to be changed. The first time",
            unanswered + inputs
        )));
    }
    ensure!(inputs > 0, "the validator refused all {refused} inputs, so nothing was tested");
    Ok(())
}

/// The runs on the statement's samples, up to the first that fails. One that cannot be made is left
/// to the search to explain.
fn try_samples(examiner: Examiner) -> Vec<Find> {
    let problem = examiner.problem;
    let attempt = |case: &Case| {
        let input = problem.tidy(&case.read_input().ok()?).ok()?.input;
        let attempt = match problem.oracle {
            Some(_) => examiner.attempt(&input),
            None => examiner.against(input, case.read_answer().ok().flatten()),
        };
        Some(Find { place: shown(&case.input), attempt: attempt.ok()?, generated: None })
    };
    let mut finds: Vec<Find> = Vec::new();
    for case in problem.tests.samples() {
        if finds.last().is_none_or(|last| !last.attempt.failed()) {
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
) -> Result<Option<CleanRun>> {
    let (problem, place) = (examiner.problem, shown(file));
    let saved = files::read(file)?;
    let had_crlf = files::has_crlf(&saved);
    let input = problem.required_legal(saved, &place)?;
    let answer = problem.oracle.as_ref().map(|_| problem.answer(&input, false)).transpose()?;
    let attempt = examiner.against(input, answer.map(|answer| answer.text))?;
    if !attempt.failed() {
        let unchecked = if attempt.test.known_answer().is_none() {
            " It had no answer to compare."
        } else {
            ""
        };
        say(format_args!("No failure on {place}, so there is nothing to shrink.{unchecked}"));
        let mut passed = Passed::default();
        passed.add(place, Test { is_unseen: false, had_crlf, ..attempt.test });
        return Ok(Some(CleanRun { passed, ..CleanRun::default() }));
    }
    if let Some(breach) = problem.tidy(&attempt.test.input)?.breach {
        note(format_args!("warning: {place} may not shrink, since {breach}"));
    }
    let stem = format!("from-{}", file.file_stem().unwrap_or_default().to_string_lossy());
    let repeat = path_flag("from", arguments.from.as_ref());
    FailureReport { arguments, home, examiner, coverage: &Coverage::default(), stem, repeat }
        .print(&Find { place, attempt, generated: None })?;
    Ok(None)
}
