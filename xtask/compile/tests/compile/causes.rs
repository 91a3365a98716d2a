//! The line at which a program goes wrong.

use crate::{
    c_family::cpp,
    trial::{contains_all, expect, referee, Trial, INPUT},
};
use maze_compile::{
    judges::Judge::{Luogu, Uva},
    verdict::Examination,
};
use maze_runner::Verdict::{self, *};
use rstest::rstest;

fn examined(name: &str, source: &str, verdict: Verdict) -> Examination {
    let trial = Trial::new(Uva, name, source);
    let seconds =
        if verdict == TimeLimit { trial.program().short_limit().as_secs_f64() } else { 5.0 };
    let referee = referee(trial.program(), seconds, 64.0);
    referee.find_cause(INPUT, &expect(referee, verdict, &[]), &[]).unwrap()
}

fn cause_of(examination: &Examination) -> &str {
    &examination.cause.as_ref().expect("no cause was found").text
}

#[rstest]
#[case::exception("", "string().at(n);", "a.cpp:5: uncaught exception 'std::out_of_range'")]
#[case::recursion(
    "volatile int k; int f(int n) { return k ? 0 : f(n + 1) % (f(n + 2) + 1); }",
    "n = f(n);",
    "a.cpp:3: stack overflow"
)]
#[case::large_local("", "volatile char a[20 << 20]; a[n] = 1;", "stack overflow")]
#[case::assertion("#include <cassert>", "assert(!n);", "a.cpp:5: this assertion fails")]
#[case::division("volatile int zero;", "n /= zero;", "a.cpp:5: it divides by zero")]
#[cfg_attr(
    target_arch = "x86_64",
    case::division_that_overflows(
        "volatile int least = -2147483647 - 1, k = -1;",
        "n = least / k;",
        "a.cpp:5: the arithmetic overflows"
    )
)]
#[case::null("int *volatile p;", "n = *p;", "a.cpp:5: it uses a bad address")]
#[case::far_index(
    "int a[9];",
    "n = a[n << 24];",
    "a.cpp:5: index 352321536 is out of bounds (0 to 8) for 'a'"
)]
#[case::vector(
    "#include <vector>",
    "vector<int> a; n = a[n];",
    "a.cpp:5: an index is out of bounds for a container"
)]
#[ignore = "needs a C++ compiler"]
fn a_crash_gets_its_line(#[case] top: &str, #[case] body: &str, #[case] sentence: &str) {
    let examination = examined("a.cpp", &cpp(top, body), RuntimeError);
    contains_all(cause_of(&examination), &[sentence]);
    assert!(cause_of(&examination).lines().count() <= 2 && examination.also_found.is_empty());
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn an_earlier_slip_is_not_the_cause_of_a_crash() {
    let body = "ios::sync_with_stdio(false); cout << \"so far\"; a[0][0] = a[0][n];\nn = *p;";
    let examination = examined("a.cpp", &cpp("int a[9][9], *volatile p;", body), RuntimeError);
    contains_all(cause_of(&examination), &["a.cpp:6: it uses a bad address"]);
    contains_all(&examination.also_found[0].text, &["a.cpp:5: index 21 is out of bounds"]);
    assert_eq!(examination.printed.unwrap(), b"so far");
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn a_wrong_answer_has_no_line_for_its_cause() {
    let examination = examined("a.cpp", &cpp("", "n *= 1 << 30;"), WrongAnswer);
    assert!(examination.cause.is_none());
    contains_all(&examination.also_found[0].text, &["a.cpp:5: the arithmetic overflows"]);
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn a_missing_return_is_the_cause() {
    let trial = Trial::new(Uva, "a.cpp", cpp("int f() {}", "f();"));
    // What the optimised program does is anyone's guess.
    let judgement = Trial::new(Uva, "a.c", "int main() { return 0; }").expect(WrongAnswer, &[]);
    let examination =
        referee(trial.program(), 2.0, 64.0).find_cause(INPUT, &judgement, &[]).unwrap();
    contains_all(cause_of(&examination), &["a.cpp:3: this function returns nothing"]);
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn a_recursion_that_fills_a_large_stack_gets_its_line() {
    let top = "volatile int k; int f(int n) { return k ? 0 : f(n + 1) % (f(n + 2) + 1); }";
    let trial = Trial::new(Luogu, "a.cpp", cpp(top, "n = f(n);"));
    let referee = referee(trial.program(), 10.0, 250.0);
    let found = referee.find_cause(INPUT, &expect(referee, MemoryLimit, &[]), &[]).unwrap();
    contains_all(cause_of(&found), &["a.cpp:3: stack overflow"]);
}

const READS_ON: &str = r#"#include <stdio.h>
int twice(int n) {
    volatile int i, sum = 0;
    for (i = 0; i < 2; i++) sum += n;
    return sum;
}
int main(void) {
    int n;
    while (scanf("%d", &n))
    {
        if (n) printf("%d", twice(n));
        n = twice(0);
    }
    return 0;
}"#;

const PYTHON_LOOP: &str = "def step(n):
    return n % 7
n = int(input())
print(2 * n, end='')
while n < 99:
    n = step(n)
";

const JAVA_LOOP: &str = "public class Main {
    static java.io.PrintWriter out = new java.io.PrintWriter(System.out);
    static volatile int n;
    public static void main(String[] words) {
        out.print(42);
        while (n < 99) {
            n = n % 7;
        }
    }
}";

const PASCAL_LOOP: &str = "var n: longint;
begin
  read(n); write(2 * n);
  while n < 99 do
    n := n mod 7
end.";

#[rstest]
#[case(
    "a.c",
    READS_ON,
    "a.c:9: when stopped, it was still in this loop; it goes on though nothing"
)]
#[case("a.py", PYTHON_LOOP, "a.py:5: when stopped, it was still in this loop")]
#[case("a.java", JAVA_LOOP, "a.java:6: when stopped, it was still in this loop")]
#[case("a.pas", PASCAL_LOOP, "a.pas:4: when stopped, it was still in this loop")]
#[ignore = "needs C, Python, Java and Pascal"]
fn an_endless_loop_gets_its_line_and_its_output(
    #[case] name: &str,
    #[case] source: &str,
    #[case] sentence: &str,
) {
    let examination = examined(name, source, TimeLimit);
    contains_all(cause_of(&examination), &[sentence]);
    assert_eq!(examination.printed.unwrap(), b"42");
}

#[rstest]
#[case::fills_memory(
    "#include <list>",
    "list<string> all;\nwhile (n) all.push_back(string(999, 'x'));",
    MemoryLimit,
    "a.cpp:6: when stopped, it was still in this loop, taking more"
)]
#[case::one_large_array(
    "char a[200 << 20];",
    "while (n--)\n  __builtin_memset(a, n, sizeof a), cout << a[n];",
    MemoryLimit,
    "a.cpp:6: when stopped, it was still on this line, taking more"
)]
#[case::heavy_callee(
    "char a[4 << 20];\nvoid clear(int n) {\n  __builtin_memset(a, n, sizeof a);\n}",
    "while (n)\n  clear(n), n = a[n];",
    TimeLimit,
    "a.cpp:8: when stopped, it was still in this loop"
)]
#[case::loop_in_a_macro(
    "#define UP(i, n) for (int i = 0; i < n; i++)\n#define rep(n) UP(i, n)\nvolatile int k;",
    "while (n--)\n  rep(2) {\n    i = k;\n    k = i;\n  }",
    TimeLimit,
    "a.cpp:8: when stopped, it was still in this loop"
)]
#[case::floods(
    "",
    "while (n) cout << string(999, 'x');",
    WrongAnswer,
    "a.cpp:5: when stopped, it was still in this loop, printing"
)]
#[case::recursion(
    "volatile int k;\nvoid f(int n) {\n  for (int i = 0; n && i < 4; i++)\n    k++, f(n - 1);\n}",
    "f(n);",
    TimeLimit,
    "a.cpp:6: when stopped, it was still in this recursion"
)]
#[ignore = "needs a C++ compiler"]
fn other_runaways_get_their_line(
    #[case] top: &str,
    #[case] body: &str,
    #[case] verdict: Verdict,
    #[case] sentence: &str,
) {
    contains_all(cause_of(&examined("a.cpp", &cpp(top, body), verdict)), &[sentence]);
}

/// Each finding of a right program, on an input that is harmless and then twice on `INPUT`.
fn findings(name: &str, source: &str) -> Vec<(usize, String)> {
    let trial = Trial::new(Uva, name, source);
    trial.expect(Accepted, &[]);
    let found = referee(trial.program(), 2.0, 64.0).findings(&[b"1\n", INPUT, INPUT]).unwrap();
    found.into_iter().map(|(index, found)| (index, found.text)).collect()
}

#[rstest]
#[case::index(
    "const int N = 9; volatile int b[30], a[N][N];",
    "b[n] = a[b[1]][n];",
    "a.cpp:5: index 21 is out of bounds (0 to 8) for 'a', declared as a[N][N] on line 3"
)]
#[case::pointer(
    "volatile int a[20], k, *volatile p = a;",
    "k = p[n];",
    "a.cpp:5: it reads out of bounds of 'a', declared as a[20] on line 3"
)]
#[case::local(
    "volatile char k;",
    "volatile char s[20], *volatile p = s; k = p[n];",
    "a.cpp:5: it reads out of bounds of 's', declared as s[20] on line 5"
)]
#[case::empty_queue(
    "#include <queue>",
    "queue<int> q; if (n > 1) q.front();",
    "a.cpp:5: it takes an element from an empty container"
)]
#[case::in_a_long_log(
    "volatile int a[9][9];",
    "string log(2 << 20, 'x'); cerr << log; a[1][0] = a[0][n]; cerr << log;",
    "index 21"
)]
#[ignore = "needs a C++ compiler with the sanitizers"]
fn a_right_program_gets_each_finding_once(
    #[case] top: &str,
    #[case] body: &str,
    #[case] sentence: &str,
) {
    let found = findings("a.cpp", &cpp(top, body));
    assert!(matches!(found[..], [(1, _)]), "{found:?}");
    contains_all(&found[0].1, &[sentence]);
}

#[rstest]
#[ignore = "needs Free Pascal"]
fn pascal_gets_findings_too() {
    let source =
        "var a: array[1..20] of byte; n, m: byte;\nbegin read(n);\nm := a[n];\nwriteln(2 * n) end.";
    let sentence = "a.pas:3: an index or a value is out of range; 'a' is declared as array[1..20]";
    contains_all(&findings("a.pas", source)[0].1, &[sentence]);
}

#[rstest]
#[case::leak("", "new int;")]
#[case::own_new_with_a_header(
    "#include <algorithm>\n#include <cstdlib>\nvoid *operator new(size_t n) { return (char *)malloc(n + 16) + 16; }\n\
     void operator delete(void *p) noexcept { if (p) free((char *)p - 16); }",
    "int *a = new int[9](); stable_sort(a, a + 9); delete[] a; delete new int;"
)]
#[case::deep_but_finite(
    "int f(int n) { char a[9] = {1}; return n ? f(n - 1) + a[n % 2] : 0; }",
    "f(90000);"
)]
#[case::its_own_words("", r#"cerr << "a.cpp:1: runtime error: no\n";"#)]
#[ignore = "needs a C++ compiler"]
fn a_sound_program_gets_no_finding(#[case] top: &str, #[case] body: &str) {
    assert_eq!(findings("a.cpp", &cpp(top, body)), []);
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn the_checks_work_without_the_sanitizers() {
    let top = "#if __SANITIZE_ADDRESS__\n#error none here\n#endif\n#include <vector>\nvolatile int a[9][9];";
    let found = findings("a.cpp", &cpp(top, "a[1][0] = a[0][n];\nvector<int>(9)[n];"));
    contains_all(&found[0].1, &["a.cpp:9: index 21 is out of bounds (0 to 8) for 'a'"]);
    contains_all(&found[1].1, &["a.cpp:10: an index is out of bounds for a container"]);
}

#[cfg(target_os = "linux")]
#[rstest]
#[ignore = "needs a C++ compiler"]
fn the_checks_work_where_the_sanitizers_cannot_start() {
    if crate::running::is_alone("where_the_sanitizers_cannot_start", "ulimit -v 8000000") {
        let found = findings("a.cpp", &cpp("volatile int a[9][9];", "a[1][0] = a[0][n];"));
        contains_all(&found[0].1, &["index 21 is out of bounds (0 to 8) for 'a'"]);
    }
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn each_live_freopen_is_named() {
    let body = "freopen(\"in\", \"r\", stdin);\nSAVE;";
    let trial = Trial::new(Uva, "a.cpp", cpp("#define SAVE freopen(\"out\", \"w\", stdout)", body));
    let parts = [
        "a.cpp:5: freopen replaces standard input",
        "a.cpp:6: freopen replaces standard output",
        "\n    SAVE;",
    ];
    let judgement = trial.expect(WrongAnswer, &parts);
    assert!(judgement.calls_freopen && judgement.output.is_empty());
}

#[rstest]
#[case::three_pass(&["1", "2", "3"], true)]
#[case::too_few(&["1", "2"], false)]
#[case::it_fires_on_one(&["1", "2", "3", "22"], false)]
#[ignore = "needs a C++ compiler"]
fn a_check_that_fires_only_on_the_failing_input_is_the_cause(
    #[case] passing: &[&str],
    #[case] is_cause: bool,
) {
    let trial = Trial::new(Uva, "a.cpp", cpp("volatile int a[9][9];", "n = a[0][n];"));
    let referee = referee(trial.program(), 5.0, 64.0);
    let passing: Vec<_> = passing.iter().map(|input| input.as_bytes()).collect();
    let found = referee.find_cause(INPUT, &expect(referee, WrongAnswer, &[]), &passing).unwrap();
    assert_eq!((found.cause.is_some(), found.also_found.is_empty()), (is_cause, is_cause));
    contains_all(&found.cause.or(found.also_found.into_iter().next()).unwrap().text, &["index 21"]);
}

#[rstest]
#[case::crashes("int m = 0; sscanf(\"1\", \"%d\", m);", RuntimeError)]
#[case::goes_on("char c = 0; if (n == 1) scanf(\"%c\", c); n = c;", WrongAnswer)]
#[ignore = "needs a C++ compiler"]
fn a_scanf_without_a_pointer_is_the_cause(#[case] body: &str, #[case] verdict: Verdict) {
    let examination = examined("a.cpp", &cpp("#include <cstdio>", body), verdict);
    contains_all(cause_of(&examination), &["a.cpp:5: warning: format"]);
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn a_crash_with_no_line_shows_what_may_be_unset() {
    let body = "int m; if (n < 9) cin >> n, m = n;\nif (cin >> n) cout << m; else return 3;";
    let examination = examined("a.cpp", &cpp("", body), RuntimeError);
    assert!(examination.cause.is_none());
    contains_all(&examination.also_found[0].text, &["'m'", "uninitialized"]);
}

#[rstest]
#[ignore = "needs Python"]
fn a_generator_expression_is_no_recursion() {
    let source = "n = int(input())\nwhile n:\n    n = sum(1 for i in range(10 ** 9))\n";
    let examination = examined("a.py", source, TimeLimit);
    assert!(!cause_of(&examination).contains("recursion"), "{}", cause_of(&examination));
}

#[rstest]
#[case("a.py", "n = int(input())\n[0][n] if n < 9 else int('x')\n")]
#[case("a.py", "n = int(input())\nif n < 9: [0][n]\n[0][n]\n")]
#[case("a.cpp", &cpp("", "if (n < 9) string().at(n); else stoi(\"x\");"))]
#[case("a.java", &crate::languages::java("class Main", "int n = new java.util.Scanner(System.in).nextInt(); if (n < 9) a[n] = null;\na[n] = null;"))]
#[case("a.rs", "fn main() { let n = std::io::read_to_string(std::io::stdin()).unwrap();\nassert!(n.len() > 1, \"{n}\");\npanic!() }")]
#[ignore = "needs Python, C++ and Java"]
fn a_crash_is_told_from_another(#[case] name: &str, #[case] source: &str) {
    let trial = Trial::new(None, name, source);
    let crash = |input: &[u8]| {
        referee(trial.program(), 10.0, 64.0).judge(input, Some(b"")).unwrap().crash.unwrap()
    };
    assert_eq!(crash(b"1"), crash(b"2"));
    assert_ne!(crash(b"1"), crash(b"21"));
}
