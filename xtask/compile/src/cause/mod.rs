//! Runs a program again under a watcher, and names the lines at which it goes wrong.

mod arrays;
mod faults;
mod loops;
mod notes;
mod pascal;
mod rerun;
mod symbols;

use crate::{
    program::{side_by_side, Program},
    progress, Language, Remark, Source,
};
use anyhow::Result;
use faults::{Fault, FaultKind};
use maze_runner::{
    process::{Ending, Limits, Run},
    terminal::shown,
    Verdict,
};
use rerun::{Purpose, Rerun};
use std::time::{Duration, Instant};

/// A place where a program goes wrong.
#[derive(Clone)]
pub struct Cause {
    /// `FILE:LINE`, or the file alone if no line of it can be named.
    pub place: String,
    /// A sentence that starts with the place, and that line's text. It is safe to print.
    pub text: String,
}

impl Cause {
    fn new(source: &Source, remark: &Remark) -> Self {
        let file = shown(&source.path);
        match &remark.place {
            Some(place) => Self { place: place.to_string(), text: remark.in_full() },
            None => Self { text: format!("{file}: {}", remark.sentence), place: file },
        }
    }
}

/// What a closer look at one failing run showed.
#[derive(Clone, Default)]
pub struct Examination {
    pub cause: Option<Cause>,
    /// Other faults on the same input, which may have nothing to do with the failure.
    pub also_found: Vec<Cause>,
    /// All that a stuck or crashed program had printed, if the judged run lost some of it.
    pub printed: Option<Vec<u8>>,
}

/// What the judged run did.
pub struct FailedRun<'a> {
    pub input: &'a [u8],
    pub limits: Limits,
    pub verdict: Verdict,
    pub ending: &'a Ending,
    pub output: &'a [u8],
}

/// More than this many faults are mostly one another's effects.
const MOST_FAULTS: usize = 3;
/// Checks take several times a program's own memory.
const CHECK_LIMITS: Limits = Limits { time: Duration::from_secs(1), memory: 1 << 30 };

pub fn examine(program: &Program, judged: &FailedRun, passing: &[&[u8]]) -> Result<Examination> {
    let Some(source) = program.source() else { return Ok(Examination::default()) };
    let _progress = progress("looking for the line at fault");
    // An endless recursion may pass the memory limit just before it overflows a large stack.
    let is_crash = judged.verdict == Verdict::RuntimeError
        || judged.verdict == Verdict::MemoryLimit && judged.ending.may_be_stack_overflow();
    let is_overrun = matches!(judged.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
        || *judged.ending == Ending::FloodedOutput;
    let (rerun, end) = if is_crash && program.language() != Some(Language::PYTHON) {
        examine_crash(program, judged)?
    } else if is_overrun {
        examine_overrun(program, judged)?
    } else if has_checks(program) {
        (Rerun::of(program, judged.input, CHECK_LIMITS, Purpose::Check)?, None)
    } else {
        return Ok(Examination::default());
    };
    let ends_alike =
        is_crash && !has_checks(program) && rerun.ending.as_ref() == Some(judged.ending);
    let has_more = rerun.output.strip_prefix(judged.output).is_some_and(|more| !more.is_empty());
    let printed = ((end.is_some() || ends_alike) && has_more).then_some(rerun.output);

    // An optimised build does not come back from such a function, whatever its verdict then is.
    let no_return = rerun.faults.iter().find(|fault| fault.kind == FaultKind::MissingReturn);
    let end = end.or(no_return.map(|fault| fault.remark.clone()));
    // A bad `scanf` is the cause unless the program ended on another line.
    let (scans, end_place) =
        (&program.warnings.bad_scans, end.as_ref().and_then(|it| it.place.clone()));
    let scan = scans.iter().find(|scan| end_place.is_none() || scan.place == end_place);
    let end = scan.cloned().or(end);
    let is_elsewhere = |other: &Remark| end.as_ref().is_none_or(|end| end.place != other.place);
    let mut others = one_for_each_line(&rerun.faults);
    others.retain(is_elsewhere);
    let check = first_that_never_passes(program, &others, passing)?.map(|at| others.remove(at));
    others.extend(scans.iter().filter(|scan| is_elsewhere(scan)).cloned());
    if is_crash && check.iter().chain(&end).all(|remark| remark.place.is_none()) {
        others.extend(program.warnings.maybe_unset.clone());
    }
    let worded = |remark: &Remark| Cause::new(source, remark);
    let cause = (check.iter().chain(&end).map(worded))
        .reduce(|check, end| Cause { text: format!("{}\nThen {}", check.text, end.text), ..check });
    let also_found = others.iter().take(MOST_FAULTS).map(worded).collect();
    Ok(Examination { cause, also_found, printed })
}

/// Java and Python check themselves, and their own trace names the line.
fn has_checks(program: &Program) -> bool {
    program.language().is_some_and(|language| language.is_c_family() || !language.checks.is_empty())
}

fn examine_crash(program: &Program, judged: &FailedRun) -> Result<(Rerun, Option<Remark>)> {
    // A crash is sure to have a cause, so it is worth a longer wait.
    let limits = Limits { time: 3 * CHECK_LIMITS.time, ..CHECK_LIMITS };
    let run =
        |has_own_stack| Rerun::of(program, judged.input, limits, Purpose::Death { has_own_stack });
    let mut rerun = run(false)?;
    // Pascal catches the signal, and ends with a status of its own.
    let may_overflow =
        judged.ending.may_be_stack_overflow() || program.language() == Some(Language::PASCAL);
    // A crash that nothing explains, and that a larger stack cures, is an overflow.
    if may_overflow && rerun.faults.iter().all(|fault| fault.kind == FaultKind::Minor) {
        rerun = run(true)?;
    }
    rerun.faults.retain(|fault| may_overflow || fault.kind != FaultKind::StackOverflow);
    let death = faults::death(&rerun.faults);
    Ok((rerun, death))
}

fn examine_overrun(program: &Program, judged: &FailedRun) -> Result<(Rerun, Option<Remark>)> {
    /// No sane work on an input of this size takes a checked build longer than a short limit.
    const SMALL_INPUT: usize = 4 << 10;
    /// What the sanitizers need for themselves.
    const OVERHEAD: u64 = 32 << 20;
    let is_small = judged.input.len() <= SMALL_INPUT;
    let fills_memory = judged.verdict == Verdict::MemoryLimit;
    let time = 2 * program.short_limit() + Duration::from_millis(if is_small { 0 } else { 700 });
    let memory = match fills_memory {
        true if has_checks(program) => judged.limits.memory + OVERHEAD,
        true => judged.limits.memory,
        false => CHECK_LIMITS.memory.max(judged.limits.memory),
    };
    let rerun = Rerun::of(program, judged.input, Limits { time, memory }, Purpose::Loop)?;
    let doing = match judged.ending {
        Ending::FloodedOutput => ", printing more and more",
        _ if fills_memory => ", taking more and more memory",
        _ => "",
    };
    // Pascal gives one sample, at which it may still have been on its way through a large input.
    let is_reliable = is_small || program.language() != Some(Language::PASCAL);
    let stuck = loops::stuck(&rerun.samples, fills_memory, doing).filter(|_| is_reliable);
    Ok((rerun, stuck))
}

/// Writes come first. The checks' own large frames may be all that overflows a stack.
fn one_for_each_line(faults: &[Fault]) -> Vec<Remark> {
    let mut faults: Vec<_> =
        faults.iter().filter(|it| it.kind != FaultKind::StackOverflow).collect();
    faults.sort_by_key(|fault| fault.kind != FaultKind::Write);
    let mut found: Vec<Remark> = Vec::new();
    for Fault { remark, .. } in faults {
        if found.iter().all(|old| old.place != remark.place) {
            found.push(remark.clone());
        }
    }
    found
}

/// The index of the first failed check that holds on all of at least three `passing` inputs.
fn first_that_never_passes(
    program: &Program,
    failed: &[Remark],
    passing: &[&[u8]],
) -> Result<Option<usize>> {
    const FEWEST_RUNS: usize = 3;
    if failed.is_empty() || passing.len() < FEWEST_RUNS {
        return Ok(None);
    }
    let runs = run_with_checks(program, passing)?;
    let is_whole = |run: &&Rerun| {
        let has_died = run.faults.iter().any(|fault| fault.kind.is_deadly());
        matches!(run.ending, Some(Ending::Exited(_))) && !has_died
    };
    let has_enough = runs.iter().filter(is_whole).count() >= FEWEST_RUNS;
    let seen: Vec<_> = runs.iter().flat_map(|run| &run.faults).map(|it| &it.remark.place).collect();
    Ok(failed.iter().position(|remark| has_enough && !seen.contains(&&remark.place)))
}

/// The runs on as many of the first `inputs` as fit in about a second.
fn run_with_checks(program: &Program, inputs: &[&[u8]]) -> Result<Vec<Rerun>> {
    /// The sanitizers take longer to start than most runs take.
    const AT_ONCE: usize = 2;
    program.prepare_cause();
    let (mut runs, mut limits) = (Vec::new(), CHECK_LIMITS);
    // CPU time makes the result the same on a busy machine. The clock bounds the cost of starting.
    let deadline = Instant::now() + 3 * limits.time;
    for batch in inputs.chunks(AT_ONCE) {
        if limits.time.is_zero() || Instant::now() > deadline {
            break;
        }
        for run in side_by_side(batch, |input| Rerun::of(program, input, limits, Purpose::Check)) {
            let run = run?;
            limits.time = limits.time.saturating_sub(run.time);
            runs.push(run);
        }
    }
    Ok(runs)
}

/// The faults that checks find in a passing program, each with the index of its first input.
pub fn findings(program: &Program, inputs: &[&[u8]]) -> Result<Vec<(usize, Cause)>> {
    let Some(source) = program.source().filter(|_| has_checks(program)) else {
        return Ok(Vec::new());
    };
    let _progress = progress("running its checked build");
    let mut found = Vec::<(usize, Cause)>::new();
    for (index, run) in run_with_checks(program, inputs)?.iter().enumerate() {
        for new in one_for_each_line(&run.faults).iter().map(|it| Cause::new(source, it)) {
            if found.len() < MOST_FAULTS && found.iter().all(|(_, old)| old.place != new.place) {
                found.push((index, new));
            }
        }
    }
    Ok(found)
}

/// The reason for a WA, if `run` reopened standard input or output.
pub fn freopen_calls(program: &Program, input: &[u8], run: &Run) -> Result<Option<String>> {
    let streams = run.notes.lines().filter_map(|note| note.strip_prefix("freopen "));
    let mut calls: Vec<_> =
        streams.map(|stream| faults::of_freopen(Vec::new(), stream.trim())).collect();
    let Some(source) = program.source().filter(|_| !calls.is_empty()) else { return Ok(None) };
    // Only the checked build knows the lines.
    let mut placed = Rerun::of(program, input, CHECK_LIMITS, Purpose::Check)?.faults;
    placed.retain(|fault| fault.kind == FaultKind::Freopen);
    if placed.len() == calls.len() {
        calls = placed;
    }
    let lines: String =
        calls.iter().map(|call| Cause::new(source, &call.remark).text + "\n").collect();
    Ok(Some(lines + "Remove it, or put it under #ifndef ONLINE_JUDGE."))
}
