//! Each program in a lab's `solutions/wrong` gets the sentences in its comments, and no others.
//! One that is a diff must also fail the problem's suites.

use crate::{lab, mistakes::diagnose};
use maze_lab::{Lab, RunResult};
use maze_labs::{FOLDERS, LABS};
use rstest::rstest;
use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
};

/// Linked into each program. The limit is on CPU time, so that a busy machine changes nothing.
const LIMITS: &str = "
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>
static void out_of_time(int) { _exit(124); }
__attribute__((constructor)) static void limit_the_time() {
    static const itimerval limit = {{0, 0}, {0, 250000}};
    signal(SIGPROF, out_of_time);
    setitimer(ITIMER_PROF, &limit, 0);
}";

fn expected(solution: &Path) -> Vec<String> {
    let source = fs::read_to_string(solution).unwrap();
    source
        .lines()
        .filter_map(|line| line.strip_prefix("// Likely mistake: "))
        .map(String::from)
        .collect()
}

fn is_diff(solution: &Path) -> bool {
    solution.extension().is_some_and(|extension| extension == "diff")
}

/// A whole program, or a diff against the problem's `textbook.cpp`.
fn compile(problem: &Path, solution: &Path) -> PathBuf {
    let name = format!(
        "{}-{}",
        problem.file_name().unwrap().display(),
        solution.file_stem().unwrap().display()
    );
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let (mut source, limits) = (solution.to_owned(), program.with_extension("h"));
    if is_diff(solution) {
        let [textbook, diff] =
            [&problem.join("textbook.cpp"), solution].map(|file| fs::read_to_string(file).unwrap());
        source = program.with_extension("cpp");
        fs::write(
            &source,
            diffy::apply(&textbook, &diffy::Patch::from_str(&diff).unwrap()).unwrap(),
        )
        .unwrap();
    }
    fs::write(&limits, LIMITS).unwrap();
    assert!(Command::new("g++")
        .arg(source)
        .args(["-x", "c++"])
        .arg(limits)
        .arg("-o")
        .arg(&program)
        .status()
        .unwrap()
        .success());
    program
}

fn run(program: &Path, input: &str) -> RunResult {
    let given = program.with_extension("in");
    fs::write(&given, input).unwrap();
    let output = Command::new(program).stdin(File::open(given).unwrap()).output().unwrap();
    match output.status.code() {
        Some(0) => RunResult::Printed(output.stdout),
        Some(124) => RunResult::Unfinished,
        _ => RunResult::Crashed,
    }
}

/// On an input that a judge could give, as `test` has it.
fn fails_a_suite(lab: &dyn Lab, program: &Path) -> bool {
    let folder = FOLDERS.iter().find(|folder| folder.name == lab.name()).unwrap();
    let inputs = folder.data.iter().filter(|(name, _)| name.ends_with(".in"));
    inputs.filter(|(_, input)| lab.validate(input).is_ok()).any(|(_, input)| {
        let answer = lab.answers(input).unwrap();
        match run(program, str::from_utf8(input).unwrap()) {
            RunResult::Printed(output) => lab.check(input, answer.as_bytes(), &output).is_some(),
            _ => true,
        }
    })
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn gets_its_sentences(
    #[base_dir = "../.."]
    #[files("*/lab/solutions/wrong/*.cpp")]
    #[files("*/lab/solutions/wrong/*.diff")]
    solution: PathBuf,
) {
    let problem = solution.ancestors().nth(4).unwrap();
    let program = compile(problem, &solution);
    let lab = lab(problem.file_name().unwrap().to_str().unwrap());
    assert_eq!(diagnose(lab, &mut |input| run(&program, input)), expected(&solution));
    assert!(!is_diff(&solution) || fails_a_suite(lab, &program), "no suite has a case for it");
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
        shown.extend(files.flat_map(|file| expected(&file.unwrap().path())));
    }
    assert!(!known.is_empty());
    known.retain(|sentence| !shown.iter().any(|other| other == sentence));
    assert_eq!(known, [""; 0]);
}

#[rstest]
fn a_textbook_program_is_short(
    #[base_dir = "../.."]
    #[files("*/textbook.cpp")]
    textbook: PathBuf,
) {
    assert!(fs::metadata(textbook).unwrap().len() < 5000);
}
