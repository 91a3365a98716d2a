//! Java. javac wants a file to be named after its public class, so the copy takes that name.

mod six;

use super::{
    built::{Built, Program},
    context::{has_flag, BuildContext},
    recipe::{Compilation, Recipe, FILES_READ, PRODUCTS},
    review::Review,
};
use crate::{
    judges::{Judge, Language},
    source::{Remark, Source},
    tokens::{find, is_among, tokens},
    tool::Tool,
};
use anyhow::{ensure, Result};
use maze_runner::process::Invocation;
use std::{env, fs, path::Path, sync::Arc};

const JAVA: Tool = Tool::new("Java", "JAVA", "java", "-version");
const WATCHER: &str = include_str!("JudgeWatch.java");

/// The name that javac wants for it.
pub fn file_name(source: &Source) -> String {
    let (mut depth, mut is_public) = (0, false);
    for pair in tokens(&source.text).windows(2) {
        depth += pair[0].nesting();
        is_public |= depth == 0 && pair[0].text == "public";
        if is_public && pair[1].is_name() && is_among(pair[0].text, "class interface enum record") {
            return format!("{}.java", pair[1].text);
        }
    }
    "Main.java".into()
}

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
    let Some(main) = main_class(&context.source, &compiled.products, context.judge)? else {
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
        let main = main_class(source, &compiled.products, Some(judge))?;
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

/// Of the classes with a main method: the one that `judge` runs, the one that the file is named
/// after, `Main`, or the public one.
fn main_class(source: &Source, classes: &Path, judge: Option<Judge>) -> Result<Option<String>> {
    // How the method's name and type stand in a class file's constants.
    const SIGNS: [&[u8]; 2] = [b"\x01\x00\x04main", b"([Ljava/lang/String;)V"];
    let mut mains = Vec::new();
    for entry in walkdir::WalkDir::new(classes) {
        let path = entry?.into_path();
        let class = if path.is_dir() { Vec::new() } else { fs::read(&path)? };
        if SIGNS.iter().all(|sign| class.windows(sign.len()).any(|bytes| bytes == *sign)) {
            let name = path.strip_prefix(classes)?.with_extension("");
            mains.push(name.to_string_lossy().replace(['/', '\\'], "."));
        }
    }
    let preferred = [
        judge.filter(|judge| judge.facts().needs_class_main).map(|_| "Main"),
        source.path.file_stem().and_then(|stem| stem.to_str()),
        Some("Main"),
        source.copy_name.strip_suffix(".java"),
    ];
    let rank = |class: &String| (preferred.map(|it| it != class.rsplit('.').next()), class.clone());
    Ok(mains.into_iter().min_by_key(rank))
}
