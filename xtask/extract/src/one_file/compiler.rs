//! Asks rustc whether a file still compiles with less code, and which of its code is used.

use anyhow::{ensure, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use maze_compile::program::Tool;
use std::{fs, process::Command};
use tempfile::TempDir;

pub struct Compiler {
    rustc: Command,
    folder: TempDir,
}

/// One place that an error or a warning points at.
pub struct Complaint {
    pub line: usize,
    /// The source text there.
    pub code: String,
    pub headline: String,
    /// With its notes and the lines that it quotes.
    pub message: String,
}

impl Compiler {
    pub fn new() -> Result<Self> {
        Ok(Self { rustc: Tool::RUST.command()?, folder: TempDir::new()? })
    }

    pub fn errors(&self, source: &str) -> Result<Vec<Complaint>> {
        self.run(source, &["--emit=metadata"], DiagnosticLevel::Error)
    }

    pub fn accepts(&self, source: &str) -> Result<bool> {
        Ok(self.errors(source)?.is_empty())
    }

    pub fn unused_imports(&self, source: &str) -> Result<Vec<Complaint>> {
        let flags = ["--emit=metadata", "--force-warn=unused_imports"];
        self.run(source, &flags, DiagnosticLevel::Warning)
    }

    /// The first line and the name of each function that the program can run. rustc generates code for no
    /// others, and its debug information says where each came from.
    pub fn live_functions(&self, source: &str) -> Result<Vec<(usize, String)>> {
        let flags = ["--emit=llvm-ir", "-Cdebuginfo=line-tables-only", "-Cno-prepopulate-passes"];
        self.run(source, &flags, DiagnosticLevel::Error)?;
        let code = fs::read_to_string(self.folder.path().join("trial.ll")).unwrap_or_default();
        let is_ours = |line: &&str| line.contains("!DIFile(filename: \"trial.rs\"");
        let files = code.lines().filter(is_ours).filter_map(|line| line.split(' ').next());
        let starts: Vec<_> = files.map(|file| format!("file: {file}, line: ")).collect();
        let function = |line: &str| {
            let (name, rest) = line.split_once("!DISubprogram(name: \"")?.1.split_once('"')?;
            let (_, rest) = starts.iter().find_map(|start| rest.split_once(start))?;
            Some((rest.split(',').next()?.parse().ok()?, name.split('<').next()?.to_owned()))
        };
        Ok(code.lines().filter_map(function).collect())
    }

    fn run(&self, source: &str, flags: &[&str], level: DiagnosticLevel) -> Result<Vec<Complaint>> {
        fs::write(self.folder.path().join("trial.rs"), source)?;
        let reply = Command::new(self.rustc.get_program())
            .args(self.rustc.get_args())
            .args(["--edition=2021", "--error-format=json", "--allow=warnings", "trial.rs"])
            .args(flags)
            .current_dir(self.folder.path())
            .output()?;
        let said = String::from_utf8_lossy(&reply.stderr);
        let diagnostics = said.lines().filter_map(|line| serde_json::from_str(line).ok());
        let mut complaints = Vec::new();
        for said in diagnostics.filter(|said: &Diagnostic| said.level == level) {
            complaints.extend(said.spans.iter().filter(|span| span.is_primary).map(|span| {
                let code = source.get(span.byte_start as usize..span.byte_end as usize);
                let message = said.rendered.clone().unwrap_or_default();
                Complaint {
                    headline: said.message.clone(),
                    line: span.line_start,
                    code: code.unwrap_or_default().into(),
                    message,
                }
            }));
        }
        ensure!(reply.status.success() || !complaints.is_empty(), "rustc failed: {said}");
        Ok(complaints)
    }
}
