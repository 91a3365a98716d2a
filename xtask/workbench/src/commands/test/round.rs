//! Runs one program on the tests of one problem.

use crate::{
    attempt::{Attempt, Examiner},
    explain::{likely_mistakes, Batch},
    failures::Failure,
    findings::Passed,
    problem::Oracle,
    scoreboard::Scoreboard,
    trial::{ran_out, ran_to_its_end, Duty, Entry, Plan, Rules, Test},
};
use anyhow::Result;
use maze_compile::{
    progress,
    verdict::{Judgement, Referee},
};
use maze_runner::{process::Ending, terminal::printable, Verdict};
use std::time::Instant;

/// After this many time limits have been waited out, the rest of the tests would most likely take as
/// long to say the same.
const MOST_TIME_OUTS: usize = 2;

pub struct Round<'a> {
    board: &'a mut Scoreboard,
    /// Names the program in the table.
    label: &'a str,
    rules: Rules<'a>,
    referee: Referee<'a>,
    time_outs: usize,
    batch: Batch,
    /// Of the failures that a mistake could explain quickly.
    smallest_failure: Option<Attempt>,
    pub passed: Passed,
    pub has_failed: bool,
    pub fails_the_sample: bool,
}

impl<'a> Round<'a> {
    pub fn new(
        board: &'a mut Scoreboard,
        label: &'a str,
        rules: Rules<'a>,
        referee: Referee<'a>,
    ) -> Self {
        Self {
            board,
            label,
            rules,
            referee,
            time_outs: 0,
            batch: Batch::default(),
            smallest_failure: None,
            passed: Passed::default(),
            has_failed: false,
            fails_the_sample: false,
        }
    }

    /// The entries come suite by suite.
    pub fn run(&mut self, entries: &[Entry]) -> Result<()> {
        let progress = progress(self.label);
        for &entry in entries {
            let (name, row) = (entry.name(), (self.label, entry.suite()));
            let is_for_refusing = matches!(entry, Entry::Case(case) if case.must_be_refused);
            if self.time_outs >= MOST_TIME_OUTS
                && !(is_for_refusing && self.rules.duty == Duty::Statement)
            {
                self.board.not_run.push(name);
                continue;
            }
            progress.set_message(name.clone());
            match self.rules.plan(entry) {
                Ok(Plan::Run(test)) => {
                    if self.judge(entries, entry, name, test)?.is_whatever_the_input {
                        break;
                    }
                }
                Ok(Plan::Skip(reason)) => self.board.skipped.push(format!("{name}: {reason}")),
                Ok(Plan::Abandon(error)) => return Err(error.context(name)),
                Err(error) => {
                    let reason = printable(&format!("{error:#}"));
                    self.board.add_unrun(row, Verdict::BadCase, &name, &reason);
                }
            }
        }
        Ok(())
    }

    fn judge(
        &mut self,
        all: &[Entry],
        entry: Entry,
        name: String,
        test: Test,
    ) -> Result<Judgement> {
        let (problem, row, started) =
            (self.rules.problem, (self.label, entry.suite()), Instant::now());
        let judgement = test.judge(self.referee)?;
        let wait = started.elapsed();
        let is_right = judgement.verdict == Verdict::Accepted;
        if !is_right && test.answer.as_ref().is_some_and(Vec::is_empty) {
            problem.ensure_answers_are_printed(all.iter().filter_map(|entry| match entry {
                Entry::Case(case) => Some(problem.tidy(&case.read_input().ok()?).ok()?.input),
                Entry::Largest(_) => None,
            }))?;
        }
        self.board.tidied.extend(test.was_tidied.then(|| name.clone()));
        self.board.unanswered.extend(test.was_unanswered.then(|| name.clone()));
        if let Some(file) = &test.wrong_file {
            let oracle = problem.oracle.as_ref().map_or("", Oracle::name);
            let reason = format!(
                "{oracle} contradicts this answer file, so it judged {name} itself. \
                 If a program wrote the file, delete it."
            );
            self.board.add_unrun(row, Verdict::BadCase, file, &reason);
        }
        if let Some(file) =
            test.empty_file.as_ref().filter(|_| !is_right && ran_to_its_end(judgement.verdict))
        {
            self.board
                .skipped
                .push(format!("{name}: its answer, {file}, is empty; an .ans would count even so"));
            return Ok(judgement);
        }
        let excuse = (!is_right).then(|| self.rules.excuse(&test, &judgement)).flatten();
        let is_excused = excuse.is_some();
        if !is_right {
            let failures =
                if is_excused { &mut self.board.excused } else { &mut self.board.failed };
            let (label, name) = (self.label, &name[..]);
            let failure = Failure { label, name, test: &test, judgement: &judgement, excuse };
            failures.add(problem, self.referee, failure);
        }
        if is_excused {
            return Ok(judgement);
        }
        self.board.score(row, judgement.verdict, judgement.usage);
        if judgement.verdict == Verdict::TimeLimit {
            // A program that waits is given twice the limit.
            let has_waited = judgement.ending == Ending::OutOfTime
                && judgement.usage.time < self.referee.limits.time / 2;
            self.time_outs += if has_waited { 2 } else { 1 };
        }
        self.has_failed |= !is_right;
        if self.rules.duty != Duty::Statement || test.breach.is_some() {
            return Ok(judgement);
        }
        let answer = test.answer.clone().unwrap_or_default();
        self.batch.add(problem, &test.input, &answer, &judgement);
        if is_right {
            self.passed.add(name, test);
            return Ok(judgement);
        }
        self.fails_the_sample |=
            !self.rules.are_users_files && matches!(entry, Entry::Case(case) if case.is_sample());
        let is_smaller = |known: &Attempt| test.input.len() < known.input.len();
        let is_quick = !ran_out(judgement.verdict) && !judgement.is_whatever_the_input;
        if is_quick && self.smallest_failure.as_ref().is_none_or(is_smaller) {
            let judgement = judgement.clone();
            self.smallest_failure = Some(Attempt { input: test.input, answer, judgement, wait });
        }
        Ok(judgement)
    }

    pub fn likely_mistakes(&self) -> Vec<String> {
        let Some(failure) = &self.smallest_failure else { return Vec::new() };
        let examiner = Examiner { problem: self.rules.problem, referee: self.referee };
        let short_limit = self.referee.program.short_limit().max(failure.ample_time());
        likely_mistakes(examiner, failure, short_limit)
    }

    pub fn patterns(&self) -> Vec<String> {
        self.batch.patterns()
    }
}
