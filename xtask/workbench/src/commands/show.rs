//! `show`: draws a case with its solution.

use anyhow::{ensure, Context, Result};
use maze_core::{Diagnostic, Source};
use maze_judge::terminal::{note, say, shown};
use maze_lab::View;
use std::{
    fs::{self, File},
    io::{self, IsTerminal, Read},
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

/// The FILE argument, read only as far as the lab asks.
struct Stream {
    name: String,
    reader: Box<dyn Read>,
    is_terminal: bool,
    failure: Option<io::Error>,
}

impl Stream {
    fn open(path: &Path) -> Result<Self> {
        let (name, is_terminal, reader): (_, _, Box<dyn Read>) = if path == Path::new("-") {
            ("<stdin>".into(), io::stdin().is_terminal(), Box::new(io::stdin()))
        } else {
            let file = File::open(path).with_context(|| format!("cannot read {}", shown(path)))?;
            (shown(path), file.is_terminal(), Box::new(file))
        };
        Ok(Self { name, reader, is_terminal, failure: None })
    }
}

impl Source for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> maze_core::Result<usize> {
        self.reader.read(buffer).map_err(|failure| {
            self.failure = Some(failure);
            maze_core::Error::Io
        })
    }

    fn is_interactive(&self) -> bool {
        self.is_terminal
    }

    fn warn(&mut self, warning: &Diagnostic) {
        note(format_args!("{}:{warning}", self.name));
    }
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let lab = super::lab(&arguments.problem)?;
    let mut input = Stream::open(&arguments.file)?;
    if input.is_terminal {
        note(format_args!("waiting for {}'s input: type or paste it, to its end", lab.name()));
    }
    let drawn = lab.picture(&mut input, arguments.case.get(), View::Solution);
    let picture = match (drawn, input.failure) {
        (Ok(picture), _) => picture,
        (_, Some(failure)) => return Err(failure).context(format!("cannot read {}", input.name)),
        (Err(error), None) => {
            let separator = if error.is::<maze_core::Error>() { ":" } else { ": error: " };
            note(format_args!("{}{separator}{error:#}", input.name));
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
