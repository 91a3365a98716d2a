//! Gives a problem the abilities that its settings name.

use super::{Generator, Oracle, Problem};
use crate::{
    checker::CheckerProgram,
    comparison::Comparison,
    helper::{Helper, HelperKind},
    interrupt,
    package::{self, is_output_validator},
    settings::Settings,
};
use anyhow::{ensure, Context, Result};
use maze_runner::{difference::Spacing, terminal::shown};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
    thread,
};

impl Problem {
    /// Compiles the user's helpers side by side while `meanwhile` runs, and lets each supply its ability.
    pub fn equip<T>(&mut self, meanwhile: impl FnOnce() -> Result<T>) -> Result<T> {
        interrupt::catch()?;
        let Settings { answering, making, .. } = &self.settings;
        ensure!(
            self.oracle.is_none() || answering.reference.is_none(),
            "{} has an oracle of its own, so it takes no --reference",
            self.name
        );
        self.comparison = self.comparison.clone().loosened(answering)?;
        self.comparison.has_presentation_errors =
            self.judge.is_none_or(|judge| judge.spacing() == Spacing::Exact);
        let limits = self.limits;
        let files = [
            (HelperKind::Generator, &making.generator),
            (HelperKind::Reference, &answering.reference),
            (HelperKind::Checker, &answering.checker),
            (HelperKind::Validator, &making.validator),
        ];
        let (done, [generator, reference, checker, validator]) = thread::scope(|scope| {
            let start = |(kind, file): (_, &Option<PathBuf>)| {
                let file = file.clone()?;
                Some(scope.spawn(move || Helper::compile(kind, &file, limits)))
            };
            let jobs = files.map(start);
            let done = meanwhile();
            (done, jobs.map(|job| job.map(|job| job.join().expect("a panic ends the process"))))
        });
        self.generator = generator.map(|program| Generator::new(program?, making)).transpose()?;
        if let Some(reference) = reference {
            self.oracle = Some(Oracle::Reference(Box::new(reference?)));
        }
        let is_icpc = answering.checker.as_deref().is_some_and(is_output_validator);
        self.comparison.checker = checker.transpose()?.map(|program| CheckerProgram {
            program: Arc::new(program),
            icpc_arguments: is_icpc.then(Vec::new),
            must_accept_answers: false,
        });
        self.validator = validator.transpose()?;
        done
    }

    /// How the output for the test in this file is checked. A package may say so group by group.
    pub fn comparison_for(&self, input: &Path) -> Result<Comparison> {
        let mut comparison = self.comparison.clone();
        let Some(package) = &self.package else { return Ok(comparison) };
        let mut arguments = package.arguments(input)?;
        if let Some(checker) = &mut comparison.checker {
            checker.icpc_arguments = checker.icpc_arguments.take().and(Some(arguments));
            return Ok(comparison);
        }
        // The flags have replaced the validator, which may have had arguments of its own.
        if package.settings.answering.checker.is_some() && package::leniency(&arguments).is_err() {
            arguments.clear();
        }
        comparison.leniency = package::leniency(&arguments)
            .with_context(|| format!("{} is not a valid package", shown(&package.root)))?;
        if let (Some(judge), None) = (self.judge, comparison.leniency.tolerance) {
            comparison.leniency.spacing = judge.spacing();
        }
        comparison.loosened(&self.settings.answering)
    }
}
