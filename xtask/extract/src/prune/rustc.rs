//! Asks rustc whether a file compiles, and which of its code is used.

use crate::syntax::text::edited;
use anyhow::{ensure, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use maze_compile::program::Tool;
use std::{collections::BTreeSet, fs, ops::Range, process::Command};
use tempfile::TempDir;

const FILE: &str = "trial.rs";
// The lints count whatever a crate's root makes public as used, so the code is tried as a module.
const BEFORE: &str = "mod extracted_root {";
const AFTER: &str = "
    pub use super::*;
    pub fn extracted_main() -> impl std::process::Termination { main() }
}
extern crate alloc;
fn main() -> impl std::process::Termination { extracted_root::extracted_main() }";
const ROOT: &str = "crate::extracted_root::";
const FLAGS: [&str; 6] = [
    "--edition=2021",
    "--error-format=json",
    "--cap-lints=allow",
    "--force-warn=dead_code",
    "--force-warn=unused_imports",
    "--force-warn=unused_macros",
];
/// rustc generates code only for the functions that `main` can reach, and the debug information
/// gives their lines.
const LIST_FUNCTIONS: [&str; 3] =
    ["--emit=llvm-ir", "-Cdebuginfo=line-tables-only", "-Cno-prepopulate-passes"];

/// A crate's source, with its paths as they must be for [`Rustc`].
pub fn as_module(source: &str) -> String {
    let is_in_name = |at: usize| source[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
    let starts = source.match_indices("crate::").filter(|&(at, _)| !is_in_name(at));
    edited(source, starts.map(|(at, old)| (at..at + old.len(), ROOT.into())).collect())
}

/// Undoes [`as_module`].
pub fn as_crate(source: &str) -> String {
    source.replace(ROOT, "crate::")
}

pub struct Rustc {
    command: Command,
    folder: TempDir,
}

#[derive(Default)]
pub struct Diagnostics {
    pub errors: Vec<CompileError>,
    /// The names and imports that the lints call unused, as ranges of bytes.
    pub unused: Vec<Range<usize>>,
}

pub struct CompileError {
    pub bytes: Range<usize>,
    pub headline: String,
    /// With its notes and the lines that it quotes.
    pub in_full: String,
}

impl Rustc {
    pub fn new() -> Result<Self> {
        Ok(Self { command: Tool::RUST.command()?, folder: TempDir::new()? })
    }

    pub fn check(&self, source: &[u8]) -> Result<Diagnostics> {
        self.run(source, &["--emit=metadata"])
    }

    /// Also gives the first line of each function that the program can run, if it compiles.
    pub fn compile(&self, source: &[u8]) -> Result<(Diagnostics, BTreeSet<usize>)> {
        let diagnostics = self.run(source, &LIST_FUNCTIONS)?;
        let listing = self.folder.path().join(FILE).with_extension("ll");
        let code = fs::read_to_string(listing).unwrap_or_default();
        let our_file = format!("!DIFile(filename: \"{FILE}\"");
        let files = code.lines().filter(|line| line.contains(&our_file));
        let ids = files.filter_map(|line| line.split(' ').next());
        let prefixes: Vec<_> = ids.map(|id| format!("file: {id}, line: ")).collect();
        let line_number = |entry: &str| {
            let (_, rest) = prefixes.iter().find_map(|prefix| entry.split_once(prefix))?;
            rest.split(',').next()?.parse().ok()
        };
        let functions = code.lines().filter(|line| line.contains("!DISubprogram("));
        Ok((diagnostics, functions.filter_map(line_number).collect()))
    }

    fn run(&self, source: &[u8], flags: &[&str]) -> Result<Diagnostics> {
        fs::write(
            self.folder.path().join(FILE),
            [BEFORE.as_bytes(), source, AFTER.as_bytes()].concat(),
        )?;
        let reply = Command::new(self.command.get_program())
            .args(self.command.get_args())
            .args(FLAGS.iter().chain(flags))
            .arg(FILE)
            .current_dir(self.folder.path())
            .output()?;
        let (stderr, mut found) = (String::from_utf8_lossy(&reply.stderr), Diagnostics::default());
        for said in stderr.lines().flat_map(serde_json::from_str::<Diagnostic>) {
            let places = said.spans.iter().filter(|span| span.is_primary).map(outermost_call);
            match said.level {
                DiagnosticLevel::Error => found.errors.extend(places.map(|bytes| CompileError {
                    bytes,
                    headline: said.message.clone(),
                    in_full: said.rendered.clone().unwrap_or_default(),
                })),
                _ if said.code.is_some() => found.unused.extend(places),
                _ => {}
            }
        }
        ensure!(reply.status.success() || !found.errors.is_empty(), "rustc failed: {stderr}");
        Ok(found)
    }
}

/// Where the span is or, for code that a macro makes, where the macro is called.
fn outermost_call(span: &DiagnosticSpan) -> Range<usize> {
    let offset = |byte: u32| (byte as usize).saturating_sub(BEFORE.len());
    match &span.expansion {
        Some(expansion) => outermost_call(&expansion.span),
        None => offset(span.byte_start)..offset(span.byte_end),
    }
}
