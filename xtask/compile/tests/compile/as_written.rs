//! A program is judged as it was written, and refused only for what is certain.

use crate::{
    c_family::cpp,
    languages::java,
    trial::{contains_all, expect, referee, set_up, Trial, INPUT},
};
use maze_compile::{
    judges::Judge::{self, *},
    program::{compile_for, Options, Program},
    verdict::Judgement,
};
use maze_runner::Verdict::*;
use rstest::rstest;
use std::path::Path;

/// Each program in `tests/programs` is meant to add two numbers.
const PAIR: &[u8] = b"1 2\n";

fn run(file: &str, judge: Option<Judge>) -> (Program, Judgement) {
    set_up();
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(file);
    let built = compile_for(&file, &Options { judge, flags: Vec::new() }).unwrap();
    let program = built.unwrap_or_else(|errors| panic!("{errors}"));
    let judgement = referee(&program, 10.0, 256.0).judge(PAIR, Some(b"3\n")).unwrap();
    (program, judgement)
}

#[rstest]
#[cfg_attr(target_os = "linux", case("macro-before-the-includes/a.c", None))]
#[case("debug-containers/a.cpp", None)]
#[case("its-own-getch/a.c", Some(Uva))]
#[case("luogus-default-compiler/a.cpp", Some(Luogu))]
#[case("two-classes-with-main/Solution.java", None)]
#[case("own-allocator/a.cpp", None)]
#[ignore = "needs C, C++ and Java"]
fn a_right_program_is_accepted(#[case] file: &str, #[case] judge: Option<Judge>) {
    let (program, judgement) = run(file, judge);
    assert_eq!(judgement.verdict, Accepted, "{}", judgement.reason);
    assert_eq!(program.refusals(), [""; 0]);
    let found = referee(&program, 10.0, 256.0).findings(&[PAIR]).unwrap();
    assert_eq!(found.into_iter().map(|(_, it)| it.text).collect::<Vec<_>>(), [""; 0]);
    assert_eq!(program.remarks(), [""; 0]);
}

#[rstest]
#[case("inline-in-c99/a.c", Luogu, "undefined reference to `down'")]
#[case("newer-java-library/Main.java", Poj, "Main.java:6: as Java 6: cannot find symbol")]
#[ignore = "needs C, and a JDK that has --release 7"]
fn the_compilers_word_gives_ce(#[case] file: &str, #[case] judge: Judge, #[case] part: &str) {
    let (program, judgement) = run(file, Some(judge));
    assert_eq!(judgement.verdict, Accepted);
    contains_all(&program.refusals().concat(), &[part]);
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn a_freopen_in_a_header_is_named() {
    let (_, judgement) = run("freopen-in-a-header/a.cpp", None);
    assert!(judgement.verdict == WrongAnswer && judgement.calls_freopen);
    contains_all(&judgement.reason, &["io.h:2: freopen replaces standard output"]);
}

#[rstest]
#[case::through_a_pointer(
    "FILE *(*volatile f)(const char *, const char *, FILE *) = freopen;",
    "f"
)]
#[case::large_files("#define _FILE_OFFSET_BITS 64", "freopen")]
#[ignore = "needs a C compiler"]
fn a_freopen_is_caught_however_it_is_called(#[case] line: &str, #[case] name: &str) {
    let top = match line.starts_with('#') {
        true => format!("{line}\n#include <stdio.h>"),
        false => format!("#include <stdio.h>\n{line}"),
    };
    let source = format!("{top}\nint main() {{ {name}(\"out\", \"w\", stdout); puts(\"42\"); }}");
    Trial::new(None, "a.c", source).expect(WrongAnswer, &["a.c:3: freopen"]);
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn a_global_named_open_does_not_hide_the_line() {
    let (program, judgement) = run("global-named-open/a.cpp", None);
    assert_eq!(judgement.verdict, RuntimeError);
    let found = referee(&program, 10.0, 256.0).find_cause(PAIR, &judgement, &[]).unwrap();
    contains_all(&found.cause.unwrap().text, &["a.cpp:9: it divides by zero"]);
}

#[rstest]
#[ignore = "needs a C compiler"]
fn nor_does_any_other_name_of_the_librarys() {
    let source = "int open, write, lseek, getenv, signal, sigaction, setitimer, *volatile p;\n\
        int main() { return *p; }";
    let trial = Trial::new(None, "a.c", source);
    let referee = referee(trial.program(), 10.0, 64.0);
    let found = referee.find_cause(INPUT, &expect(referee, RuntimeError, &[]), &[]).unwrap();
    contains_all(&found.cause.unwrap().text, &["a.c:2: it uses a bad address"]);
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn a_bundled_file_keeps_its_own_line_numbers() {
    let top =
        "#line 1 \"main.cpp\"\n#line 2 \"lib/one.hpp\"\nint *volatile p;\n#line 3 \"main.cpp\"";
    contains_all(Trial::new(None, "a.cpp", cpp(top, "oops;")).errors(), &["a.cpp:8: error"]);
    let newer = cpp(top, "auto [a, b] = make_pair(1, 2);");
    Trial::new(Uva, "a.cpp", newer).expect_refused(&["a.cpp:8: as C++11"]);
    Trial::new(Poj, "a.cpp", cpp(top, "__int128 m;")).expect_refused(&["a.cpp:8: its compiler"]);
    let trial = Trial::new(None, "a.cpp", cpp(top, "*p = 1;"));
    let referee = referee(trial.program(), 10.0, 64.0);
    let found = referee.find_cause(INPUT, &expect(referee, RuntimeError, &[]), &[]).unwrap();
    contains_all(&found.cause.unwrap().text, &["a.cpp:8: it uses a bad address"]);
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn a_renamed_global_is_a_finding() {
    let (program, judgement) = run("helped-in-silence/a.cpp", None);
    assert_eq!(judgement.verdict, Accepted);
    let parts = ["a.cpp:3: this compiler refuses the file as it is", "renamed 'y1'"];
    contains_all(&program.findings().concat(), &parts);
}

#[rstest]
#[case::header("", "assert(n);", "we added #include <cassert>")]
#[cfg_attr(
    unix,
    case::format("#include <cstdio>", r#"char s[30]; sprintf(s, "%I64d", 1LL);"#, "wrote %lld")
)]
#[case::unused_format("#ifdef NEVER\n#define F \"%I64d\"\n#endif", "", "")]
#[case::printed_format(
    "#include <sstream>",
    r#"stringstream s; s << "%I64d"; n *= s.str().size() == 5;"#,
    ""
)]
#[case::trigraph("", r#"n *= sizeof "??!" == 4;"#, "")]
#[case::named_ranges("int ranges, views;", "ranges = views;", "")]
#[case::name_of_cpp23(
    "#include <bit>\n#include <expected>\nint expected;",
    "expected = popcount(1u);",
    ""
)]
#[case::name_of_cpp20(
    "#include <numbers>\n#define popcount(n) __builtin_popcount(n)\nint numbers;",
    "numbers = popcount(n);",
    ""
)]
#[case::freopen_in_a_comment("int remove_; // freopen", "", "")]
#[ignore = "needs a C++ compiler"]
fn help_is_given_only_where_needed(#[case] top: &str, #[case] body: &str, #[case] help: &str) {
    let trial = Trial::new(None, "a.cpp", cpp(top, body));
    trial.expect(Accepted, &[]);
    let findings = trial.program().findings().concat();
    assert!(findings.contains(help) && findings.is_empty() == help.is_empty(), "{findings}");
}

#[rstest]
#[case(Uva, "const char *text = R\"(\" __int64 \")\";")]
#[case(Luogu, "const char *text = R\"x(\n\" pragma GCC optimize )\" )x\";")]
#[case(Uva, "struct { int itoa(int) { return 0; } } s; int m = s.itoa(1);")]
#[ignore = "needs a C++ compiler"]
fn a_word_alone_gives_no_ce(#[case] judge: Judge, #[case] top: &str) {
    Trial::new(judge, "a.cpp", cpp(top, "")).expect_right("");
}

#[rstest]
#[case::only_calls_main(None, "class a { void f() { Main.main(null); } } class Main", "")]
#[case::another_main(None, "class a { void main() {} } class Maze", "")]
#[case::inherited(Some(Uva), "public class Main extends Base {} class Base", "")]
#[case::nested(None, "class Outer { Object c = int.class; static class Inner", "}")]
#[case::text_block(None, "class a { String s = \"\"\"\n{ class B {\"\"\"; } class Maze", "")]
#[ignore = "needs a JDK from 15 on"]
fn java_runs_the_class_that_has_main(
    #[case] judge: Option<Judge>,
    #[case] class: &str,
    #[case] end: &str,
) {
    Trial::new(judge, "a.java", java(class, "") + end).expect_right("");
}

#[rstest]
#[ignore = "needs Python"]
fn python_has_all_of_its_recursion_limit() {
    let source = "import sys\nsys.setrecursionlimit(503)\n\
        def down(n): return down(n - 1) if n else 42\nprint(down(500))";
    Trial::new(None, "a.py", source).expect_right("");
}

#[rstest]
#[ignore = "needs Java"]
fn one_java_array_may_take_most_of_the_limit() {
    let trial = Trial::new(None, "a.java", java("class Main", "int[] b = new int[60000000];"));
    expect(referee(trial.program(), 10.0, 256.0), Accepted, &[]);
}

#[rstest]
#[ignore = "needs a JDK from 12 on"]
fn what_could_not_be_checked_is_said() {
    let trial = Trial::new(None, "a.java", java("class Main", ""));
    let lines = trial.program().where_to_submit(&[Poj, Uva]).unwrap();
    contains_all(&lines[0], &["would take it as Java, though", "the library of Java 6"]);
    assert_eq!(lines[1], "UVa would take it as JAVA.");
}
