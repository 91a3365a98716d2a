//! `bench`: races the fast methods against tuned C, the textbook methods against plain C++, or
//! either against any other program.

mod growth;
mod race;
mod report;
mod workloads;

use anyhow::{ensure, Result};
use maze_compile::program::{compile_helper, compiled, Program, Tool};
use maze_lab::Lab;
use maze_runner::terminal::note;
use maze_workbench::{choice::Choice, commands, listing::Listing};
use maze_workspace::{build_solvers, by_textbook, has_textbook, Workspace};
use race::Race;
use report::Report;

/// `--quick` has this share of the cases or the cells.
const QUICK_DIVISOR: usize = 25;

#[derive(clap::Args)]
#[command(mut_group("other-program", |group| group.requires("problem")))]
#[command(mut_arg("judge", |judge| judge.requires("other-program")))]
pub struct Arguments {
    /// A problem's crate [default: all that have workloads]
    problem: Option<String>,
    /// The opponent [default: the tuned C, or textbook.cpp for the textbook method]
    #[command(flatten)]
    opponent: Choice,
    /// Our solver's method
    #[arg(long, value_enum, default_value_t = Method::Fast)]
    method: Method,
    /// Decides the workloads
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The runs of each program on each workload; the best counts [default: 9, or 1 with --quick]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    runs: Option<u32>,
    /// Use small workloads, just to see that it works
    #[arg(long)]
    quick: bool,
    /// Time our solver on every family at 1, 10 and 100 times the cells instead
    #[arg(long, conflicts_with = "other-program")]
    growth: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Method {
    Fast,
    Textbook,
}

impl Method {
    /// The name of the method's own opponent, and its place in a problem's folder.
    fn baseline(self) -> (&'static str, &'static str) {
        match self {
            Self::Fast => ("tuned C", "lab/solutions/tuned.c"),
            Self::Textbook => ("plain C++", "textbook.cpp"),
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let workspace = Workspace::find()?;
    let (problems, labs): (Vec<_>, Vec<_>) = chosen(arguments, &workspace)?.into_iter().unzip();
    let runs = arguments.runs.unwrap_or(if arguments.quick { 1 } else { 9 });
    let (seed, divisor) = (arguments.seed, if arguments.quick { QUICK_DIVISOR } else { 1 });
    let is_textbook = arguments.method == Method::Textbook;

    let mut report = Report::default();
    let solvers = build_solvers(&workspace, &problems)?;
    for ((problem, lab), solver) in problems.into_iter().zip(labs).zip(solvers) {
        let mut solver = compiled(solver, &problem.name)?;
        if is_textbook {
            if !has_textbook(&solver)? {
                let reason = format!("{} has no textbook method", problem.name);
                ensure!(arguments.problem.is_none(), reason);
                note(format_args!("skipped: {reason}"));
                continue;
            }
            solver = by_textbook(&solver);
        }
        let race = Race { problem, lab, solver: &solver, runs };
        if arguments.growth {
            growth::measure(&race, seed, divisor, &mut report)?;
        } else {
            let opponent = opponent(arguments, &workspace, problem)?;
            workloads::measure(&race, opponent.as_ref(), seed, divisor, &mut report)?;
        }
    }

    ensure!(!report.rows.is_empty() || !report.failures.is_empty(), "there is no problem to time");

    let method = if is_textbook { "textbook" } else { "fast" };
    let setting = format!("seed {seed}, {method} method");
    if arguments.growth {
        report.summaries.push("A case's time is what it adds after a first of its size.".into());
        report.print(growth::HEADER, runs, &setting);
    } else {
        let opponent =
            if arguments.opponent.is_given() { "opponent" } else { arguments.method.baseline().0 };
        if !report.summaries.is_empty() {
            report
                .summaries
                .insert(0, format!("The {opponent}'s time over ours, on all workloads:"));
        }
        report.print(&workloads::header(opponent), runs, &setting);
    }
    Ok(report.failures.is_empty())
}

/// The problem that was named, or else all that can be timed in the way asked for.
fn chosen<'a>(
    arguments: &Arguments,
    workspace: &'a Workspace,
) -> Result<Vec<(&'a Listing, &'static dyn Lab)>> {
    if let Some(name) = &arguments.problem {
        let problem = workspace.problem(name)?;
        return Ok(vec![(problem, lab_to_time(arguments, problem)?)]);
    }
    let mut chosen = Vec::new();
    for problem in &workspace.problems {
        match lab_to_time(arguments, problem) {
            Ok(lab) => chosen.push((problem, lab)),
            Err(reason) => note(format_args!("skipped: {reason}")),
        }
    }
    ensure!(!chosen.is_empty(), "there is no problem to time");
    Ok(chosen)
}

fn lab_to_time(arguments: &Arguments, problem: &Listing) -> Result<&'static dyn Lab> {
    let (name, lab) = (&problem.name, commands::lab(&problem.name)?);
    ensure!(
        arguments.growth || !lab.workloads().is_empty(),
        "{name} has no workloads: list them as WORKLOADS in its lab, or use --growth"
    );
    Ok(lab)
}

fn opponent(
    arguments: &Arguments,
    workspace: &Workspace,
    problem: &Listing,
) -> Result<Option<Program>> {
    if arguments.opponent.is_given() {
        return compiled(arguments.opponent.build(workspace, problem)?, "the opponent").map(Some);
    }
    let (_, path) = arguments.method.baseline();
    let source = workspace.root.join(&problem.name).join(path);
    let build = || {
        ensure!(source.exists(), "it has no {path}");
        let built = match arguments.method {
            Method::Fast => Program::compiled_by(Tool::C.command()?.arg("-O3").arg(&source))?,
            Method::Textbook => compile_helper(&source)?,
        };
        compiled(built, path)
    };
    Ok(build()
        .inspect_err(|reason| {
            note(format_args!("{}: only our own figures, because {reason}", problem.name))
        })
        .ok())
}
