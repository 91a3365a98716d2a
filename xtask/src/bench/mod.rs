//! `bench`: races our solvers against tuned C, or against any other program.

mod growth;
mod race;

use anyhow::{ensure, Result};
use maze_judge::{
    program::{compiled, Program, Tool},
    terminal::{megabytes, milliseconds, note, progress, say, table},
};
use maze_workbench::{choice::Choice, problem::Problem};
use race::{Race, Timings};
use xtask::{solvers::build_solvers, workspace::Workspace};

#[derive(clap::Args)]
#[command(mut_group("other-program", |group| group.requires("problem")))]
pub struct Arguments {
    /// A problem's crate [default: all that have a lab]
    problem: Option<String>,
    /// The opponent, in the C baseline's place
    #[command(flatten)]
    opponent: Choice,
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

pub fn run(arguments: &Arguments) -> Result<bool> {
    let workspace = Workspace::find()?;
    let problems: Vec<_> = match &arguments.problem {
        Some(name) => vec![workspace.problem(name)?],
        None => workspace
            .problems
            .iter()
            .filter(|problem| maze_labs::find(&problem.name).is_some())
            .collect(),
    };
    let runs = arguments.runs.unwrap_or(if arguments.quick { 1 } else { 9 });
    let divisor = if arguments.quick { 25 } else { 1 };
    let (mut rows, mut summaries, mut failures) = (Vec::new(), Vec::new(), Vec::new());
    for (problem, solver) in problems.iter().zip(build_solvers(&workspace, &problems)?) {
        let (lab, solver) =
            (maze_workbench::commands::lab(&problem.name)?, compiled(solver, &problem.name)?);
        let race = Race { problem, lab, solver: &solver, runs };
        if arguments.growth {
            rows.extend(growth::rows(&race, arguments.seed, divisor)?);
            continue;
        }
        let (opponent, mut ratios) = (opponent(arguments, &workspace, problem)?, Vec::new());
        for workload in lab.workloads() {
            let name = format!("{}-{}", problem.name, workload.family);
            let _progress = progress(&name);
            let input = lab.workload_input(workload, arguments.seed, divisor)?;
            match race.run(input.as_bytes(), opponent.as_ref())? {
                Ok(timings) => {
                    ratios.extend(timings.ratio());
                    rows.push(row(name, input.len(), &timings));
                }
                Err(reason) => failures.push(format!("{name}: {reason}")),
            }
        }
        if !ratios.is_empty() && ratios.len() == lab.workloads().len() {
            let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
            summaries.push(format!("{} {mean:.2}x", problem.name));
        }
    }
    let opponent = if arguments.opponent.is_given() { "opponent" } else { "C baseline" };
    let header = [
        "workload",
        "input",
        "ours",
        "MB/s",
        "memory",
        opponent,
        "memory",
        "ratio",
        "only reading",
    ];
    let header = if arguments.growth { &growth::HEADER[..] } else { &header };
    if !rows.is_empty() {
        rows.insert(0, header.iter().map(|&name| name.into()).collect());
        table(1, &rows);
        say(format_args!("\nCPU time, best of {runs} runs, seed {}.", arguments.seed));
    }
    if !summaries.is_empty() {
        say(format_args!(
            "The {opponent}'s time over ours, as geometric means: {}",
            summaries.join(", ")
        ));
    }
    failures.iter().for_each(|failure| say(format_args!("\n{failure}")));
    Ok(failures.is_empty())
}

fn opponent(
    arguments: &Arguments,
    workspace: &Workspace,
    problem: &Problem,
) -> Result<Option<Program>> {
    if arguments.opponent.is_given() {
        return compiled(arguments.opponent.build(workspace, problem)?, "the opponent").map(Some);
    }
    let source = workspace.root.join(&problem.name).join("lab/solutions/tuned.c");
    let built = Tool::C.command().and_then(|mut compiler| {
        ensure!(source.exists(), "it has no C baseline");
        compiled(Program::compiled_by(compiler.arg("-O3").arg(&source))?, "its C baseline")
    });
    Ok(built
        .inspect_err(|reason| {
            note(format_args!("{}: only our own figures, because {reason}", problem.name))
        })
        .ok())
}

fn row(name: String, bytes: usize, timings: &Timings) -> Vec<String> {
    let Timings { ours, theirs, reading } = timings;
    let speed = bytes as f64 / f64::from(1 << 20) / ours.time.as_secs_f64();
    let or_dash = |text: Option<String>| text.unwrap_or("-".into());
    vec![
        name,
        megabytes(bytes as u64),
        milliseconds(ours.time),
        format!("{speed:.0}"),
        megabytes(ours.memory),
        or_dash(theirs.map(|theirs| milliseconds(theirs.time))),
        or_dash(theirs.map(|theirs| megabytes(theirs.memory))),
        or_dash(timings.ratio().map(|ratio| format!("{ratio:.2}x"))),
        milliseconds(*reading),
    ]
}
