//! All that follows a failure: it is shrunk, explained and saved.

use super::{
    arguments::Arguments,
    reasons, report,
    search::{Coverage, Find},
    shrink::{short_limits, shrink, Shrunk},
    summary,
};
use crate::{
    attempt::{Attempt, Examiner},
    counterexample,
    explain::also_found,
    home::Home,
    interrupt::if_possible,
};
use anyhow::Result;
use maze_compile::verdict::Examination;
use maze_runner::{
    process::Limits,
    terminal::{argument, say, shown},
};
use std::{
    path::PathBuf,
    sync::mpsc::{channel, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

/// If shrinking takes longer than this, a cause that is known is shown meanwhile.
const SHORT_WAIT: Duration = Duration::from_secs(3);
const SHRINK_TIME: Duration = Duration::from_secs(30);

pub struct FailureReport<'a> {
    pub arguments: &'a Arguments,
    pub home: &'a dyn Home,
    pub examiner: Examiner<'a>,
    pub coverage: &'a Coverage,
    /// Names the saved files.
    pub stem: String,
    /// The flags that lead to the same failure.
    pub repeat: String,
}

impl FailureReport<'_> {
    pub fn print(&self, find: &Find) -> Result<()> {
        let Self { examiner, .. } = *self;
        let (problem, found) = (examiner.problem, &find.attempt);
        if found.test.known_answer().is_some_and(<[u8]>::is_empty) {
            problem.ensure_answers_are_printed([])?;
        }
        if found.judgement.calls_freopen {
            say(format_args!(
                "{} on every input: {}",
                found.judgement.verdict, found.judgement.reason
            ));
            return Ok(());
        }
        let short_limits = short_limits(examiner, self.coverage, found);
        let passed = self.coverage.passed.inputs();
        let (shrunk, first) = shrink_and_examine(examiner, find, short_limits, &passed);
        let failure = &shrunk.best.attempt;
        let saved = self.save("", failure);
        let (reasons, elsewhere) =
            reasons::find(examiner, &shrunk, (found, first), &passed, short_limits.time);

        report::headline(problem, found, &shrunk);
        if !self.arguments.program.is_given() && problem.lab.is_some() {
            say("This fault is ours: the solver and the oracle disagree.");
        }
        let undrawn = report::input_and_answers(problem, failure, &reasons);
        let mut paragraphs = reasons.shown;
        paragraphs.extend(also_found(reasons.also_found));
        if !elsewhere.is_empty() {
            let file = self.save("-before-shrinking", found);
            let file = file.map_or_else(|error| format!("{error:#}"), |file| shown(&file));
            paragraphs.push(format!(
                "Also found, not on this input but on another ({file}):\n{}",
                elsewhere.join("\n")
            ));
        }
        paragraphs.extend(summary::skipped(self.coverage));
        if !problem.inputs_are_legal {
            let doubt = "Check the input against the statement: a right program may fail on one that breaks a rule.";
            paragraphs.push(doubt.into());
        }
        paragraphs.iter().for_each(|text| say(format_args!("\n{text}")));
        say("");
        report::generator_command(problem, &shrunk.best);
        self.print_commands(&saved, undrawn);
        saved.map(drop)
    }

    fn save(&self, suffix: &str, attempt: &Attempt) -> Result<PathBuf> {
        let folder = self.arguments.folder(self.home, self.examiner.problem).join("stress");
        let stem = format!("{}{suffix}", self.stem);
        counterexample::save(&folder, &stem, &attempt.test.input, attempt.test.known_answer())
    }

    fn print_commands(&self, saved: &Result<PathBuf>, undrawn: Option<usize>) {
        let Self { arguments, home, examiner, .. } = *self;
        let (command, subject) = (home.command(), arguments.subject.flags());
        if let Ok(file) = saved {
            say(counterexample::line(saved));
            let file = argument(file);
            if let Some(case) = undrawn {
                say(format_args!("Draw:    {command} show{subject} {file} --case {case}"));
            }
            // The saved answer is all that `test` needs of a description.
            let listed = if examiner.problem.is_listed { &subject[..] } else { "" };
            let judged = arguments.judging_flags();
            say(format_args!("Retest:  {command} test{listed}{judged} --cases {file}"));
        }
        say(format_args!("Repeat:  {}{}", arguments.command(home, None), self.repeat));
    }
}

/// Runs the checked build on the failure as it was found, while that is shrunk.
fn shrink_and_examine(
    examiner: Examiner,
    find: &Find,
    short_limits: Limits,
    passed: &[&[u8]],
) -> (Shrunk, Examination) {
    let (found, started) = (&find.attempt, Instant::now());
    let (is_shrinking, has_shrunk) = channel::<()>();
    thread::scope(|scope| {
        let first = scope.spawn(move || {
            let first = if_possible(examiner.referee.find_cause(
                &found.test.input,
                &found.judgement,
                passed,
            ));
            let wait = || has_shrunk.recv_timeout(SHORT_WAIT.saturating_sub(started.elapsed()));
            if let Some(cause) =
                first.cause.as_ref().filter(|_| wait() == Err(RecvTimeoutError::Timeout))
            {
                let (place, bytes) = (&find.place, found.test.input.len());
                say(format_args!("It fails on {place}, of {bytes} bytes, here:\n{}", cause.text));
                say("Looking for a smaller input; Ctrl-C stops that.\n");
            }
            first
        });
        let shrunk = shrink(examiner, examiner.problem.series(), find, short_limits, SHRINK_TIME);
        drop(is_shrinking);
        (shrunk, first.join().expect("a panic ends the process"))
    })
}
