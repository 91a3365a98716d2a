//! Runs programs on tests, and gathers the results into one report.

use super::summary::Summary;
use crate::{
    attempt::{Attempt, Examiner},
    counterexample,
    explain::{also_found, likely_mistakes, Batch},
    failures::{Failure, Failures},
    findings::{meanwhile, save_unseen, Passed},
    home::{Entrant, Home, InputScope},
    problem::Problem,
    suite_run::{run_suite, Grade, Step},
    trial::{ran_out, Origin, Rules},
};
use anyhow::Result;
use maze_compile::{program::Program, verdict::Referee};
use maze_runner::{suite::Found, terminal::excerpt, Verdict};
use std::path::PathBuf;

pub struct Session<'a> {
    pub home: &'a dyn Home,
    pub summary: Summary,
    /// What to run to learn more of a failure.
    pub stress_command: Option<String>,
    /// Whether to say which of the problem's judges would take the program.
    pub names_hosts: bool,
}

/// What one program's runs have shown so far.
#[derive(Default)]
struct Evidence {
    passed: Passed,
    failures: Failures,
    excused: Failures,
    batch: Batch,
    /// Of the failures that a mistake could explain quickly.
    smallest_failure: Option<Attempt>,
    /// Whether any failed, and whether any did so because of its input.
    has_failed: bool,
    depends_on_input: bool,
}

impl Session<'_> {
    pub fn judge(&mut self, problem: &Problem, entrants: &[Entrant], found: &Found) -> Result<()> {
        self.summary.note_files(problem, found);
        for &Entrant { ref built, scope } in entrants {
            let method = if scope == InputScope::Textbook { " (textbook)" } else { "" };
            let label = format!("{}{method}", problem.name);
            let refusals = match built {
                Ok(program) => program.refusals().join("\n"),
                Err(said) => format!("it does not compile\n{}", excerpt(said, 20)),
            };
            if !refusals.is_empty() {
                self.summary.fail_unrun((&label, "-"), Verdict::CompileError, &label, &refusals);
            }
            let Ok(program) = built else { continue };
            let rules = Rules { problem, scope, are_users_files: self.summary.are_users_files };
            let hosts = if self.names_hosts { &problem.hosts[..] } else { &[] };
            let (judged, places) =
                meanwhile(program, hosts, || self.judge_program(&label, rules, program, found));
            self.summary.last_lines.findings.extend(program.findings());
            self.summary.last_lines.places.extend(places);
            judged?;
        }
        Ok(())
    }

    fn judge_program(
        &mut self,
        label: &str,
        rules: Rules,
        program: &Program,
        found: &Found,
    ) -> Result<()> {
        let (problem, mut evidence) = (rules.problem, Evidence::default());
        let folder = self.home.counterexamples().join(&problem.name);
        let round = Round { rules, referee: problem.referee(program), folder };
        let with_largest = rules.scope == InputScope::Statement && !rules.are_users_files;
        let mut judged = Ok(());
        for result in run_suite(rules, round.referee, &found.cases, with_largest) {
            let Ok((origin, step)) = result.map_err(|error| judged = Err(error)) else { break };
            self.summary.record(problem, label, origin, &step);
            let Step::Ran(run, grade) = step else { continue };
            let calls_freopen = run.judgement.calls_freopen;
            round.add(&mut evidence, origin, run, grade);
            if calls_freopen {
                break;
            }
        }

        let Evidence { passed, failures, excused, has_failed, .. } = evidence;
        let (summary, passing) = (&mut self.summary, passed.inputs());
        let reports = [failures, excused].map(|all| all.reports(|it| round.explain(it, &passing)));
        let has_reports = reports.iter().any(|reports| !reports.is_empty());
        summary.reports.extend(reports.concat());
        let mistakes = evidence.smallest_failure.filter(|_| judged.is_ok()).map(|failure| {
            let short_limit = program.short_limit().max(failure.ample_time());
            likely_mistakes(Examiner { problem, referee: round.referee }, &failure, short_limit)
        });
        let mistakes = mistakes.filter(|mistakes| !mistakes.is_empty());
        let advice = self
            .stress_command
            .as_ref()
            .filter(|_| evidence.depends_on_input && mistakes.is_none());
        summary.reasons.extend(mistakes.unwrap_or_else(|| evidence.batch.patterns()));
        if has_reports {
            summary.reasons.extend(also_found(program.remarks()));
        }
        summary.reasons.extend(advice.map(|command| {
            format!("For a small failing input and the likely mistake:\n  {command}")
        }));
        if judged.is_ok() && !has_failed {
            summary.last_lines.findings.extend(passed.findings(round.referee, &round.folder));
        }
        judged
    }
}

/// One program on the tests of one problem.
struct Round<'a> {
    rules: Rules<'a>,
    referee: Referee<'a>,
    /// Where a failing input that is in no file is saved.
    folder: PathBuf,
}

impl Round<'_> {
    fn add(&self, evidence: &mut Evidence, origin: Origin, run: Box<Attempt>, grade: Grade) {
        let Attempt { test, judgement, .. } = &*run;
        let is_evidence = self.rules.scope == InputScope::Statement && test.breach.is_none();
        if is_evidence {
            evidence.batch.add(self.rules.problem, &run);
        }
        let (failures, excuse) = match grade {
            Grade::Passed if is_evidence => return evidence.passed.add(origin.name(), run.test),
            Grade::Passed | Grade::Unchecked => return,
            Grade::Excused(rule) => (&mut evidence.excused, Some(rule)),
            Grade::Failed => {
                evidence.has_failed = true;
                evidence.depends_on_input |= !judgement.calls_freopen;
                let is_smaller = |known: &Attempt| test.input.len() < known.test.input.len();
                let is_quick = !ran_out(judgement.verdict) && !judgement.calls_freopen;
                let has_mistakes = is_evidence && self.rules.problem.format().is_some();
                if has_mistakes
                    && is_quick
                    && evidence.smallest_failure.as_ref().is_none_or(is_smaller)
                {
                    evidence.smallest_failure = Some((*run).clone());
                }
                (&mut evidence.failures, None)
            }
        };
        let explain = |failure: &Failure| self.explain(failure, &evidence.passed.inputs());
        failures.add(Failure { name: origin.name(), run, excuse }, explain);
    }

    fn explain(&self, failure: &Failure, passing: &[&[u8]]) -> Vec<String> {
        let mut lines = failure.lines(self.rules.problem, self.referee, passing);
        let Attempt { test, judgement, .. } = &*failure.run;
        if self.rules.scope == InputScope::Textbook {
            lines.push("That was with --method textbook.".into());
        }
        if test.is_unseen && !judgement.calls_freopen && failure.excuse.is_none() {
            lines.push(counterexample::line(&save_unseen(&self.folder, &failure.name, test)));
        }
        lines
    }
}
