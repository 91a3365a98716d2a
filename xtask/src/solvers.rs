//! Builds our own solvers, and with them makes the workspace a home for the workbench.

use crate::workspace::{cargo, Workspace};
use anyhow::{ensure, Context, Result};
use jzon::JsonValue;
use maze_judge::{
    process::is_interrupted,
    program::{Built, Program},
    terminal::progress,
};
use maze_workbench::{
    home::{Entrant, Home},
    problem::Problem,
    suite::{self, Found},
    trial::Duty,
};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// Each problem's solver in release mode, in order.
pub fn build_solvers(workspace: &Workspace, problems: &[&Problem]) -> Result<Vec<Built>> {
    build(workspace, problems, &["--release"])
}

/// Each method of each problem's solver, in order. The dev profile optimises them too, and has built
/// their dependencies already.
pub fn methods(workspace: &Workspace, problems: &[&Problem]) -> Result<Vec<Vec<Entrant>>> {
    // With xtask among the packages, the dependencies keep the features that they were built with.
    let has_xtask = workspace.member_names.iter().any(|name| name == env!("CARGO_PKG_NAME"));
    let flags: &[_] = if has_xtask { &["--package", env!("CARGO_PKG_NAME")] } else { &[] };
    let with_textbook = |(problem, built): (&&Problem, Built)| {
        let main = fs::read_to_string(problem.folder.join("src").join("main.rs"));
        let has_textbook = main.is_ok_and(|main| main.contains("main_with_textbook"));
        let textbook = built.as_ref().ok().filter(|_| has_textbook).map(|fast| {
            let mut program = Program::executable(&fast.invocation.program, None);
            program.invocation.arguments = vec!["--method".into(), "textbook".into()];
            Entrant { built: Ok(program), duty: Duty::Textbook }
        });
        [Entrant { built, duty: Duty::Everything }].into_iter().chain(textbook).collect()
    };
    Ok(problems.iter().zip(build(workspace, problems, flags)?).map(with_textbook).collect())
}

/// One that does not compile does not stop the others.
fn build(workspace: &Workspace, problems: &[&Problem], flags: &[&str]) -> Result<Vec<Built>> {
    let _progress = progress("building the solvers");
    let mut command = cargo(&workspace.root);
    command.args(["build", "--keep-going", "--message-format=json"]).args(flags);
    command.args(problems.iter().flat_map(|problem| ["--package", &problem.name]));
    let build = command.output().context("cannot run cargo")?;
    ensure!(!is_interrupted(), "stopped by Ctrl-C");
    let lines = String::from_utf8_lossy(&build.stdout);
    let messages: Vec<_> = lines.lines().filter_map(|line| jzon::parse(line).ok()).collect();
    let is_about = |problem: &Problem, message: &JsonValue| {
        message["manifest_path"].as_str().and_then(|path| Path::new(path).parent())
            == Some(&problem.folder)
    };
    let built = |problem: &&Problem| {
        let mut own = messages.iter().filter(|message| is_about(problem, message));
        if let Some(path) = own.find_map(|message| message["executable"].as_str()) {
            return Ok(Program::executable(path, None));
        }
        // An error in `core` belongs to every problem.
        let is_anothers = |message: &JsonValue| {
            problems.iter().any(|other| other.name != problem.name && is_about(other, message))
        };
        let errors = messages.iter().filter(|message| message["message"]["level"] == "error");
        let errors = errors.filter(|error| !is_anothers(error));
        let text: String =
            errors.filter_map(|error| error["message"]["rendered"].as_str()).collect();
        Err(if text.is_empty() { String::from_utf8_lossy(&build.stderr).into() } else { text })
    };
    Ok(problems.iter().map(built).collect())
}

impl Home for Workspace {
    fn command(&self) -> String {
        "cargo xtask".into()
    }

    fn problems(&self) -> &[Problem] {
        &self.problems
    }

    fn suites(&self, problem: &Problem) -> Found {
        suite::in_folder(&problem.folder.join("data"), |_| false, |_| false)
    }

    fn solvers(&self, problem: &Problem) -> Result<Vec<Entrant>> {
        Ok(methods(self, &[problem])?.remove(0))
    }

    fn counterexamples(&self) -> PathBuf {
        self.target.join("counterexamples")
    }
}
