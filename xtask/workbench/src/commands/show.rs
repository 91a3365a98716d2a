//! `show`: draws a case with its solution, or the search for it.

use crate::{home::Home, problem::Subject};
use anyhow::{ensure, Context, Result};
use maze_core::{Diagnostic, Source};
use maze_lab::View;
use maze_runner::{
    files,
    terminal::{emit, note, say, shown},
};
use std::{
    fs::{self, File},
    io::{self, IsTerminal, Read, Seek, SeekFrom},
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

const STANDARD_OUTPUT: [&str; 3] = ["-", "/dev/stdout", "/dev/fd/1"];

#[derive(clap::Args)]
#[command(allow_missing_positional = true)]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    /// The input; - is standard input
    file: PathBuf,
    /// Which case, counted from 1
    #[arg(long, value_name = "N", default_value = "1")]
    case: NonZeroUsize,
    /// Draw what the textbook method keeps as it searches; as an SVG, the picture moves
    #[arg(long)]
    search: bool,
    /// Write an SVG file instead; - prints it
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
}

/// The FILE argument, read only as far as the case that is drawn.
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

pub fn run(arguments: &Arguments, home: &dyn Home) -> Result<bool> {
    let format = arguments.subject.format(home)?;
    let mut input = Stream::open(&arguments.file)?;
    if input.is_terminal {
        note("waiting for the input: type or paste it, to its end");
    }
    let view = if arguments.search { View::Search } else { View::Solution };
    let drawn = format.picture(&mut input, arguments.case.get(), view);
    let picture = match (drawn, input.failure) {
        (Ok(picture), _) => picture,
        (_, Some(failure)) => return Err(failure).context(format!("cannot read {}", input.name)),
        (Err(error), None) => {
            let separator = if error.is::<maze_lab::Violation>() { ":" } else { ": error: " };
            note(format_args!("{}{separator}{error:#}", input.name));
            return Ok(false);
        }
    };
    match &arguments.svg {
        None => say(picture.to_text().trim_end()),
        Some(path) if STANDARD_OUTPUT.map(Path::new).contains(&path.as_path()) => {
            emit(picture.to_svg().as_bytes());
        }
        Some(path) => {
            save(path, &picture.to_svg())
                .with_context(|| format!("cannot write {}", shown(path)))?;
        }
    }
    Ok(true)
}

fn save(path: &Path, svg: &str) -> Result<()> {
    // A pipe or a device has nothing to lose, and must not be replaced by a file.
    if path.exists() && !path.is_file() {
        return Ok(fs::write(path, svg)?);
    }
    ensure!(
        !path.is_symlink() || path.canonicalize().is_ok(),
        "it is a link that leads to no file"
    );
    // A slip of the arguments must not cost an input or a solution.
    ensure!(!path.exists() || is_empty_or_svg(path)?, "it exists, and is not an SVG");
    files::write_all(&[(path.into(), svg.as_bytes())])?;
    say(format_args!("wrote {}", shown(path)));
    Ok(())
}

/// Reads only the file's two ends, since it may be anything.
fn is_empty_or_svg(path: &Path) -> io::Result<bool> {
    const END: u64 = 1024;
    let (mut file, mut head, mut tail) = (File::open(path)?, Vec::new(), Vec::new());
    let length = file.metadata()?.len();
    (&file).take(END).read_to_end(&mut head)?;
    file.seek(SeekFrom::Start(length.saturating_sub(END)))?;
    file.take(END).read_to_end(&mut tail)?;
    let (head, tail) = (head.trim_ascii(), tail.trim_ascii());
    let is_svg =
        (head.starts_with(b"<svg") || head.starts_with(b"<?xml")) && tail.ends_with(b"</svg>");
    Ok(is_svg || head.is_empty() && length <= END)
}
