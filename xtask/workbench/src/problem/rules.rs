//! The ability to tell a legal input.

use super::Problem;
use crate::helper::on_input;
use anyhow::{anyhow, ensure, Result};
use maze_runner::{files::clean, process::Ending, terminal::printable};

/// An input as a judge would give it.
pub struct Tidy {
    pub input: Vec<u8>,
    /// The first of the statement's rules that it breaks.
    pub breach: Option<String>,
}

impl Problem {
    /// A file's bytes in the statement's exact form or, where that is not known, as clean text.
    pub fn tidy(&self, saved: &[u8]) -> Result<Tidy> {
        let Some(format) = self.format() else {
            return Ok(Tidy { input: clean(saved), breach: None });
        };
        let tidied = format.tidy(saved).map_err(|fault| {
            anyhow!("it cannot be read as an input: line {}: {}", fault.line, fault.rule)
        })?;
        let breach = tidied.breach.map(|breach| printable(&breach.rule));
        Ok(Tidy { input: tidied.text.into(), breach })
    }

    /// Tidies an input that is said to be legal. `what` names it in the error if it is not.
    pub fn required_legal(&self, saved: Vec<u8>, what: &str) -> Result<Vec<u8>> {
        let is_refused = |why| anyhow!("{what} is not legal: {why}");
        let Tidy { input, breach } =
            self.tidy(&saved).map_err(|why| is_refused(why.to_string()))?;
        // A description's rules are guesses, which the user's own input outranks.
        if let Some(rule) = breach.filter(|_| self.inputs_are_legal) {
            return Err(is_refused(rule));
        }
        if let Some(validator) = &self.validator {
            let run = validator.run(&input, &[], None)?;
            let did = format!("refuses {what}; it was run {}", on_input(&input));
            match run.ending {
                Ending::Exited(0 | 42) => {}
                Ending::Exited(_) | Ending::Crashed(_) => return Err(validator.fault(&did, &run)),
                _ => return Err(validator.failure(&run, &on_input(&input))),
            }
        }
        Ok(input)
    }

    /// A validator may refuse by a failed assertion, so a crash is a refusal too.
    pub fn validator_accepts(&self, input: &[u8]) -> Result<bool> {
        let Some(validator) = &self.validator else { return Ok(true) };
        let run = validator.run(input, &[], None)?;
        let has_decided = matches!(run.ending, Ending::Exited(_) | Ending::Crashed(_));
        ensure!(has_decided, validator.failure(&run, &on_input(input)));
        Ok(matches!(run.ending, Ending::Exited(0 | 42)))
    }
}
