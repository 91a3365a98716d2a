//! Python, whose syntax is checked before the first run.

use super::{recipe::PRODUCTS, BuildContext, Built, Compilation, Program, Review};
use crate::{Language, Remark, SourceLine};
use anyhow::Result;
use maze_runner::process::Invocation;
use std::{fs, process::Command, sync::Arc};

const CHECK: &str = include_str!("check.py");
const CUSTOMIZER: &str = include_str!("sitecustomize.py");
const WATCHER: &str = include_str!("watch.py");

pub fn build(context: &BuildContext) -> Result<Built> {
    let checked = check(context)?;
    if !checked.is_success {
        return Ok(Err(checked.messages.clone()));
    }
    let interpreter = fs::read_to_string(checked.products.join("interpreter"))
        .map_or_else(|_| context.tool.command().get_program().to_owned(), Into::into);
    let invocation = |ours: &[&str]| {
        // `py -3` is an option of the launcher's, which the interpreter would refuse.
        let flags = context.flags.iter().filter(|flag| !flag.starts_with("-3"));
        let mut command = Command::new(&interpreter);
        // -B keeps __pycache__ out of the user's folder.
        command.arg("-B").args(flags).args(ours).arg(&context.source.path);
        Invocation::from(&*command.env("PYTHONPATH", &checked.products))
    };
    let watched = invocation(&["-u", "-c", WATCHER]);
    let neighbour = first_note(context, &checked, "neighbour");
    Ok(Ok(Program {
        invocation: invocation(&[]),
        neighbour: neighbour.map(|(place, name)| Remark::needs(place, name)),
        build_checked: Some(Box::new(move || Ok(watched.clone()))),
        ..Program::default()
    }))
}

pub fn review(context: &BuildContext, review: &mut Review) -> Result<()> {
    let is_3_5 = review.judge.offers(Language::PYTHON).all(|offer| offer.version == "3.5");
    if is_3_5 {
        let checked = check(context)?;
        let lacking = |kind| {
            let (place, what) = first_note(context, &checked, kind)?;
            Some(Remark::new(place, &format!("Python 3.5 has no {what}")))
        };
        review.refusals.extend(lacking("syntax"));
        // It fails only if that line is reached.
        review.doubts.extend(lacking("library"));
        let is_newer = !context.tool.description.contains("Python 3.5");
        review.unchecked = is_newer.then(|| "this Python cannot check all that 3.5 lacks".into());
    }
    Ok(())
}

fn check(context: &BuildContext) -> Result<Arc<Compilation>> {
    let (mut recipe, ours) = (context.recipe(&[]), ["ours/check.py", "ours/customizer"]);
    recipe.add(&context.tool.options);
    recipe.add([ours[0], &context.source.copy_path(), ours[1], PRODUCTS]);
    recipe.add([&context.source.path]);
    recipe.files.extend([(ours[0].into(), CHECK.into()), (ours[1].into(), CUSTOMIZER.into())]);
    context.run(&recipe)
}

/// Reads the check's lines of `KIND LINE WHAT`.
fn first_note<'a>(
    context: &BuildContext,
    checked: &'a Compilation,
    kind: &str,
) -> Option<(SourceLine, &'a str)> {
    checked.messages.lines().find_map(|note| {
        let (line, what) = note.strip_prefix(kind)?.trim_start().split_once(' ')?;
        Some((context.source.line(line.parse().ok()?), what))
    })
}
