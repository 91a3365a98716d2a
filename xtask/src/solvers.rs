//! Builds our own solvers in release mode.

use crate::workspace::{cargo, Workspace};
use anyhow::{Context, Result};
use cargo_metadata::{diagnostic::DiagnosticLevel, Message};
use maze_judge::program::{Built, Program};
use maze_judge::terminal::progress;
use maze_workbench::problem::Problem;

/// A result for each problem, in order. One that does not compile does not stop the others.
pub fn build_solvers(workspace: &Workspace, problems: &[&Problem]) -> Result<Vec<Built>> {
    let _progress = progress("building in release mode");
    let mut command = cargo(&workspace.root);
    command.args(["build", "--release", "--keep-going", "--message-format=json"]);
    command.args(problems.iter().flat_map(|problem| ["--package", &problem.name]));
    let build = command.output().context("cannot run cargo")?;
    let (mut executables, mut errors) = (Vec::new(), Vec::new());
    for message in Message::parse_stream(&build.stdout[..]) {
        match message? {
            Message::CompilerArtifact(artifact) => {
                executables
                    .extend(artifact.executable.map(|path| (artifact.target.src_path, path)));
            }
            Message::CompilerMessage(said) if said.message.level == DiagnosticLevel::Error => {
                errors.push((said.target.src_path, said.message.rendered.unwrap_or_default()));
            }
            _ => {}
        }
    }
    let built = |problem: &&Problem| {
        if let Some((_, path)) =
            executables.iter().find(|(source, _)| source.starts_with(&problem.folder))
        {
            return Ok(Program::executable(path, None));
        }
        // An error in `core` belongs to every problem.
        let is_anothers = |source: &cargo_metadata::camino::Utf8Path| {
            problems
                .iter()
                .any(|other| other.name != problem.name && source.starts_with(&other.folder))
        };
        let own = errors.iter().filter(|(source, _)| !is_anothers(source));
        let text: String = own.map(|(_, text)| text.as_str()).collect();
        Err(if text.is_empty() { String::from_utf8_lossy(&build.stderr).into() } else { text })
    };
    Ok(problems.iter().map(built).collect())
}
