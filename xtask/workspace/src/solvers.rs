//! Builds our own solvers, and finds out which methods they have.

use crate::{cargo, Workspace};
use anyhow::{ensure, Context, Result};
use cargo_metadata::{diagnostic::DiagnosticLevel, Artifact, CompilerMessage, Message, PackageId};
use maze_compile::{
    program::{Built, Program},
    progress,
};
use maze_runner::{process::is_interrupted, solver};
use maze_workbench::{
    home::{Entrant, InputScope},
    listing::Listing,
};

/// What came of one `cargo build`.
pub struct Build {
    /// Every crate that was built, dependencies too.
    pub artifacts: Vec<Artifact>,
    /// Each problem's solver, in order.
    pub solvers: Vec<Built>,
}

impl Build {
    /// One problem that does not compile does not stop the others.
    pub fn of(workspace: &Workspace, problems: &[&Listing], flags: &[&str]) -> Result<Self> {
        let _progress = progress("building the solvers");
        let mut command = cargo(&workspace.root);
        command.args(["build", "--keep-going", "--message-format=json"]).args(flags);
        command.args(problems.iter().flat_map(|problem| ["--package", &problem.name]));
        let reply = command.output().context("cannot run cargo")?;
        ensure!(!is_interrupted(), "stopped by Ctrl-C");

        let (mut artifacts, mut errors) = (Vec::new(), Vec::<CompilerMessage>::new());
        for message in Message::parse_stream(&reply.stdout[..]).flatten() {
            match message {
                Message::CompilerArtifact(artifact) => artifacts.push(artifact),
                Message::CompilerMessage(said) if said.message.level == DiagnosticLevel::Error => {
                    errors.push(said)
                }
                _ => {}
            }
        }
        let packages = problems.iter().map(|problem| Ok(&workspace.member(&problem.name)?.id));
        let packages = packages.collect::<Result<Vec<_>>>()?;
        let solver = |package: &PackageId| {
            let mut own = artifacts.iter().filter(|artifact| artifact.package_id == *package);
            if let Some(path) = own.find_map(|artifact| artifact.executable.as_ref()) {
                return Ok(Program::executable(path, None));
            }
            // An error in `core` belongs to every problem.
            let text: String = (errors.iter())
                .filter(|it| it.package_id == *package || !packages.contains(&&it.package_id))
                .filter_map(|error| error.message.rendered.as_deref())
                .collect();
            Err(if text.is_empty() { String::from_utf8_lossy(&reply.stderr).into() } else { text })
        };
        Ok(Self { solvers: packages.iter().copied().map(solver).collect(), artifacts })
    }
}

/// Each problem's solver in release mode, in order.
pub fn build_solvers(workspace: &Workspace, problems: &[&Listing]) -> Result<Vec<Built>> {
    Ok(Build::of(workspace, problems, &["--release"])?.solvers)
}

/// Each method of each problem's solver, in order. The dev profile optimises them too, and has built
/// their dependencies already.
pub fn methods(workspace: &Workspace, problems: &[&Listing]) -> Result<Vec<Vec<Entrant>>> {
    let entrants = |built: Built| {
        let textbook = match &built {
            Ok(solver) if has_textbook(solver)? => {
                Some(Entrant { built: Ok(by_textbook(solver)), scope: InputScope::Textbook })
            }
            _ => None,
        };
        Ok([Entrant { built, scope: InputScope::Everything }].into_iter().chain(textbook).collect())
    };
    Build::of(workspace, problems, &[])?.solvers.into_iter().map(entrants).collect()
}

/// The same solver, run with `--method textbook`.
pub fn by_textbook(solver: &Program) -> Program {
    let mut program = Program::executable(&solver.invocation.program, None);
    program.invocation = solver::by_textbook(&solver.invocation);
    program
}

pub fn has_textbook(solver: &Program) -> Result<bool> {
    solver::has_textbook(&solver.invocation)
}
