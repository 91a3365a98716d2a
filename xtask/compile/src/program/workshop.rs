//! What compiling needs in every language.

use super::{
    cache::Cache,
    copies::Copies,
    java,
    recipe::{Made, Reach, Recipe, Reply},
    tool::{variable_words, Found, Tool},
};
use crate::{
    judges::{Judge, Language},
    source::Source,
};
use anyhow::{Context, Result};
use std::{
    collections::HashMap,
    ffi::OsString,
    hash::{DefaultHasher, Hash, Hasher},
    panic::resume_unwind,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
};
use tempfile::TempDir;

#[derive(Clone, Default)]
pub struct Options {
    /// The judge that was named. With none, a program is built in whatever dialect it needs.
    pub judge: Option<Judge>,
    /// More options for the compiler. They win over ours and over the environment's.
    pub flags: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Solution,
    /// A generator, a reference, a checker or a validator.
    Helper,
}

pub struct Workshop {
    pub source: Source,
    pub copies: Copies,
    pub language: Language,
    pub role: Role,
    pub judge: Option<Judge>,
    pub tool: Found,
    /// The options that the environment gives, some of which this machine's compiler may need.
    pub machine_flags: Vec<String>,
    /// Those, and then the user's for this program.
    pub flags: Vec<String>,
    pub cache: Option<Cache>,
    /// Holds all that is compiled, and removes it in the end.
    folder: TempDir,
    replies: Mutex<HashMap<u64, Arc<Reply>>>,
}

impl Workshop {
    pub fn new(
        mut source: Source,
        language: Language,
        role: Role,
        options: &Options,
    ) -> Result<Self> {
        let folder = TempDir::new().context("cannot make a temporary folder")?;
        let (tool, more) = match language {
            Language::C => (Tool::C, variable_words("CFLAGS")?),
            Language::Cpp => (Tool::CPP, variable_words("CXXFLAGS")?),
            Language::Java => (Tool::JAVAC, Vec::new()),
            Language::Pascal => (Tool::PASCAL, Vec::new()),
            Language::Python => (Tool::PYTHON, Vec::new()),
            Language::Rust => (Tool::RUST, Vec::new()),
        };
        if language == Language::Java {
            source.copy_name = java::file_name(&source);
        }
        let tool = tool.find(folder.path())?;
        let machine_flags = [&tool.options[..], &more].concat();
        Ok(Self {
            copies: Copies::of(&source, language)?,
            flags: [&machine_flags[..], &options.flags].concat(),
            judge: options.judge,
            cache: Cache::open(),
            replies: Mutex::default(),
            source,
            language,
            role,
            tool,
            machine_flags,
            folder,
        })
    }

    /// A recipe for the copies, with `ours` and then `flags`, which are the user's and so win.
    pub fn recipe(&self, ours: &[&str], flags: &[String], reach: Reach) -> Recipe {
        let is_open = flags.iter().any(|flag| may_name_a_file(flag));
        let (files, reach) =
            (self.copies.files.clone(), if is_open { Reach::Unknown } else { reach });
        let mut recipe = Recipe { arguments: Vec::new(), files, reach };
        recipe.add(ours);
        recipe.add(flags.iter().map(|flag| with_absolute_path(flag)));
        recipe
    }

    /// No recipe is followed twice.
    pub fn run(&self, recipe: &Recipe) -> Result<Arc<Reply>> {
        self.run_by(recipe, || self.follow(recipe))
    }

    /// `make` gives the same as following `recipe`, by any way that it likes.
    pub fn run_by(
        &self,
        recipe: &Recipe,
        make: impl FnOnce() -> Result<Made>,
    ) -> Result<Arc<Reply>> {
        let key = self.key(recipe);
        if let Some(reply) = self.replies().get(&key) {
            return Ok(reply.clone());
        }
        let cache = self.cache.as_ref().filter(|_| recipe.reach != Reach::Unknown);
        let cached = || cache?.find(key)?.into_reply(&self.new_folder().ok()?).ok();
        let reply = Arc::new(match cached() {
            Some(reply) => reply,
            None => {
                let made = make()?;
                cache.and_then(|cache| cache.keep(key, &made));
                made.reply
            }
        });
        self.replies().insert(key, reply.clone());
        Ok(reply)
    }

    pub fn has_run(&self, recipe: &Recipe) -> bool {
        self.replies().contains_key(&self.key(recipe))
    }

    pub fn follow(&self, recipe: &Recipe) -> Result<Made> {
        recipe.follow(&self.tool, &self.new_folder()?)
    }

    pub fn key(&self, recipe: &Recipe) -> u64 {
        let mut hasher = DefaultHasher::new();
        (&self.tool.identity, recipe).hash(&mut hasher);
        hasher.finish()
    }

    pub fn new_folder(&self) -> Result<PathBuf> {
        Ok(TempDir::new_in(&self.folder).context("cannot make a temporary folder")?.keep())
    }

    fn replies(&self) -> MutexGuard<'_, HashMap<u64, Arc<Reply>>> {
        self.replies.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Does `work` for each of `items`, all at once.
pub fn side_by_side<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        let threads: Vec<_> = items.iter().map(|item| scope.spawn(|| work(item))).collect();
        let results = threads.into_iter().map(|thread| thread.join());
        results.map(|result| result.unwrap_or_else(|panic| resume_unwind(panic))).collect()
    })
}

pub fn has_flag(flags: &[String], starts: &[&str]) -> bool {
    flags.iter().any(|flag| starts.iter().any(|start| flag.starts_with(start)))
}

/// Options that are joined to a path, or that make the compiler look for a file.
const PATH_OPTIONS: [&str; 12] = [
    "-I",
    "-L",
    "-B",
    "-isystem",
    "-iquote",
    "-idirafter",
    "-include",
    "-Fu",
    "-Fi",
    "-l",
    "@",
    "--sysroot=",
];

/// What such a file holds is in no key, so a recipe with this flag is not cached.
fn may_name_a_file(flag: &str) -> bool {
    let is_known = flag == "-lm" || flag.starts_with("-D");
    let has_path = PATH_OPTIONS.iter().chain(&["-Wl,", "-Wp,"]).any(|it| flag.starts_with(it));
    !is_known && (has_path || !flag.starts_with('-') || flag.contains(['/', '\\', '.']))
}

/// The compiler works elsewhere, but the user's paths start from here.
fn with_absolute_path(flag: &str) -> OsString {
    let joined = |option: &&str| {
        let path = Path::new(flag.strip_prefix(option)?);
        let path = std::path::absolute(path).ok().filter(|path| path.exists())?;
        Some([option.as_ref(), path.as_os_str()].into_iter().collect())
    };
    // -l takes a library's name, and a bare word such as `8` is an option's value.
    let bare = (!flag.starts_with('-') && flag.parse::<u32>().is_err()).then_some(&"");
    let mut options = PATH_OPTIONS.iter().filter(|option| **option != "-l").chain(bare);
    options.find_map(joined).unwrap_or_else(|| flag.into())
}
