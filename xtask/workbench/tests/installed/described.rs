//! A grid problem that is known only by its sample.
#![cfg(unix)]

use crate::{slash, Workbench};
use maze_testing::{root, Folder, Reply};
use rstest::rstest;

/// With Slash Maze's sample, and a reference that has this fault.
fn folder_with(fault: &str) -> Folder {
    let folder = Folder::new();
    folder.write("maze.in", std::fs::read(root().join("uva705/data/sample/statement.in")).unwrap());
    crate::write_helper(&folder, "ok.rs", &slash(fault));
    folder
}

fn stress(folder: &Folder, fault: &str, subject: &[&str]) -> Reply {
    let flags = ["--cmd", &slash(fault), "--reference", "ok.rs", "--seed", "1", "--seconds", "0"];
    folder.run(&[&["stress"], subject, &flags].concat())
}

#[rstest]
fn a_difference_is_shrunk_and_gets_no_verdict() {
    let folder = folder_with("right");
    let parts = ["The programs differ on", "shrunk from", "Check the input"];
    let reply = stress(&folder, "no-cycles", &["--sample", "maze.in"]).expect(1, &parts);
    assert!(
        !reply.stdout.contains("WA") && !reply.stdout.contains("Right answer"),
        "{}",
        reply.stdout
    );
    let saved = folder.read("counterexamples/maze/stress/seed-1.in");
    assert!(saved.matches(['/', '\\']).count() <= 9, "{saved}");
    folder.paste(&reply, "Retest:").expect(1, &["line 2 is wrong"]);
}

#[rstest]
fn the_printed_description_stands_for_the_problem() {
    let folder = folder_with("right");
    folder.write("maze.toml", folder.run(&["describe", "maze.in"]).expect(0, &["version"]).stdout);
    stress(&folder, "right", &["maze.toml"]).expect(0, &["No difference"]);
    for subject in [&["maze.toml"][..], &["--sample", "maze.in"]] {
        let run = |command, rest: &[&str]| folder.run(&[&[command], subject, rest].concat());
        folder.write("a.in", run("gen", &["--count", "2"]).expect(0, &[]).stdout);
        run("validate", &["a.in"]).expect(0, &["valid, 2 cases"]);
        run("show", &["maze.in"]).expect(0, &[r"\//\\/"]);
    }
}

#[rstest]
fn inputs_that_the_reference_fails_on_are_skipped_unless_they_are_most() {
    let subject = ["--sample", "maze.in"];
    stress(&folder_with("sometimes-crashes"), "right", &subject)
        .expect(0, &["because the reference failed"]);
    stress(&folder_with("crashes"), "right", &subject)
        .expect(2, &["the reference failed on", "ouch"]);
}

#[rstest]
fn what_is_no_grid_is_refused() {
    let folder = Folder::new();
    folder.write("graph.in", "4 3\n1 2\n2 3\n3 4\n");
    folder.run(&["describe", "graph.in"]).expect(2, &["graph.in:", "--generator"]);
    folder.run(&["gen", "graph.in"]).expect(2, &["graph.in is no description", "--sample"]);
}

#[rstest]
#[ignore = "slow: compiles a reference, and shrinks"]
fn an_input_of_the_users_counts_as_a_sample() {
    let folder = folder_with("right");
    folder.write(
        "big.in",
        format!(
            "40 40\n{}0 0\n",
            ["/\\", "\\/"].map(|two| two.repeat(20) + "\n").concat().repeat(20)
        ),
    );
    let flags = ["--cmd", &slash("no-cycles"), "--reference", "ok.rs", "--from", "big.in"];
    folder.run(&[&["stress", "--sample", "maze.in"], &flags[..]].concat()).expect(1, &["shrunk"]);
    let saved = folder.read("counterexamples/maze/stress/from-big.in");
    assert!(saved.matches(['/', '\\']).count() <= 9, "{saved}");
    folder.write("maze.toml", folder.run(&["describe", "maze.in"]).stdout);
    folder
        .run(&[&["stress", "maze.toml"], &flags[..]].concat())
        .expect(1, &["big.in may not shrink", "Each side"]);
}
