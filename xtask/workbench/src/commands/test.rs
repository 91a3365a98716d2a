//! `test`, and the part of `test-all` that needs no workspace: verdicts on the suites.

use crate::{
    choice::{Choice, LimitFlags},
    counterexample,
    failures::{listed, Report},
    home::{Entrant, Home},
    interrupt,
    problem::{self, Problem},
    scoreboard::Scoreboard,
    suite::{self, Found},
    trial::{self, Duty, Origin, Rules},
};
use anyhow::Result;
use maze_judge::{
    process::{is_interrupted, Limits},
    terminal::{excerpt, note, say, shown},
    verdict::Verdict,
};
use std::{
    fs,
    path::{Path, PathBuf},
};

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
    /// A problem, such as poj3322
    problem: String,
    #[command(flatten)]
    program: Choice,
    /// Run your own tests instead: one input, or a folder that has inputs at any depth
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(arguments: &Arguments, home: &dyn Home) -> Result<bool> {
    interrupt::catch()?;
    let problem = problem::find(home.problems(), &arguments.problem)?;
    let limits = arguments.program.limits(problem, &arguments.limits)?;
    let entrants = arguments.program.entrants(home, problem)?;
    let mut session = Session::new(home, arguments.cases.is_some());
    let found = match &arguments.cases {
        Some(path) => noted_if_empty(users_files(home, problem, path), path),
        None => home.suites(problem),
    };
    let judged = session.judge(problem, &entrants, limits, found);
    // What was found before Ctrl-C is still worth reading.
    let passed = (judged.is_ok() || is_interrupted()) && session.finish();
    judged.map(|()| passed)
}

/// `solvers` has every problem's methods, in the order of the problems.
pub fn run_all(
    arguments: &AllArguments,
    home: &dyn Home,
    solvers: Vec<Vec<Entrant>>,
) -> Result<bool> {
    interrupt::catch()?;
    let mut session = Session::new(home, arguments.cases.is_some());
    for (problem, entrants) in home.problems().iter().zip(solvers) {
        let found = match arguments.cases.as_ref().map(|root| root.join(&problem.name)) {
            Some(folder) => noted_if_empty(in_folder(home, problem, &folder), &folder),
            None => home.suites(problem),
        };
        session.judge(problem, &entrants, arguments.limits.for_problem(problem)?, found)?;
    }
    Ok(session.finish())
}

fn users_files(home: &dyn Home, problem: &Problem, path: &Path) -> Found {
    if path.exists() && !path.is_dir() {
        return suite::single(path);
    }
    let mut found = in_folder(home, problem, &path.join(&problem.name));
    if found.cases.is_empty() {
        return in_folder(home, problem, path);
    }
    // The folder is laid out by problem, so the rest of it is not for this one.
    let rest = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
    found.unused.extend(rest.filter(|path| named_problem(home, path).is_none()));
    found
}

fn in_folder(home: &dyn Home, problem: &Problem, folder: &Path) -> Found {
    let is_foreign =
        |path: &Path| named_problem(home, path).is_some_and(|name| name != problem.name);
    let is_input = |path: &Path| {
        let tidied = problem.lab().and_then(|lab| lab.tidy(&fs::read(path).ok()?).ok());
        tidied.is_some_and(|tidied| tidied.cases > 0)
    };
    suite::in_folder(folder, is_foreign, is_input)
}

fn named_problem<'a>(home: &'a dyn Home, path: &Path) -> Option<&'a str> {
    home.problems().iter().map(|problem| problem.name.as_str()).find(|name| path.ends_with(name))
}

/// Gathers the results of several programs into one report.
struct Session<'a> {
    home: &'a dyn Home,
    are_users_files: bool,
    board: Scoreboard,
    /// What the compiler noticed in the programs that failed.
    remarks: Vec<String>,
    answers_without_input: Vec<String>,
    unused: Vec<String>,
}

impl<'a> Session<'a> {
    fn new(home: &'a dyn Home, are_users_files: bool) -> Self {
        let (board, [remarks, answers_without_input, unused]) = Default::default();
        Self { home, are_users_files, board, remarks, answers_without_input, unused }
    }

    fn judge(
        &mut self,
        problem: &Problem,
        entrants: &[Entrant],
        limits: Limits,
        found: Found,
    ) -> Result<()> {
        let (name, lab) = (problem.name.as_str(), problem.lab());
        self.answers_without_input
            .extend(found.answers_without_input.iter().map(|path| shown(path)));
        self.unused.extend(found.unused.iter().map(|path| shown(path)));
        for (path, reason) in &found.unreadable {
            self.board.not_run((name, "-"), Verdict::BadCase, &shown(path), reason);
        }
        // A folder of one's own cases need not cover every problem, but a crate must have some.
        if found.cases.is_empty() && !self.are_users_files {
            let data = shown(&problem.folder.join("data"));
            self.board.not_run((name, "-"), Verdict::BadCase, &data, "no case was found in it");
        }
        for &Entrant { ref built, duty } in entrants {
            let label = if duty == Duty::Textbook { &format!("{name} (textbook)") } else { name };
            let program = match built {
                Ok(program) => program,
                Err(complaints) => {
                    let reason = format!("it does not compile\n{}", excerpt(complaints, 20));
                    self.board.not_run((label, "-"), Verdict::CompileError, label, &reason);
                    continue;
                }
            };
            let rules = Rules { lab, duty, are_users_files: self.are_users_files };
            let largest = lab.filter(|_| duty == Duty::Statement && !self.are_users_files);
            let trials = found.cases.iter().map(|case| rules.trial(case));
            let trials = trials.chain(largest.into_iter().flat_map(trial::largest));
            let known = self.board.failed.reports.len();
            self.board.judge(label, problem.referee(program, limits), trials)?;
            for report in &mut self.board.failed.reports[known..] {
                if duty == Duty::Textbook {
                    report.lines.push("That was with --method textbook.".into());
                }
                save_unseen_input(&self.home.counterexamples().join(name), report);
            }
            if self.board.failed.count + self.board.excused.count > 0 {
                self.remarks.extend(program.remarks());
            }
        }
        Ok(())
    }

    /// Prints the report, and returns whether all is well.
    fn finish(mut self) -> bool {
        self.unused.sort();
        let board = &self.board;
        board.print_table();
        let reports = board.failed.reports.iter().chain(&board.excused.reports).map(Report::text);
        reports.chain(self.remarks).for_each(|text| say(format_args!("\n{text}")));
        let by_oracle = Vec::from_iter(board.answered_by_oracle.iter().cloned());
        let mut lists = vec![
            ("No answer file, so the oracle gave the answer", &by_oracle),
            ("An answer with no input", &self.answers_without_input),
            ("Not used", &self.unused),
        ];
        // Ours are skipped and untidy on purpose, but users will want to know about their own.
        if self.are_users_files {
            lists.push(("Given to the program in the statement's exact form", &board.tidied));
            lists.push(("Skipped", &board.skipped));
        }
        for (heading, files) in lists.into_iter().filter(|(_, files)| !files.is_empty()) {
            say(format_args!("\n{}", listed(heading, files)));
        }
        board.print_totals();
        if !self.are_users_files && !board.skipped.is_empty() {
            say("The skipped inputs are invalid or beyond the statement: a judge gives none of them.");
        }
        let any_was_run = board.passed + board.excused.count > 0;
        if !any_was_run && board.failed.count == 0 {
            note("error: no case was run");
        }
        any_was_run && board.failed.count == 0
    }
}

fn noted_if_empty(found: Found, path: &Path) -> Found {
    if found.cases.is_empty() {
        note(format_args!("no case was found in {}", shown(path)));
    }
    found
}

/// A failure on an input that is in no file is of little use until it is in one.
fn save_unseen_input(root: &Path, report: &mut Report) {
    let Some(test) = report.test.as_ref().filter(|test| test.origin == Origin::Memory) else {
        return;
    };
    let (path, answer) = (root.join(&report.name), test.answer.as_deref().unwrap_or_default());
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let saved = counterexample::save(path.parent().unwrap_or(root), &stem, &test.input, answer);
    report.lines.push(match saved {
        Ok(path) => format!("Saved:   {} and .ans", shown(&path)),
        Err(error) => format!("warning: {error:#}"),
    });
}
