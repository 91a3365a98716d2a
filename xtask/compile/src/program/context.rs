//! What compiling needs in every language.

use super::{cache::Cache, Compilation, Recipe};
use crate::{
    tool::{variable_words, InstalledTool},
    Judge, Language, Source,
};
use anyhow::{Context, Result};
use maze_runner::process::is_interrupted;
use std::{
    collections::HashMap,
    env,
    hash::{DefaultHasher, Hash, Hasher},
    panic::resume_unwind,
    path::PathBuf,
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};
use tempfile::TempDir;

#[derive(Clone, Default)]
pub struct Options {
    /// The judge that was named. With none, a program is built in whatever dialect it needs.
    pub judge: Option<Judge>,
    /// More options for the compiler. They win over ours and over the environment's.
    pub flags: Vec<String>,
}

pub struct BuildContext {
    pub source: Source,
    pub language: Language,
    /// Whether it is a generator, a reference, a checker or a validator.
    pub is_helper: bool,
    pub judge: Option<Judge>,
    pub tool: InstalledTool,
    /// The named judge's options, and the environment's, which this machine's compiler may need.
    pub machine_flags: Vec<String>,
    /// Those, and then the user's for this program.
    pub flags: Vec<String>,
    pub cache: Option<Cache>,
    /// Holds all that is compiled, and removes it in the end.
    pub folder: TempDir,
    /// Recipes for the cache to prepare once this program is no longer in use.
    pub deferred: Mutex<Vec<Recipe>>,
    done: Mutex<HashMap<u64, Arc<Compilation>>>,
}

impl BuildContext {
    pub fn new(
        source: Source,
        language: Language,
        is_helper: bool,
        options: &Options,
    ) -> Result<Self> {
        let folder = TempDir::new().context("cannot make a temporary folder")?;
        let tool = language.tool.find(folder.path())?;
        let of_judge = options.judge.iter().flat_map(|judge| judge.facts().flags);
        let mut machine_flags: Vec<_> =
            of_judge.filter(|(it, _)| *it == language).map(|(_, flag)| flag.to_string()).collect();
        machine_flags.extend(tool.options.clone());
        if language.is_c_family() {
            let variable = if language == Language::C { "CFLAGS" } else { "CXXFLAGS" };
            machine_flags.extend(variable_words(variable)?);
        }
        let flags = [&machine_flags[..], &options.flags].concat();
        let (judge, cache, (deferred, done)) = (options.judge, Cache::open(), Default::default());
        Ok(Self {
            source,
            language,
            is_helper,
            judge,
            tool,
            machine_flags,
            flags,
            cache,
            folder,
            deferred,
            done,
        })
    }

    /// A recipe that has the source's copy and no arguments yet. `flags` will be among them.
    pub fn recipe(&self, flags: &[String]) -> Recipe {
        let is_set = |name: &&str| env::var_os(name).is_some_and(|value| !value.is_empty());
        let has_search_path = self.language.is_c_family()
            && ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"].iter().any(is_set);
        // A path may be relative, and a new file on it would change the build unnoticed.
        let has_paths = has_search_path || flags.iter().any(|flag| may_name_a_file(flag));
        Recipe {
            arguments: Vec::new(),
            files: vec![(self.source.copy_path(), self.source.bytes.clone())],
            runs_in: env::current_dir().ok().filter(|_| has_paths),
            is_cacheable: !has_paths,
        }
    }

    /// No recipe is run twice.
    pub fn run(&self, recipe: &Recipe) -> Result<Arc<Compilation>> {
        self.run_by(recipe, || self.run_uncached(recipe))
    }

    /// `make` must give the same result as running `recipe`.
    pub fn run_by(
        &self,
        recipe: &Recipe,
        make: impl FnOnce() -> Result<Compilation>,
    ) -> Result<Arc<Compilation>> {
        let key = self.key(recipe);
        if let Some(done) = self.done.lock().expect("no holder panics").get(&key) {
            return Ok(done.clone());
        }
        let cache = self.cache.as_ref().filter(|_| recipe.is_cacheable);
        let cached = cache.and_then(|cache| cache.find(key, &self.new_folder().ok()?));
        let result = Arc::new(match cached {
            Some(cached) => cached,
            None => make().inspect(|made| _ = cache.and_then(|cache| cache.keep(key, made)))?,
        });
        self.done.lock().expect("no holder panics").insert(key, result.clone());
        Ok(result)
    }

    pub fn run_uncached(&self, recipe: &Recipe) -> Result<Compilation> {
        // testlib.h takes a slow machine longer to compile than a judge gives a solution.
        let seconds = self.language.compile_seconds * if self.is_helper { 4 } else { 1 };
        recipe.run(&self.tool, &self.new_folder()?, Duration::from_secs(seconds))
    }

    pub fn key(&self, recipe: &Recipe) -> u64 {
        let mut hasher = DefaultHasher::new();
        (&self.tool.identity, recipe).hash(&mut hasher);
        hasher.finish()
    }

    pub fn new_folder(&self) -> Result<PathBuf> {
        Ok(TempDir::new_in(&self.folder).context("cannot make a temporary folder")?.keep())
    }
}

impl Drop for BuildContext {
    fn drop(&mut self) {
        let (Some(cache), Ok(recipes)) = (&self.cache, self.deferred.lock()) else { return };
        let distinct: HashMap<_, _> = recipes.iter().map(|it| (self.key(it), it)).collect();
        for (key, recipe) in distinct.into_iter().filter(|_| !is_interrupted()) {
            let _ = cache.prepare(key, recipe, &self.tool);
        }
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

pub fn starts_with_any(flag: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| flag.starts_with(start))
}

pub fn has_flag(flags: &[String], starts: &[&str]) -> bool {
    flags.iter().any(|flag| starts_with_any(flag, starts))
}

fn may_name_a_file(flag: &str) -> bool {
    // `-idirafter` is searched last, so a new file there can hide no other.
    let is_last_resort =
        flag.strip_prefix("-idirafter").is_some_and(|it| PathBuf::from(it).has_root());
    let is_safe = is_last_resort || flag == "-lm" || flag.starts_with("-D");
    let takes_path = starts_with_any(flag, &["-I", "-L", "-B", "-i", "-F", "-l", "-Wl,", "-Wp,"]);
    !is_safe && (takes_path || !flag.starts_with('-') || flag.contains(['/', '\\', '.']))
}
