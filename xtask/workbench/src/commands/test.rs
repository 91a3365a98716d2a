//! `test` and `test-all`: verdicts on the suites.

use crate::{
    choice::{Choice, LimitFlags},
    home::Home,
    problem::Problem,
    scoreboard::Scoreboard,
    suite,
};
use anyhow::Result;
use maze_judge::{
    program::Built,
    terminal::{excerpt, note, say, shown},
};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct AllArguments {
    /// Take the suites from DIR/PROBLEM/SUITE/, not from PROBLEM/data/
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem's crate, such as poj3322
    problem: String,
    #[command(flatten)]
    program: Choice,
    #[command(flatten)]
    common: AllArguments,
}

pub fn run(arguments: &Arguments, home: &dyn Home) -> Result<bool> {
    let problem = home.problem(&arguments.problem)?;
    let program = arguments.program.build(home, problem)?;
    judge(&arguments.common, [(problem, program)], arguments.program.is_given())
}

pub fn judge<'a>(
    arguments: &AllArguments,
    programs: impl IntoIterator<Item = (&'a Problem, Built)>,
    is_anothers: bool,
) -> Result<bool> {
    let mut board = Scoreboard::default();
    for (problem, built) in programs {
        let folder = arguments
            .cases
            .as_ref()
            .map_or(problem.folder.join("data"), |root| root.join(&problem.name));
        let cases = suite::cases(&folder)?;
        if cases.is_empty() {
            // A folder of one's own cases need not cover every problem, but a crate must have some.
            let message = format!("no case was found in {}", shown(&folder));
            if arguments.cases.is_some() {
                note(message);
            } else {
                board.failures.push(message);
            }
        }
        let (lab, limits) =
            (maze_labs::find(&problem.name), arguments.limits.for_problem(problem)?);
        // Another's program owes nothing beyond the statement.
        let excuse = |input: &[u8], must_be_refused: bool| match (is_anothers, must_be_refused) {
            (false, _) => None,
            (true, true) => Some("it is meant to be refused".into()),
            (true, false) => lab?
                .validate(input)
                .err()
                .map(|fault| format!("line {}: {}", fault.line, fault.rule)),
        };
        match &built {
            Ok(program) => {
                board.run(&problem.name, problem.referee(program, limits), &cases, excuse)?
            }
            Err(complaints) => board.compile_error(&problem.name, complaints),
        }
    }
    board.print();
    if !board.skipped.is_empty() {
        say(
            "Your solution is not run on inputs that break the statement's exact format or limits.",
        );
    }
    // Ours are skipped on purpose, but users will want to mend their own.
    if arguments.cases.is_some() && !board.skipped.is_empty() {
        let reasons: String = board
            .skipped
            .iter()
            .map(|(path, reason)| format!("{}: {reason}\n", shown(path)))
            .collect();
        say(excerpt(&reasons, 10));
    }
    if board.passed == 0 && board.failures.is_empty() {
        note("error: no case was run");
    }
    Ok(board.passed > 0 && board.failures.is_empty())
}
