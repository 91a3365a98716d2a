//! Each problem's one-file submissions, built as judges would and run beside the solver.

use crate::common::{extract, problem_of};
use maze_lab::{untidy::FORMS, Recipe};
use maze_testing::{command, root, Folder, Reply};
use maze_workspace::Workspace;
use rstest::rstest;
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

/// An input, and what the solver makes of it.
struct Expectation {
    path: String,
    solver: Reply,
    may_be_refused: bool,
}

/// Generated cases in every form, and the sample with each of its bytes dropped or changed.
fn expectations(problem: &str, folder: &Folder) -> Vec<Expectation> {
    let mut inputs = Vec::new();
    let lab = maze_labs::find(problem).unwrap();
    let families: Vec<_> = lab.families().iter().map(|family| family.name).collect();
    for (count, most) in [(200, 9), (10, 70)] {
        let sides = *lab.sides().start()..=most;
        let clean = lab.generate(&Recipe { families: &families, seed: 1, count, sides }).unwrap();
        let is_unread = |name: &str| name.contains("utf-16") || name == "web blanks";
        inputs.extend(FORMS.iter().map(|form| ((form.apply)(&clean), is_unread(form.name))));
    }
    let sample = fs::read(root().join(problem).join("data/sample/statement.in")).unwrap();
    for (at, other) in (0..sample.len()).zip(b"0\n x\x1a1".iter().cycle()) {
        let (before, after) = (&sample[..at], &sample[at + 1..]);
        let damaged =
            [[before, after].concat(), [before, &[*other], after].concat(), before.into()];
        inputs.extend(damaged.map(|input| (input, false)));
    }
    Reply::of(&mut command(env!("CARGO"), root(), &["build", "-q", "-p", problem])).expect(0, &[]);
    let solver = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("debug").join(problem);
    let expectation = |(number, (input, may_be_refused))| {
        let path = folder.write(&format!("{number}.in"), input);
        let solver = Reply::of(Command::new(&solver).arg(&path));
        Expectation {
            may_be_refused: may_be_refused || solver.stderr.contains("title"),
            solver,
            path,
        }
    };
    inputs.into_iter().enumerate().map(expectation).collect()
}

fn check(compiler: &mut Command, folder: &Folder, expectations: &[Expectation]) {
    Reply::of(compiler.arg("-o").arg(folder.join("program"))).expect(0, &[]);
    for Expectation { path, solver, may_be_refused } in expectations {
        let input = fs::File::open(path).unwrap();
        let reply = Reply::of(Command::new(folder.join("program")).stdin(input));
        let is_same = (reply.status, &reply.stdout) == (solver.status, &solver.stdout);
        let is_refusal = reply.status == Some(1) && solver.stdout.starts_with(&reply.stdout);
        let start =
            || fs::read(path).unwrap().escape_ascii().take(600).map(char::from).collect::<String>();
        assert!(
            is_same || is_refusal && *may_be_refused,
            "{compiler:?} gives {:?} on {}",
            reply.status,
            start()
        );
    }
}

#[rstest]
#[ignore = "slow, and needs rustc 1.84, named by OLDEST_RUSTC"]
fn the_rust_file_is_plain_and_behaves_as_the_solver(
    #[files("../../*/src/textbook.rs")] textbook: PathBuf,
    #[values("fast", "textbook")] method: &str,
) {
    let (problem, folder) = (problem_of(&textbook), Folder::new());
    let file = folder.path("it.rs");
    let build = format!("Build it with: rustc -O --edition 2021 {file}");
    extract(&[problem, "--method", method, "--out", &file]).expect(0, &["Checked", &build]);
    let text = folder.read("it.rs");
    assert!(text.lines().nth(1).unwrap().contains("rustc -O --edition 2021"));
    let modules = ["fast", "textbook"].map(|name| text.contains(&format!("mod {name} {{")));
    assert_eq!(modules, [method == "fast", method == "textbook"]);
    assert!(!text.contains("--help") && !text.contains("anyhow"));

    let (solution, libraries) = text.split_once("mod maze_core {").unwrap();
    assert!(libraries.contains("pub trait Sink {\n    fn write(&mut self, text: &[u8])"));
    assert!(!libraries.contains("///") && !libraries.contains("//!"));
    assert_eq!(text.lines().find(|line| line.chars().count() > 120), None);
    let most = match (method, problem) {
        ("fast", _) => 75_000,
        // Its own source is twice as long as the others'.
        (_, "uva816") => 29_000,
        _ => 25_000,
    };
    assert!(text.len() <= most, "{} bytes", text.len());
    if method == "textbook" {
        let source = fs::read_to_string(&textbook).unwrap();
        let mut lines = source.lines().filter(|line| !line.starts_with("use "));
        assert_eq!(lines.find(|line| !solution.lines().any(|it| it == *line)), None);
    }

    let oldest = std::env::var("OLDEST_RUSTC").expect("OLDEST_RUSTC is the path of rustc 1.84");
    let expectations = expectations(problem, &folder);
    check(Command::new(oldest).args(["--edition=2021", &file]), &folder, &expectations);
    let by_name = Reply::of(Command::new(folder.join("program")).arg(&expectations[0].path));
    assert_eq!(by_name.expect(0, &[]).stdout, expectations[0].solver.stdout);
}

#[rstest]
#[ignore = "slow: extracts both methods"]
fn luogu_gets_the_method_that_fits(#[values(&[], &["--judge", "luogu"])] flags: &[&str]) {
    let reply = extract(&[&["poj3322", "--out", "-"], flags].concat())
        .expect(0, &["Method: textbook, because the fast one has", "the 50000 bytes that Luogu"]);
    assert!(reply.stdout.len() <= 50_000 && !reply.stderr.contains("warning"));
    assert!(reply.stdout.contains("mod textbook {"));
    extract(&[&["poj3322", "--out", "-", "--method", "fast"], flags].concat())
        .expect(0, &["mod fast {", "warning: it is larger than the 50000 bytes that Luogu"]);
}

#[rstest]
#[ignore = "slow: extracts a method"]
fn the_fast_method_is_taken_where_it_fits() {
    let parts = ["Method: fast, because it fits in the 65535 bytes", "mod fast {"];
    extract(&["uva705", "--out", "-"]).expect(0, &parts);
}

#[rstest]
#[ignore = "needs the wasm32 target, gcc and g++"]
fn the_c_file_suits_its_judges_and_is_portable(
    #[files("../../*/src/textbook.rs")] textbook: PathBuf,
    #[values("fast", "textbook")] method: &str,
) {
    let (problem, folder) = (problem_of(&textbook), Folder::new());
    let file = folder.path("it.c");
    let arguments = [problem, "--method", method, "--format", "c", "--out", &file];
    let workspace = Workspace::find().unwrap();
    for judge in workspace.problem(problem).unwrap().judge.hosts.keys() {
        let reply = extract(&[&arguments[..], &["--judge", judge]].concat());
        assert_eq!(reply.expect(0, &["Submit it at"]).stderr, "");
    }
    assert_eq!(extract(&arguments).expect(0, &["Checked"]).stderr, "");
    let text = folder.read("it.c");
    assert!(text.is_ascii() && text.lines().all(|line| line.len() <= 509));

    let mut builds = vec![
        "g++ -x c++ -std=c++98 -O0 -pedantic-errors -Wno-long-long",
        "gcc -O0 -fsanitize=undefined -fno-sanitize-recover=all",
    ];
    // `.ci/run` sets this where it can install a 32-bit C library.
    builds.push(match std::env::var_os("HAS_32_BIT_C") {
        Some(_) => "gcc -ansi -O2 -pedantic-errors -Wno-long-long -m32",
        None => "gcc -ansi -O2 -pedantic-errors -Wno-long-long",
    });
    let expectations = expectations(problem, &folder);
    for build in builds {
        let words: Vec<_> = build.split(' ').collect();
        check(Command::new(words[0]).args(&words[1..]).arg(&file), &folder, &expectations);
    }
}
