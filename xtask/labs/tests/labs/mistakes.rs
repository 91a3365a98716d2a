//! Each mistake is named in a program that makes it, and nothing else is.

use crate::{all_families, lab};
use maze_lab::{Lab, Reply};
use maze_labs::LABS;
use rstest::rstest;
use std::{
    cell::Cell,
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
};

/// Does as `stress` does: finds a failure, shrinks it, and asks why.
fn diagnose(lab: &dyn Lab, run: &mut dyn FnMut(&str) -> Reply) -> Option<&'static str> {
    let loops = Cell::new(0);
    let mut fails = |input: &str| match run(input) {
        Reply::Printed(output) => {
            let answer = lab.answers(input.as_bytes()).unwrap();
            lab.check(input.as_bytes(), answer.as_bytes(), &output).is_some()
        }
        Reply::Crashed => true,
        Reply::Unfinished => {
            loops.set(loops.get() + 1);
            true
        }
    };
    let mut inputs = (0..1000).map(|seed| all_families(lab, seed, 20, 5 + seed as usize % 6));
    let failing = inputs.find(|input| fails(input)).expect("the program fails somewhere");
    // Each step that an endless loop survives takes the whole time limit, so those are few.
    let shrunk =
        lab.shrink(&failing, &mut |input| (loops.get() < 5).then(|| fails(input))).unwrap();
    lab.likely_mistake(&shrunk, run)
}

/// The sentence that a wrong solution's comment expects.
fn expected(solution: &Path) -> Option<String> {
    let source = fs::read_to_string(solution).unwrap();
    source.lines().find_map(|line| line.strip_prefix("// Likely mistake: ")).map(String::from)
}

/// The limit is on CPU time, so that a busy machine changes nothing.
fn run_program(program: &Path, input: &str) -> Reply {
    /// What the shell reports for SIGKILL and SIGXCPU.
    const OUT_OF_TIME: [i32; 2] = [137, 152];
    let given = program.with_extension("in");
    fs::write(&given, input).unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -t 1; "$0"; exit $?"#]).arg(program);
    let output = shell.stdin(File::open(given).unwrap()).output().unwrap();
    match output.status.code().unwrap() {
        0 => Reply::Printed(output.stdout),
        status if OUT_OF_TIME.contains(&status) => Reply::Unfinished,
        _ => Reply::Crashed,
    }
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn a_wrong_solution_gets_the_sentence_in_its_comment(
    #[base_dir = "../.."]
    #[files("*/lab/solutions/wrong/*.cpp")]
    solution: PathBuf,
) {
    let problem = solution.ancestors().nth(4).unwrap().file_name().unwrap().to_str().unwrap();
    let name = format!("{problem}-{}", solution.file_stem().unwrap().display());
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    assert!(Command::new("g++").arg(&solution).arg("-o").arg(&program).status().unwrap().success());
    let named = diagnose(lab(problem), &mut |input| run_program(&program, input));
    assert_eq!(named, expected(&solution).as_deref());
}

/// A lab need not have example solutions. One that has them must show all its own mistakes, and
/// some lab must show each of those that they share.
#[rstest]
fn every_mistake_has_a_wrong_solution() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let (mut known, mut shown) = (Vec::new(), Vec::new());
    for lab in LABS {
        let Ok(files) = fs::read_dir(root.join(lab.name()).join("lab/solutions/wrong")) else {
            continue;
        };
        known.extend(lab.mistakes());
        shown.extend(files.filter_map(|file| expected(&file.unwrap().path())));
    }
    assert!(!known.is_empty());
    known.retain(|sentence| !shown.iter().any(|other| other == sentence));
    assert_eq!(known, [""; 0]);
}

/// Each program here is the oracle, with its `n`-th answer changed.
#[rstest]
#[case::label("poj3322", |_, answer: &str| format!("rolls = {answer}"), Some("debugging"))]
#[case::numbers("poj3083", |n, answer: &str| format!("{n} 1 2\n{answer}"), Some("debugging"))]
#[case::dump("uva705", |_, answer: &str| format!("#..\n\n.#.\n{answer}"), Some("debugging"))]
#[case::gap("uva816", |_, answer: &str| format!("{answer}\n"), Some("an extra empty line"))]
#[case::gap_before("poj3083", |n, answer: &str| format!("{}{answer}", if n > 1 { "\n" } else { "" }), Some("an extra empty line"))]
#[case::no_gap("uva705", |_, answer: &str| answer.replace("\n\n", "\n"), Some("is missing"))]
#[case::debugging_and_wrong("poj3322", |_, answer: &str| format!("go\n{}", answer.replace('2', "3")), None)]
#[case::twice("poj3322", |_, answer: &str| answer.repeat(2), None)]
#[case::negative("poj3322", |_, answer: &str| format!("-{answer}"), None)]
#[case::always_impossible("poj3322", |_, _: &str| "Impossible\n".into(), None)]
#[case::silent("poj3083", |_, _: &str| String::new(), None)]
#[case::first_case_only("poj3083", |n, answer: &str| if n == 1 { answer.into() } else { String::new() }, None)]
#[case::every_second_case("poj3322", |n, answer: &str| if n % 2 == 0 { "0\n".into() } else { answer.into() }, None)]
#[case::never_counts("uva705", |n, answer: &str| answer.replace(&format!("#{n}:"), "#1:"), None)]
#[case::blank_at_the_end("uva816", |_, answer: &str| answer.replace(")\n", ") \n"), None)]
fn changed_answers_are_named_only_when_they_are_right(
    #[case] name: &str,
    #[case] change: fn(usize, &str) -> String,
    #[case] part: Option<&str>,
) {
    let named = diagnose(lab(name), &mut |input| {
        let Ok(right) = lab(name).answers(input.as_bytes()) else { return Reply::Crashed };
        let mut answers = Vec::<String>::new();
        for line in right.split_inclusive('\n') {
            match answers.last_mut() {
                Some(answer) if line.starts_with([' ', '\n']) || answer.ends_with(":\n") => {
                    *answer += line
                }
                _ => answers.push(line.into()),
            }
        }
        Reply::Printed(
            (1..).zip(&answers).map(|(n, answer)| change(n, answer)).collect::<String>().into(),
        )
    });
    assert_eq!(named.is_some(), part.is_some(), "{named:?}");
    assert!(named.unwrap_or_default().contains(part.unwrap_or_default()), "{named:?}");
}

/// Like a visited set that is never cleared, this spoils the smallest maze whatever came before.
#[rstest]
fn kept_state_is_named_when_every_earlier_case_spoils_the_shrunk_one() {
    let lab = lab("poj3083");
    let named = diagnose(lab, &mut |input| {
        let Ok(right) = lab.answers(input.as_bytes()) else { return Reply::Crashed };
        let widths = input.lines().filter_map(|line| line.split_once(' ')?.0.parse().ok());
        let mut widest = 0_usize;
        let answers = widths.zip(right.split_inclusive('\n')).map(|(width, answer)| {
            let is_spoiled = width <= widest;
            widest = widest.max(width);
            if is_spoiled {
                "0 0 0\n"
            } else {
                answer
            }
        });
        Reply::Printed(answers.collect::<String>().into())
    });
    assert!(named.is_some_and(|sentence| sentence.starts_with("state is kept")), "{named:?}");
}

#[rstest]
fn a_program_that_never_answers_gets_no_guess(
    #[values(Reply::Crashed, Reply::Unfinished)] reply: Reply,
) {
    for lab in LABS {
        let input = all_families(*lab, 1, 2, 6);
        assert_eq!(lab.likely_mistake(&input, &mut |_| reply.clone()), None, "{}", lab.name());
    }
}
