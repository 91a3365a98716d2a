//! Each problem's one-file submissions, built as judges would and run beside the solver.

use crate::common::{extract, problem_of};
use maze_lab::{untidy::FORMS, Recipe};
use maze_testing::{command, root, Folder, Reply};
use rstest::rstest;
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

/// The forms in which a judge may send its input.
const JUDGES_FORMS: [&str; 9] = [
    "clean",
    "crlf",
    "blank lines",
    "trailing blanks",
    "no last line end",
    "ctrl-z",
    "ctrl-z on the last line",
    "ctrl-z and a line end",
    "no terminator",
];

/// An input, and what the solver makes of it.
struct Expectation {
    path: String,
    solver: Reply,
    may_be_refused: bool,
}

/// Generated cases in every form, and the sample with each of its bytes dropped or changed.
fn expectations(problem: &str, method: &str, folder: &Folder) -> Vec<Expectation> {
    let mut inputs = Vec::new();
    let lab = maze_labs::find(problem).unwrap();
    let families: Vec<_> = lab.families().iter().map(|family| family.name).collect();
    for (count, most) in [(200, 9), (10, 70)] {
        let sides = *lab.sides().start()..=most;
        let clean = lab.generate(&Recipe { families: &families, seed: 1, count, sides }).unwrap();
        inputs.extend(FORMS.iter().map(|form| {
            let is_owed = match method {
                "textbook" => JUDGES_FORMS.contains(&form.name),
                _ => !form.name.contains("utf-16"),
            };
            ((form.apply)(&clean), !is_owed)
        }));
    }
    let sample = fs::read(root().join(problem).join("data/sample/statement.in")).unwrap();
    for (at, other) in (0..sample.len()).zip(b"0\n x\x1a1".iter().cycle()) {
        let (before, after) = (&sample[..at], &sample[at + 1..]);
        let damaged =
            [[before, after].concat(), [before, &[*other], after].concat(), before.into()];
        inputs.extend(damaged.map(|input| (input, method == "textbook")));
    }
    Reply::of(&mut command(env!("CARGO"), root(), &["build", "-q", "-p", problem])).expect(0, &[]);
    let solver = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("debug").join(problem);
    let expectation = |(number, (input, may_be_refused))| {
        let path = folder.write(&format!("{number}.in"), input);
        Expectation { solver: Reply::of(Command::new(&solver).arg(&path)), path, may_be_refused }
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
fn the_rust_file_is_small_and_behaves_as_the_solver(
    #[files("../../*/src/textbook.rs")] textbook: PathBuf,
    #[values(("fast", 65_000), ("textbook", 25_000))] method_and_size: (&str, usize),
) {
    let (problem, (method, most), folder) = (problem_of(&textbook), method_and_size, Folder::new());
    let file = folder.path("it.rs");
    let build = format!("Build it with: rustc -O --edition 2021 {file}");
    extract(&[problem, "--method", method, "--out", &file]).expect(0, &["Checked", &build]);
    let text = folder.read("it.rs");
    assert!(text.len() <= most, "{} bytes", text.len());
    assert!(text.lines().nth(1).unwrap().contains("rustc -O --edition 2021"));
    let modules = ["fast", "textbook"].map(|name| text.contains(&format!("mod {name} {{")));
    assert_eq!(modules, [method == "fast", method == "textbook"]);
    assert!(!text.contains("--help") && !text.contains("anyhow"));
    if method == "textbook" {
        let (solution, libraries) = text.split_once("mod maze_core {").unwrap();
        let source = fs::read_to_string(&textbook).unwrap();
        let mut lines = source.lines().map(str::trim).filter(|line| !line.starts_with("use "));
        assert_eq!(lines.find(|line| !solution.contains(line)), None);
        assert!(libraries.contains("pub struct Cell {\n\t"));
    }

    let oldest = std::env::var("OLDEST_RUSTC").expect("OLDEST_RUSTC is the path of rustc 1.84");
    let expectations = expectations(problem, method, &folder);
    check(Command::new(oldest).args(["--edition=2021", &file]), &folder, &expectations);
    let by_name = Reply::of(Command::new(folder.join("program")).arg(&expectations[0].path));
    assert_eq!(by_name.expect(0, &[]).stdout, expectations[0].solver.stdout);
}

#[rstest]
#[ignore = "needs the wasm32 target, gcc and g++"]
fn the_c_file_is_small_and_portable(
    #[files("../../*/src/textbook.rs")] textbook: PathBuf,
    #[values(("fast", 40_000), ("textbook", 16_000))] method_and_size: (&str, usize),
) {
    let (problem, (method, most), folder) = (problem_of(&textbook), method_and_size, Folder::new());
    let (file, manifest) = (folder.path("it.c"), root().join(problem).join("Cargo.toml"));
    // POJ's limits are the tighter, where both judges have a problem.
    let manifest = fs::read_to_string(manifest).unwrap();
    let judge = ["poj", "uva"].into_iter().find(|key| manifest.contains(&format!("\n{key} = ")));
    let mut arguments = vec![problem, "--method", method, "--format", "c", "--out", &file];
    arguments.extend(judge.into_iter().flat_map(|key| ["--judge", key]));
    let reply = extract(&arguments).expect(0, &[judge.map_or("Checked", |_| "Submit it at")]);
    let text = folder.read("it.c");
    assert!(text.len() <= most, "{} bytes", text.len());
    assert!(text.is_ascii() && text.lines().all(|line| line.len() <= 509));
    assert_eq!(reply.stderr.contains("warning"), judge == Some("uva") && text.len() > 10_000);

    let mut builds = vec![
        "g++ -x c++ -std=c++98 -O0 -pedantic-errors -Wno-long-long",
        "gcc -O0 -fsanitize=undefined -fno-sanitize-recover=all",
    ];
    // `.ci/run` sets this where it can install a 32-bit C library.
    builds.push(match std::env::var_os("HAS_32_BIT_C") {
        Some(_) => "gcc -ansi -O2 -pedantic-errors -Wno-long-long -m32",
        None => "gcc -ansi -O2 -pedantic-errors -Wno-long-long",
    });
    let expectations = expectations(problem, method, &folder);
    for build in builds {
        let words: Vec<_> = build.split(' ').collect();
        check(Command::new(words[0]).args(&words[1..]).arg(&file), &folder, &expectations);
    }
}
