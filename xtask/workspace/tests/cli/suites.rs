//! The commands that run our own solvers, in a small copy of the workspace.

use crate::Xtask;
use maze_testing::{Folder, Reply};
use rstest::rstest;

const INPUT: &str = "2 2\n/\\\n\\/\n1 1\n/\n0 0\n";
const ANSWER: &str =
    "Maze #1:\n1 Cycles; the longest has length 4.\n\nMaze #2:\nThere are no cycles.\n\n";

/// These share a copy because building its solver is most of their time.
#[rstest]
fn our_solver_passes_and_fails_when_it_should() {
    let workspace = Folder::workspace();
    both_methods_pass(&workspace);
    other_suites_are_judged(&workspace);
    only_the_textbook_may_give_up(&workspace);
    a_crates_own_data_must_be_right(&workspace);
}

fn both_methods_pass(workspace: &Folder) {
    let rows = ["uva705 sample AC 1/1", "uva705 invalid AC", "uva705 (textbook) sample AC 1/1"];
    let reply = workspace.xtask(&["test-all"]).expect(0, &rows);
    assert!(!reply.stdout.contains('\x1b'), "colour in a pipe");
    let mut from_inside = workspace.command(&["test", "uva705"]);
    Reply::of(from_inside.current_dir(workspace.join("uva705/src"))).expect(0, &rows);
    workspace.xtask(&["stress", "uva705", "--seconds", "0"]).expect(0, &["No failure"]);
    workspace.xtask(&["test", "uva999"]).expect(2, &["the known ones are uva705"]);
}

fn other_suites_are_judged(workspace: &Folder) {
    let test = |name: &str, suite: &str, answer: Option<&str>| {
        workspace.write(&format!("{name}/uva705/{suite}/case.in"), INPUT);
        answer.map(|answer| workspace.write(&format!("{name}/uva705/{suite}/case.ans"), answer));
        workspace.xtask(&["test-all", "--cases", name])
    };
    test("right", "mine", Some(ANSWER)).expect(0, &["2 passed, 0 failed"]);
    let parts = ["case.ans: the oracle contradicts this answer file", "2 passed, 1 failed"];
    test("wrong", "mine", Some(&ANSWER.replace("no", "two"))).expect(1, &parts);
    test("unanswered", "mine", None).expect(0, &["the oracle gave the answer (1 file)"]);
    test("accepted", "invalid", None).expect(1, &["WA", "must refuse", "with --method textbook"]);
    workspace.xtask(&["test-all", "--cases", "nowhere"]).expect(2, &["there is no folder nowhere"]);
}

fn only_the_textbook_may_give_up(workspace: &Folder) {
    workspace.write("wide.in", format!("9000 1\n{}\n0 0\n", "/".repeat(9000)));
    let test = || workspace.xtask(&["test", "uva705", "--cases", "wide.in"]);
    test().expect(0, &["--method fast", "The judge would not ask this", "1 passed, 0 failed"]);
    workspace.write("wide.ans", "something else\n");
    test().expect(1, &["ERROR wide.ans", "1 failed"]);
}

fn a_crates_own_data_must_be_right(workspace: &Folder) {
    workspace.write("uva705/data/edge/mine.in", INPUT);
    workspace.xtask(&["test-all"]).expect(1, &["ERROR", "mine.ans, is missing", " 1 failed"]);
    workspace.write("uva705/data/sample/statement.ans", "something else\n");
    workspace
        .xtask(&["stress", "uva705", "--cmd", "unused"])
        .expect(2, &["a fault in the workbench"]);
}

#[rstest]
#[case("time-limit-seconds = 3", "time-limit-seconds = \"3\"", "time-limit-seconds = \"3\"")]
#[case("memory-limit-mb = 128", "", "memory-limit-mb is missing")]
#[case("title =", "tolerance = 1e6\ntitle =", "less than 1")]
#[case("title =", "tokens = true\nchecker = 'c.py'\ntitle =", "a checker cannot be used with")]
fn a_bad_judge_table_is_explained(#[case] old: &str, #[case] new: &str, #[case] reason: &str) {
    let workspace = Folder::workspace();
    workspace.write("uva705/Cargo.toml", workspace.read("uva705/Cargo.toml").replace(old, new));
    workspace.xtask(&["test-all"]).expect(2, &["Cargo.toml: bad [package.metadata.judge]", reason]);
}

/// A crate with no lab, whose solver counts the stars in a grid, and this table's further keys.
fn stars(keys: &str) -> Folder {
    let workspace = Folder::new();
    workspace.write("Cargo.toml", "[workspace]\nresolver = '2'\nmembers = ['stars']\n");
    let package = "[package]\nname = 'stars'\nedition = '2021'\n[package.metadata.judge]";
    let limits = "title = 'Stars'\ntime-limit-seconds = 2\nmemory-limit-mb = 64";
    workspace.write("stars/Cargo.toml", format!("{package}\n{limits}\n{keys}\n"));
    let counting = |symbols: &str| {
        let input = "std::io::read_to_string(std::io::stdin()).unwrap()";
        format!("fn main() {{ println!(\"Stars {{}}\", {input}.matches({symbols:?}).count()) }}")
    };
    workspace.write("stars/src/main.rs", counting("*"));
    workspace.write("stars/other.rs", counting("*."));
    workspace.write("stars/yes.rs", "fn main() {}");
    workspace.write("stars/data/sample/1.in", "3 4\n*...\n.*..\n.*.*\n");
    workspace.write("stars/data/sample/1.ans", "STARS\n4.0\n");
    workspace
}

#[rstest]
#[case("tokens = true", 1, "WA")]
#[case("tolerance = 0\nignore-case = true", 0, "1 passed")]
#[case("checker = 'yes.rs'", 0, "1 passed")]
#[case("checkr = 'yes.rs'", 1, "has no key \"checkr\"")]
#[case("hosts.acwing.url = 'x'", 1, "the host \"acwing\" is ignored")]
fn a_crates_keys_are_obeyed(#[case] keys: &str, #[case] status: i32, #[case] said: &str) {
    let workspace = stars(keys);
    workspace.xtask(&["test-all"]).expect(status, &[said]);
    workspace.xtask(&["test", "stars"]).expect(status, &[said]);
}

#[rstest]
fn a_crate_with_no_lab_gets_its_inputs_from_its_sample() {
    let workspace = stars("reference = 'other.rs'");
    workspace.write("made.in", workspace.xtask(&["gen", "stars"]).expect(0, &[]).stdout);
    workspace.xtask(&["validate", "stars", "made.in"]).expect(0, &["valid, 1 case"]);
    workspace.xtask(&["show", "stars", "stars/data/sample/1.in"]).expect(0, &[".*.*"]);
    workspace
        .xtask(&["stress", "stars", "--seed", "1"])
        .expect(1, &["differ", "test stars --cases"]);
}
