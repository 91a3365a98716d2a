//! `test` and `stress` on C and C++, from the source file to the reason.

use crate::{Workbench, ANSWER, INPUT};
use maze_testing::{Folder, Reply};
use rstest::rstest;
use std::{
    fs,
    path::{Path, PathBuf},
};

/// The problem of a file in `<problem>/lab/solutions`.
fn problem_of(solution: &Path) -> &str {
    let lab = solution.ancestors().find(|folder| folder.ends_with("lab")).unwrap();
    lab.parent().unwrap().file_name().unwrap().to_str().unwrap()
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn a_right_solution_passes(#[files("../../*/lab/solutions/right.cpp")] solution: PathBuf) {
    let (folder, file) = (Folder::new(), solution.to_str().unwrap());
    let problem = problem_of(&solution);
    folder
        .run(&["stress", problem, "--solution", file, "--seconds", "1"])
        .expect(0, &["No failure"]);
    folder.run(&["test", problem, "--solution", file]).expect(0, &["largest AC", "0 failed"]);
}

/// A wrong solution's comment has the sentence that is due.
#[rstest]
#[ignore = "needs a C++ compiler"]
fn a_wrong_solution_is_caught_shrunk_and_explained(
    #[files("../../*/lab/solutions/wrong/*.cpp")] solution: PathBuf,
) {
    let (folder, file) = (Folder::new(), solution.to_str().unwrap());
    let problem = problem_of(&solution);
    let reply =
        folder.run(&["stress", problem, "--solution", file, "--seed", "1", "--seconds", "60"]);
    let guess =
        |text: &str| Some(text.split_once("Likely mistake: ")?.1.lines().next()?.to_owned());
    assert_eq!(
        guess(&reply.expect(1, &["Saved:"]).stdout),
        guess(&fs::read_to_string(file).unwrap())
    );
    let input = folder.read(&format!("counterexamples/{problem}/stress/seed-1.in"));
    assert!(input.len() <= 200, "{input}");
    assert!(maze_labs::find(problem).unwrap().validate(input.as_bytes()).is_ok());
}

#[rstest]
#[case::crash("int *volatile cells = new int[2];\ncells[1 << 28] = 1;", "mine.cpp:4")]
#[case::reopened("\nfreopen(\"mine.txt\", \"r\", stdin);", "mine.cpp:4")]
#[ignore = "needs a C++ compiler with the sanitizers"]
fn the_line_at_fault_is_named_once(
    #[case] body: &str,
    #[case] place: &str,
    #[values("test", "stress")] command: &str,
) {
    let folder = Folder::new();
    folder.write("mine.cpp", format!("#include <cstdio>\nint main() {{\n{body}\n}}\n"));
    let reply = folder.run(&[command, "uva705", "--solution", "mine.cpp"]);
    let reply = reply.expect(1, &[place, body.lines().last().unwrap()]);
    assert_eq!(reply.stdout.matches(body.lines().last().unwrap()).count(), 1, "{}", reply.stdout);
}

#[rstest]
#[case("a.c", "CC", "gcc -std=c89 -DMINE")]
#[case("a.c", "CFLAGS", "-DMINE")]
#[case("a.cpp", "CXXFLAGS", "-DMINE -Wall")]
#[ignore = "needs gcc and g++"]
fn the_environment_reaches_the_compiler(
    #[case] name: &str,
    #[case] variable: &str,
    #[case] value: &str,
) {
    let folder = Folder::new();
    let main = format!("int main(void) {{ printf({ANSWER:?}); return 0; }}");
    folder.write(name, format!("#include <stdio.h>\n#ifdef MINE\n{main}\n#endif\n"));
    folder.write("a.in", INPUT);
    let mut test = folder.command(&["test", "uva705", "--solution", name, "--cases", "a.in"]);
    Reply::of(&mut test).expect(1, &["CE"]);
    Reply::of(test.env(variable, value)).expect(0, &["1 passed"]);
}

#[rstest]
fn a_missing_compiler_is_named() {
    let folder = Folder::new();
    folder.write("a.cpp", "");
    let mut test = folder.command(&["test", "uva705", "--solution", "a.cpp"]);
    Reply::of(test.env("CXX", "no-such-compiler"))
        .expect(2, &["a C++ compiler is needed", "no-such-compiler"]);
}
