//! The `crate` format.

use crate::common::{extract, extract_in, problem_of};
use maze_testing::{command, Folder, Reply};
use rstest::rstest;
use std::path::PathBuf;

#[rstest]
#[ignore = "slow: builds the crate twice"]
fn the_crate_has_both_methods_and_the_page(#[files("../../*/src/textbook.rs")] textbook: PathBuf) {
    let (problem, folder) = (problem_of(&textbook), Folder::new());
    folder.write("Cargo.toml", "[workspace]\n");
    extract(&[problem, "--format", "crate", "--method", "textbook", "--out", &folder.path("it")])
        .expect(0, &["Checked"]);
    let cargo = |arguments: &[&str]| {
        let mut cargo = command(env!("CARGO"), &folder.join("it"), arguments);
        Reply::of(cargo.env("CARGO_TARGET_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/crates")))
    };
    let passes = ["solves_sample_1 ... ok", "solves_sample_1_by_the_textbook ... ok"];
    assert!(!cargo(&["test"]).expect(0, &passes).stderr.contains("warning"));
    let packaged = cargo(&["package", "--list"]).expect(0, &["src/textbook.rs"]).stdout;
    assert!(!packaged.contains("lab/"));
    let page = folder.read("it/README.md");
    let links = page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
    for link in links.filter(|link| !link.contains(':')) {
        assert!(packaged.lines().any(|file| file.starts_with(link)), "{link}");
    }
}

#[rstest]
#[ignore = "slow: builds a workspace of its own"]
fn a_crate_is_extracted_and_loses_nothing_of_the_users() {
    let workspace = Folder::workspace();
    let extract = |flags: &[&str]| {
        extract_in(&workspace, &[&["uva705", "--format", "crate", "--out", "a/b"], flags].concat())
    };
    let library = workspace.read("uva705/src/lib.rs");
    workspace.write("uva705/src/lib.rs", format!("{library}mod spare;\n"));
    workspace.write("uva705/src/spare.rs", "");
    workspace.write("uva705/lab/view.svg", "<svg/>");
    workspace.write("uva705/lab/notes.md", "");
    workspace.write(
        "uva705/README.md",
        "![A maze](lab/view.svg) [its *lab*](lab/notes.md) [the manual](../docs/input.md) `[not](../a/link)`\n\
         [core](../core/src/lib.rs#top) [method](src/textbook.rs) [judge](http://poj.org)\n",
    );
    extract(&[]).expect(0, &["bytes", "Checked"]);
    assert!(workspace.read("a/b/README.md").starts_with(
        "![A maze](view.svg) its *lab* the manual `[not](../a/link)`\n\
         [core](src/maze_core/mod.rs#top) [method](src/textbook.rs) [judge](http://poj.org)\n"
    ));
    assert!(workspace.join("a/b/view.svg").exists() && !workspace.join("a/b/lab").exists());
    let answer = workspace.read("a/b/src/answer.rs");

    workspace.write("a/b/notes.txt", "mine");
    workspace.write("a/b/src/answer.rs", "changed");
    extract(&[]).expect(1, &["you made or changed", "answer.rs", "--force"]);
    assert_eq!(workspace.read("a/b/src/answer.rs"), "changed");
    workspace.write("uva705/src/lib.rs", library);
    extract(&["--force"]).expect(0, &[]);
    assert_eq!(workspace.read("a/b/src/answer.rs"), answer);
    assert_eq!(workspace.read("a/b/notes.txt"), "mine");
    assert!(!workspace.join("a/b/src/spare.rs").exists());
    extract_in(&workspace, &["uva705", "--format", "crate", "--out", "a"])
        .expect(1, &["files of yours"]);

    let wrong = workspace.read("uva705/src/answer.rs").replace("Maze #", "Maze !");
    workspace.write("uva705/src/answer.rs", wrong);
    extract(&[]).expect(1, &["fails its suites", "WA"]);
    assert_eq!(workspace.read("a/b/src/answer.rs"), answer);
}
