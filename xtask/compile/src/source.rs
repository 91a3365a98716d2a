//! The user's source file, its lines, and what is said about them.

use anyhow::{ensure, Context, Result};
use maze_runner::terminal::{clipped, shown};
use std::{
    fmt,
    fs::{self, File},
    io::Read,
    path::{self, Path, PathBuf},
};

/// The temporary folder that holds the source's copy, as it appears in a compiler's arguments.
pub const WORK: &str = "maze-work";

pub struct Source {
    pub path: PathBuf,
    /// For a compiler. MinGW cannot open a full path that its code page cannot spell.
    pub compiler_path: PathBuf,
    pub bytes: Vec<u8>,
    /// Bytes that are not UTF-8, as in a GBK comment, are replaced.
    pub text: String,
    /// The file's own name could be that of a library, or one that a compiler cannot open.
    pub copy_name: String,
    /// Each `#line` directive's own line, and the number and the file that it gives the next.
    renumberings: Vec<(usize, usize, PathBuf)>,
}

impl Source {
    pub fn read(file: &Path) -> Result<Self> {
        const MOST_MB: usize = 16;
        let mut bytes = Vec::new();
        File::open(file)
            .and_then(|opened| opened.take((MOST_MB << 20) as u64 + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {}", shown(file)))?;
        ensure!(bytes.len() <= MOST_MB << 20, "{} is over {MOST_MB} MB of source", shown(file));
        Self::new(file, bytes)
    }

    pub fn new(file: &Path, bytes: Vec<u8>) -> Result<Self> {
        let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
        let text = decoded(&bytes);
        let renumbering = |(own, line): (usize, &str)| {
            let (given, name) = line.strip_prefix("#line ")?.split_once(" \"")?;
            Some((own, given.parse().ok()?, name.split('"').next()?.into()))
        };
        Ok(Self {
            renumberings: (1..).zip(text.lines()).filter_map(renumbering).collect(),
            path: path::absolute(file)?,
            compiler_path: if cfg!(windows) {
                Path::new(".").join(file)
            } else {
                path::absolute(file)?
            },
            text,
            bytes,
            copy_name: format!("maze_solution.{}", extension.display()),
        })
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub fn copy_path(&self) -> String {
        format!("{WORK}/{}", self.copy_name)
    }

    /// The line that `PATH:LINE` or `PATH:LINE:COLUMN` names, if it is in the user's own code:
    /// this file, its copy, or a file that is reached from its folder.
    pub fn place(&self, location: &str) -> Option<SourceLine> {
        fn split_number(text: &str) -> Option<(&str, usize)> {
            let (rest, number) = text.rsplit_once(':')?;
            Some((rest, number.parse().ok()?))
        }
        let last = split_number(location)?;
        let (file, number) = split_number(last.0).unwrap_or(last);
        let name = file.rsplit(['/', '\\']).next()?;
        if name == self.copy_name {
            return Some(self.line(number));
        } else if let Some(line) = self.renumbered(file, number) {
            return Some(line);
        }
        // A folder whose name is not UTF-8, or not in the code page, comes back garbled.
        let file =
            if file.contains(['?', '\u{fffd}']) { self.folder().join(name) } else { file.into() };
        let file = path::absolute(file).ok().filter(|file| file.is_file())?;
        let mut below = file.strip_prefix(self.folder()).ok()?.iter();
        let is_library = below.any(|part| part.to_string_lossy().ends_with("include"));
        (!is_library).then_some(SourceLine { file, number })
    }

    /// The line that a `#line 7 "file"` gave this name and number, as in a bundled submission.
    fn renumbered(&self, file: &str, number: usize) -> Option<SourceLine> {
        let starts =
            self.renumberings.iter().filter(|(_, _, name)| Path::new(file).ends_with(name));
        let (own, given, _) = starts.filter(|it| it.1 <= number).max_by_key(|it| it.1)?;
        Some(self.line(own + 1 + number - given))
    }

    pub fn line(&self, number: usize) -> SourceLine {
        SourceLine { file: self.path.clone(), number }
    }

    /// `text`, with the file's own path in place of the copy's.
    pub fn with_own_name(&self, text: &str) -> String {
        let text = text.replace(&format!("{WORK}/"), "").replace(&format!("{WORK}\\"), "");
        let own = shown(&self.path);
        text.replace(&self.copy_name, &own).replace(&*self.compiler_path.to_string_lossy(), &own)
    }
}

fn decoded(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').into()
}

#[derive(Clone, PartialEq)]
pub struct SourceLine {
    pub file: PathBuf,
    pub number: usize,
}

impl SourceLine {
    pub fn whole_file(&self) -> String {
        decoded(&fs::read(&self.file).unwrap_or_default())
    }

    pub fn code(&self) -> String {
        self.whole_file().lines().nth(self.number.wrapping_sub(1)).unwrap_or("").trim().into()
    }
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", shown(&self.file), self.number)
    }
}

/// A sentence about the program, usually about one line of it.
#[derive(Clone)]
pub struct Remark {
    pub place: Option<SourceLine>,
    /// Safe to print.
    pub sentence: String,
}

impl Remark {
    pub fn new(place: impl Into<Option<SourceLine>>, sentence: &str) -> Self {
        Self { place: place.into(), sentence: clipped(sentence) }
    }

    /// That the program needs `what`, which is in another file.
    pub fn needs(place: impl Into<Option<SourceLine>>, what: &str) -> Self {
        Self::new(place, &format!("it needs {what}, so it cannot be submitted alone"))
    }

    /// `FILE:LINE: sentence`.
    pub fn in_brief(&self) -> String {
        let place = self.place.as_ref().map(|place| format!("{place}: "));
        place.unwrap_or_default() + &self.sentence
    }

    /// With the text of its line below.
    pub fn in_full(&self) -> String {
        let code = self.place.as_ref().map(SourceLine::code).unwrap_or_default();
        format!("{}\n    {}", self.in_brief(), clipped(&code)).trim_end().into()
    }
}
