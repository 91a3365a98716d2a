//! Compiles one source file, into a temporary folder.

use super::{
    built::{Built, Program},
    c, java, pascal, python,
    recipe::blames,
    review::Review,
    rust, stack,
    workshop::{Options, Role, Workshop},
};
use crate::{
    judges::{Judge, Language},
    progress,
    source::Source,
};
use anyhow::{bail, Context, Result};
use maze_runner::terminal::{excerpt, shown};
use std::{path::Path, sync::Arc};

pub fn compile_for(file: &Path, options: &Options) -> Result<Built> {
    compile(file, Role::Solution, options)
}

/// Whether `file` has the extension of a language that can be compiled.
pub fn is_source_file(file: &Path) -> bool {
    Language::of_file(file).is_some()
}

pub fn compile(file: &Path, role: Role, options: &Options) -> Result<Built> {
    let (source, name) = (Source::read(file)?, shown(file));
    let language = Language::of_file(file).with_context(|| {
        format!("{name} is not .c, .cpp, .java, .pas, .py or .rs; build it yourself and give --cmd")
    })?;
    let _progress = progress(format!("compiling {name}"));
    let workshop = Arc::new(Workshop::new(source, language, role, options)?);
    let source = &workshop.source;
    let said = match build(&workshop)? {
        Ok(program) => return finish(program, workshop).map(Ok),
        Err(said) => said,
    };
    if !blames(&said, &source.copy_name) && !blames(&said, &shown(&source.path)) {
        ensure_compiler_works(&workshop, options)?;
    }
    let is_wide = source.text.matches('\0').count() > source.text.len() / 4;
    let advice = if is_wide { "it is saved as UTF-16; save it as UTF-8\n" } else { "" };
    // C's errors are in the user's terms already, and a Java file may have its copy's name.
    let is_c = matches!(language, Language::C | Language::Cpp);
    Ok(Err(format!("{advice}{}", if is_c { said } else { source.in_users_terms(&said) })))
}

fn build(workshop: &Arc<Workshop>) -> Result<Built> {
    match workshop.language {
        Language::C | Language::Cpp => c::build(workshop),
        Language::Java => java::build(workshop),
        Language::Pascal => pascal::build(workshop),
        Language::Python => python::build(workshop),
        Language::Rust => rust::build(workshop),
    }
}

/// A compiler that refuses a program which does nothing is broken, or has a wrong option.
fn ensure_compiler_works(workshop: &Workshop, options: &Options) -> Result<()> {
    let idle = match workshop.language {
        Language::C | Language::Cpp => "#include <stdio.h>\nint main(void) { return 0; }\n",
        Language::Java => "class Main { public static void main(String[] arguments) {} }\n",
        Language::Pascal => "begin end.\n",
        Language::Python => "",
        Language::Rust => "fn main() {}\n",
    };
    let source = Source::new(workshop.source.path.clone(), idle.into());
    let options = Options { judge: None, flags: options.flags.clone() };
    let control = Workshop::new(source, workshop.language, Role::Helper, &options)?;
    if let Err(said) = build(&Arc::new(control))? {
        let (tool, said) = (workshop.tool.name(), excerpt(&said, 5));
        bail!("{tool} cannot compile even an empty program here, with these options\n{said}");
    }
    Ok(())
}

/// Gives it the judge's surroundings and, if a judge was named, that judge's review.
fn finish(mut program: Program, workshop: Arc<Workshop>) -> Result<Program> {
    let (judge, facts) = (workshop.judge, workshop.judge.map(|judge| judge.facts()));
    program.language = Some(workshop.language);
    program.source = Some(workshop.source.clone());
    if facts.is_none_or(|facts| facts.sets_variable) {
        program.invocation.environment.push(("ONLINE_JUDGE".into(), "true".into()));
    }
    let is_helper = workshop.role == Role::Helper;
    let is_large = is_helper || judge.is_some_and(Judge::has_large_stack);
    let asked = program.invocation.stack;
    program.set_stack(if is_large { stack::LARGE } else { asked.max(stack::USUAL) })?;
    if is_helper {
        program.checked = None;
    }
    if let Some(judge) = judge {
        let review = Review::of(&workshop, judge)?;
        (program.refusals, program.findings) = (review.refusals_in_full(), review.doubts_in_full());
    }
    program.workshop = Some(workshop);
    Ok(program)
}
