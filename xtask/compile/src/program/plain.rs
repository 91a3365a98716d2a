//! Builds a language from its row in the table.
//!
//! A copy is compiled alone, as on a judge, so that a `math.pas` beside the file changes nothing.
//! Only if that fails is the file compiled where it lies.

use super::{
    built::{Built, Program},
    context::{has_flag, BuildContext},
    recipe::{executable, Compilation, FILES_READ, PRODUCTS},
    review::Review,
};
use crate::source::{Remark, Source};
use anyhow::{ensure, Result};
use std::{env, ffi::OsString, process::Command, sync::Arc};

pub fn build(context: &Arc<BuildContext>) -> Result<Built> {
    let (source, language) = (&context.source, context.language);
    // The most useful errors are the first that name a line. A compiler may lack a dialect.
    let mut failures: Vec<Arc<Compilation>> = Vec::new();
    let first_error = |failed: &Compilation| messages(source, &failed.messages, "Error").next();
    for is_in_place in [false, true] {
        for &dialect in language.dialects {
            let compiled = compile(context, dialect, is_in_place, &context.flags)?;
            if compiled.was_stopped {
                return Ok(Err(compiled.messages.clone()));
            } else if !compiled.is_success {
                failures.push(compiled);
                continue;
            }
            let mut program = Program::running(&command(context, &compiled));
            let is_telling =
                |it: &Remark| language.warnings.iter().any(|w| it.sentence.contains(w));
            let warnings = messages(source, &compiled.messages, "Warning").filter(is_telling);
            let worded = |it: Remark| Remark::new(it.place, &format!("warning: {}", it.sentence));
            program.warnings.others = warnings.map(worded).collect();
            if is_in_place {
                let alone = compile(context, dialect, false, &context.flags)?;
                let place = first_error(&alone).and_then(|error| error.place);
                program.neighbour = Some(Remark::needs(place, "another file"));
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
            return Ok(Ok(program));
        }
    }
    let in_place = &failures[language.dialects.len()..];
    let best = in_place.iter().find(|failed| first_error(failed).is_some());
    Ok(Err(best.unwrap_or(&failures[failures.len() - 1]).messages.clone()))
}

pub fn review(context: &BuildContext, review: &mut Review) -> Result<()> {
    let (language, mut refusal) = (context.language, None);
    for offer in review.judge.offers(language) {
        let dialect = if offer.version.is_empty() { language.dialects[0] } else { offer.version };
        let compiled = compile(context, dialect, false, &context.machine_flags)?;
        if compiled.is_success {
            review.menu = offer.name;
            return Ok(());
        }
        let name = format!("{language} {}", offer.version);
        refusal =
            refusal.or(messages(&context.source, &compiled.messages, "Error").next().map(|it| {
                let reason =
                    format!("as {}: {}{}", name.trim(), it.sentence, language.dialect_advice);
                Remark::new(it.place, &reason)
            }));
    }
    review.unchecked = Some("this machine's compiler could not check it".into());
    review.refusals.extend(refusal);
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
    for word in context.language.compile.split(' ') {
        match word {
            "{flags}" => recipe.add(flags),
            "{source}" if is_in_place => recipe.add([&context.source.given_path]),
            "{source}" => recipe.add([context.source.copy_path()]),
            // rustc refuses a second `--edition`.
            _ if word.strip_suffix("={dialect}").is_some_and(|it| has_flag(flags, &[it])) => {}
            _ => {
                let word =
                    word.replace("{dialect}", dialect).replace("{executable}", &executable());
                recipe.add([word
                    .replace("{products}", PRODUCTS)
                    .replace("{files_read}", FILES_READ)]);
            }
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

/// The messages that name a line of the user's. Only Free Pascal is asked for warnings, and so
/// only its messages have a `kind` to tell apart.
fn messages<'a>(
    source: &'a Source,
    text: &'a str,
    kind: &'a str,
) -> impl Iterator<Item = Remark> + 'a {
    let pairs = [""].into_iter().chain(text.lines()).zip(text.lines());
    pairs.filter_map(move |(above, line)| {
        let (location, sentence) = if let Some(location) = line.trim_start().strip_prefix("--> ") {
            // Rust: `error: sentence`, above `--> a.rs:2:22`.
            (location.into(), above.split_once(": ")?.1)
        } else {
            // Go: `a.go:2:22: sentence`. Pascal: `a.pas(2,22) Error: sentence`.
            let (head, sentence) = line.split_once(": ")?;
            let head = head.replace(") Fatal", ") Error");
            match head.strip_suffix(&format!(") {kind}")).and_then(|it| it.rsplit_once('(')) {
                Some((file, position)) => {
                    (format!("{file}:{}", position.replace(',', ":")), sentence)
                }
                None => (head, sentence),
            }
        };
        Some(Remark::new(source.place(&location)?, sentence))
    })
}
