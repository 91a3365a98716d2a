//! `bench`: races the fast methods against tuned C, the textbook methods against plain C++, or
//! either against any other program.

mod growth;
mod race;
mod report;
mod workloads;

use anyhow::{anyhow, ensure, Result};
use maze_compile::program::{compile_helper, compiled, Program, Tool};
use maze_lab::Lab;
use maze_runner::terminal::note;
use maze_workbench::{choice::Choice, listing::Listing};
use maze_workspace::{build_solvers, by_textbook, has_textbook, Workspace};
use race::Race;
use report::BenchReport;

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
    let problems = match &arguments.problem {
        Some(name) => vec![workspace.problem(name)?],
        None => workspace.problems.iter().collect(),
    };
    let runs = arguments.runs.unwrap_or(if arguments.quick { 1 } else { 9 });
    let (seed, divisor) = (arguments.seed, if arguments.quick { QUICK_DIVISOR } else { 1 });

    let mut report = BenchReport::default();
    for problem in problems {
        let (lab, solver) = match entrant(arguments, &workspace, problem)? {
            Ok(entrant) => entrant,
            Err(reason) if arguments.problem.is_some() => return Err(reason),
            Err(reason) => {
                note(format_args!("skipped: {reason}"));
                continue;
            }
        };
        let race = Race { problem, lab, solver: &solver, runs };
        if arguments.growth {
            growth::measure(&race, seed, divisor, &mut report)?;
        } else {
            let opponent = opponent(arguments, &workspace, problem)?;
            workloads::measure(&race, opponent.as_ref(), seed, divisor, &mut report)?;
        }
    }

    ensure!(!report.rows.is_empty() || !report.failures.is_empty(), "there is no problem to time");

    let method = if arguments.method == Method::Textbook { "textbook" } else { "fast" };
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

/// A problem's lab and solver, or else why it cannot be timed in the way asked for.
fn entrant(
    arguments: &Arguments,
    workspace: &Workspace,
    problem: &Listing,
) -> Result<Result<(&'static dyn Lab, Program)>> {
    let name = &problem.name;
    let Some(lab) = problem.lab().filter(|lab| arguments.growth || !lab.workloads().is_empty())
    else {
        return Ok(Err(anyhow!(
            "{name} has no workloads: give it a lab with WORKLOADS, or use --growth with any lab"
        )));
    };
    let solver = compiled(build_solvers(workspace, &[problem])?.remove(0), name)?;
    Ok(match arguments.method {
        Method::Fast => Ok((lab, solver)),
        Method::Textbook if has_textbook(&solver)? => Ok((lab, by_textbook(&solver))),
        Method::Textbook => Err(anyhow!("{name} has no textbook method")),
    })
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
    let explain = |why| note(format_args!("{}: only our own figures, because {why}", problem.name));
    Ok(build().map_err(explain).ok())
}
