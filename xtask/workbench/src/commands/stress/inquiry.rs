//! All that follows a failure: it is shrunk, explained and saved.

use super::{reasons, report, search::Search, shrink, Arguments, Find};
use crate::{
    attempt::{Attempt, Examiner},
    counterexample,
    explain::also_found,
    home::Home,
    interrupt::if_possible,
    settings::path_flag,
    trial::ran_out,
};
use anyhow::Result;
use maze_compile::verdict::Examination;
use maze_runner::{
    process::Limits,
    terminal::{argument, say, shown},
};
use std::{
    path::{Path, PathBuf},
    sync::mpsc::{channel, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

/// If shrinking takes longer than this, a cause that is known is shown meanwhile.
const SHORT_WAIT: Duration = Duration::from_secs(3);
/// A program's needs on a small input are within this of what it needs to start.
const SPARE_MEMORY: u64 = 24 << 20;

pub struct Inquiry<'a> {
    pub arguments: &'a Arguments,
    pub home: &'a dyn Home,
    pub examiner: Examiner<'a>,
    pub search: &'a Search,
    /// Names the saved files.
    pub stem: String,
    /// The flags that lead to the same failure.
    pub repeat: String,
}

impl Inquiry<'_> {
    pub fn report(&self, find: &Find) -> Result<()> {
        let Self { examiner, .. } = *self;
        let (problem, found) = (examiner.problem, &find.attempt);
        if found.judgement.calls_freopen {
            say(format_args!(
                "{} on every input: {}",
                found.judgement.verdict, found.judgement.reason
            ));
            return Ok(());
        }
        let short_limits = self.short_limits(found);
        let (shrunk, first) = shrink_and_examine(examiner, find, short_limits);
        let saved = self.save("", &shrunk.failure);
        let (reasons, elsewhere) =
            reasons::find(examiner, &shrunk, (found, first), short_limits.time);

        report::failure(problem, find, &shrunk);
        if !self.arguments.program.is_given() {
            say("This fault is ours: the solver and the oracle disagree.");
        }
        let undrawn = report::input_and_answers(problem, &shrunk.failure, &reasons);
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
        paragraphs.iter().for_each(|text| say(format_args!("\n{text}")));
        report::about_the_inputs(problem, self.search, true);
        self.print_commands(saved.as_deref().ok(), undrawn);
        saved.map(drop)
    }

    /// Limits that the program does not reach on a small input unless it is stuck.
    fn short_limits(&self, found: &Attempt) -> Limits {
        let finished = (!ran_out(found.judgement.verdict)).then(|| found.ample_time());
        let start_up = self.search.start_up;
        let time = start_up.map(|least| least.time).into_iter().chain(finished).min();
        Limits {
            time: self.examiner.referee.program.short_limit().max(time.unwrap_or_default()),
            memory: SPARE_MEMORY + start_up.map_or(SPARE_MEMORY, |least| least.memory),
        }
    }

    fn save(&self, suffix: &str, Attempt { input, answer, .. }: &Attempt) -> Result<PathBuf> {
        let folder = self.arguments.folder(self.home, self.examiner.problem).join("stress");
        counterexample::save(&folder, &format!("{}{suffix}", self.stem), input, Some(answer))
    }

    fn print_commands(&self, saved: Option<&Path>, undrawn: Option<usize>) {
        let Arguments { subject, program, limits, answering, making, save, .. } = self.arguments;
        let (command, subject) = (self.home.command(), subject.flags());
        let judged = program.flags() + &limits.flags() + &answering.comparison_flags();
        say("");
        if let Some(saved) = saved {
            say(format_args!("Saved:   {} and .ans", shown(saved)));
            let file = argument(saved);
            if let Some(case) = undrawn {
                say(format_args!("Draw:    {command} show{subject} {file} --case {case}"));
            }
            // The saved answer is all that `test` needs of a description.
            let listed = if self.examiner.problem.is_listed { &subject[..] } else { "" };
            say(format_args!("Retest:  {command} test{listed}{judged} --cases {file}"));
        }
        let helpers = answering.reference_flag() + &making.flags();
        let (repeat, save) = (&self.repeat, path_flag("save", save.as_ref()));
        say(format_args!("Repeat:  {command} stress{subject}{judged}{helpers}{repeat}{save}"));
    }
}

/// Runs the checked build on the failure as it was found, while that is shrunk.
fn shrink_and_examine(
    examiner: Examiner,
    find: &Find,
    short_limits: Limits,
) -> (shrink::Shrunk, Examination) {
    let (found, started) = (&find.attempt, Instant::now());
    let (is_shrinking, has_shrunk) = channel::<()>();
    thread::scope(|scope| {
        let first = scope.spawn(move || {
            let first = if_possible(examiner.referee.examine(&found.input, &found.judgement));
            let wait = || has_shrunk.recv_timeout(SHORT_WAIT.saturating_sub(started.elapsed()));
            if let Some(cause) =
                first.cause.as_ref().filter(|_| wait() == Err(RecvTimeoutError::Timeout))
            {
                let (place, bytes) = (&find.place, found.input.len());
                say(format_args!("It fails on {place}, of {bytes} bytes, here:\n{}", cause.text));
                say("Looking for a smaller input; Ctrl-C stops that.\n");
            }
            first
        });
        let shrunk = shrink::shrink(examiner, find, short_limits);
        drop(is_shrinking);
        (shrunk, first.join().expect("a panic ends the process"))
    })
}
