//! Compiles one source file, into a temporary folder.

use super::{
    c, java, plain, python, recipe::has_error_in, BuildContext, Built, Options, Program, Review,
};
use crate::{
    judges::{LARGE_STACK, USUAL_STACK},
    progress, Language, Remark, Source,
};
use anyhow::{bail, Context, Result};
use maze_runner::terminal::{excerpt, shown};
use std::{path::Path, sync::Arc};

pub fn compile_for(file: &Path, options: &Options) -> Result<Built> {
    compile(file, false, options)
}

/// Whether `file` has the extension of a language that can be compiled.
pub fn is_source_file(file: &Path) -> bool {
    Language::of_file(file).is_some()
}

pub fn compile(file: &Path, is_helper: bool, options: &Options) -> Result<Built> {
    let (source, name) = (Source::read(file)?, shown(file));
    let language = Language::of_file(file).with_context(|| {
        let known = Language::ALL.map(Language::extension).join(", .");
        format!("{name} is not one of .{known}; build it yourself and give --cmd")
    })?;
    let _progress = progress(format!("compiling {name}"));
    let (context, built) = build(source, language, is_helper, options)?;
    let messages = match built {
        Ok(program) => return finish(program, context).map(Ok),
        Err(messages) => context.source.with_own_name(&messages),
    };
    if !has_error_in(&messages, &shown(&context.source.path)) {
        let empty = Source::new(file, language.empty_program.into())?;
        let options = Options { judge: None, ..options.clone() };
        // A helper's flags are ours, and may name its other sources.
        let options = if is_helper { Options::default() } else { options };
        if let (_, Err(messages)) = build(empty, language, true, &options)? {
            let (tool, messages) = (context.tool.name(), excerpt(&messages, 5));
            bail!(
                "{tool} cannot compile even an empty program here, with these options\n{messages}"
            );
        }
    }
    let text = &context.source.text;
    let is_utf_16 = text.matches('\0').count() > text.len() / 4;
    let advice = if is_utf_16 { "it is saved as UTF-16; save it as UTF-8\n" } else { "" };
    Ok(Err(format!("{advice}{messages}")))
}

fn build(
    mut source: Source,
    language: Language,
    is_helper: bool,
    options: &Options,
) -> Result<(Arc<BuildContext>, Built)> {
    if language == Language::JAVA {
        source.copy_name = java::file_name(&source);
    }
    let context = Arc::new(BuildContext::new(source, language, is_helper, options)?);
    let built = match language {
        Language::C | Language::CPP => c::build(&context),
        Language::JAVA => java::build(&context),
        Language::PYTHON => python::build(&context),
        _ => plain::build(&context),
    };
    Ok((context, built?))
}

/// Gives it the judge's environment and, if a judge was named, that judge's review.
fn finish(mut program: Program, context: Arc<BuildContext>) -> Result<Program> {
    let judge = context.judge;
    program.context = Some(context.clone());
    if let Some(value) = judge.map_or(Some("true"), |judge| judge.facts().variable) {
        program.invocation.environment.push(("ONLINE_JUDGE".into(), value.into()));
    }
    let of_judge = judge.map_or(USUAL_STACK, |judge| judge.facts().stack.max(USUAL_STACK));
    let least = if context.is_helper { LARGE_STACK } else { of_judge };
    program.set_stack(program.invocation.stack.max(least))?;
    if context.is_helper {
        program.build_checked = None;
    }
    if let Some(judge) = judge {
        let review = Review::of(&context, program.neighbour.as_ref(), judge)?;
        let refusal = |one: &Remark| format!("{judge} would refuse it: {}", one.in_full());
        let risk = |one: &Remark| format!("A risk on {judge}: {}", one.in_full());
        program.refusals = review.refusals.iter().map(refusal).collect();
        program.findings.extend(review.doubts.iter().map(risk));
    } else {
        program.findings.extend(program.neighbour.as_ref().map(Remark::in_full));
    }
    Ok(program)
}
