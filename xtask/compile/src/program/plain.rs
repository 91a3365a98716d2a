//! Builds a language from its row in the table.
//!
//! A copy is compiled alone, as on a judge, so that a `math.pas` beside the file changes nothing.
//! Only if that fails is the file compiled where it lies.

use super::{
    context::has_flag,
    recipe::{executable, FILES_READ, PRODUCTS},
    BuildContext, Built, Compilation, Program, Review,
};
use crate::{Remark, Source};
use anyhow::{ensure, Result};
use std::{env, ffi::OsString, process::Command, sync::Arc};

pub fn build(context: &Arc<BuildContext>) -> Result<Built> {
    let mut failures = Vec::new();
    for is_in_place in [false, true] {
        failures.clear();
        for &dialect in context.language.dialects {
            let compiled = compile(context, dialect, is_in_place, &context.flags)?;
            if compiled.is_success {
                return program(context, dialect, is_in_place, &compiled).map(Ok);
            } else if compiled.was_stopped {
                return Ok(Err(compiled.messages.clone()));
            }
            failures.push(compiled);
        }
    }
    // A compiler that lacks a dialect complains of that, and names no line.
    let best = failures.iter().find(|failed| first_error(context, failed).is_some());
    Ok(Err(best.or(failures.last()).map(|it| it.messages.clone()).unwrap_or_default()))
}

fn program(
    context: &Arc<BuildContext>,
    dialect: &'static str,
    is_in_place: bool,
    compiled: &Compilation,
) -> Result<Program> {
    let (mut program, language) = (Program::running(&command(context, compiled)), context.language);
    for Remark { place, sentence } in messages(&context.source, &compiled.messages, "Warning") {
        if language.warnings.iter().any(|phrase| sentence.contains(phrase)) {
            program.warnings.others.push(Remark::new(place, &format!("warning: {sentence}")));
        }
    }
    if is_in_place {
        let error = first_error(context, &*compile(context, dialect, false, &context.flags)?);
        program.neighbour = Some(Remark::needs(error.and_then(|it| it.place), "another file"));
    }
    if !language.checks.is_empty() {
        let (context, mut flags) = (context.clone(), context.flags.clone());
        flags.extend(language.checks.iter().map(|&flag| flag.into()));
        program.build_checked = Some(Box::new(move || {
            let checked = compile(&context, dialect, is_in_place, &flags)?;
            ensure!(checked.is_success, "{}", checked.messages);
            Ok((&command(&context, &checked)).into())
        }));
    }
    Ok(program)
}

pub fn review(context: &BuildContext, review: &mut Review) -> Result<()> {
    let (language, mut errors) = (context.language, Vec::new());
    for offer in review.judge.offers(language) {
        let dialect = if offer.version.is_empty() { language.dialects[0] } else { offer.version };
        let compiled = compile(context, dialect, false, &context.machine_flags)?;
        if compiled.is_success {
            review.menu = offer.name;
            return Ok(());
        }
        errors.extend(first_error(context, &compiled).map(|error| (offer.version, error)));
    }
    match errors.into_iter().next() {
        Some((version, Remark { place, sentence })) => {
            let (name, advice) = (format!("{language} {version}"), language.dialect_advice);
            review.refuse(place, &format!("as {}: {sentence}{advice}", name.trim()));
        }
        None => review.doubt(None, "it could not be checked here"),
    }
    Ok(())
}

fn compile(
    context: &BuildContext,
    dialect: &str,
    is_in_place: bool,
    flags: &[String],
) -> Result<Arc<Compilation>> {
    let mut recipe = context.recipe(flags);
    if is_in_place {
        (recipe.runs_in, recipe.is_cacheable) = (Some(env::current_dir()?), false);
    }
    let template = context.language.compile.replace("{executable}", &executable());
    let template = template.replace("{products}", PRODUCTS).replace("{files_read}", FILES_READ);
    for word in template.split(' ') {
        match word {
            "{flags}" => recipe.add(flags),
            "{source}" if is_in_place => recipe.add([&context.source.compiler_path]),
            "{source}" => recipe.add([context.source.copy_path()]),
            // rustc refuses a second `--edition`.
            _ if word.strip_suffix("={dialect}").is_some_and(|it| has_flag(flags, &[it])) => {}
            _ => recipe.add([word.replace("{dialect}", dialect)]),
        }
    }
    context.run(&recipe)
}

fn command(context: &BuildContext, compiled: &Compilation) -> Command {
    let mut words = context.language.run.split(' ').map(|word| match word {
        "{executable}" => compiled.executable().into(),
        "{tool}" => context.tool.command().get_program().into(),
        "{source}" => context.source.path.clone().into(),
        _ => OsString::from(word),
    });
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}

fn first_error(context: &BuildContext, failed: &Compilation) -> Option<Remark> {
    let text = failed.messages.replace(") Fatal: ", ") Error: ");
    messages(&context.source, &text, "Error").into_iter().next()
}

/// Those that name a line of the user's. Only Free Pascal gives more than one `kind`.
fn messages(source: &Source, text: &str, kind: &str) -> Vec<Remark> {
    let read = |(above, line): (&str, &str)| {
        // Rust: `error: sentence`, above `--> a.rs:2:22`.
        if let Some(location) = line.trim_start().strip_prefix("--> ") {
            return Some(Remark::new(source.place(location)?, above.split_once(": ")?.1));
        }
        // Go: `a.go:2:22: sentence`. Pascal: `a.pas(2,22) Error: sentence`.
        let (head, sentence) = line.split_once(": ")?;
        let pascal = head.strip_suffix(&format!(") {kind}")).and_then(|it| it.rsplit_once('('));
        let pascal = pascal.map(|(file, at)| format!("{file}:{}", at.replace(',', ":")));
        Some(Remark::new(source.place(pascal.as_deref().unwrap_or(head))?, sentence))
    };
    [""].into_iter().chain(text.lines()).zip(text.lines()).filter_map(read).collect()
}
