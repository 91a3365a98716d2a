//! `test-all`, for as long as every output is exactly its answer. That needs no lab and no compiler
//! but Rust's. Anything else is for the workbench to judge and to report.

use crate::cargo;
use anyhow::Result;
use maze_runner::{
    process::{Ending, Invocation, Limits, Runner, Usage},
    scoreboard::Scoreboard,
    solver::{by_textbook, has_textbook},
    suite::{self, Case},
    terminal::say,
    Verdict,
};
use serde_json::Value;
use std::{ffi::OsStr, path::Path};

/// The keys of `[package.metadata.judge]` that change nothing here. Any other may change a verdict,
/// or need a warning.
const PLAIN_KEYS: [&str; 4] = ["title", "time-limit-seconds", "memory-limit-mb", "hosts"];
const PLAIN_HOSTS: [&str; 5] = ["poj", "uva", "luogu", "atcoder", "codeforces"];

/// A crate whose tests need only be run.
struct PlainProblem<'a> {
    name: &'a str,
    id: &'a Value,
    limits: Limits,
    cases: Vec<Case>,
}

/// Prints the table if all passed. Otherwise it prints nothing.
pub fn passes_plainly() -> Result<bool> {
    let members = cargo::members()?;
    let listed = members.iter().filter(|member| !member["metadata"]["judge"].is_null());
    let problems: Option<Vec<_>> = listed.map(PlainProblem::of).collect();
    let Some(mut problems) = problems.filter(|all| !all.is_empty()) else { return Ok(false) };
    problems.sort_by_key(|problem| problem.name);
    let packages = problems.iter().flat_map(|problem| ["--package", problem.name]);
    let built = cargo::build(packages.map(OsStr::new), false)?;

    let mut board = Scoreboard::default();
    for problem in &problems {
        let Some((_, program)) = built.iter().find(|(id, _)| id == problem.id) else {
            return Ok(false);
        };
        let solver = Invocation { program: program.into(), ..Invocation::default() };
        let textbook = (format!("{} (textbook)", problem.name), by_textbook(&solver));
        let textbook = has_textbook(&solver)?.then_some(textbook);
        for (label, method) in [(problem.name.into(), solver)].into_iter().chain(textbook) {
            for case in &problem.cases {
                let Some(usage) = pass(&method, case, problem.limits)? else { return Ok(false) };
                board.score(&label, &case.suite, Verdict::Accepted, usage);
            }
        }
    }
    board.print();
    say(format_args!("\n{} passed, 0 failed", board.passed()));
    Ok(true)
}

impl<'a> PlainProblem<'a> {
    fn of(member: &'a Value) -> Option<Self> {
        let table = &member["metadata"]["judge"];
        let has_only = |table: &Value, known: &[&str]| {
            table.as_object().into_iter().flatten().all(|(key, _)| known.contains(&key.as_str()))
        };
        let seconds = table["time-limit-seconds"].as_f64()?;
        let limits = Limits::new(seconds, table["memory-limit-mb"].as_f64()?).ok()?;
        let found =
            suite::own(&Path::new(member["manifest_path"].as_str()?).with_file_name("data"));
        let is_plain = has_only(table, &PLAIN_KEYS)
            && has_only(&table["hosts"], &PLAIN_HOSTS)
            && !found.cases.is_empty()
            && found.unused.is_empty()
            && found.answers_without_input.is_empty();
        let (name, id) = (member["name"].as_str()?, &member["id"]);
        is_plain.then_some(Self { name, id, limits, cases: found.cases })
    }
}

/// What the run used, if it kept within the limits and did exactly what the case asks.
fn pass(solver: &Invocation, case: &Case, limits: Limits) -> Result<Option<Usage>> {
    let (Ok(input), Ok(answer)) = (case.read_input(), case.read_answer()) else { return Ok(None) };
    let run = Runner::new(&input)?.run(solver, limits)?;
    let is_right = match answer {
        Some(answer) => run.ending == Ending::Exited(0) && run.output == answer,
        None => run.ending == Ending::Exited(1),
    };
    let is_within_limits = run.usage.time <= limits.time && run.usage.memory <= limits.memory;
    Ok((is_right && is_within_limits).then_some(run.usage))
}
