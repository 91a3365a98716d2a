//! This machine's GCC or Clang, and the recipes that it is given.

use super::{
    dialect::Dialect,
    include::{include, starts_with_everything},
    precompiled::{self, Haste},
    prelude::{self, supplied, PRELUDE},
    remedy::Remedy,
    rewrite::rewritten,
};
use crate::{
    cause::checks::{Checks, WATCH_C},
    judges::Language,
    program::{
        recipe::{executable, Reach, Recipe, Reply, FILES_READ, PRODUCTS, SUPPLIED},
        workshop::{has_flag, Workshop},
    },
    source::Place,
};
use anyhow::Result;
use maze_runner::process::{Ending, Invocation, Limits, Runner};
use std::{collections::BTreeMap, env, fs, sync::Arc};

/// Keep as warnings what Clang made errors and GCC did not, or only lately.
const LENIENT_CLANG: [&str; 13] = [
    "-Wno-unused-command-line-argument",
    "-Wno-unknown-warning-option",
    "-Wno-error=return-type",
    "-Wno-error=return-mismatch",
    "-Wno-error=implicit-int",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=incompatible-function-pointer-types",
    "-Wno-c++11-narrowing",
    "-Wno-register",
    "-Wno-reserved-user-defined-literal",
    "-Wno-error=non-pod-varargs",
];

/// Options that change only the form of the messages, which have to be read.
const OF_MESSAGES: [&str; 7] = [
    "-fdiagnostics-",
    "-fno-diagnostics-",
    "-fcolor-diagnostics",
    "-fmessage-length",
    "-fmax-errors",
    "-ferror-limit",
    "-Wfatal-errors",
];
/// Options that change which programs are taken. A judge does not have the user's.
const OF_LANGUAGE: [&str; 9] =
    ["-std=", "--std", "-ansi", "-pedantic", "-fpermissive", "-W", "-w", "-D", "-U"];

/// A header that is new in one of their folders would change a build, and be in no list.
const SEARCH_PATHS: [&str; 3] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];

/// One way to compile the program.
#[derive(Clone)]
pub struct Plan {
    pub dialect: Dialect,
    /// Each with the place that called for it.
    pub remedies: BTreeMap<Remedy, Option<Place>>,
    pub is_32_bit: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Product {
    Executable,
    /// Only the errors and warnings.
    Nothing,
}

pub struct Compiler<'a> {
    pub workshop: &'a Workshop,
    /// Its major version, or `None` if it is Clang.
    pub gcc: Option<u32>,
    pub is_cpp: bool,
    pub flags: Vec<String>,
}

impl<'a> Compiler<'a> {
    /// With all of the user's options.
    pub fn as_user(workshop: &'a Workshop) -> Self {
        Self::new(workshop, workshop.flags.iter())
    }

    /// With only those that this machine's compiler may need in order to work.
    pub fn as_judge(workshop: &'a Workshop) -> Self {
        let is_kept = |flag: &&String| flag.starts_with("-Wl,") || !starts_as(flag, &OF_LANGUAGE);
        // `-D NAME` is two words.
        let flags = &workshop.machine_flags;
        let is_value = |at: usize| at > 0 && ["-D", "-U"].contains(&&*flags[at - 1]);
        let options = flags.iter().enumerate().filter(|&(at, _)| !is_value(at));
        Self::new(workshop, options.map(|(_, flag)| flag).filter(is_kept))
    }

    fn new<'f>(workshop: &'a Workshop, flags: impl Iterator<Item = &'f String>) -> Self {
        let flags = flags.filter(|flag| !starts_as(flag, &OF_MESSAGES)).cloned().collect();
        let is_gcc = defined(workshop, "__clang__").is_none();
        let gcc = is_gcc.then(|| defined(workshop, "__GNUC__").unwrap_or(0));
        Self { workshop, gcc, is_cpp: workshop.language == Language::Cpp, flags }
    }

    pub fn has_own_standard(&self) -> bool {
        has_flag(&self.flags, &["-std=", "--std", "-ansi"])
    }

    pub fn bytes_in_long(&self) -> u32 {
        defined(self.workshop, "__SIZEOF_LONG__").unwrap_or(8)
    }

    pub fn language(&self) -> &'static str {
        if self.is_cpp {
            "c++"
        } else {
            "c"
        }
    }

    /// A recipe with the options of `plan`, then the user's, and then `last`.
    pub fn options(&self, plan: &Plan, last: &[&str]) -> Recipe {
        let standard = plan.dialect.flag();
        // Solutions often read from a local file unless ONLINE_JUDGE is defined.
        let mut ours = vec![&*standard, "-O2", "-DONLINE_JUDGE", "-idirafter", SUPPLIED];
        let mut add_if = |is_wanted: bool, flag| ours.extend(is_wanted.then_some(flag));
        add_if(!has_flag(&self.flags, &["-Werror"]), "-Wall");
        add_if(plan.is_32_bit, "-m32");
        add_if(plan.dialect.imitates_98, "-Wc++98-compat");
        // `inline` as it was in old compilers.
        add_if(!self.is_cpp, "-fgnu89-inline");
        // GCC 14 made errors of old C's habits.
        let refuses_old_c = !self.is_cpp && self.gcc >= Some(14);
        add_if(refuses_old_c || plan.remedies.contains_key(&Remedy::Permit), "-fpermissive");
        // Linux has M_PI under every standard of C++.
        add_if(cfg!(windows) && self.is_cpp, "-D_USE_MATH_DEFINES");
        ours.extend(LENIENT_CLANG.iter().filter(|_| self.gcc.is_none()));
        let searches =
            SEARCH_PATHS.iter().any(|name| env::var_os(name).is_some_and(|it| !it.is_empty()));
        let reach = if searches { Reach::Unknown } else { Reach::Listed };
        let mut recipe = self.workshop.recipe(&ours, &self.flags, reach);
        recipe.add(last);
        recipe.add(["-MD", "-MF", FILES_READ]);
        recipe
    }

    pub fn compile(&self, plan: &Plan, product: Product, haste: Haste) -> Result<Arc<Reply>> {
        let options = self.options(plan, &[]);
        let mut recipe = self.whole(plan, &options, Product::Executable);
        if product == Product::Nothing && !self.workshop.has_run(&recipe) {
            recipe = self.whole(plan, &options, product);
        }
        precompiled::run(self, &options, &recipe, haste)
    }

    pub fn compile_with(&self, plan: &Plan, checks: &Checks) -> Result<Arc<Reply>> {
        let watch = self.workshop.run(&self.watch(plan, checks))?;
        if !watch.is_success {
            return Ok(watch);
        }
        let options = self.options(plan, checks.flags);
        let mut recipe = self.whole(plan, &options, Product::Executable);
        recipe.files.push(("watch.o".into(), fs::read(watch.folder.join("watch.o"))?));
        recipe.add(["watch.o"]);
        precompiled::run(self, &options, &recipe, Haste::MakeHeader)
    }

    /// The part of a checked build that is ours, and the same for every program.
    fn watch(&self, plan: &Plan, checks: &Checks) -> Recipe {
        let plan = Plan { remedies: BTreeMap::new(), ..plan.clone() };
        let mut recipe = self.options(&plan, checks.watch_flags);
        let (source, object) = (format!("{SUPPLIED}/watch.c"), format!("{PRODUCTS}/watch.o"));
        // It is in the compiler's own dialect, whatever the program's is.
        recipe.arguments.retain(|flag| !starts_as(&flag.to_string_lossy(), &OF_LANGUAGE[..3]));
        recipe.add(["-x", self.language(), "-c", &source, "-o", &object]);
        Recipe { files: vec![supplied("watch.c", WATCH_C)], ..recipe }
    }

    /// `options`, and the program with its remedies.
    fn whole(&self, plan: &Plan, options: &Recipe, product: Product) -> Recipe {
        let (workshop, mut recipe) = (self.workshop, options.clone());
        for (_, code) in &mut recipe.files {
            *code = rewritten(code, plan.remedies.keys());
        }
        recipe.files.extend(prelude::files(plan.remedies.keys(), workshop));
        // The source goes first, since a library of the user's must follow it.
        let prelude = format!("{SUPPLIED}/{PRELUDE}");
        let source =
            ["-include", &prelude, "-x", self.language(), &workshop.copies.main, "-x", "none"];
        recipe.arguments.splice(..0, source.map(Into::into));
        if self.is_cpp && starts_with_everything(&workshop.source.text) {
            precompiled::include_head(&mut recipe);
        }
        // What a macro names cannot be copied beforehand.
        if workshop.source.text.lines().filter_map(include).any(|one| one.name.is_empty()) {
            recipe.add(["-iquote".as_ref(), workshop.source.folder()]);
            recipe.reach = Reach::Unknown;
        }
        match product {
            Product::Executable => recipe.add(["-lm", "-o", &executable()]),
            Product::Nothing => recipe.add(["-fsyntax-only"]),
        }
        recipe
    }

    /// Whether this machine can both build and run a 32-bit program.
    pub fn has_32_bit(&self, dialect: Dialect) -> Result<bool> {
        const PROBE: &str = "#include <errno.h>\n#ifdef __cplusplus\n#include <new>\n#endif\n\
            int main(void) { return sizeof(long) != 4; }\n";
        let plan = Plan { dialect, remedies: BTreeMap::new(), is_32_bit: true };
        let mut recipe =
            Recipe { files: vec![supplied("probe", PROBE)], ..self.options(&plan, &[]) };
        recipe.add(["-x", self.language(), &format!("{SUPPLIED}/probe"), "-o", &executable()]);
        let reply = self.workshop.run(&recipe)?;
        if !reply.is_success {
            return Ok(false);
        }
        let probe = Invocation { program: reply.executable().into(), ..Invocation::default() };
        let run = Runner::new(b"")?.run(&probe, Limits::new(5.0, 256.0)?);
        Ok(run.is_ok_and(|run| run.ending == Ending::Exited(0)))
    }
}

/// The number that the compiler defines a macro as.
fn defined(workshop: &Workshop, name: &str) -> Option<u32> {
    let (_, rest) = workshop.tool.description.split_once(&format!("#define {name} "))?;
    rest.lines().next()?.trim().parse().ok()
}

fn starts_as(flag: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| flag.starts_with(start))
}
