//! `stress`: finds an input on which a program is wrong, shrinks it, and explains it.

mod hunt;

use crate::{
    choice::{Choice, LimitFlags},
    home::Home,
    problem::Problem,
    suite,
};
use anyhow::{ensure, Context, Result};
use hunt::{Failure, Hunt};
use maze_judge::{
    program::compiled,
    terminal::{excerpt, quoted, say, shown},
    verdict::Verdict,
};
use maze_lab::Lab;
use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

/// A longer input is left in its file.
const MOST_LINES: usize = 60;

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem's crate, such as poj3322
    problem: String,
    #[command(flatten)]
    program: Choice,
    /// How long to look for a failure
    #[arg(long, value_name = "N", default_value_t = 10.0)]
    seconds: f64,
    /// Decides the inputs [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save a failure in DIR/PROBLEM/stress/ [default: target/counterexamples]
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(arguments: &Arguments, home: &dyn Home) -> Result<bool> {
    let problem = home.problem(&arguments.problem)?;
    let (lab, limits) = (super::lab(&problem.name)?, arguments.limits.for_problem(problem)?);
    let duration =
        Duration::try_from_secs_f64(arguments.seconds).context("--seconds is out of range")?;
    let program = compiled(arguments.program.build(home, problem)?, "the solution")?;
    check_oracle(lab, problem)?;
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let mut hunt = Hunt::new(lab, problem.referee(&program, limits), seed);
    let Some(found) = hunt.search(duration)? else {
        say(format_args!("No failure in {} cases (seed {seed}).", hunt.cases));
        return Ok(true);
    };
    let (first_size, failure) = (found.input.len(), hunt.shrink(found)?);
    say(format_args!(
        "{} on input {}, shrunk from {first_size} to {} bytes: {}",
        failure.judgement.verdict,
        hunt.inputs,
        failure.input.len(),
        failure.judgement.reason
    ));
    if !arguments.program.is_given() {
        say("This fault is ours: the solver and the oracle disagree.");
    }
    explain(lab, &failure)?;
    let root = arguments.save.clone().unwrap_or(home.counterexamples());
    let saved = save(&root.join(&problem.name).join("stress"), seed, &failure)
        .with_context(|| format!("cannot save the failure in {}", shown(&root)))?;
    let subject =
        format!("{}{}{}", problem.name, arguments.program.flags(), arguments.limits.flags());
    let given_root = arguments
        .save
        .as_ref()
        .map_or(String::new(), |root| format!(" --save {}", quoted(&shown(root))));
    say(format_args!("\nSaved:   {} and .ans", shown(&saved)));
    say(format_args!("Retest:  cargo xtask test {subject} --cases {}", quoted(&shown(&root))));
    say(format_args!(
        "Repeat:  cargo xtask stress {subject} --seed {seed} --seconds {}{given_root}",
        arguments.seconds
    ));
    Ok(false)
}

/// Nobody should be blamed on the word of an oracle that fails the statement's own example.
fn check_oracle(lab: &dyn Lab, problem: &Problem) -> Result<()> {
    for case in suite::cases(&problem.folder.join("data").join("sample"))? {
        let (input, answer) = (case.read_input()?, case.read_answer()?.unwrap_or_default());
        let agrees = lab
            .answers(&input)
            .is_ok_and(|ours| lab.check(&input, &answer, ours.as_bytes()).is_none());
        ensure!(agrees, "{}: the oracle disagrees with {}", hunt::OUR_FAULT, shown(&case.input));
    }
    Ok(())
}

fn explain(lab: &dyn Lab, Failure { input, answer, judgement }: &Failure) -> Result<()> {
    // The input stands flush left, so that it can be copied.
    if input.lines().count() <= MOST_LINES && input.len() <= 100 * MOST_LINES {
        say(format_args!("\nInput:\n{}", input.trim_end()));
    }
    say(format_args!("\nRight answer:\n{}", excerpt(answer, 12)));
    let output = String::from_utf8_lossy(&judgement.output);
    say(format_args!(
        "Its answer:\n{}",
        excerpt(if output.is_empty() { "(nothing)" } else { &output }, 12)
    ));
    let mismatch = lab.check(input.as_bytes(), answer.as_bytes(), &judgement.output);
    let wrong_case = mismatch
        .filter(|_| judgement.verdict == Verdict::WrongAnswer)
        .map(|mismatch| mismatch.case);
    let case = wrong_case.unwrap_or_else(|| lab.validate(input.as_bytes()).unwrap_or(1));
    let picture = lab.picture(&mut input.as_bytes(), case).context(hunt::OUR_FAULT)?.to_text();
    if picture.lines().count() <= MOST_LINES {
        say(format_args!("\nCase {case}, solved:\n{}", picture.trim_end()));
    } else {
        say(format_args!(
            "\nCase {case} is too large to draw here: give the saved file to `cargo xtask show`."
        ));
    }
    Ok(())
}

/// Saves under a name that is free, unless the same case is there already.
fn save(folder: &Path, seed: u64, failure: &Failure) -> Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut copy = 1;
    loop {
        let name = if copy == 1 { format!("seed-{seed}") } else { format!("seed-{seed}-{copy}") };
        let files = [("in", &failure.input), ("ans", &failure.answer)]
            .map(|(kind, text)| (folder.join(format!("{name}.{kind}")), text));
        if files.iter().all(|(path, _)| path.symlink_metadata().is_err()) {
            for (path, text) in &files {
                fs::File::create_new(path)?.write_all(text.as_bytes())?;
            }
        }
        if files.iter().all(|(path, text)| fs::read(path).is_ok_and(|old| old == text.as_bytes())) {
            return Ok(files[0].0.clone());
        }
        copy += 1;
    }
}
