//! The flags of `stress`, and the commands that it prints.

use crate::{
    choice::Choice,
    home::Home,
    problem::{Problem, Subject},
    settings::{path_flag, Answering, LimitFlags, Making},
};
use std::{num::NonZeroUsize, path::PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    pub subject: Subject,
    #[command(flatten)]
    pub program: Choice,
    /// Shrink and explain this failing input, and search for no other
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seconds", "seed"])]
    pub from: Option<PathBuf>,
    /// How long to look for a failure; the largest size is tried, however short this is
    #[arg(long, value_name = "N", default_value_t = 10.0)]
    pub seconds: f64,
    /// Decides the inputs [default: a new one each time]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Save a failure in DIR/PROBLEM/stress/ [default: counterexamples; in a clone, under target]
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub limits: LimitFlags,
    #[command(flatten)]
    pub answering: Answering,
    #[command(flatten)]
    pub making: Making,
}

impl Arguments {
    /// Where the problem's inputs are saved.
    pub fn folder(&self, home: &dyn Home, problem: &Problem) -> PathBuf {
        self.save.clone().unwrap_or(home.counterexamples()).join(&problem.name)
    }

    /// The flags that choose the program and judge it, which `test` takes too.
    pub fn judging_flags(&self) -> String {
        self.program.flags() + &self.limits.flags() + &self.answering.comparison_flags()
    }

    /// The same command, with any other largest size, and without its seed and its time.
    pub fn command(&self, home: &dyn Home, max_size: Option<usize>) -> String {
        let max_size = max_size.and_then(NonZeroUsize::new).or(self.making.max_size);
        format!("{} stress{}", home.command(), self.subject.flags())
            + &self.judging_flags()
            + &self.answering.reference_flag()
            + &Making { max_size, ..self.making.clone() }.flags()
            + &path_flag("save", self.save.as_ref())
    }
}
