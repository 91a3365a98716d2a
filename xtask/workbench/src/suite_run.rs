//! The one loop that runs a program on a problem's tests. Its callers decide what to report.

use crate::{
    attempt::{Attempt, Examiner},
    home::InputScope,
    trial::{Origin, Preparation, Rules, Test},
};
use anyhow::Result;
use maze_compile::{
    progress,
    verdict::{Judgement, Referee},
};
use maze_runner::{process::Ending, suite::Case, terminal::printable, Verdict};

/// After this many time limits have been waited out, the rest of the tests would most likely take as
/// long to say the same.
const MOST_TIME_OUTS: usize = 2;

/// What became of one test.
pub enum Step {
    Ran(Box<Attempt>, Grade),
    /// Each with the reason.
    Skipped(String),
    Broken(String),
    /// It came after the last time-out that was waited for.
    NotRun,
}

pub enum Grade {
    Passed,
    Failed,
    /// It failed, but the input breaks this rule of the statement.
    Excused(String),
    /// It ended well, but nothing can check its output.
    Unchecked,
}

/// Runs each test when the iterator comes to it. An error is a helper's fault or the machine's.
pub fn run_suite<'a>(
    rules: Rules<'a>,
    referee: Referee<'a>,
    cases: &'a [Case],
    with_largest: bool,
) -> impl Iterator<Item = Result<(Origin<'a>, Step)>> + 'a {
    let format = rules.problem.format().filter(|_| with_largest);
    let families = format.into_iter().flat_map(|format| format.families());
    let origins = cases.iter().map(Origin::Case).chain(families.map(|it| Origin::Largest(it.name)));
    let (progress, mut time_outs) = (progress("running"), 0);
    origins.map(move |origin| {
        let is_for_refusing = matches!(origin, Origin::Case(case) if case.must_be_refused);
        if time_outs >= MOST_TIME_OUTS && !(is_for_refusing && rules.scope == InputScope::Statement)
        {
            return Ok((origin, Step::NotRun));
        }
        progress.set_message(origin.name());
        let step = match rules.prepare(origin) {
            Ok(Preparation::Ready(test)) => run_test(rules, referee, *test, cases)?,
            Ok(Preparation::Skip(reason)) => Step::Skipped(reason),
            Ok(Preparation::Abandon(error)) => return Err(error.context(origin.name())),
            Err(error) => Step::Broken(printable(&format!("{error:#}"))),
        };
        if let Step::Ran(run, Grade::Failed) = &step {
            let Judgement { verdict, ending, usage, .. } = &run.judgement;
            // A program that waits is given twice the limit.
            let has_waited = *ending == Ending::OutOfTime && usage.time < referee.limits.time / 2;
            time_outs += usize::from(*verdict == Verdict::TimeLimit) + usize::from(has_waited);
        }
        Ok((origin, step))
    })
}

fn run_test(rules: Rules, referee: Referee, test: Test, cases: &[Case]) -> Result<Step> {
    let problem = rules.problem;
    let run = Examiner { problem, referee }.run(test)?;
    let Attempt { test, judgement, .. } = &run;
    let grade = if judgement.verdict != Verdict::Accepted {
        if test.known_answer().is_some_and(<[u8]>::is_empty) {
            let input = |case: &Case| Some(problem.tidy(&case.read_input().ok()?).ok()?.input);
            problem.ensure_answers_are_printed(cases.iter().filter_map(input))?;
        }
        rules.excuse(test, judgement).map_or(Grade::Failed, Grade::Excused)
    } else if test.confirms(&judgement.output) {
        Grade::Passed
    } else {
        Grade::Unchecked
    };
    Ok(Step::Ran(run.into(), grade))
}
