//! Compiles one source file as a judge would, into a temporary folder.

use super::{
    built::{Built, Program},
    c, java, pascal, python, rust,
    workshop::{Options, Workshop},
};
use crate::{
    judges::Language,
    source::Source,
    terminal::{progress, shown},
};
use anyhow::{Context, Result};
use std::path::Path;
use tempfile::TempDir;

/// Compiles a generator, a reference, a checker or a validator, in whatever dialect it needs.
pub fn compile_helper(file: &Path) -> Result<Built> {
    Ok(compile_for(file, &Options::default())?.map(|mut helper| {
        helper.checked = None;
        helper.use_large_stack();
        helper
    }))
}

pub fn compile_for(file: &Path, options: &Options) -> Result<Built> {
    let (source, name) = (Source::read(file)?, shown(file));
    let language = Language::of_file(file).with_context(|| {
        format!("{name} is not .c, .cpp, .java, .pas, .py or .rs; build it yourself and give --cmd")
    })?;
    let (folder, _progress) = (TempDir::new()?, progress(format!("compiling {name}")));
    let workshop = Workshop { source: &source, language, options, folder: folder.path() };
    let built = match language {
        Language::C | Language::Cpp => c::build(&workshop)?,
        Language::Java => java::build(&workshop)?,
        Language::Pascal => pascal::build(&workshop)?,
        Language::Python => python::build(&workshop)?,
        Language::Rust => rust::build(&workshop)?,
    };
    let mut program = match built {
        Ok(program) => program,
        Err(said) => {
            let is_wide = source.text.matches('\0').count() > source.text.len() / 4;
            let advice = if is_wide { "it is saved as UTF-16; save it as UTF-8\n" } else { "" };
            let said = said.replace(&*source.path.to_string_lossy(), &shown(&source.path));
            return Ok(Err(format!("{advice}{said}")));
        }
    };
    if options.judge.is_some_and(|judge| judge.menu_name(language).is_none()) {
        program.warnings.extend(workshop.refusal(&format!("it is in {language}")));
    }
    let (judge, language) = (options.judge, Some(language));
    Ok(Ok(Program { judge, language, source: Some(source), _folder: Some(folder), ..program }))
}
