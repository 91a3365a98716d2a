//! Runs an extracted solver on its crate's tests, as `test` would judge them.

use crate::{
    home::{Home, InputScope},
    listing::Listing,
    problem::Problem,
    settings::{Making, Settings},
    suite_run::{run_suite, Grade, Step},
    trial::{Origin, Rules},
};
use anyhow::{bail, Result};
use maze_compile::program::Program;
use maze_runner::{
    process::{Limits, Usage},
    suite::Case,
};

/// What a program has passed.
#[derive(Default)]
pub struct Verified {
    /// The cases of the suites, and those of them that have an answer.
    pub cases: usize,
    pub answered: usize,
    /// The most that a lab's largest cases took, if there is a lab.
    pub largest: Option<Usage>,
    /// Why the lab was not used.
    pub lab_fault: Option<String>,
}

/// Gives `program` each of `cases` as it was saved, and then the largest case of each of the lab's
/// families. The crate's keys decide how outputs are checked. The first failure is the error.
pub fn verify(
    home: &dyn Home,
    listing: &Listing,
    program: &Program,
    limits: Limits,
    cases: &[Case],
) -> Result<Verified> {
    let mut problem = Problem::listed(home, listing, None, Settings::default())?;
    (problem.limits, problem.settings.making) = (limits, Making::default());
    problem.equip(|| Ok(()))?;
    let rules = Rules { problem: &problem, scope: InputScope::Everything, are_users_files: false };
    let mut verified = Verified { lab_fault: problem.lab_fault.clone(), ..Verified::default() };
    for result in run_suite(rules, problem.referee(program), cases, true) {
        let (origin, step) = result?;
        let run = match step {
            Step::Ran(run, Grade::Passed) => run,
            Step::Ran(run, _) => {
                let failure = format!("{}: {}", run.judgement.verdict, run.judgement.reason);
                bail!("on {}\n{}", origin.name(), anstream::adapter::strip_str(&failure));
            }
            Step::Broken(reason) | Step::Skipped(reason) => bail!("{}: {reason}", origin.name()),
            Step::NotRun => unreachable!("the first time-out is a failure"),
        };
        if let Some(file) = &run.test.wrong_file {
            bail!("the oracle contradicts {file}");
        }
        match origin {
            Origin::Case(_) => {
                verified.cases += 1;
                verified.answered += usize::from(run.test.known_answer().is_some());
            }
            Origin::Largest(_) => {
                verified.largest =
                    Some(verified.largest.unwrap_or_default().max(run.judgement.usage));
            }
        }
    }
    Ok(verified)
}
