//! Java. javac wants a file to be named after its public class, so the copy takes that name.

mod classes;
mod six;

pub use classes::file_name;

use super::{
    context::has_flag,
    recipe::{FILES_READ, PRODUCTS},
    BuildContext, Built, Compilation, Program, Recipe, Review,
};
use crate::{
    tokens::{find, tokens},
    tool::Tool,
    Language, Remark,
};
use anyhow::{ensure, Result};
use classes::main_class;
use maze_runner::process::Invocation;
use std::{env, sync::Arc};

const JAVA: Tool = Tool::new("Java", "JAVA", "java", "-version");
const WATCHER: &str = include_str!("JudgeWatch.java");

pub fn build(context: &Arc<BuildContext>) -> Result<Built> {
    let java = JAVA.find(context.folder.path())?;
    // Java 8 comes first for every judge: later ones took over names such as `_` and `yield`.
    let mut compiled = compile(context, 8, &context.flags)?;
    if !compiled.is_final() {
        compiled = compile(context, jdk_version(context), &context.flags)?;
    }
    if !compiled.is_success {
        return Ok(Err(compiled.messages.clone()));
    }
    let Some(main) = main_class(&context.source, context.judge) else {
        return Ok(Err("no class has a main method".into()));
    };
    let mut command = java.command();
    command.args(["-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"]);
    let is_plain = context.judge.is_some_and(|judge| judge.facts().has_plain_java);
    command.args((!is_plain).then_some("-Xss64m")).args(&java.options).arg("-cp");
    let start = Invocation { is_java: true, ..(&command).into() };

    let (mut invocation, context) = (start.clone(), context.clone());
    invocation.arguments.extend([compiled.products.clone().into(), (&main).into()]);
    let build_checked = move || {
        let mut recipe = recipe(&context, "JudgeWatch.java", WATCHER, &[]);
        recipe.add(["-source", "8", "-target", "8"]);
        let (watcher, mut watched) = (context.run(&recipe)?, start.clone());
        ensure!(watcher.is_success, "{}", watcher.messages);
        let class_path = env::join_paths([&watcher.products, &compiled.products])?;
        watched.arguments.extend([class_path, "JudgeWatch".into(), (&main).into()]);
        Ok(watched)
    };
    Ok(Ok(Program {
        invocation,
        build_checked: Some(Box::new(build_checked)),
        ..Program::default()
    }))
}

pub fn review(context: &BuildContext, review: &mut Review) -> Result<()> {
    let (source, judge, mut refusal) = (&context.source, review.judge, None);
    let oldest_release = match jdk_version(context) {
        9..=11 => 6,
        12..=19 => 7,
        _ => 8,
    };
    for offer in judge.offers(Language::JAVA) {
        let wanted: u32 = offer.version.parse()?;
        let release = wanted.max(oldest_release);
        if let Some(syntax) = six::newer_syntax(source).filter(|_| wanted == 6) {
            refusal = Some(syntax);
            continue;
        }
        let compiled = compile(context, release, &context.machine_flags)?;
        if let Some((location, error)) =
            compiled.messages.lines().find_map(|it| it.split_once(": error: "))
        {
            refusal =
                Some(Remark::new(source.place(location), &format!("as Java {wanted}: {error}")));
            continue;
        }
        review.menu = offer.name;
        if release > wanted || !compiled.is_success {
            review.unchecked = Some(format!("this JDK cannot check the library of Java {wanted}"));
            review.doubts.extend(six::newer_library(source).filter(|_| wanted == 6));
        }
        let main = main_class(source, Some(judge));
        if let Some(main) = main.filter(|main| main != "Main" && judge.facts().needs_class_main) {
            let phrase =
                if main.contains('.') { "package".into() } else { format!("class {main}") };
            let place = find(&tokens(&source.text), &phrase).map(|line| source.line(line));
            review.refuse(place, &format!("its class is {main}, and must be Main, in no package"));
        }
        return Ok(());
    }
    review.refusals.extend(refusal);
    Ok(())
}

/// Reads `javac 17.0.15` or `javac 1.8.0`.
fn jdk_version(context: &BuildContext) -> u32 {
    let version = context.tool.description.rsplit("javac ").next().unwrap_or_default();
    let mut numbers = version.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    numbers.find(|&number| number > 1).unwrap_or(8)
}

fn compile(context: &BuildContext, release: u32, flags: &[String]) -> Result<Arc<Compilation>> {
    // It is pasted into a judge as text, whatever its comments were saved in.
    let mut recipe = recipe(context, &context.source.copy_path(), &context.source.text, flags);
    if release < jdk_version(context) && !has_flag(flags, &["--release", "-source", "--source"]) {
        recipe.add(["--release".into(), release.to_string()]);
    }
    context.run(&recipe)
}

fn recipe(context: &BuildContext, path: &str, code: &str, flags: &[String]) -> Recipe {
    // With its own `-cp` it reads no other source, so the list of files read is empty.
    let files = vec![(path.into(), code.into()), (FILES_READ.into(), Vec::new())];
    let mut recipe = Recipe { files, ..context.recipe(flags) };
    recipe.add(["-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1", "-nowarn", "-proc:none"]);
    recipe.add(["-encoding", "UTF-8", "-cp", PRODUCTS, "-d", PRODUCTS, path]);
    recipe.add(flags);
    recipe
}
