//! The properties that every solver must have. [`conformance_tests!`](crate::conformance_tests)
//! makes them a solver's tests.

use crate::{
    dice::Dice,
    inputs::Recipe,
    lab::Lab,
    untidy::{without_terminator, FORMS},
};
use maze_core::{Diagnostic, Error, Solver, Source};
use maze_runner::suite;
use std::{ops::RangeInclusive, path::Path};

/// Where each case takes an input of its own, this many stand for any more.
const MOST_SINGLES: usize = 60;

/// Writes the tests of a solver, from its lab and the entry point of each of its methods.
#[macro_export]
macro_rules! conformance_tests {
    ($lab:expr, $($method:expr),+) => {
        static SUBJECT: $crate::conformance::Conformance =
            $crate::conformance::Conformance { lab: $lab, methods: &[$($method),+] };

        #[rstest::rstest]
        fn passes_its_suites() {
            SUBJECT.passes_suites(concat!(env!("CARGO_MANIFEST_DIR"), "/data"));
        }

        #[rstest::rstest]
        #[case::tiny(1, 6, 400)]
        #[case::around_8(6, 18, 150)]
        #[case::around_64(61, 67, 12)]
        #[case::around_128(126, 131, 2)]
        #[case::mixed(1, 140, 8)]
        fn agrees_with_the_oracle(#[case] least: usize, #[case] most: usize, #[case] count: usize) {
            SUBJECT.agrees_with_oracle(least, most, count);
        }

        #[rstest::rstest]
        fn untidy_forms_give_the_clean_answer(#[values(1, 2, 3, 7, 64, 1 << 20)] read_size: usize) {
            SUBJECT.forgives_untidy_forms(read_size, 12);
        }

        #[rstest::rstest]
        fn untidy_forms_work_deep_in_a_long_file() {
            SUBJECT.forgives_untidy_forms(usize::MAX, 1500);
        }

        #[rstest::rstest]
        fn damaged_input_is_refused_or_answered_rightly(#[values(1, 2, 3)] seed: u64) {
            SUBJECT.survives_damage(seed, 1500);
        }
    };
}

/// What a solver did with an input.
#[derive(Debug, PartialEq)]
pub struct SolverRun {
    /// The answers, with bytes that are not UTF-8 replaced.
    pub output: String,
    /// Each as it is displayed.
    pub warnings: Vec<String>,
    /// As it is displayed.
    pub error: Option<String>,
}

impl SolverRun {
    fn of(method: Solver, text: &[u8], read_size: usize) -> Self {
        let mut source = Trickle { text, read_size, warnings: Vec::new() };
        let mut output = Vec::new();
        let error = method(&mut source, &mut output).err().map(|error| error.to_string());
        Self { output: String::from_utf8_lossy(&output).into(), warnings: source.warnings, error }
    }
}

struct Trickle<'a> {
    text: &'a [u8],
    read_size: usize,
    warnings: Vec<String>,
}

impl Source for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Error> {
        let size = buffer.len().min(self.read_size);
        self.text.read(&mut buffer[..size])
    }

    fn warn(&mut self, warning: &Diagnostic) {
        self.warnings.push(warning.to_string());
    }
}

/// A solver under test. Each check panics on a failure, as a test should.
pub struct Conformance {
    /// Its problem's lab.
    pub lab: &'static dyn Lab,
    /// The entry points of its methods, the fast one first.
    pub methods: &'static [Solver],
}

impl Conformance {
    /// Runs every method, giving it at most `read_size` bytes a read. They must all do the same,
    /// except that the textbook may refuse a side in the thousands.
    pub fn run_in_pieces(&self, text: &[u8], read_size: usize) -> SolverRun {
        let fast = SolverRun::of(self.methods[0], text, read_size);
        for &method in &self.methods[1..] {
            let other = SolverRun::of(method, text, read_size);
            let refuses = other.error.as_ref().is_some_and(|error| error.contains("--method fast"));
            if refuses && has_four_digits(text) {
                assert!(fast.output.starts_with(&other.output), "{other:?} on\n{}", shown(text));
            } else {
                assert_eq!(fast, other, "the methods differ on\n{}", shown(text));
            }
        }
        fast
    }

    /// Runs the solver.
    pub fn run(&self, text: impl AsRef<[u8]>) -> SolverRun {
        self.run_in_pieces(text.as_ref(), usize::MAX)
    }

    /// The solver and the oracle both give each answer in `folder`. An input in the suite `invalid`
    /// is refused, on the line that a `.lineN` in its name gives.
    pub fn passes_suites(&self, folder: &str) {
        let cases = suite::own(Path::new(folder)).cases;
        assert!(!cases.is_empty(), "{folder} has no test");
        for case in cases {
            let (name, input) = (case.input.display(), case.read_input().expect("it is readable"));
            let SolverRun { output, error, .. } = self.run(&input);
            let Some(answer) = case.read_answer().expect("it has an answer") else {
                let stem = case.input.file_stem().unwrap_or_default().to_string_lossy();
                let line = stem.rsplit_once(".line").map(|(_, line)| format!("{line}:"));
                let error = error.unwrap_or_else(|| panic!("{name} is not refused"));
                assert!(error.starts_with(&line.unwrap_or_default()), "{name}: {error}");
                continue;
            };
            let answer = String::from_utf8_lossy(&answer).into_owned();
            assert_eq!((&output, error), (&answer, None), "{name}");
            assert_eq!(self.lab.answers(&input).ok(), Some(answer), "the oracle differs on {name}");
        }
    }

    /// On `count` cases of each family, and as many again that go beyond the statement.
    pub fn agrees_with_oracle(&self, least: usize, most: usize, count: usize) {
        let (lab, seed) = (self.lab, (least * 1000 + most) as u64);
        for family in lab.families() {
            let fit = |side: usize| side.clamp(*lab.sides().start(), lab.side_limit());
            for input in self.inputs(&[family.name], seed, count, fit(least)..=fit(most)) {
                let answered = self.agrees_on(input.as_bytes());
                assert!(answered, "the family {} made a case with no answer", family.name);
            }
        }
        // Agreeing to refuse proves little, so go on until some of these have answers.
        let (wanted, mut answered, mut tried) = (count.div_ceil(10), 0, 0);
        while tried < count || answered < wanted {
            assert!(tried < count + 50, "only {answered} of {tried} unruly inputs had answers");
            let mut dice = Dice::new(seed + tried as u64);
            let input = lab.write_cases(&mut (0..lab.most_cases().min(2)).map(|_| {
                let size = (dice.within(least..=most), dice.within(least..=most));
                lab.make_unruly(&mut dice, size)
            }));
            answered += usize::from(self.agrees_on(input.as_bytes()));
            tried += 1;
        }
    }

    /// Both refuse `input`, or both give the same answer. Returns whether they answered.
    pub fn agrees_on(&self, input: &[u8]) -> bool {
        let (run, oracle) = (self.run(input), self.lab.answers(input).ok());
        let output = run.error.is_none().then_some(&run.output);
        assert!(output == oracle.as_ref(), "{run:?}, not {oracle:?}, on\n{}", shown(input));
        output.is_some()
    }

    /// One input of `count` cases. Where an input holds one case, some inputs of one each.
    fn inputs(
        &self,
        families: &[&str],
        seed: u64,
        count: usize,
        sides: RangeInclusive<usize>,
    ) -> Vec<String> {
        let inputs = if self.lab.holds_one_case() { count.min(MOST_SINGLES) } else { 1 };
        let count = count.min(self.lab.most_cases());
        let seeds = (0..inputs as u64).map(|index| seed.wrapping_add(index << 48));
        let recipes = seeds.map(|seed| Recipe { families, seed, count, sides: sides.clone() });
        recipes.map(|recipe| self.lab.generate(&recipe).expect("the recipe is good")).collect()
    }

    fn small_inputs(&self, seed: u64, count: usize) -> Vec<String> {
        let lab = self.lab;
        let families: Vec<_> = lab.families().iter().map(|family| family.name).collect();
        let least = *lab.sides().start();
        self.inputs(&families, seed, count, least..=least.max(11).min(lab.side_limit()))
    }

    /// Each untidy form of `count` cases gives the clean answer, and only the warnings due.
    pub fn forgives_untidy_forms(&self, read_size: usize, count: usize) {
        for clean in self.small_inputs(read_size as u64, count) {
            // A last row of zeros looks like a terminator, which some forms leave out.
            if self.lab.parts(without_terminator(&clean).as_bytes()).is_err() {
                continue;
            }
            let answer = self.lab.answers(clean.as_bytes()).expect("the input is valid");
            for form in FORMS {
                let SolverRun { output, warnings, error } =
                    self.run_in_pieces(&(form.apply)(&clean), read_size);
                assert_eq!((error, warnings.len()), (None, form.warnings), "{}", form.name);
                assert!(output == answer, "{} changes the answer", form.name);
            }
        }
    }

    /// Damaged input causes no panic, no wrong answer, and the same run at any read size.
    pub fn survives_damage(&self, seed: u64, count: usize) {
        const BYTES: &[u8] = b"\0\t\n\r\x1a\x1b  #*./0019\\EFLNOSXe\xa0\xc2\xfe\xff";
        let mut dice = Dice::new(seed);
        for round in 0..count as u64 {
            let clean = self.small_inputs(seed << 32 | round, 2).remove(0);
            let mut input = (FORMS[dice.below(FORMS.len())].apply)(&clean);
            for _ in 0..dice.within(1..=3) {
                let at = dice.below(input.len() + 1);
                let removed = at..input.len().min(at + dice.pick(&[0, 1, 1, 1, 5, 10_000]));
                let added = [dice.pick(BYTES), dice.below(256) as u8];
                input.splice(removed, added[..dice.pick(&[0, 1, 1, 2])].iter().copied());
            }
            self.agrees_on(&input);
            let run = self.run(&input);
            assert_eq!(run, self.run_in_pieces(&input, dice.within(1..=9)), "on {input:?}");
            assert!(!run.error.unwrap_or_default().contains(char::is_control), "on {input:?}");
        }
    }
}

/// Looks past the zero bytes of UTF-16.
fn has_four_digits(text: &[u8]) -> bool {
    let bytes: Vec<_> = text.iter().filter(|&&byte| byte != 0).collect();
    bytes.windows(4).any(|four| four.iter().all(|byte| byte.is_ascii_digit()))
}

fn shown(input: &[u8]) -> String {
    String::from_utf8_lossy(&input[..input.len().min(2000)]).into()
}
