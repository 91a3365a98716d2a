//! Rust, in the judge's edition or else the other recent one.

use super::{
    built::{Built, Program},
    tool::{attempt, Tool},
    workshop::{has_flag, Workshop},
};
use anyhow::Result;
use std::process::Command;

pub fn build(workshop: &Workshop) -> Result<Built> {
    let (rustc, executable) = (Tool::RUST.find()?, workshop.executable("solution"));
    let (flags, wanted) = (workshop.users_flags(&rustc), workshop.judges_standard());
    let editions = match wanted {
        _ if has_flag(&flags, &["--edition"]) => &[None][..],
        Some("Rust 2024") => &[Some("--edition=2024"), Some("--edition=2021")],
        _ => &[Some("--edition=2021"), Some("--edition=2024")],
    };
    let mut first_errors = None;
    for edition in editions {
        let mut command = rustc.command();
        // Warnings are left out so that they cannot bury the errors.
        command.args(["-Copt-level=3", "-Awarnings", "--crate-name=solution"]).args(edition);
        command.args(&flags).arg(&workshop.source.path).arg("-o").arg(&executable);
        let reply = attempt(&(&command).into())?;
        if reply.is_success {
            let mut program = Program::running(&Command::new(executable));
            if let (Some(wanted), Some(_)) = (wanted, first_errors) {
                program
                    .warnings
                    .extend(workshop.refusal(&format!("it does not compile as {wanted}")));
            }
            return Ok(Ok(program));
        }
        first_errors.get_or_insert(reply.said);
        if reply.was_stopped {
            break;
        }
    }
    Ok(Err(first_errors.unwrap_or_default()))
}
