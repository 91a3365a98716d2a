//! Java. Judges want `class Main` whatever the file is called, so a copy is compiled.

use super::{
    built::{Built, Program},
    tool::{attempt, Reply, Tool},
    workshop::{has_flag, Workshop},
};
use crate::terminal::printable;
use anyhow::Result;
use std::{fs, path::Path};

pub fn build(workshop: &Workshop) -> Result<Built> {
    let (javac, java) = (Tool::JAVAC.find()?, Tool::JAVA.find()?);
    let (flags, classes) = (workshop.users_flags(&javac), workshop.folder.join("classes"));
    fs::create_dir(&classes)?;
    let mut name = String::from("Main.java");
    let mut compile = |release: &[&str]| -> Result<Reply> {
        loop {
            let copy = workshop.folder.join(&name);
            fs::write(&copy, &workshop.source.text)?;
            let mut command = javac.command();
            command.args([
                "-J-Duser.language=en",
                "-J-XX:TieredStopAtLevel=1",
                "-nowarn",
                "-encoding",
                "UTF-8",
            ]);
            command.args(release).args(&flags).arg("-d").arg(&classes).arg(&copy);
            let mut reply = attempt(&(&command).into())?;
            match name_wanted(&reply.said) {
                Some(wanted) if name == "Main.java" && wanted != name => name = wanted.into(),
                _ => {
                    let original = workshop.source.path.to_string_lossy();
                    reply.said = reply.said.replace(&*copy.to_string_lossy(), &original);
                    return Ok(reply);
                }
            }
        }
    };
    // Java 8 comes first for every judge: later ones took over names such as `_` and `yield`.
    let is_chosen = has_flag(&flags, &["--release", "-source", "--source"]);
    let old = compile(if is_chosen { &[] } else { &["--release", "8"] })?;
    let mut warnings = Vec::new();
    if !old.is_success {
        let new =
            if is_chosen || old.was_stopped { return Ok(Err(old.said)) } else { compile(&[])? };
        if !new.is_success {
            return Ok(Err(new.said));
        }
        // A compiler that has no --release complains of that, and not of the program.
        warnings.extend(workshop.too_new().filter(|_| old.said.contains(": error: ")));
    }
    let mut mains = Vec::new();
    classes_with_main(&classes, "", &mut mains)?;
    let public = name.trim_end_matches(".java");
    let rank =
        |class: &String| (class != "Main", class.rsplit('.').next() != Some(public), class.clone());
    let Some(main) = mains.into_iter().min_by_key(rank) else {
        return Ok(Err("no class has a main method".into()));
    };
    if main != "Main" {
        let reason = format!("its class is {}, and must be Main, in no package", printable(&main));
        warnings.extend(workshop.refusal(&reason));
    }
    let mut command = java.command();
    command.args(["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m", "-DONLINE_JUDGE=true"]);
    command.args(&java.options).arg("-cp").arg(classes).arg(main);
    let mut program = Program { warnings, alias: Some(name), ..Program::running(&command) };
    program.invocation.is_java = true;
    Ok(Ok(program))
}

/// The file name that javac asks for, which is that of the public class.
fn name_wanted(said: &str) -> Option<&str> {
    let (_, rest) = said.split_once("should be declared in a file named ")?;
    Path::new(rest.lines().next()?).file_name()?.to_str()
}

fn classes_with_main(folder: &Path, package: &str, found: &mut Vec<String>) -> Result<()> {
    // How the method's name and type stand in a class file's constants.
    const SIGNS: [&[u8]; 2] = [b"\x01\x00\x04main", b"([Ljava/lang/String;)V"];
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        if path.is_dir() {
            classes_with_main(&path, &format!("{name}."), found)?;
            continue;
        }
        let class = fs::read(&path)?;
        if SIGNS.iter().all(|sign| class.windows(sign.len()).any(|bytes| bytes == *sign)) {
            found.push(name);
        }
    }
    Ok(())
}
