//! The cache, and faults of the machine. These tests set variables of the whole process, so they
//! have an executable of their own, and take turns.

#![cfg(unix)]

use maze_compile::program::{compile_for, Built, Options};
use maze_runner::process::{supervise_with, Limits, Runner};
use maze_testing::Folder;
use rstest::{fixture, rstest};
use std::{
    env,
    fs::{self, File},
    os::unix::fs::PermissionsExt,
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, SystemTime},
};
use walkdir::WalkDir;

const PRINTS_N: &str = "#include <stdio.h>\nint main() { printf(\"%d\", N); return 0; }\n";

/// An empty cache, and compilers that log their runs.
struct Machine {
    folder: Folder,
    _turn: MutexGuard<'static, ()>,
}

#[fixture]
fn machine() -> Machine {
    static TURNS: Mutex<()> = Mutex::new(());
    let _turn = TURNS.lock().unwrap_or_else(PoisonError::into_inner);
    supervise_with(env!("CARGO_BIN_EXE_maze-supervisor"));
    let machine = Machine { folder: Folder::new(), _turn };
    env::set_var("MAZE_CACHE", machine.folder.join("cache"));
    env::remove_var("CPATH");
    machine.install("CC", "cc");
    machine.install("CXX", "c++");
    machine
}

impl Machine {
    /// Makes `variable` name a script that logs its arguments, and puts them after `command`.
    fn install(&self, variable: &str, command: &str) {
        let log = self.folder.path("log");
        let script = format!("#!/bin/sh\necho \"$*\" >> '{log}'\n{command} \"$@\"\n");
        let path = self.folder.write(variable, script);
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        env::set_var(variable, path);
    }

    /// The compilers' runs that had `word` among their arguments, since this was last asked.
    fn runs_with(&self, word: &str) -> usize {
        let runs = self.folder.read("log").lines().filter(|line| line.contains(word)).count();
        self.folder.write("log", "");
        runs
    }

    /// Writes a file with a time long ago, which is the same whenever it is written.
    fn write(&self, name: &str, text: &str) -> String {
        let path = self.folder.write(name, text);
        backdate(path.clone().into());
        path
    }

    fn cached_files(&self) -> Vec<PathBuf> {
        let all = WalkDir::new(self.folder.join("cache")).into_iter().flatten();
        all.map(walkdir::DirEntry::into_path).filter(|path| path.is_file()).collect()
    }
}

fn backdate(path: PathBuf) {
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30);
    File::options().write(true).open(path).unwrap().set_modified(long_ago).unwrap();
}

fn compile(file: &str, flags: &[&str]) -> anyhow::Result<Built> {
    let flags = flags.iter().map(|&flag| flag.into()).collect();
    compile_for(file.as_ref(), &Options { judge: None, flags })
}

fn output(file: &str, flags: &[&str]) -> String {
    let program = compile(file, flags).unwrap().unwrap_or_else(|errors| panic!("{errors}"));
    let run = Runner::new(b"").unwrap().run(&program.invocation, Limits::new(5.0, 256.0).unwrap());
    String::from_utf8(run.unwrap().output).unwrap()
}

#[rstest]
#[ignore = "needs a C compiler"]
fn only_a_change_is_compiled_again(machine: Machine) {
    let file = machine.write("a.c", PRINTS_N);
    assert_eq!(output(&file, &["-DN=1"]), "1");
    assert_eq!(machine.runs_with("maze_solution"), 2, "the plain build and the checked one");
    assert_eq!(output(&file, &["-DN=1"]), "1");
    assert_eq!(machine.runs_with("maze_solution"), 0);

    assert_eq!(output(&file, &["-DN=2"]), "2");
    machine.write("a.c", &PRINTS_N.replace("%d", "%o"));
    assert_eq!(output(&file, &["-DN=8"]), "10");
    machine.write("a.c", PRINTS_N);
    assert_eq!(output(&file, &["-DN=8"]), "8");
}

#[rstest]
#[ignore = "needs a C compiler"]
fn another_compiler_is_noticed(machine: Machine) {
    let file = machine.write("a.c", PRINTS_N);
    for n in ["1", "2"] {
        machine.install("CC", &format!("cc -DN={n}"));
        assert_eq!(output(&file, &[]), n);
    }
}

#[rstest]
#[case::beside("#include \"lib/n.h\"", "")]
#[case::absolute("#include \"FOLDER/lib/n.h\"", "")]
#[case::by_a_macro("#define NAME \"lib/n.h\"\n#include NAME", "")]
#[case::searched("#include <n.h>", "-IFOLDER/lib")]
#[case::forced("", "-includeFOLDER/lib/n.h")]
#[ignore = "needs a C compiler"]
fn a_header_is_never_stale(machine: Machine, #[case] include: &str, #[case] flag: &str) {
    let placed = |text: &str| text.replace("FOLDER/", &machine.folder.path(""));
    let (file, flag) =
        (machine.write("a.c", &placed(&format!("{include}\n{PRINTS_N}"))), placed(flag));
    let flags: Vec<_> = flag.split_whitespace().collect();
    assert!(!matches!(compile(&file, &flags), Ok(Ok(_))), "the header is not there yet");
    for n in ["1", "2"] {
        machine.write("lib/n.h", &format!("#define N {n}\n"));
        assert_eq!(output(&file, &flags), n);
    }
}

#[rstest]
#[ignore = "needs a C compiler"]
fn a_header_that_hides_another_is_noticed(machine: Machine) {
    let file =
        machine.write("a.c", &format!("#include \"limits.h\"\n#define N CHAR_BIT\n{PRINTS_N}"));
    env::set_var("CPATH", machine.folder.join("first"));
    assert_eq!(output(&file, &[]), "8");
    machine.write("first/limits.h", "#define CHAR_BIT 9\n");
    assert_eq!(output(&file, &[]), "9");
    env::remove_var("CPATH");
    assert_eq!(output(&file, &[]), "8");
    machine.write("limits.h", "#define CHAR_BIT 7\n");
    assert_eq!(output(&file, &[]), "7");
}

#[rstest]
#[case::in_the_source("a.c")]
#[case::in_a_header("outer.h")]
#[ignore = "needs a C compiler"]
fn a_header_that_appears_is_noticed(machine: Machine, #[case] asker: &str) {
    let asks = "#if __has_include(\"n.h\")\n#include \"n.h\"\n#else\n#define N 1\n#endif\n";
    machine.write("outer.h", asks);
    let top = if asker == "a.c" { asks } else { "#include \"outer.h\"\n" };
    let file = machine.write("a.c", &format!("{top}{PRINTS_N}"));
    assert_eq!(output(&file, &[]), "1");
    machine.write("n.h", "#define N 2\n");
    assert_eq!(output(&file, &[]), "2");
}

#[rstest]
#[ignore = "needs a C compiler"]
fn a_relative_search_path_starts_where_the_user_is(machine: Machine) {
    machine.write("lib/n.h", "#define N 5\n");
    machine.write("a.c", &format!("#include <n.h>\n{PRINTS_N}"));
    let before = env::current_dir().unwrap();
    env::set_current_dir(machine.folder.join("")).unwrap();
    env::set_var("CPATH", "lib");
    let printed = output("a.c", &[]);
    env::set_current_dir(before).unwrap();
    assert_eq!(printed, "5");
}

#[rstest]
#[ignore = "needs a C compiler"]
fn the_cache_is_not_needed(machine: Machine) {
    let file = machine.write("a.c", PRINTS_N);
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| assert_eq!(output(&file, &["-DN=1"]), "1"));
        }
    });
    let is_executable = |path: &PathBuf| path.ends_with("solution");
    let executables: Vec<_> = machine.cached_files().into_iter().filter(is_executable).collect();
    assert_eq!(executables.len(), 4, "two builds, and our part of each");
    executables.iter().for_each(|path| fs::write(path, "spoilt").unwrap());
    assert_eq!(output(&file, &["-DN=1"]), "1");
    for unusable in ["off", &file] {
        env::set_var("MAZE_CACHE", unusable);
        assert_eq!(output(&file, &["-DN=1"]), "1");
    }
}

#[rstest]
#[ignore = "needs a C compiler"]
fn the_cache_keeps_to_its_bound(machine: Machine) {
    let large = machine.folder.write("cache/maze-compiled-1/0123456789abcdef/large", "");
    // It takes no room on the disk.
    File::create(&large).unwrap().set_len(1 << 30).unwrap();
    let not_ours = machine.write("cache/notes.txt", "");
    output(&machine.write("a.c", PRINTS_N), &["-DN=1"]);
    let files = machine.cached_files();
    assert!(!files.contains(&large.into()) && files.contains(&not_ours.into()));
    assert!(files.iter().any(|path| path.ends_with("solution")));
}

#[rstest]
#[ignore = "needs a C++ compiler, and precompiles its library"]
fn the_library_is_precompiled_for_someone_who_comes_back(machine: Machine) {
    let edited = |n: &str| {
        let source = format!("// Mine\n#include <bits/stdc++.h>\n#define N {n}\n{PRINTS_N}");
        machine.write("a.cpp", &source)
    };
    assert_eq!(output(&edited("1"), &[]), "1");
    assert_eq!(machine.runs_with("c++-header"), 0);
    assert_eq!(output(&edited("2"), &[]), "2");
    // The compilers that the second run has left behind write these lists last.
    let lists = || machine.cached_files().iter().filter(|path| path.ends_with("read.d")).count();
    let is_ready = (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(100));
        lists() == 2
    });
    assert!(is_ready, "a header each for the plain build and the checked one");
    assert_eq!(machine.runs_with("c++-header"), 2);
    assert_eq!(output(&edited("3"), &[]), "3");
    assert_eq!(machine.runs_with("head.h"), 2, "both builds use theirs");
    assert!(compile(&edited("oops"), &[]).unwrap().err().unwrap().contains("oops"));
}

#[rstest]
#[case::full("echo 'a.s: Fatal error: No space left on device' >&2", "No space left")]
#[case::silent("true", "this machine's")]
#[case::no_linker("echo 'collect2: fatal error: cannot find ld' >&2", "cannot find ld")]
#[ignore = "needs a C compiler"]
fn a_fault_of_the_machine_is_no_verdict(machine: Machine, #[case] fault: &str, #[case] part: &str) {
    let (file, broken) = (machine.write("a.c", PRINTS_N), machine.write("broken", ""));
    machine
        .install("CC", &format!("[ \"$1\" != -dM ] && [ -f '{broken}' ] && {fault} && exit 1\ncc"));
    let error = compile(&file, &["-DN=1"]).err().expect("it should be an error").to_string();
    assert!(error.contains(part), "{error}");
    fs::remove_file(broken).unwrap();
    assert_eq!(output(&file, &["-DN=1"]), "1");
}
