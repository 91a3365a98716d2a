//! Runs a program again under a watcher, and names the lines at which it goes wrong.

mod arrays;
pub mod checks;
mod code;
mod faults;
mod loops;
mod notes;
mod pascal;
mod rerun;
mod symbols;

use crate::{
    judges::Language,
    program::{side_by_side, Program},
    progress,
    source::{Place, Source},
};
use anyhow::Result;
use faults::{Fault, Kind};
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
    fn new(source: &Source, place: Option<&Place>, sentence: &str) -> Self {
        let file = shown(&source.path);
        match place {
            Some(place) => Self { place: place.to_string(), text: place.saying(sentence) },
            None => Self { text: format!("{file}: {sentence}"), place: file },
        }
    }

    fn of(source: &Source, fault: &Fault) -> Self {
        Self::new(source, fault.place.as_ref(), &fault.sentence)
    }
}

/// What a closer look at one failing run showed.
#[derive(Clone, Default)]
pub struct Examination {
    /// Where the program died or stuck.
    pub cause: Option<Cause>,
    /// Other faults on the same input, which may have nothing to do with the failure.
    pub also_found: Vec<Cause>,
    /// All that a stuck or crashed program had printed, if the judged run lost some of it.
    pub printed: Option<Vec<u8>>,
}

/// More than this many faults are mostly one another's effects.
const MOST_FAULTS: usize = 3;
/// For checks, which take several times a program's own memory.
const AMPLE_MEMORY: u64 = 1 << 30;

/// What the judged run did.
pub struct FailedRun<'a> {
    pub input: &'a [u8],
    pub limits: Limits,
    pub verdict: Verdict,
    pub ending: &'a Ending,
    pub output: &'a [u8],
}

pub fn examine(program: &Program, judged: &FailedRun, passing: &[&[u8]]) -> Result<Examination> {
    let Some(source) = &program.source else { return Ok(Examination::default()) };
    let _progress = progress("looking for the line at fault");
    let FailedRun { input, limits, .. } = *judged;
    let mut found = match judged.verdict {
        Verdict::RuntimeError => examine_crash(program, source, input, judged)?,
        Verdict::TimeLimit | Verdict::MemoryLimit => {
            examine_overrun(program, source, limits, input, judged)?
        }
        _ if *judged.ending == Ending::FloodedOutput => {
            examine_overrun(program, source, limits, input, judged)?
        }
        _ if has_checks(program) => {
            let limits = Limits { time: Duration::from_secs(1), memory: AMPLE_MEMORY };
            let rerun = Rerun::of(program, input, limits, Purpose::Check)?;
            rerun.map(|rerun| explained(source, rerun.faults, None)).unwrap_or_default()
        }
        _ => Examination::default(),
    };
    if found.cause.is_none() && !found.also_found.is_empty() && passing.len() >= 3 {
        let harmless = findings(program, passing)?;
        let is_new = |one: &Cause| harmless.iter().all(|(_, old)| old.place != one.place);
        found.cause =
            found.also_found.iter().position(is_new).map(|at| found.also_found.remove(at));
    }
    Ok(found)
}

/// The calls of `freopen` that the run noted, as `input FILE:LINE` or `output FILE:LINE`.
pub fn freopen_calls(program: &Program, _: &[u8], run: &Run) -> Result<Option<String>> {
    let Some(source) = &program.source else { return Ok(None) };
    let mut sentences = Vec::new();
    for (stream, location) in run.notes.lines().take(10).filter_map(|note| note.split_once(' ')) {
        let Some(place) = source.place(location) else { continue };
        let sentence = place.saying(match stream {
            "input" => "freopen replaces standard input, so the judge's input is never read",
            _ => "freopen replaces standard output, so the judge sees no answer",
        });
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    let advice = "Remove it, or put it under #ifndef ONLINE_JUDGE.";
    Ok((!sentences.is_empty()).then(|| format!("{}\n{advice}", sentences.join("\n"))))
}

/// Java and Python check themselves, and their own trace names the line.
fn has_checks(program: &Program) -> bool {
    matches!(program.language, Some(Language::C | Language::Cpp | Language::Pascal))
}

fn examine_crash(
    program: &Program,
    source: &Source,
    input: &[u8],
    judged: &FailedRun,
) -> Result<Examination> {
    // Python also flushes its output as it dies.
    if program.language == Some(Language::Python) {
        return Ok(Examination::default());
    }
    // A crash is sure to have a cause, so it is worth a longer wait.
    let limits = Limits { time: Duration::from_secs(3), memory: AMPLE_MEMORY };
    let run = |has_own_stack| Rerun::of(program, input, limits, Purpose::Death { has_own_stack });
    let Some(mut rerun) = run(false)? else { return Ok(Examination::default()) };
    // Pascal catches the signal, and ends with a status of its own.
    let may_overflow =
        judged.ending.may_be_stack_overflow() || program.language == Some(Language::Pascal);
    let explains = |fault: &Fault| fault.kind == Kind::Write || fault.kind.is_deadly();
    // A crash that nothing explains, and that a roomy stack cures, is an overflow.
    if may_overflow && !rerun.faults.iter().any(explains) {
        rerun = run(true)?.unwrap_or(rerun);
    }
    rerun.faults.retain(|fault| may_overflow || fault.kind != Kind::StackOverflow);
    let death = faults::death(&rerun.faults);
    let has_died = death.is_some() || !has_checks(program) && rerun.ending == *judged.ending;
    let printed = has_died.then(|| more_than(judged.output, rerun.output)).flatten();
    let cause = death.map(|fault| Cause::of(source, &fault));
    Ok(Examination { printed, ..explained(source, rerun.faults, cause) })
}

fn examine_overrun(
    program: &Program,
    source: &Source,
    limits: Limits,
    input: &[u8],
    judged: &FailedRun,
) -> Result<Examination> {
    /// No sane work on an input of this size takes a checked build longer than a short limit.
    const SMALL_INPUT: usize = 4 << 10;
    /// What the sanitizers need for themselves.
    const OVERHEAD: u64 = 32 << 20;
    let (is_small, fills_memory) =
        (input.len() <= SMALL_INPUT, judged.verdict == Verdict::MemoryLimit);
    let time = 2 * program.short_limit() + Duration::from_millis(if is_small { 0 } else { 700 });
    let memory = match fills_memory {
        true if has_checks(program) => limits.memory + OVERHEAD,
        true => limits.memory,
        false => AMPLE_MEMORY.max(limits.memory),
    };
    let Some(rerun) = Rerun::of(program, input, Limits { time, memory }, Purpose::Loop)? else {
        return Ok(Examination::default());
    };
    let stuck = match program.language {
        // It shows just one moment, at which it may still have been on its way through a large input.
        Some(Language::Pascal) if !is_small => None,
        _ => loops::stuck(source, &rerun.samples, fills_memory),
    };
    let doing = match judged.ending {
        Ending::FloodedOutput => ", printing more and more",
        _ if fills_memory => ", taking more and more memory",
        _ => "",
    };
    let cause = stuck.map(|stuck| Cause::new(source, Some(&stuck.place), &stuck.sentence(doing)));
    let printed = cause.is_some().then(|| more_than(judged.output, rerun.output)).flatten();
    Ok(Examination { printed, ..explained(source, rerun.faults, cause) })
}

/// Sorts the faults of a run into its cause and the rest.
fn explained(source: &Source, mut faults: Vec<Fault>, cause: Option<Cause>) -> Examination {
    // An optimised build does not come back from such a function, whatever its verdict then is.
    let runs_off = faults.iter().find(|fault| fault.kind == Kind::MissingReturn);
    let cause = cause.or(runs_off.map(|fault| Cause::of(source, fault)));
    faults.sort_by_key(|fault| fault.kind != Kind::Write);
    let mut also_found = distinct(source, &faults);
    also_found.retain(|found| cause.as_ref().is_none_or(|cause| cause.place != found.place));
    also_found.truncate(MOST_FAULTS);
    Examination { cause, also_found, printed: None }
}

/// One for each line. The checks' own large frames may be all that overflows a stack.
fn distinct(source: &Source, faults: &[Fault]) -> Vec<Cause> {
    let mut found: Vec<Cause> = Vec::new();
    for fault in faults.iter().filter(|fault| fault.kind != Kind::StackOverflow) {
        let new = Cause::of(source, fault);
        if found.iter().all(|old| old.place != new.place) {
            found.push(new);
        }
    }
    found
}

fn more_than(judged: &[u8], printed: Vec<u8>) -> Option<Vec<u8>> {
    (printed.len() > judged.len() && printed.starts_with(judged)).then_some(printed)
}

pub fn findings(program: &Program, inputs: &[&[u8]]) -> Result<Vec<(usize, Cause)>> {
    const ALLOWED: Duration = Duration::from_secs(1);
    /// The sanitizers take longer to start than most runs take.
    const AT_ONCE: usize = 2;
    let source = program.source.as_ref().filter(|_| has_checks(program));
    let Some(source) = source else { return Ok(Vec::new()) };
    let _progress = progress("running its checked build");
    let (mut found, mut left) = (Vec::<(usize, Cause)>::new(), ALLOWED);
    program.prepare_cause();
    // CPU time makes the result the same on a busy machine. The clock bounds the cost of starting.
    let deadline = Instant::now() + 3 * ALLOWED;
    for (first, batch) in (0..).step_by(AT_ONCE).zip(inputs.chunks(AT_ONCE)) {
        if left.is_zero() || Instant::now() > deadline || found.len() >= MOST_FAULTS {
            break;
        }
        let limits = Limits { time: left, memory: AMPLE_MEMORY };
        let reruns = side_by_side(batch, |input| Rerun::of(program, input, limits, Purpose::Check));
        for (index, rerun) in (first..).zip(reruns) {
            let Some(rerun) = rerun? else { continue };
            left = left.saturating_sub(rerun.time);
            for new in distinct(source, &rerun.faults) {
                if found.iter().all(|(_, old)| old.place != new.place) {
                    found.push((index, new));
                }
            }
        }
    }
    found.truncate(MOST_FAULTS);
    Ok(found)
}
