//! Java. Judges want `class Main` whatever the file is called, so the copy takes its class's name.

mod six;

use super::{
    built::{Built, Program},
    checked::CheckedBuild,
    recipe::{Reach, Recipe, Reply, PRODUCTS},
    review::{Objection, Review},
    tokens::{find, is_among, text_at, tokens},
    tool::Tool,
    workshop::{has_flag, Workshop},
};
use crate::{
    cause::checks,
    judges::{Judge, Language},
    source::Source,
};
use anyhow::Result;
use maze_runner::process::Invocation;
use std::{env, fs, path::Path, sync::Arc};

const OPTIONS: [&str; 10] = [
    "-J-Duser.language=en",
    "-J-XX:TieredStopAtLevel=1",
    "-nowarn",
    "-proc:none",
    "-encoding",
    "UTF-8",
    // It would search the user's CLASSPATH, for sources too.
    "-cp",
    PRODUCTS,
    "-d",
    PRODUCTS,
];

/// The name that javac wants for it, which is that of its public class.
pub fn file_name(source: &Source) -> String {
    let (tokens, mut depth, mut is_public) = (tokens(&source.text), 0, false);
    for (at, token) in tokens.iter().enumerate() {
        depth += i32::from(token.text == "{") - i32::from(token.text == "}");
        is_public |= depth == 0 && token.text == "public";
        let name = text_at(&tokens, at + 1);
        let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        if is_public && is_name && is_among(token.text, "class interface enum record") {
            return format!("{name}.java");
        }
    }
    "Main.java".into()
}

pub fn build(workshop: &Arc<Workshop>) -> Result<Built> {
    let java = Tool::JAVA.find(&workshop.new_folder()?)?;
    // Java 8 comes first for every judge: later ones took over names such as `_` and `yield`.
    let mut reply = compile(workshop, true, &workshop.flags)?;
    if !reply.is_success && !reply.was_stopped {
        reply = compile(workshop, false, &workshop.flags)?;
    }
    if !reply.is_success {
        return Ok(Err(reply.said.clone()));
    }
    let Some(main) = main_class(workshop, &reply.folder)? else {
        return Ok(Err("no class has a main method".into()));
    };
    let mut command = java.command();
    command.args(["-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"]);
    let is_plain = workshop.judge.is_some_and(|judge| judge.facts().has_plain_java);
    command.args((!is_plain).then_some("-Xss64m")).args(&java.options);
    let start = Invocation { is_java: true, ..(&command).into() };

    let mut invocation = start.clone();
    invocation.arguments.extend(["-cp".into(), reply.folder.clone().into(), (&main).into()]);
    let workshop = workshop.clone();
    let checked = CheckedBuild::new(1, move |_| {
        let watch = workshop.run(&watch_recipe())?;
        let mut watched = start.clone();
        let class_path = env::join_paths([&watch.folder, &reply.folder])?;
        watched.arguments.extend(["-cp".into(), class_path, "JudgeWatch".into(), (&main).into()]);
        Ok(if watch.is_success { Ok(watched) } else { Err(watch.said.clone()) })
    });
    Ok(Ok(Program { invocation, checked: Some(checked), ..Program::default() }))
}

pub fn review(workshop: &Workshop, judge: Judge, review: &mut Review) -> Result<()> {
    let source = &workshop.source;
    let offer = |version: &str| judge.offers(Language::Java).find(|offer| offer.version == version);
    if let Some((line, what)) = offer("6").and_then(|_| six::first_lack(&source.text)) {
        review.refusals.push(Objection::new(source.line(line), &format!("Java 6 has no {what}")));
    }
    let mut reply = compile(workshop, true, &workshop.machine_flags)?;
    if let Some(newer) = offer("21").filter(|_| !reply.is_success) {
        (review.menu, reply) = (newer.name, compile(workshop, false, &workshop.machine_flags)?);
    }
    if !reply.is_success {
        let error = reply.said.lines().find_map(|line| line.split_once(": error: "));
        let (location, message) = error.unwrap_or(("", &reply.said));
        let version = judge.offers(Language::Java).last().map_or("", |offer| offer.version);
        let reason = format!("as Java {version}: {message}");
        review.refusals.push(Objection::new(source.place(location), &reason));
    } else if let Some(main) = main_class(workshop, &reply.folder)?.filter(|main| main != "Main") {
        let phrase = if main.contains('.') { "package".into() } else { format!("class {main}") };
        let place = find(&tokens(&source.text), &phrase).map(|line| source.line(line));
        let reason = format!("its class is {main}, and must be Main, in no package");
        review.refusals.push(Objection::new(place, &reason));
    }
    Ok(())
}

fn compile(workshop: &Workshop, is_as_8: bool, flags: &[String]) -> Result<Arc<Reply>> {
    let mut recipe = workshop.recipe(&OPTIONS, flags, Reach::Nothing);
    // It is pasted into a judge as text, whatever its comments were saved in.
    recipe.files[0].1 = workshop.source.text.clone().into();
    let is_8_anyway = workshop.tool.description.contains("javac 1.");
    if is_as_8 && !is_8_anyway && !has_flag(flags, &["--release", "-source", "--source"]) {
        recipe.add(["--release", "8"]);
    }
    recipe.add([&workshop.copies.main]);
    workshop.run(&recipe)
}

fn watch_recipe() -> Recipe {
    let files = vec![("JudgeWatch.java".into(), checks::WATCH_JAVA.into())];
    let mut recipe = Recipe { arguments: Vec::new(), files, reach: Reach::Nothing };
    recipe.add(OPTIONS.into_iter().chain(["-source", "8", "-target", "8", "JudgeWatch.java"]));
    recipe
}

/// Of those with a main method: `Main`, or else the public one.
fn main_class(workshop: &Workshop, classes: &Path) -> Result<Option<String>> {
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
    let public = workshop.source.copy_name.trim_end_matches(".java");
    let rank =
        |class: &String| (class != "Main", class.rsplit('.').next() != Some(public), class.clone());
    Ok(mains.into_iter().min_by_key(rank))
}
