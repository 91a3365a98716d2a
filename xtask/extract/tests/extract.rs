//! `extract`, in all three formats.

use maze_lab::Recipe;
use maze_testing::{command, copy, root, Folder, Reply};
use rstest::rstest;
use std::{fs, process::Command};

const EXTRACT: &str = env!("CARGO_BIN_EXE_maze-extract");

fn extract(arguments: &[&str]) -> Reply {
    Reply::of(&mut command(EXTRACT, root(), arguments))
}

fn extract_in(workspace: &Folder, arguments: &[&str]) -> Reply {
    Reply::of(&mut workspace.running(EXTRACT, arguments))
}

fn add_problem(workspace: &Folder, name: &str) {
    let manifest = root().join("xtask/Cargo.toml");
    let new = ["run", "--quiet", "--manifest-path", manifest.to_str().unwrap(), "--", "new", name];
    Reply::of(&mut command(env!("CARGO"), &workspace.join(""), &new)).expect(0, &[]);
}

/// A workspace with a crate `edited`, which has the fixture's sources.
fn with_edited_crate() -> Folder {
    let workspace = Folder::workspace();
    add_problem(&workspace, "edited");
    fs::remove_dir_all(workspace.join("edited/data")).unwrap();
    copy(&root().join("xtask/extract/tests/fixture"), &workspace.join("edited"));
    let manifest = workspace.read("edited/Cargo.toml");
    workspace.write(
        "edited/Cargo.toml",
        manifest.replace("[dependencies]", "[dependencies]\nanyhow.workspace = true"),
    );
    workspace
}

#[rstest]
#[case(&["uva999"], "the known ones are poj3083, poj3322, uva705, uva816")]
#[case(&["uva816", "--judge", "poj"], "poj does not host uva816; try uva")]
#[case(&["uva816", "--judge", "uva", "--format", "rs"], "does not take that format")]
#[case(&["uva816", "--format", "crate", "--out", "-"], "cannot be printed")]
fn a_wrong_request_is_explained(#[case] arguments: &[&str], #[case] part: &str) {
    assert_eq!(extract(arguments).expect(2, &[part]).stdout, "");
}

#[rstest]
fn a_crate_is_extracted_and_loses_nothing_of_the_users() {
    let workspace = Folder::workspace();
    let extract = |flags: &[&str]| {
        extract_in(&workspace, &[&["uva705", "--format", "crate", "--out", "a/b"], flags].concat())
    };
    workspace.write("uva705/src/lib.rs", workspace.read("uva705/src/lib.rs") + "mod spare;\n");
    workspace.write("uva705/src/spare.rs", "");
    extract(&[]).expect(0, &["bytes", "passes 24 cases"]);
    let solve = workspace.read("a/b/src/solve.rs");

    workspace.write("a/b/notes.txt", "mine");
    workspace.write("a/b/src/solve.rs", "changed");
    extract(&[]).expect(1, &["you made or changed", "solve.rs", "--force"]);
    assert_eq!(workspace.read("a/b/src/solve.rs"), "changed");
    workspace.write(
        "uva705/src/lib.rs",
        workspace.read("uva705/src/lib.rs").replace("mod spare;\n", ""),
    );
    extract(&["--force"]).expect(0, &[]);
    assert_eq!(
        (workspace.read("a/b/src/solve.rs"), workspace.read("a/b/notes.txt")),
        (solve.clone(), "mine".into())
    );
    assert!(!workspace.join("a/b/src/spare.rs").exists());
    extract_in(&workspace, &["uva705", "--format", "crate", "--out", "a"])
        .expect(1, &["files of yours"]);

    workspace.write(
        "uva705/src/solve.rs",
        workspace.read("uva705/src/solve.rs").replace("4 * best", "5 * best"),
    );
    extract(&[]).expect(1, &["fails its suites", "WA"]);
    assert_eq!(workspace.read("a/b/src/solve.rs"), solve);
}

#[rstest]
fn what_cannot_be_carried_is_named_with_its_place() {
    let workspace = Folder::workspace();
    let parse = workspace.read("uva705/src/parse.rs");
    let place = format!("parse.rs:{}: ", parse.lines().count() + 1);
    for (addition, what) in [
        (r#"const _: &str = include_str!("lib.rs");"#, "`include_str!`"),
        (r#"#[path = "solve.rs"] mod again;"#, "a module with #[path]"),
    ] {
        workspace.write("uva705/src/parse.rs", format!("{parse}{addition}\n"));
        extract_in(&workspace, &["uva705"]).expect(1, &[&format!("{place}{what}")]);
    }
}

#[rstest]
#[ignore = "slow: runs the compiler some dozens of times"]
fn an_edited_solver_is_extracted() {
    let workspace = with_edited_crate();
    extract_in(&workspace, &["edited", "--format", "crate"]).expect(0, &["passes 1 cases"]);
    extract_in(&workspace, &["edited"]).expect(0, &["passes 1 cases"]);
    let file = workspace.read("target/submit/edited.rs");
    assert!(file.contains("// This comment must survive.") && !file.contains("NEVER_CARRIED"));
    assert_eq!(
        extract_in(&workspace, &["edited", "--out", "-"])
            .expect(0, &["Nothing has changed"])
            .stdout,
        file
    );

    let changed = file.replace("must survive", "is mine");
    workspace.write("target/submit/edited.rs", &changed);
    extract_in(&workspace, &["edited"]).expect(1, &["you made or changed"]);
    assert_eq!(workspace.read("target/submit/edited.rs"), changed);
    extract_in(&workspace, &["edited", "--force"]).expect(0, &[]);
    assert_eq!(workspace.read("target/submit/edited.rs"), file);
}

#[rstest]
#[ignore = "needs the wasm32 target and a C compiler"]
fn the_same_sources_give_the_same_bytes_anywhere(#[values("rs", "c")] format: &str) {
    let [first, second] = [(); 2].map(|()| {
        let workspace = Folder::workspace();
        add_problem(&workspace, "fresh");
        extract_in(&workspace, &["fresh", "--format", format, "--out", "-"]).expect(0, &[]).stdout
    });
    assert!(first == second && !first.contains(".cargo") && !first.contains(".tmp"));
}

/// Writes generated cases beside the problem's own, as a folder for `--cases`.
fn with_random_cases(problem: &str) -> Folder {
    let (folder, lab) = (Folder::new(), maze_labs::find(problem).unwrap());
    copy(&root().join(problem).join("data"), &folder.join(problem));
    let families: Vec<_> = lab.families().iter().map(|family| family.name).collect();
    for (count, most) in [(500, 9), (30, 70), (3, 250)] {
        let clean = lab
            .generate(&Recipe {
                families: &families,
                seed: 1,
                count,
                sides: *lab.sides().start()..=most,
            })
            .unwrap();
        let (untidy, answer) = (
            format!("\u{feff}\n {}", clean.replace('\n', " \r\n")),
            lab.answers(clean.as_bytes()).unwrap(),
        );
        for (name, input) in [("clean", clean), ("untidy", untidy)] {
            folder.write(&format!("{problem}/random/{name}-{most}.in"), input);
            folder.write(&format!("{problem}/random/{name}-{most}.ans"), &answer);
        }
    }
    folder
}

/// Builds with `compiler`, and checks every suite. The messages must be the solver's, if there are any.
fn check_submission(problem: &str, compiler: &mut Command, has_messages: bool) {
    let cases = with_random_cases(problem);
    Reply::of(compiler.arg("-o").arg(cases.join("program"))).expect(0, &[]);
    Reply::of(Command::new(env!("CARGO")).args([
        "build",
        "--quiet",
        "--release",
        "--package",
        problem,
    ]))
    .expect(0, &[]);
    let solver =
        std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("release").join(problem);
    let suites = fs::read_dir(cases.join(problem)).unwrap().flatten();
    let files = suites
        .flat_map(|suite| fs::read_dir(suite.path()).unwrap().flatten())
        .map(|file| file.path());
    let inputs: Vec<_> = files.filter(|path| path.extension() == Some("in".as_ref())).collect();
    assert!(inputs.len() > 20);
    for input in inputs {
        let [ours, theirs] = [&solver, &cases.join("program")]
            .map(|program| Reply::of(Command::new(program).stdin(fs::File::open(&input).unwrap())));
        assert!(
            (theirs.status, &theirs.stdout) == (ours.status, &ours.stdout),
            "{input:?} with {compiler:?}: {}",
            theirs.stderr
        );
        assert_eq!(
            theirs.stderr,
            if has_messages { ours.stderr } else { String::new() },
            "{input:?}"
        );
        if let Ok(answer) = fs::read_to_string(input.with_extension("ans")) {
            assert!(theirs.stdout == answer, "{input:?}");
        }
    }
}

#[rstest]
#[ignore = "slow, and needs rustc 1.84, named by OLDEST_RUSTC"]
fn the_rust_file_is_small_and_behaves_as_the_solver(
    #[values("poj3083", "uva816", "uva705", "poj3322")] problem: &str,
) {
    let folder = Folder::new();
    let file = folder.path(&format!("new/{problem}.rs"));
    extract(&[problem, "--out", &folder.path("new/")]).expect(0, &["Checked"]);
    assert!(fs::read(&file).unwrap().len() <= 50_000);
    let oldest = std::env::var("OLDEST_RUSTC").expect("OLDEST_RUSTC is the path of rustc 1.84");
    for (rustc, edition) in [(oldest.as_str(), "--edition=2021"), ("rustc", "--edition=2024")] {
        check_submission(problem, Command::new(rustc).args(["-O", edition, &file]), true);
    }
}

#[rstest]
#[ignore = "slow: builds the crate three times"]
fn the_crate_tests_packages_and_installs(
    #[values("poj3083", "uva816", "uva705", "poj3322")] problem: &str,
) {
    let folder = Folder::new();
    folder.write("Cargo.toml", "[workspace]\n");
    extract(&[problem, "--format", "crate", "--out", &folder.path("it")]).expect(0, &["Checked"]);
    let cargo = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO"));
        Reply::of(
            command
                .args(arguments)
                .current_dir(folder.join("it"))
                .env("CARGO_TARGET_DIR", folder.join("it/target")),
        )
    };
    assert!(!cargo(&["test"]).expect(0, &["solves_sample_1 ... ok"]).stderr.contains("warning"));
    cargo(&["package"]).expect(0, &[]);
    let unpacked = format!("target/package/{problem}-{}", env!("CARGO_PKG_VERSION"));
    cargo(&["install", "--debug", "--path", &unpacked, "--root", &folder.path("root")])
        .expect(0, &[]);
    let installed = Reply::of(
        Command::new(folder.join("root/bin").join(problem))
            .arg(folder.join("it/tests/sample/1.in")),
    );
    assert_eq!(installed.stdout, folder.read("it/tests/sample/1.ans"));
}

#[rstest]
#[case("poj3083", "poj", "GCC")]
#[case("uva816", "uva", "ANSI C")]
#[case("uva705", "poj", "of 1s and 10.0 MB")]
#[case("poj3322", "poj", "GCC")]
#[ignore = "needs the wasm32 target, gcc and g++"]
fn the_c_file_is_small_and_portable(
    #[case] problem: &str,
    #[case] judge: &str,
    #[case] part: &str,
) {
    let folder = Folder::new();
    let file = folder.path("main.c");
    extract(&[problem, "--judge", judge, "--out", &file]).expect(0, &["Submit it at", part]);
    let text = folder.read("main.c");
    assert!(text.len() <= 40_000 && text.is_ascii() && text.lines().all(|line| line.len() <= 509));
    let mut builds = vec![
        "gcc -ansi -O2 -pedantic-errors -Wno-long-long",
        "g++ -x c++ -std=c++98 -O0 -pedantic-errors -Wno-long-long",
        "gcc -O1 -fsanitize=undefined -fno-sanitize-recover=all",
    ];
    // `.ci/run` sets this where it can install a 32-bit C library.
    builds.extend(std::env::var_os("HAS_32_BIT_C").map(|_| "gcc -ansi -O2 -m32"));
    for build in builds {
        let words: Vec<_> = build.split(' ').collect();
        check_submission(problem, Command::new(words[0]).args(&words[1..]).arg(&file), false);
    }
}

#[cfg(unix)]
#[rstest]
fn without_the_wasm_target_the_rustup_command_is_given() {
    use std::os::unix::fs::PermissionsExt;
    let workspace = Folder::workspace();
    let rustc = workspace.write(
        "rustc",
        "#!/bin/sh\ncase \"$*\" in *target-libdir*) echo /nowhere;; *) exec rustc \"$@\";; esac\n",
    );
    fs::set_permissions(&rustc, fs::Permissions::from_mode(0o755)).unwrap();
    let mut extract = workspace.running(EXTRACT, &["uva705", "--format", "c"]);
    Reply::of(extract.env("RUSTC", rustc)).expect(1, &["rustup target add wasm32-unknown-unknown"]);
}
