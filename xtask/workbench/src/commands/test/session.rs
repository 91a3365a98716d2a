//! Gathers the results of several programs into one report.

use super::round::Round;
use crate::{
    counterexample,
    explain::also_found,
    failures::listed,
    findings::{meanwhile, save_unseen, LastLines},
    home::{Entrant, Home},
    problem::{Oracle, Problem},
    scoreboard::Scoreboard,
    suite::{is_archive, Found},
    trial::{Duty, Entry, Rules},
};
use anyhow::Result;
use maze_compile::program::Program;
use maze_runner::{
    terminal::{excerpt, note, say, shown},
    Verdict,
};

pub struct Session<'a> {
    home: &'a dyn Home,
    are_users_files: bool,
    /// What to run to learn more of a failure.
    pub stress_command: Option<String>,
    /// Whether to say which of the problem's judges would take the program.
    pub names_hosts: bool,
    board: Scoreboard,
    fails_the_sample: bool,
    /// What is known of why a program failed, the surest first.
    reasons: Vec<String>,
    last_lines: LastLines,
    oracle_name: &'static str,
    answers_without_input: Vec<String>,
    unused: Vec<String>,
}

impl<'a> Session<'a> {
    pub fn new(home: &'a dyn Home, are_users_files: bool) -> Self {
        Self {
            home,
            are_users_files,
            stress_command: None,
            names_hosts: false,
            board: Scoreboard::default(),
            fails_the_sample: false,
            reasons: Vec::new(),
            last_lines: LastLines::default(),
            oracle_name: "",
            answers_without_input: Vec::new(),
            unused: Vec::new(),
        }
    }

    pub fn judge(&mut self, problem: &Problem, entrants: &[Entrant], found: &Found) -> Result<()> {
        let name = problem.name.as_str();
        self.note_files(problem, found);
        for &Entrant { ref built, duty } in entrants {
            let label = if duty == Duty::Textbook { &format!("{name} (textbook)") } else { name };
            let refusals = match built {
                Ok(program) => program.refusals(),
                Err(said) => vec![format!("it does not compile\n{}", excerpt(said, 20))],
            };
            if !refusals.is_empty() {
                self.board.add_unrun(
                    (label, "-"),
                    Verdict::CompileError,
                    label,
                    &refusals.join("\n"),
                );
            }
            let Ok(program) = built else { continue };
            let rules = Rules { problem, duty, are_users_files: self.are_users_files };
            let hosts = if self.names_hosts { &problem.hosts[..] } else { &[] };
            let (judged, places) =
                meanwhile(program, hosts, || self.judge_program(label, rules, program, found));
            self.last_lines.findings.extend(program.findings());
            self.last_lines.places.extend(places);
            judged?;
        }
        Ok(())
    }

    fn note_files(&mut self, problem: &Problem, found: &Found) {
        self.answers_without_input
            .extend(found.answers_without_input.iter().map(|path| shown(path)));
        self.unused.extend(found.unused.iter().map(|path| match is_archive(path) {
            true => format!("{}: an archive; unpack it if it holds tests", shown(path)),
            false => shown(path),
        }));
        self.oracle_name = problem.oracle.as_ref().map_or(self.oracle_name, Oracle::name);
        if let Some(fault) = &problem.lab_fault {
            note(format_args!("warning: {fault}, so the lab is not used"));
        }
        // A folder of one's own cases need not cover every problem, but a crate must have some.
        if found.cases.is_empty() && !self.are_users_files {
            let (name, data) = (&problem.name, format!("{}/data", problem.name));
            self.board.add_unrun((name, "-"), Verdict::BadCase, &data, "no case was found in it");
        }
    }

    fn judge_program(
        &mut self,
        label: &str,
        rules: Rules,
        program: &Program,
        found: &Found,
    ) -> Result<()> {
        let (problem, is_anothers) = (rules.problem, rules.duty == Duty::Statement);
        let format = problem.format().filter(|_| is_anothers && !self.are_users_files);
        let families = format.into_iter().flat_map(|format| format.families());
        let largest = families.map(|family| Entry::Largest(family.name));
        let entries: Vec<_> = found.cases.iter().map(Entry::Case).chain(largest).collect();
        let (referee, folder) =
            (problem.referee(program), self.home.counterexamples().join(&problem.name));
        let (known, excused) = (self.board.failed.reports.len(), self.board.excused.count);

        let mut round = Round::new(&mut self.board, label, rules, referee);
        let judged = round.run(&entries);
        let has_failed = round.has_failed;
        self.fails_the_sample |= round.fails_the_sample;
        let mistakes = if judged.is_ok() { round.likely_mistakes() } else { Vec::new() };
        let is_explained = !mistakes.is_empty();
        self.reasons.extend(if is_explained { mistakes } else { round.patterns() });
        if judged.is_ok() && !has_failed {
            self.last_lines.findings.extend(round.passed.findings(referee, &folder));
        }

        if has_failed || self.board.excused.count > excused {
            self.reasons.extend(also_found(program.remarks()));
        }
        let reports = &mut self.board.failed.reports[known..];
        for report in reports.iter_mut() {
            if rules.duty == Duty::Textbook {
                report.lines.push("That was with --method textbook.".into());
            }
            // A failure on an input that is in no file is of little use until it is in one.
            if let Some(test) = report.test.as_ref().filter(|test| test.is_unseen) {
                report.lines.push(counterexample::line(&save_unseen(&folder, &report.name, test)));
            }
        }
        let depends_on_input = reports.iter().any(|report| report.test.is_some());
        if let Some(command) =
            self.stress_command.as_ref().filter(|_| depends_on_input && !is_explained)
        {
            self.reasons
                .push(format!("For a small failing input and the likely mistake:\n  {command}"));
        }
        judged
    }

    /// Prints the report, and returns whether all is well. It `is_whole` unless an error cut it short.
    pub fn finish(mut self, is_whole: bool) -> bool {
        self.unused.sort();
        let board = &self.board;
        let any_was_run = board.passed + board.excused.count > 0;
        if !is_whole && !any_was_run && board.failed.count == 0 {
            return false;
        }
        if self.fails_the_sample {
            say("It fails the statement's own sample.\n");
        }
        board.print_table();
        let reports = board.failed.texts().chain(board.excused.texts());
        reports.for_each(|text| say(format_args!("\n{text}")));
        self.print_lists();
        self.reasons.iter().for_each(|text| say(format_args!("\n{text}")));
        board.print_totals();
        if !self.are_users_files && !board.skipped.is_empty() {
            say("The skipped inputs are invalid or beyond the statement: a judge gives none of them.");
        }
        self.last_lines.print();
        if !any_was_run && board.failed.count == 0 {
            note("error: no case was run");
        }
        any_was_run && board.failed.count == 0
    }

    fn print_lists(&self) {
        let unanswered = Vec::from_iter(self.board.unanswered.iter().cloned());
        let by_oracle = format!("No answer file, so {} gave the answer", self.oracle_name);
        let mut lists = vec![
            ("Not run, after the time-outs", &self.board.not_run),
            (&by_oracle, &unanswered),
            ("An answer with no input", &self.answers_without_input),
            ("Not used", &self.unused),
        ];
        // Ours are skipped and untidy on purpose, but users will want to know about their own.
        if self.are_users_files {
            lists.push(("Given to the program in the statement's exact form", &self.board.tidied));
            lists.push(("Skipped", &self.board.skipped));
        }
        for (heading, files) in lists.into_iter().filter(|(_, files)| !files.is_empty()) {
            say(format_args!("\n{}", listed(heading, files)));
        }
    }
}
