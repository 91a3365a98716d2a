//! `test` on other people's programs.

use crate::{command, xtask};
use maze_testing::{root, Folder, Reply};
use rstest::rstest;

/// Judges `program` on one board, whose answer is 2.
fn judge(folder: &Folder, program: &[&str]) -> Reply {
    folder.write("cases/poj3322/mine/a.in", "3 6\n######\n#X..O#\n######\n0 0\n");
    folder.write("cases/poj3322/mine/a.ans", "2\n");
    xtask(&[&["test", "poj3322", "--cases", &folder.path("cases")], program].concat())
}

const HOG: &str = "let hog = std::hint::black_box(vec![1u8; 40 << 20]);";

#[rstest]
#[case::never_reads(r#"println!("2")"#, "AC", "1 passed")]
#[case::wrong(r#"println!("3")"#, "WA", "expected: 2 printed: 3")]
#[case::no_line_end(r#"print!("2")"#, "WA", r#"white space alone expected: "2\n" printed: "2""#)]
#[case::escapes(r#"println!("\x1b[2J")"#, "WA", r"printed: \u{1b}[2J")]
#[case::floods(r#"loop { println!("{:9999}", 2) }"#, "WA", "flooding")]
#[case::panics(r#"println!("2"); panic!("ouch")"#, "RE", "ouch")]
#[case::aborts("std::process::abort()", "RE", "crashed")]
#[case::loops("loop {}", "TLE", "1 failed")]
#[case::sleeps("std::thread::park()", "TLE", "still running")]
#[case::hogs_and_fails(&format!("{HOG} panic!()"), "MLE", "the limit is 20.0 MB")]
#[case::hogs_and_loops(&format!("{HOG} loop {{}}"), "TLE", "1 failed")]
#[case::only_reserves(
    r#"let room = std::hint::black_box(Vec::<u8>::with_capacity(1 << 30)); println!("2")"#,
    "AC",
    "1 passed"
)]
#[case::does_not_compile("oops", "CE", "`oops`")]
fn a_rust_solution_gets_its_verdict(
    #[case] body: &str,
    #[case] verdict: &str,
    #[case] reason: &str,
) {
    let folder = Folder::new();
    let file = folder.write("mine/my solution.rs", format!("fn main() {{ {body}; }}"));
    judge(&folder, &["--solution", &file, "--time-limit", "0.7", "--memory-limit", "20"])
        .expect(i32::from(verdict != "AC"), &[&format!(" {verdict} "), reason]);
    assert_eq!(std::fs::read_dir(folder.join("mine")).unwrap().count(), 1, "it left files behind");
}

#[rstest]
#[case("a.c", "#include <stdio.h>\nint main(void) { puts(\"2\"); return 0; }", "AC")]
#[case("a.cpp", "#include <iostream>\nint main() { std::cout << \"2\\n\"; }", "AC")]
#[case("a.cpp", "int main() { oops; }", "CE")]
#[case("a.py", "print(2)", "AC")]
#[case("a.py", "print(", "CE")]
#[case("a.py", "print(1 // 0)", "RE")]
#[case(
    "a.java",
    "class A {} class Main { public static void main(String[] a) { System.out.println(2); } }",
    "AC"
)]
#[case(
    "a.java",
    "package p; public class B { public static void main(String[] a) { System.out.println(2); } }",
    "AC"
)]
#[case("a.java", "class Main { oops }", "CE")]
#[ignore = "needs C, C++, Java and Python"]
fn other_languages_are_judged(#[case] name: &str, #[case] source: &str, #[case] verdict: &str) {
    let folder = Folder::new();
    let file = folder.write(&format!("mine/{name}"), source);
    judge(&folder, &["--solution", &file, "--memory-limit", "256"])
        .expect(i32::from(verdict != "AC"), &[&format!(" {verdict} ")]);
    assert_eq!(std::fs::read_dir(folder.join("mine")).unwrap().count(), 1, "it left files behind");
}

#[rstest]
fn what_is_missing_is_named() {
    let folder = Folder::new();
    let file = folder.write("a.cpp", "");
    Reply::of(
        command(root(), &["test", "poj3322", "--solution", &file]).env("CXX", "no-such-compiler"),
    )
    .expect(2, &["a C++ compiler is needed", "no-such-compiler"]);
    judge(&folder, &["--cmd", "no-such-program -x"]).expect(2, &["cannot run \"no-such-program\""]);
    judge(&folder, &["--solution", &folder.write("a.go", "")]).expect(2, &["--cmd"]);
}

#[cfg(unix)]
#[rstest]
fn inputs_beyond_the_statement_are_skipped() {
    let folder = Folder::new();
    folder.write("cases/poj3322/invalid/b.in", "?");
    folder.write("cases/poj3322/mine/open-edge.in", "1 4\nX..O\n0 0\n");
    folder.write("cases/poj3322/mine/open-edge.ans", "never compared");
    judge(&folder, &["--cmd", "echo 2"]).expect(
        0,
        &["1 passed, 0 failed, 2 skipped", "open-edge.in: line 1: case 1: each side must be"],
    );
}

#[cfg(target_os = "linux")]
#[rstest]
fn memory_is_the_programs_own() {
    let folder = Folder::new();
    // xtask reads this before the next case runs, and so has a large peak itself.
    folder.write("cases/poj3322/invalid/large.in", vec![b'?'; 30 << 20]);
    judge(&folder, &["--cmd", "echo 2", "--memory-limit", "5"]).expect(0, &["1 passed"]);
}

#[cfg(target_os = "linux")]
#[rstest]
fn children_left_behind_are_stopped(#[values("", "setsid")] escape: &str) {
    let folder = Folder::new();
    let script =
        format!("{escape} sleep 100 &\necho $! > '{}'\nsleep 0.1\necho 2", folder.path("id"));
    judge(&folder, &["--cmd", &format!("sh '{}'", folder.write("a.sh", script))])
        .expect(0, &["1 passed"]);
    assert!(!std::path::Path::new("/proc").join(folder.read("id").trim()).exists());
}
