//! What each judge refuses, and the surroundings that it gives.

use crate::{
    c_family::cpp,
    languages::java,
    trial::{contains_all, Trial, INPUT},
};
use maze_compile::judges::Judge::{self, *};
use maze_runner::{process::Limits, Verdict::*};
use rstest::rstest;

#[rstest]
#[case::pragma(Luogu, "#pragma GCC optimize(2)", "", "a.cpp:3: GCC's optimize pragma")]
#[case::attribute(
    Luogu,
    "#define FAST __attribute__((optimize(\"O3\")))\nFAST void f() {}",
    "",
    "a.cpp:4: GCC's optimize"
)]
#[case::missing_header(Luogu, "", "assert(n);", "a.cpp:5: as C++")]
#[case::gnu_keyword(Luogu, "", "typeof(n) m;", "a.cpp:5: as C++")]
#[case::gets_in_new_code(
    Luogu,
    "#include <cstdio>\nauto f(int n) { return n; }",
    "char s[9]; gets(s);",
    "a.cpp:"
)]
#[case::wide_integer(
    Poj,
    "",
    "unsigned __int128 m;",
    "a.cpp:5: its compiler, for 32-bit Windows, has no __int128"
)]
#[case::auto(
    Poj,
    "",
    "for (auto c : string()) n++;",
    "a.cpp:5: it has only C++98, which lacks auto"
)]
#[case::range_for(Poj, "", "int a[1] = {0}; for (int m : a) n += m;", "a.cpp:5: as C++98: ")]
#[case::newer_header(Poj, "#include <unordered_map>", "", "a.cpp:3: it has only C++98")]
#[case::extension(Uva, "", "auto [a, b] = make_pair(1, 2);", "a.cpp:5: as C++11: ")]
#[case::newer_library(Uva, "#include <optional>", "optional<int> o;", "a.cpp:3: it has only C++11")]
#[case::windows_type(Uva, "__int64 m;", "", "a.cpp:3: as C++")]
#[case::windows_header(Luogu, "#include <conio.h>", "", "conio.h")]
#[case::lost_header(Poj, "#include \"stdafx.h\"", "", "stdafx.h")]
#[case::newer_name_in_newer_code(Uva, "int next;", "auto m = next = n;", "'next' is ambiguous")]
#[case::too_long(Luogu, &format!("/*{:52000}*/", ""), "", "the limit is 50 KB")]
#[ignore = "needs a C++ compiler"]
fn cpp_is_refused(#[case] judge: Judge, #[case] top: &str, #[case] body: &str, #[case] part: &str) {
    Trial::new(judge, "a.cpp", cpp(top, body)).expect_refused(&[part]);
}

#[rstest]
#[case::comment(Luogu, "// #pragma GCC optimize(2)\n#ifdef LOCAL\n#pragma GCC optimize(2)\n#endif")]
#[case::unused_macro(Luogu, "#define CLEAR(a) memset(a, 0, sizeof a)")]
#[case::own_function(Luogu, "void sort(int *) {} void f() { sort(0); }")]
#[case::own_member(Luogu, "struct P { int x, floor; P() : floor(1) {} };")]
#[case::older_member(Poj, "void f() { cin.tie(0); }")]
#[case::member(Luogu, "#include <list>\nvoid f() { list<int>().sort(); }")]
#[case::guarded(
    Poj,
    "#ifdef __SIZEOF_INT128__\n__int128 m;\n#endif\nconst char *text = \"auto __int128\";"
)]
#[case::guarded_by_standard(Poj, "#if __cplusplus >= 201103L\n#include <unordered_map>\n#endif")]
#[ignore = "needs a C++ compiler"]
fn only_what_is_compiled_counts(#[case] judge: Judge, #[case] top: &str) {
    Trial::new(judge, "a.cpp", cpp(top, "")).expect_right("");
}

#[rstest]
#[case::pi(
    Luogu,
    "#include <math.h>\nint main() { puts(M_PI > 3 ? \"42\" : \"\"); }",
    "a.c:3: as C99: "
)]
#[case::missing_header(Luogu, "int main() { printf(\"%d\\n\", abs(42)); }", "a.c:2: as C99: ")]
#[case::implicit_int(Luogu, "main() { puts(\"42\"); }", "a.c:2: as C99: ")]
#[case::bare_return(Luogu, "int f() { return; }\nint main() { puts(\"42\"); }", "a.c:2: as C99: ")]
#[case::comment(Uva, "int main() { // hello\nputs(\"42\"); return 0; }", "a.c:2: as C89: ")]
#[case::declaration(
    Uva,
    "int main() { for (int i = 0; i < 1; i++) puts(\"42\"); return 0; }",
    "a.c:2: as C89: "
)]
#[ignore = "needs a C compiler"]
fn c_is_refused(#[case] judge: Judge, #[case] source: &str, #[case] part: &str) {
    Trial::new(judge, "a.c", format!("#include <stdio.h>\n{source}")).expect_refused(&[part]);
}

#[rstest]
#[case::lambda(Poj, "class Main", "Runnable r = () -> {};", "a.java:2: Java 6 has no lambdas")]
#[case::diamond(
    Poj,
    "class Main",
    "java.util.List<String> l = new java.util.ArrayList<>();",
    "diamond"
)]
#[case::other_name(Luogu, "public class Maze", "", "a.java:1: its class is Maze")]
#[case::package(Uva, "package p.q; public class Main", "", "a.java:1: its class is p.q.Main")]
#[ignore = "needs Java"]
fn java_is_refused(
    #[case] judge: Judge,
    #[case] class: &str,
    #[case] body: &str,
    #[case] part: &str,
) {
    Trial::new(judge, "a.java", java(class, body)).expect_refused(&[part]);
}

#[rstest]
#[case::f_string(Uva, "a.py", "n = 42\nprint(f'{n}')", "a.py:2: Python 3.5 has no f-strings")]
#[case::underscore(Uva, "a.py", "'迷宫'; print(4_2)", "a.py:1: Python 3.5 has no underscores")]
#[case::no_python(Poj, "a.py", "print(42)", "it is in Python")]
#[case::java(Uva, "a.java", &java("class Main", "var n = 1;"), "a.java:2: as Java 8")]
#[ignore = "needs Python 3.6 and Java 10, or newer"]
fn newer_versions_are_refused(
    #[case] judge: Judge,
    #[case] name: &str,
    #[case] source: &str,
    #[case] part: &str,
) {
    Trial::new(judge, name, source).expect_refused(&[part]);
}

#[rstest]
#[case::old(cpp("", ""), ["POJ would take it as G++", "UVa would take it as C++11", "Luogu would take it as C++14"])]
#[case::newer_extension(cpp("int same(auto n) { return n; }", ""), ["POJ would refuse", "UVa would refuse", "Luogu would take it as C++"])]
#[case::named_size(cpp("int size;", "auto m = size = n;"), ["lacks auto.", "as C++11", "as C++14"])]
#[case::visual(cpp("", "scanf_s(\" \");"), ["POJ would take it as C++", "scanf_s", "Luogu would refuse"])]
#[case::long(cpp("long m;", ""), ["POJ may take it as G++, but: ", "as C++11", "as C++14"])]
#[ignore = "needs a C++ compiler"]
fn each_judge_says_how_it_would_take_the_file(#[case] source: String, #[case] expected: [&str; 3]) {
    let lines =
        Trial::new(None, "a.cpp", source).program().where_to_submit(&[Poj, Uva, Luogu]).unwrap();
    assert_eq!(lines.len(), 3);
    for (line, part) in lines.iter().zip(expected) {
        assert_eq!(line.lines().count(), 1, "{line}");
        contains_all(line, &[part]);
    }
}

#[rstest]
#[ignore = "needs a C compiler"]
fn poj_has_a_short_long_or_a_finding() {
    let trial = Trial::new(Poj, "a.c", r#"int main() { printf("%d2\n", (int)sizeof(long)); }"#);
    match trial.program().findings().concat().contains("a.c:1: long has 32 bits there") {
        true => trial.expect(WrongAnswer, &["82"]),
        false => trial.expect(Accepted, &[]),
    };
}

#[rstest]
#[case(Poj, 4, true)]
#[case(Poj, 1, false)]
#[case(Uva, 4, false)]
#[ignore = "needs a C++ compiler"]
fn a_stack_that_is_not_confirmed_gives_a_finding(
    #[case] judge: Judge,
    #[case] megabytes: u32,
    #[case] is_risky: bool,
) {
    let body =
        format!("volatile char a[{megabytes} << 20]; for (int i = sizeof a; i--;) a[i] = 1;");
    let trial = Trial::new(judge, "a.cpp", cpp("", &body));
    trial.expect_right("");
    let risk = trial.program().stack_risk(INPUT, Limits::new(5.0, 64.0).unwrap()).unwrap();
    assert_eq!(risk.is_some_and(|risk| risk.contains("2 MB")), is_risky);
}

#[rstest]
#[ignore = "needs Java"]
fn luogu_gives_java_no_larger_stack() {
    let class = "class A { static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); } } class Main";
    Trial::new(None, "a.java", java(class, "A.f(300000);")).expect_right("");
    Trial::new(Luogu, "a.java", java(class, "A.f(300000);"))
        .expect(RuntimeError, &["StackOverflow"]);
}

#[rstest]
#[ignore = "needs Python"]
fn only_luogu_has_the_variable() {
    let source = "import os\nprint(42 if os.getenv('ONLINE_JUDGE') == 'luogu' else 0)";
    Trial::new(Luogu, "a.py", source).expect_right("");
    Trial::new(Uva, "a.py", source).expect(WrongAnswer, &[]);
}

#[rstest]
fn codeforces_has_its_own_option_for_rust() {
    let source = "fn main() { println!(\"{}\", if cfg!(ONLINE_JUDGE) { 42 } else { 0 }) }";
    Trial::new(Codeforces, "a.rs", source).expect_right("");
    Trial::new(AtCoder, "a.rs", source).expect(WrongAnswer, &[]);
}

#[rstest]
#[ignore = "needs Java"]
fn codeforces_takes_any_java_class() {
    Trial::new(Codeforces, "a.java", java("public class Maze", "")).expect_right("");
    Trial::new(AtCoder, "a.java", java("public class Maze", "")).expect_refused(&["must be Main"]);
}
