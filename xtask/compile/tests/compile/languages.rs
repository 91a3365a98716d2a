//! Go, Java, Pascal, Python and Rust, and what all languages share.

use crate::trial::{contains_all, Trial};
use maze_compile::{
    judges::Judge::{self, *},
    program::{compile_for, Options},
};
use maze_runner::Verdict::{self, *};
use maze_testing::Folder;
use rstest::rstest;

pub fn java(class: &str, body: &str) -> String {
    format!(
        "{class} {{ public static void main(String[] a) {{\n{body}\nSystem.out.println(42); }} }}"
    )
}

/// Two Chinese characters, in GBK.
pub const GBK: &[u8] = b"\xc3\xd4\xb9\xac";

#[rstest]
fn rust_is_judged_in_either_edition() {
    let new = "fn main() { if let Some(n) = Some(42) && n > 0 { println!(\"{n}\") } }";
    Trial::new(Luogu, "my solution.rs", new).expect_right("");
    let old = "fn main() { let gen = 42; println!(\"{gen}\") }";
    Trial::new(Luogu, "my solution.rs", old).expect_refused(&["my solution.rs:1: as Rust 2024"]);
}

#[rstest]
fn rust_keeps_its_own_errors_and_frame() {
    contains_all(Trial::new(Poj, "a.rs", "fn main() { oops }").errors(), &["`oops`"]);
    contains_all(Trial::new(Poj, "a.rs", [b"// ", GBK].concat()).errors(), &["UTF-8"]);
    let trial = Trial::new(Poj, "a.rs", r#"fn main() { panic!("{}", "ouch\n".repeat(50)) }"#);
    trial.expect(RuntimeError, &["a.rs:1:", "ouch"]);
    assert_eq!(trial.program().refusals(), ["POJ would refuse it: it is in Rust"]);
}

#[rstest]
fn an_unknown_language_is_refused() {
    let folder = Folder::new();
    let error = compile_for(folder.write("a.hs", "").as_ref(), &Options::default()).err().unwrap();
    contains_all(&error.to_string(), &["a.hs", "--cmd"]);
}

#[rstest]
#[case("a.c", "int main() { puts(\"42\"); return 0; } /* ", " */")]
#[case("a.cpp", "#include <cstdio>\nint main() { puts(\"42\"); } // ", "\n")]
#[case("A.PAS", "var n: longint; begin read(n); writeln(2 * n) { ", " } end.")]
#[case("a.java", &(java("class Main", "") + " // "), "\n")]
#[ignore = "needs C, C++, Pascal and Java"]
fn gbk_comments_compile(#[case] name: &str, #[case] before: &str, #[case] after: &str) {
    Trial::new(Uva, name, [before.as_bytes(), GBK, after.as_bytes()].concat()).expect_right("");
}

#[rstest]
#[case::helper_first(
    Poj,
    "class A {} public class Main",
    "int 迷宫 = 1, _; while (迷宫-->0); // a -> b"
)]
#[case::lambda(Uva, "class Main", "Runnable r = () -> {};")]
#[case::garbage(Poj, "class Main", "for (int i = 0; i < 300; i++) a = new String[1 << 18];")]
#[case::large_array(Poj, "class Main", "a = new String[13 << 20];")]
#[ignore = "needs Java"]
fn right_java_is_accepted(#[case] judge: Judge, #[case] class: &str, #[case] body: &str) {
    Trial::new(judge, "a.java", java(class, body)).expect_right("");
}

#[rstest]
#[case::heap("a.java", &java("class Main", "a = new String[17 << 20];"), MemoryLimit, &["out of heap", "a.java:2)"])]
#[case::java_frame("a.java", &java("class Main", "new java.util.Scanner(\"x\").nextInt();"), RuntimeError, &["InputMismatchException\n  \tat Main.main(", "a.java:2)"])]
#[case::java_recursion("a.java", &java("class Main", "main(a);"), RuntimeError, &["StackOverflowError", "a.java:2)"])]
#[case::python("a.py", "print(2 * int(input()))", Accepted, &[])]
#[case::python_as_main("a.py", "import pickle\nclass A: pass\nif __name__ == '__main__': pickle.dumps(A()); print(42)", Accepted, &[])]
#[case::python_frame("a.py", "import json\njson.loads('?')", RuntimeError, &["a.py\", line 2", "JSONDecodeError"])]
#[ignore = "needs Java and Python"]
fn the_users_frame_is_kept(
    #[case] name: &str,
    #[case] source: &str,
    #[case] verdict: Verdict,
    #[case] parts: &[&str],
) {
    let reason = Trial::new(Uva, name, source).expect(verdict, parts).reason;
    let others = ["decoder.py", "Scanner.java", "sitecustomize"];
    assert!(!others.iter().any(|file| reason.contains(file)), "{reason}");
}

#[rstest]
#[case("a.java", b"class Main { oops }".into(), "a.java:1: error")]
#[case("a.pas", b"begin oops end.".into(), "a.pas(1,7) Error")]
#[case("a.py", b"print(".into(), "SyntaxError")]
#[case("a.py", [b"# ", GBK, b"\nprint(42)"].concat(), "Non-UTF-8")]
#[case("a.c", "\u{feff}int main() {}".encode_utf16().flat_map(u16::to_le_bytes).collect(), "saved as UTF-16")]
#[ignore = "needs C, Pascal, Java and Python"]
fn the_tools_own_error_is_shown(#[case] name: &str, #[case] source: Vec<u8>, #[case] error: &str) {
    contains_all(Trial::new(Uva, name, source).errors(), &[error]);
}

#[rstest]
#[ignore = "needs Free Pascal"]
fn pascal_has_its_dialects() {
    let delphi = "function f: integer; begin result := 42 end; begin writeln(f) end.";
    Trial::new(None, "a.pas", delphi).expect_right("");
    Trial::new(Poj, "a.pas", delphi).expect_refused(&["a.pas:1: ", "{$mode delphi}"]);
}

#[rstest]
#[ignore = "needs Go"]
fn go_is_compiled_and_judged() {
    let go = |body| {
        format!("package main\nimport \"fmt\"\nfunc main() {{ var n int; fmt.Scan(&n)\n{body} }}")
    };
    Trial::new(Luogu, "a_test.go", go("fmt.Println(2 * n)")).expect_right("");
    Trial::new(Poj, "a.go", go("fmt.Println(2 * n)")).expect_refused(&["it is in Go"]);
    Trial::new(None, "a.go", go("fmt.Println([]int{}[n])")).expect(RuntimeError, &["a.go:4"]);
    contains_all(Trial::new(None, "a.go", go("oops")).errors(), &["a.go:4:1: undefined: oops"]);
}

#[rstest]
#[case("a.C", "#include <iostream>\nint main() { std::cout << 42 << '\\n'; }")]
#[case("a.c++", "#include <ranges>\n#include <cstdio>\nint main() { for (int n : std::views::iota(42, 43)) printf(\"%d\\n\", n); }")]
#[case("a.cxx", "#include <cstdio>\nint main() { if consteval {} else { puts(\"42\"); } }")]
#[case("by-a-team.java", &java("package a.b; public final class Solver", "var n = 1;"))]
#[ignore = "needs C++23 and Java 10"]
fn a_contests_submission_runs_as_it_is_named(#[case] name: &str, #[case] source: &str) {
    Trial::new(None, name, source).expect_right("");
}
