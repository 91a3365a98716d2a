//! The line at which a C++ program goes wrong.

use crate::{
    c_family::cpp,
    trial::{contains_all, Trial},
};
use maze_judge::{
    judges::Judge::Uva,
    verdict::Verdict::{self, *},
};
use rstest::rstest;

#[rstest]
#[case::index(
    "int a[9][9];",
    "n += 1 + a[0][n];",
    WrongAnswer,
    "a.cpp:5: index 21 is out of bounds for an array of type 'int [9]'\n    n += 1 + a[0][n];"
)]
#[case::pointer("int a[20];", "n += 1 + *(a + n);", WrongAnswer, "out of bounds of")]
#[case::local(
    "",
    r#"char s[2]; sprintf(s, "%d", n++);"#,
    WrongAnswer,
    "a.cpp:5: it writes out of bounds of 's'"
)]
#[case::vector(
    "#include <vector>",
    "vector<int> a(20); a[n] = 0; n++;",
    WrongAnswer,
    "a.cpp:5: an index is out of bounds for a container"
)]
#[case::empty_queue(
    "#include <queue>",
    "queue<int> q; q.front(); n++;",
    WrongAnswer,
    "a.cpp:5: it takes an element from an empty container"
)]
#[case::exception(
    "",
    "string().at(n);",
    RuntimeError,
    "a.cpp:5: uncaught exception 'std::out_of_range': basic_string::at"
)]
#[case::recursion(
    "int f(int n) { return n ? f(n + 1) % (f(n + 2) + 1) : 0; }",
    "n = f(n);",
    RuntimeError,
    "a.cpp:3: stack overflow"
)]
#[case::large_local("", "volatile char a[20 << 20]; a[n] = 1;", RuntimeError, "stack overflow")]
#[case::overflow(
    "",
    "n *= 1 << 30;",
    WrongAnswer,
    "a.cpp:5: undefined behaviour: signed integer overflow"
)]
#[case::assertion(
    "#include <cassert>",
    "assert(!n);",
    RuntimeError,
    "a.cpp:5: this assertion fails"
)]
#[ignore = "needs a C++ compiler with the sanitizers"]
fn the_first_finding_is_one_sentence(
    #[case] top: &str,
    #[case] body: &str,
    #[case] verdict: Verdict,
    #[case] sentence: &str,
) {
    let trial = Trial::new(Uva, "a.cpp", cpp(top, body));
    let cause = trial.cause(&trial.expect(verdict, &[])).expect("no cause was found");
    contains_all(&cause, &[sentence]);
    assert_eq!(cause.lines().count(), 2, "{cause}");
}

#[rstest]
#[case::leak("", "new int; n++;")]
#[case::deep_but_finite(
    "int f(int n) { char a[9] = {1}; return n ? f(n - 1) + a[n % 2] : 0; }",
    "n += f(90000);"
)]
#[case::its_own_words("", r#"cerr << "a.cpp:1: runtime error: no\n"; n++;"#)]
#[ignore = "needs a C++ compiler with the sanitizers"]
fn a_plain_wrong_answer_gets_no_cause(#[case] top: &str, #[case] body: &str) {
    let trial = Trial::new(Uva, "a.cpp", cpp(top, body));
    assert_eq!(trial.cause(&trial.expect(WrongAnswer, &[])), None);
    assert_eq!(trial.program().remarks(), [""; 0]);
}

#[rstest]
#[ignore = "needs a C++ compiler with the sanitizers"]
fn a_missing_return_is_found_and_warned_of() {
    let trial =
        Trial::new(Uva, "a.cpp", cpp("int f() {}", "if (n != 21) n = 0; int m; n += m; f();"));
    // What the optimised program does is anyone's guess.
    let judgement = Trial::new(Uva, "a.c", "int main() { return 1; }").expect(RuntimeError, &[]);
    contains_all(&trial.cause(&judgement).unwrap(), &["a.cpp:3: this function returns nothing"]);
    contains_all(&trial.program().remarks().concat(), &["a.cpp:3: warning: no return statement"]);
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn only_telling_warnings_are_kept() {
    let trial =
        Trial::new(Uva, "a.cpp", cpp("int f() { int unused; return 1u < -1; }", "int m; n += m;"));
    let remarks = trial.program().remarks();
    assert_eq!(remarks.len(), 1, "{remarks:?}");
    contains_all(&remarks[0], &["a.cpp:5: warning: 'm' is used uninitialized"]);
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn missing_sanitizers_are_a_remark() {
    let trial =
        Trial::new(Uva, "a.cpp", cpp("#if __SANITIZE_ADDRESS__\n#error none here\n#endif", "n++;"));
    assert_eq!(trial.cause(&trial.expect(WrongAnswer, &[])), None);
    contains_all(&trial.program().remarks().concat(), &["sanitizers are missing", "none here"]);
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
    assert!(judgement.is_whatever_the_input && judgement.output.is_empty());
}
