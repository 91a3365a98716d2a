//! The user's checker, called as testlib's are or as the ICPC's output validators are.

use crate::helper::{last_words, on_input, Helper};
use anyhow::{Context, Result};
use maze_runner::{
    difference::{first_other_line, Difference, Spacing},
    process::{Ending, Run},
    terminal::excerpt,
    Verdict,
};
use std::{ffi::OsString, fs, path::MAIN_SEPARATOR_STR, sync::Arc};
use tempfile::TempDir;

/// Python and Java die with status 1, which must not pass for "wrong answer".
const CRASH_MARKS: [&str; 2] = ["Traceback (most recent call last)", "Exception in thread \""];

#[derive(Clone)]
pub struct CheckerProgram {
    pub program: Arc<Helper>,
    /// The arguments of an ICPC output validator, or `None` for a checker in testlib's style.
    pub icpc_arguments: Option<Vec<String>>,
    /// Whether the answers are a reference's outputs. An answer file may hold anything.
    pub must_accept_answers: bool,
}

impl CheckerProgram {
    pub fn compare(
        &self,
        input: &[u8],
        answer: &[u8],
        output: &[u8],
    ) -> Result<Option<Difference>> {
        let Some(mut refusal) = self.refusal(input, answer, output)? else { return Ok(None) };
        if let Some(plain) = Spacing::USUAL.difference(answer, output, &first_other_line) {
            let details = plain.text.split_once('\n').map_or("", |(_, details)| details);
            refusal.text += &format!("\nWhere it first differs from the answer:\n{details}");
        }
        match self.run(input, answer, answer)? {
            (Some(Verdict::Accepted), _) => {}
            (_, run) if self.must_accept_answers => {
                let did = format!("refuses the answer itself, {}", on_input(input));
                return Err(self.program.fault(&did, &run));
            }
            _ => refusal.text += "\nThe checker refuses the answer file too, as an output.",
        }
        Ok(Some(refusal))
    }

    /// Why the output is wrong whatever the answer is: with an empty one, and with the output as one.
    pub fn refusal_without_answer(&self, input: &[u8], output: &[u8]) -> Option<Difference> {
        let refusal = |answer| self.refusal(input, answer, output).ok().flatten();
        refusal(b"").filter(|_| refusal(output).is_some())
    }

    /// Whether the output is right whatever the answer is.
    pub fn accepts_without_answer(&self, input: &[u8], output: &[u8]) -> bool {
        let answers =
            ["", "?", "1000000000", "-1000000000"].map(|word| format!("{word}\n").repeat(3));
        answers
            .iter()
            .all(|answer| matches!(self.refusal(input, answer.as_bytes(), output), Ok(None)))
    }

    fn refusal(&self, input: &[u8], answer: &[u8], output: &[u8]) -> Result<Option<Difference>> {
        let (verdict, run) = self.run(input, answer, output)?;
        let verdict = verdict.ok_or_else(|| self.failure(&run, input, output))?;
        Ok((verdict != Verdict::Accepted).then(|| {
            let printed = || excerpt(String::from_utf8_lossy(&run.output).trim(), 6);
            let said = last_words(&run).unwrap_or_else(printed);
            Difference {
                is_presentation: verdict == Verdict::PresentationError,
                text: format!("the checker refuses the output\n{said}").trim_end().into(),
            }
        }))
    }

    /// The verdict is `None` if the checker itself failed.
    fn run(&self, input: &[u8], answer: &[u8], output: &[u8]) -> Result<(Option<Verdict>, Run)> {
        let folder = TempDir::new().context("cannot make a temporary folder")?;
        let file = |name, text| -> Result<OsString> {
            let path = folder.path().join(name);
            fs::write(&path, text).context("cannot write a temporary file")?;
            Ok(path.into())
        };
        let (input, answer) = (file("input", input)?, file("answer", answer)?);
        let Some(arguments) = &self.icpc_arguments else {
            let run = self.program.run(b"", &[input, file("output", output)?, answer], None)?;
            return Ok((testlib_verdict(&run), run));
        };
        let mut feedback = OsString::from(folder.path());
        feedback.push(MAIN_SEPARATOR_STR);
        let arguments =
            [input, answer, feedback].into_iter().chain(arguments.iter().map(Into::into));
        let mut run = self.program.run(output, &arguments.collect::<Vec<_>>(), None)?;
        for name in ["judgemessage.txt", "judgeerror.txt"] {
            let message = fs::read(folder.path().join(name)).unwrap_or_default();
            run.errors += &String::from_utf8_lossy(&message);
        }
        let verdict = match run.ending {
            Ending::Exited(42) => Some(Verdict::Accepted),
            Ending::Exited(43) => Some(Verdict::WrongAnswer),
            _ => None,
        };
        Ok((verdict, run))
    }

    fn failure(&self, run: &Run, input: &[u8], output: &[u8]) -> anyhow::Error {
        let printed = excerpt(&String::from_utf8_lossy(output), 12);
        let mut occasion = format!("{}\nThe program had printed:\n{printed}", on_input(input));
        if run.errors.contains("AssertionError") {
            let status = if self.icpc_arguments.is_some() { 43 } else { 1 };
            occasion += &format!(
                "\nA failed assert is the checker's own fault. To give WA, call sys.exit({status})."
            );
        }
        if matches!(run.ending, Ending::Exited(42 | 43)) {
            occasion +=
                "\nThat is an ICPC validator's status. Put it in a folder called output_validator.";
        }
        self.program.failure(run, &occasion)
    }
}

fn testlib_verdict(run: &Run) -> Option<Verdict> {
    let Ending::Exited(status) = run.ending else { return None };
    let has_part_marks = run.errors.lines().any(|line| line.starts_with("partially correct"));
    match status {
        // `_pc(n)` exits with status `n`, which may be 0.
        _ if has_part_marks => Some(Verdict::WrongAnswer),
        0 => Some(Verdict::Accepted),
        _ if CRASH_MARKS.iter().any(|mark| run.errors.contains(mark)) => None,
        1 | 7 => Some(Verdict::WrongAnswer),
        2 | 4 | 8 => Some(Verdict::PresentationError),
        _ => None,
    }
}
