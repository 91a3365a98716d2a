//! This machine's GCC or Clang, and the recipes that it is given.

use super::{
    library::{includes, is_standard_header},
    precompiled,
    remedy::{supplied_files, PRELUDE, SUPPLIED},
    rewrite::rewritten,
    Dialect, Remedy,
};
use crate::{
    program::{
        context::{has_flag, starts_with_any},
        recipe::{executable, FILES_READ, PRODUCTS},
        BuildContext, Compilation, Recipe,
    },
    Language, SourceLine,
};
use anyhow::Result;
use std::{collections::BTreeMap, env, fs, sync::Arc};

const FREOPEN: &str = include_str!("freopen.c");

/// Options that change only the form of the messages, which have to be parsed.
const MESSAGE_OPTIONS: [&str; 3] = ["-fdiagnostics-", "-fmessage-length", "-Wfatal-errors"];
/// Options that change which programs are taken. A judge does not have the user's.
const LANGUAGE_OPTIONS: [&str; 9] =
    ["-std=", "--std", "-ansi", "-pedantic", "-fpermissive", "-W", "-w", "-D", "-U"];

/// One way to compile the program.
#[derive(Clone)]
pub struct BuildPlan {
    pub dialect: Dialect,
    /// Each with the line that called for it.
    pub remedies: BTreeMap<Remedy, Option<SourceLine>>,
    pub is_32_bit: bool,
}

pub struct Compiler<'a> {
    pub context: &'a BuildContext,
    /// Its major version, or `None` if it is Clang.
    pub gcc: Option<u32>,
    pub is_cpp: bool,
    pub language_flag: &'static str,
    pub flags: Vec<String>,
    /// Whether the file is compiled in its own folder. Otherwise a copy is compiled alone.
    pub is_in_place: bool,
}

impl<'a> Compiler<'a> {
    /// With all of the user's options, and with the user's folder if the source may read it.
    pub fn as_user(context: &'a BuildContext) -> Self {
        let is_in_place = headers_beside(context).is_none_or(|headers| !headers.is_empty());
        Self { is_in_place, ..Self::new(context, context.flags.iter()) }
    }

    /// With only the options that this machine's compiler may need in order to work.
    pub fn as_judge(context: &'a BuildContext) -> Self {
        let flags = &context.machine_flags;
        let is_kept = |&at: &usize| {
            // `-D NAME` is two words.
            let is_value = at > 0 && ["-D", "-U"].contains(&&*flags[at - 1]);
            flags[at].starts_with("-Wl,")
                || !is_value && !starts_with_any(&flags[at], &LANGUAGE_OPTIONS)
        };
        Self::new(context, (0..flags.len()).filter(is_kept).map(|at| &flags[at]))
    }

    fn new<'f>(context: &'a BuildContext, flags: impl Iterator<Item = &'f String>) -> Self {
        let flags = flags.filter(|it| !starts_with_any(it, &MESSAGE_OPTIONS)).cloned().collect();
        let is_gcc = defined(context, "__clang__").is_none();
        let gcc = is_gcc.then(|| defined(context, "__GNUC__").unwrap_or(0));
        let is_cpp = context.language == Language::CPP;
        let language_flag = if is_cpp { "-xc++" } else { "-xc" };
        Self { context, gcc, is_cpp, language_flag, flags, is_in_place: false }
    }

    pub fn bits_in_long(&self) -> u32 {
        8 * defined(self.context, "__SIZEOF_LONG__").unwrap_or(8)
    }

    /// A recipe with the options of `plan`, then the user's, and then `last`.
    pub fn options(&self, plan: &BuildPlan, last: &[&str]) -> Recipe {
        let mut recipe = self.context.recipe(&self.flags);
        recipe.add([&plan.dialect.flag(), "-O2", "-DONLINE_JUDGE"]);
        recipe.add((!has_flag(&self.flags, &["-Werror"])).then_some("-Wall"));
        recipe.add(plan.is_32_bit.then_some("-m32"));
        recipe.add(plan.dialect.imitates_98.then_some("-Wc++98-compat"));
        // Linux has M_PI under every standard of C++.
        recipe.add((cfg!(windows) && self.is_cpp).then_some("-D_USE_MATH_DEFINES"));
        recipe.add(plan.remedies.keys().flat_map(Remedy::flags));
        recipe.add(&self.flags);
        recipe.add(last);
        recipe.add(["-MD", "-MF", FILES_READ]);
        recipe
    }

    /// Only for its errors and warnings.
    pub fn check(&self, plan: &BuildPlan) -> Result<Arc<Compilation>> {
        let options = self.options(plan, &[]);
        let mut recipe = self.with_program(plan, &options)?;
        recipe.add(["-fsyntax-only"]);
        precompiled::run(self, &options, &recipe)
    }

    pub fn build(&self, plan: &BuildPlan) -> Result<Arc<Compilation>> {
        self.link(plan, &[], FREOPEN, &[])
    }

    /// Builds the program with `flags`, and links it with `ours`, which is C that includes `FREOPEN`.
    pub fn link(
        &self,
        plan: &BuildPlan,
        flags: &[&str],
        ours: &str,
        our_flags: &[&str],
    ) -> Result<Arc<Compilation>> {
        let object = self.compile_ours(plan.is_32_bit, ours, &[our_flags, &["-c"]].concat())?;
        if !object.is_success {
            return Ok(object);
        }
        let options = self.options(plan, flags);
        let mut recipe = self.with_program(plan, &options)?;
        let object_path = format!("{SUPPLIED}/ours.o");
        recipe.add([&object_path, "-lm", "-o", &executable()]);
        recipe.files.push((object_path, fs::read(object.executable())?));
        // Apple's linker has no `--wrap`, and prefers our definition to the library's anyway.
        recipe.add((!cfg!(target_os = "macos")).then_some("-Wl,--wrap=freopen,--wrap=freopen64"));
        recipe.add((cfg!(target_os = "linux") && ours != FREOPEN).then_some("-ldl"));
        precompiled::run(self, &options, &recipe)
    }

    /// Compiles code of ours for the same processor as the program, whatever its dialect is.
    pub fn compile_ours(
        &self,
        is_32_bit: bool,
        code: &str,
        flags: &[&str],
    ) -> Result<Arc<Compilation>> {
        let machine_flags = Self::as_judge(self.context).flags;
        let path = format!("{SUPPLIED}/ours.c");
        let files =
            vec![(path.clone(), code.into()), (format!("{SUPPLIED}/freopen.c"), FREOPEN.into())];
        let mut recipe = Recipe { files, ..self.context.recipe(&machine_flags) };
        recipe.add([self.language_flag, &path, "-xnone", "-w", "-MD", "-MF", FILES_READ]);
        recipe.add(self.is_cpp.then_some("-std=gnu++11"));
        recipe.add(machine_flags);
        recipe.add(self.flags.iter().filter(|flag| ["-m32", "-m64"].contains(&flag.as_str())));
        recipe.add(is_32_bit.then_some("-m32"));
        recipe.add([flags, &["-o", &executable()]].concat());
        self.context.run(&recipe)
    }

    /// `options`, and the program with its remedies.
    fn with_program(&self, plan: &BuildPlan, options: &Recipe) -> Result<Recipe> {
        let (source, mut recipe) = (&self.context.source, options.clone());
        let code = rewritten(&source.bytes, plan.remedies.keys());
        let mut path = source.copy_path().into();
        if self.is_in_place {
            if code == source.bytes {
                path = source.compiler_path.clone();
            } else {
                recipe.add(["-iquote".into(), source.compiler_path.with_file_name("")]);
            }
            recipe.runs_in = Some(env::current_dir()?);
            // As part of the recipe, a header that appears or changes gives a new key.
            let headers = headers_beside(self.context);
            recipe.is_cacheable &= headers.is_some();
            recipe.files.push((format!("{SUPPLIED}/key"), headers.unwrap_or_default().concat()));
        }
        recipe.files[0].1 = code;
        recipe.files.extend(supplied_files(plan.remedies.keys(), source));
        // The source goes first, since a library of the user's must follow it.
        recipe.arguments.splice(..0, [self.language_flag.into(), path.into(), "-xnone".into()]);
        if recipe.files.iter().any(|(path, _)| path == PRELUDE) {
            recipe.add(["-include", PRELUDE]);
        }
        Ok(recipe)
    }

    /// The source's text after preprocessing, which is empty if that fails.
    pub fn preprocess(&self, plan: &BuildPlan, code: String, flags: &[&str]) -> Result<String> {
        let (mut recipe, product) = (self.options(plan, flags), format!("{PRODUCTS}/text"));
        recipe.files[0].1 = code.into();
        let copy = self.context.source.copy_path();
        recipe.add(["-w", "-E", self.language_flag, &copy, "-o", &product]);
        let text = fs::read(self.context.run(&recipe)?.products.join("text")).unwrap_or_default();
        Ok(String::from_utf8_lossy(&text).into())
    }
}

/// The name and the text of each header that the source names and its folder has. `None` if it may
/// read others: through a macro, `__has_include`, or a header that names more.
fn headers_beside(context: &BuildContext) -> Option<Vec<Vec<u8>>> {
    let (source, mut headers) = (&context.source, Vec::new());
    let is_open = |code: &str| {
        code.contains("__has_include") || includes(code).any(|include| include.name.is_empty())
    };
    for include in includes(&source.text).filter(|it| it.is_quoted && !is_standard_header(it.name))
    {
        let path = source.folder().join(include.name);
        let Some(bytes) = path.is_file().then(|| fs::read(path).ok()).flatten() else { continue };
        let code = String::from_utf8_lossy(&bytes);
        (!is_open(&code) && !includes(&code).any(|nested| nested.is_quoted)).then_some(())?;
        headers.push([include.name.as_bytes(), &bytes].concat());
    }
    (!is_open(&source.text)).then_some(headers)
}

/// The number that the compiler defines a macro as.
fn defined(context: &BuildContext, name: &str) -> Option<u32> {
    let (_, rest) = context.tool.description.split_once(&format!("#define {name} "))?;
    rest.lines().next()?.trim().parse().ok()
}
