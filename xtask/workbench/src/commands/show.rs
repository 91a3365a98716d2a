//! `show`: draws a case with its solution.

use anyhow::{ensure, Context, Result};
use maze_core::{Diagnostic, Source};
use maze_judge::terminal::{note, say, shown};
use std::{
    fs,
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem's crate, such as poj3322
    problem: String,
    /// The input; - is standard input
    file: PathBuf,
    /// Which case, counted from 1
    #[arg(long, value_name = "N", default_value = "1")]
    case: NonZeroUsize,
    /// Write an SVG file instead; - prints it
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
}

struct NamedInput<'a> {
    name: &'a str,
    rest: &'a [u8],
}

impl Source for NamedInput<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> maze_core::Result<usize> {
        self.rest.read(buffer)
    }

    fn warn(&mut self, warning: &Diagnostic) {
        note(format_args!("{}:{warning}", self.name));
    }
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let lab = super::lab(&arguments.problem)?;
    let (name, input) = super::read_input(&arguments.file)?;
    let picture =
        match lab.picture(&mut NamedInput { name: &name, rest: &input }, arguments.case.get()) {
            Ok(picture) => picture,
            Err(error) => {
                let separator = if error.is::<maze_core::Error>() { ":" } else { ": error: " };
                note(format_args!("{name}{separator}{error:#}"));
                return Ok(false);
            }
        };
    match &arguments.svg {
        None => say(picture.to_text().trim_end()),
        Some(path) if path == Path::new("-") => say(picture.to_svg().trim_end()),
        Some(path) => {
            save(path, &picture.to_svg())
                .with_context(|| format!("cannot write {}", shown(path)))?;
            say(format_args!("wrote {}", shown(path)));
        }
    }
    Ok(true)
}

fn save(path: &Path, svg: &str) -> Result<()> {
    // A slip of the arguments must not cost an input or a solution.
    let old = if path.is_file() { fs::read(path)? } else { Vec::new() };
    let old = old.trim_ascii();
    let is_svg =
        (old.starts_with(b"<svg") || old.starts_with(b"<?xml")) && old.ends_with(b"</svg>");
    ensure!(old.is_empty() || is_svg, "it exists, and is not an SVG");
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    Ok(fs::write(path, svg)?)
}
