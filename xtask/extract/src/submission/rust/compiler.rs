//! Asks rustc whether a solution still compiles with less, or shorter, library code.

use anyhow::{ensure, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use maze_judge::program::Tool;
use std::{ffi::OsString, fs, process::Command};
use tempfile::TempDir;

/// What stands between the solution and the libraries.
pub const ROOT_ITEMS: &str = "extern crate alloc;\n";

pub struct Compiler<'a> {
    solution: &'a str,
    rustc: OsString,
    folder: TempDir,
}

impl<'a> Compiler<'a> {
    pub fn new(solution: &'a str) -> Result<Self> {
        Ok(Self {
            solution,
            rustc: Tool::RUST.command()?.get_program().into(),
            folder: TempDir::new()?,
        })
    }

    /// The source text that each error points at.
    pub fn errors(&self, libraries: &str) -> Result<Vec<String>> {
        self.check(libraries, "--allow=warnings", DiagnosticLevel::Error)
    }

    /// The names of the items that nothing uses.
    pub fn unused(&self, libraries: &str) -> Result<Vec<String>> {
        self.check(libraries, "--force-warn=dead_code", DiagnosticLevel::Warning)
    }

    fn check(&self, libraries: &str, lints: &str, level: DiagnosticLevel) -> Result<Vec<String>> {
        let source = format!("{}{ROOT_ITEMS}{libraries}", self.solution);
        fs::write(self.folder.path().join("trial.rs"), &source)?;
        let flags = ["--edition=2021", "--emit=metadata", "--error-format=json", lints, "trial.rs"];
        let reply =
            Command::new(&self.rustc).args(flags).current_dir(self.folder.path()).output()?;
        let said = String::from_utf8_lossy(&reply.stderr);
        let diagnostics: Vec<Diagnostic> =
            said.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        let places = |level| {
            diagnostics.iter().filter(move |said| said.level == level).flat_map(|said| &said.spans)
        };
        ensure!(
            reply.status.success() || places(DiagnosticLevel::Error).any(|span| span.is_primary),
            "rustc failed: {said}"
        );
        let text = |span: &DiagnosticSpan| {
            source
                .get(span.byte_start as usize..span.byte_end as usize)
                .unwrap_or_default()
                .to_owned()
        };
        Ok(places(level).filter(|span| span.is_primary).map(text).collect())
    }
}
