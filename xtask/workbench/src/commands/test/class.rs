//! `test` on several solutions at once, with a row for each.

use super::{cases::UsersCases, summary::Summary};
use crate::{
    attempt::{thread_count, Examiner},
    choice::Choice,
    explain::likely_mistakes,
    failures::Failure,
    findings::{save_unseen, Passed},
    helper::HelperFault,
    home::{Home, InputScope},
    problem::Problem,
    suite_run::{run_suite, Grade, Step},
    trial::{ran_out, Origin, Rules},
};
use anyhow::{ensure, Result};
use maze_compile::{
    program::{is_source_file, Program},
    progress,
};
use maze_runner::{
    process::is_interrupted,
    suite::{is_hidden, Found},
    terminal::{clipped, say, shown, table},
    Verdict,
};
use std::{
    collections::BTreeSet,
    path::{Component, Path, PathBuf},
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};
use walkdir::WalkDir;

const MOST_CHARACTERS: usize = 90;

pub struct Class<'a> {
    pub home: &'a dyn Home,
    pub choice: &'a Choice,
    pub problem: &'a Problem,
    /// Where the user's own tests are.
    pub cases: Option<&'a Path>,
}

struct Row {
    verdict: Verdict,
    /// The first that failed.
    test: String,
    cause: String,
    is_saved: bool,
}

/// The files that are named and the sources in the folders that are, at any depth; and the other
/// files in those folders.
pub fn sources(paths: &[PathBuf]) -> Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    let (mut files, mut others) = (Vec::new(), Vec::new());
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let (known, walk) = (files.len(), WalkDir::new(path).sort_by_file_name().into_iter());
        for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path())) {
            match entry?.into_path() {
                file if file.is_dir() => {}
                file if is_source_file(&file) => files.push(file),
                file => others.push(file),
            }
        }
        ensure!(files.len() > known, "there is no source file in {}", shown(path));
    }
    Ok((files, others))
}

impl Class<'_> {
    /// `others` are the files beside them that are in no language of ours.
    pub fn run(&self, files: &[PathBuf], mut others: Vec<PathBuf>) -> Result<bool> {
        // An editor keeps each source's tests under that source's name.
        let own_tests = |file: &PathBuf| {
            let search =
                UsersCases { home: self.home, problem: self.problem, solution: Some(file) };
            Ok(self.cases.map(|path| search.at(path)).transpose()?.map(|found| found.0))
        };
        let own_tests: Vec<Option<Found>> = files.iter().map(own_tests).collect::<Result<_>>()?;
        let tests: Vec<_> =
            own_tests.iter().map(|own| own.as_ref().unwrap_or(&self.problem.tests)).collect();
        let rows = self.rows(files, &tests)?;
        let header = ["file", "verdict", "first failing test", "cause"].map(String::from).to_vec();
        let cells = |(file, row): (&PathBuf, &Row)| {
            vec![shown(file), row.verdict.to_string(), row.test.clone(), row.cause.clone()]
        };
        table(
            4,
            &[header].into_iter().chain(files.iter().zip(&rows).map(cells)).collect::<Vec<_>>(),
        );

        others.extend(
            tests
                .iter()
                .flat_map(|found| found.unused.iter().chain(&found.answers_without_input))
                .cloned(),
        );
        let cases = tests.iter().flat_map(|found| &found.cases);
        let used: BTreeSet<_> =
            cases.flat_map(|case| case.answer.iter().chain([&case.input])).collect();
        let unused =
            BTreeSet::from_iter(others).into_iter().filter(|file| !used.contains(file)).collect();
        let mut summary = Summary::new(true);
        summary.note_files(self.problem, &Found { unused, ..Found::default() });
        summary.lists().iter().for_each(|list| say(format_args!("\n{list}")));
        if rows.iter().any(|row| row.is_saved) {
            let folder = shown(&self.folder_of(Path::new("")));
            say(format_args!(
                "\nEach failing test is saved in {folder}, under its program's name."
            ));
        }
        let passed = rows.iter().filter(|row| row.verdict == Verdict::Accepted).count();
        say(format_args!(
            "\n{passed} passed, {} failed{}",
            rows.len() - passed,
            summary.other_counts()
        ));
        Ok(passed == rows.len())
    }

    /// A program's own trouble, such as a missing compiler, stops no other. A helper's fault does.
    fn rows(&self, files: &[PathBuf], tests: &[&Found]) -> Result<Vec<Row>> {
        let next = AtomicUsize::new(0);
        let work = || {
            let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let row = |at: usize| match self.row(files.get(at)?, tests[at]) {
                Err(error) if error.is::<HelperFault>() || is_interrupted() => {
                    next.store(files.len(), Ordering::Relaxed);
                    Some((at, Err(error.context(shown(&files[at])))))
                }
                Err(error) => Some((at, Ok(Row::new(Verdict::BadCase, &format!("{error:#}"))))),
                row => Some((at, row)),
            };
            turns.map_while(row).collect::<Vec<_>>()
        };
        let mut rows: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> = (0..thread_count()).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .flat_map(|it| it.join().expect("a panic ends the process"))
                .collect()
        });
        rows.sort_by_key(|row| row.0);
        rows.into_iter().map(|row| row.1).collect()
    }

    fn row(&self, file: &Path, tests: &Found) -> Result<Row> {
        let _progress = progress(shown(file));
        let mut choice = self.choice.clone();
        *choice.solutions() = vec![file.into()];
        let program = match choice.entrants(self.home, None, self.problem.judge)?.remove(0).built {
            Ok(program) => program,
            Err(said) => {
                let error = said.lines().find(|line| line.to_lowercase().contains("error"));
                return Ok(Row::new(Verdict::CompileError, error.unwrap_or(&said)));
            }
        };
        match program.refusals().first() {
            Some(refusal) => Ok(Row::new(Verdict::CompileError, refusal)),
            None => self.first_failure(file, &program, tests),
        }
    }

    /// As on a judge, the run ends there.
    fn first_failure(&self, file: &Path, program: &Program, tests: &Found) -> Result<Row> {
        let rules = Rules {
            problem: self.problem,
            scope: InputScope::Statement,
            are_users_files: self.cases.is_some(),
        };
        let (mut passed, mut checked, mut unchecked) = (Passed::default(), 0, 0);
        let referee = rules.problem.referee(program);
        for result in run_suite(rules, referee, &tests.cases, !rules.are_users_files) {
            let (origin, step) = result?;
            let name = origin.name();
            match step {
                Step::Ran(run, Grade::Failed) => {
                    let is_saved =
                        save_unseen(&self.folder_of(file), &stem(origin), &run.test).is_ok();
                    let failure = Failure { name, run, excuse: None };
                    let cause = cause(rules.problem, program, &failure, &passed);
                    let row = Row::new(failure.run.judgement.verdict, &cause);
                    return Ok(Row { test: failure.name, is_saved, ..row });
                }
                Step::Broken(reason) => {
                    return Ok(Row { test: name, ..Row::new(Verdict::BadCase, &reason) })
                }
                Step::Ran(run, Grade::Passed) => {
                    checked += 1;
                    passed.add(name, run.test);
                }
                Step::Ran(_, Grade::Unchecked) => unchecked += 1,
                _ => {}
            }
        }
        Ok(match (checked, unchecked) {
            (0, _) => Row::new(Verdict::BadCase, "no test was checked"),
            (_, 0) => Row::new(Verdict::Accepted, ""),
            _ => {
                Row::new(Verdict::Accepted, &format!("{unchecked} with no answer were not checked"))
            }
        })
    }

    fn folder_of(&self, file: &Path) -> PathBuf {
        let Problem { name, is_listed, .. } = self.problem;
        let here = std::env::current_dir().unwrap_or_default();
        let names = file.strip_prefix(here).unwrap_or(file).components();
        let mut folder = self.home.counterexamples();
        folder.extend(is_listed.then_some(name));
        folder.extend(names.filter(|name| matches!(name, Component::Normal(_))));
        folder
    }
}

impl Row {
    /// Only the start of the cause's first line is kept.
    fn new(verdict: Verdict, cause: &str) -> Self {
        let line = cause.trim().lines().next().unwrap_or_default();
        let mut cause = clipped(&line.chars().take(MOST_CHARACTERS).collect::<String>());
        if line.chars().count() > MOST_CHARACTERS {
            cause += "...";
        }
        Self { verdict, test: String::new(), cause, is_saved: false }
    }
}

fn stem(origin: Origin) -> String {
    match origin {
        Origin::Case(case) => case.input.file_name().unwrap_or_default().to_string_lossy().into(),
        Origin::Largest(family) => family.into(),
    }
}

/// The surest reason that is known.
fn cause(problem: &Problem, program: &Program, failure: &Failure, passed: &Passed) -> String {
    let (referee, judgement) = (problem.referee(program), &failure.run.judgement);
    let mut reasons = Vec::new();
    if !judgement.calls_freopen {
        if problem.format().is_some() && !ran_out(judgement.verdict) {
            let short_limit = program.short_limit().max(failure.run.ample_time());
            reasons = likely_mistakes(Examiner { problem, referee }, &failure.run, short_limit);
        }
        if reasons.is_empty() {
            reasons = failure.reasons(problem, referee, &passed.inputs()).shown;
        }
    }
    reasons.into_iter().next().unwrap_or_else(|| in_one_line(&judgement.reason))
}

/// A verdict's headline, with the first lines that differ, the checker's words or the exception.
fn in_one_line(reason: &str) -> String {
    const EXCEPTIONS: [&str; 5] = ["Error", "Exception", "panic", "Assertion", "what()"];
    let plain = anstream::adapter::strip_str(reason).to_string();
    let squeezed = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    let lines: Vec<_> = plain.lines().map(squeezed).collect();
    let first = |start| lines.iter().find(|line| line.starts_with(start));
    let details = match (first("the checker"), first("expected:"), first("printed")) {
        (Some(_), ..) => [lines.get(1).filter(|line| !line.starts_with("Where")), None],
        (_, None, None) => {
            [lines.iter().rfind(|line| EXCEPTIONS.iter().any(|it| line.contains(it))), None]
        }
        (_, expected, printed) => [expected, printed],
    };
    let parts = lines.first().into_iter().chain(details.into_iter().flatten());
    parts.map(String::as_str).collect::<Vec<_>>().join("; ")
}
