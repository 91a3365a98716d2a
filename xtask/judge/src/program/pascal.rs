//! Pascal, in Free Pascal's own dialect or else in Delphi's.

use super::{
    built::{Built, Program},
    checked::CheckedBuild,
    tool::{attempt, Tool},
    workshop::Workshop,
};
use crate::terminal::clipped;
use anyhow::Result;
use std::{ffi::OsString, process::Command};

pub fn build(workshop: &Workshop) -> Result<Built> {
    let fpc = Tool::PASCAL.find()?;
    let command = |dialect: &str, checks: &[&str], name: &str| {
        let joined = |option: &str, path: &std::path::Path| {
            [option.as_ref(), path.as_os_str()].into_iter().collect::<OsString>()
        };
        let mut command = fpc.command();
        command.args([dialect, "-O2", "-Sgic", "-dONLINE_JUDGE", "-l-", "-v0ew"]);
        command.args(workshop.users_flags(&fpc)).args(checks);
        command.args([joined("-FE", workshop.folder), joined("-o", &workshop.executable(name))]);
        command.arg(&workshop.source.path);
        command
    };
    let mut first_errors = None;
    for dialect in ["-Mfpc", "-Mdelphi"] {
        let reply = attempt(&(&command(dialect, &[], "solution")).into())?;
        if reply.is_success {
            let mut program = Program::running(&Command::new(workshop.executable("solution")));
            if first_errors.is_some() {
                program.warnings.extend(workshop.refusal("it needs {$mode delphi}"));
            }
            program.suspicions =
                reply.said.lines().filter_map(|line| suspicion(workshop, line)).take(3).collect();
            program.checked = Some(CheckedBuild::new(
                &[&command(dialect, &crate::cause::checks::PASCAL, "checked")],
                &Command::new(workshop.executable("checked")),
            ));
            return Ok(Ok(program));
        }
        first_errors.get_or_insert(reply.said);
        if reply.was_stopped {
            break;
        }
    }
    Ok(Err(first_errors.unwrap_or_default()))
}

/// Reads `a.pas(2,22) Warning: ...`. Globals start as zero, so only a local's value is in doubt.
fn suspicion(workshop: &Workshop, line: &str) -> Option<String> {
    let (location, message) = line.split_once(") Warning: ")?;
    let number = location.rsplit_once('(')?.1.split(',').next()?.parse().ok()?;
    let is_telling = ["Local variable", "Function result", "ange check"]
        .iter()
        .any(|sign| message.contains(sign));
    is_telling
        .then(|| workshop.source.line(number).saying(&format!("warning: {}", clipped(message))))
}
