//! Crates that start as `new` writes them.

use crate::common::extract_in;
use maze_testing::{root, Folder};
use rstest::rstest;

/// A workspace with the starter, as the crate `it`, and with these lines under its `hosts`.
fn with_starter(hosts: &str) -> Folder {
    let workspace = Folder::workspace();
    let sample = ["data/sample/statement.in", "data/sample/statement.ans"];
    for path in ["Cargo.toml", "src/main.rs", "src/lib.rs"].into_iter().chain(sample) {
        let text = std::fs::read_to_string(root().join(format!("xtask/template/{path}.tmpl")));
        let text = text.unwrap().replace("{{name}}", "it").replace("{{library}}", "it");
        workspace.write(&format!("it/{path}"), text.replace("hosts]", &format!("hosts]\n{hosts}")));
    }
    let manifest = workspace.read("Cargo.toml").replace("members = [", "members = [\"it\", ");
    workspace.write("Cargo.toml", manifest);
    workspace
}

#[rstest]
#[ignore = "slow: builds a workspace of its own"]
fn the_starter_is_small_and_is_judged_as_its_manifest_says() {
    let workspace = with_starter("atcoder = { url = 'A' }\ncodeforces = { url = 'C' }");
    let extract = |flags: &[&str]| extract_in(&workspace, &[&["it", "--out", "-"], flags].concat());
    let file = extract(&["--judge", "atcoder"]).expect(0, &["Submit it at A and choose"]).stdout;
    assert!(file.len() <= 20_000, "{} bytes", file.len());
    assert_eq!(file.matches("Copyright").count(), 1);
    assert!(!file.contains("Permission is hereby granted"));
    assert!(extract(&["--judge", "codeforces"]).expect(0, &["at C", "Rust"]).stdout == file);

    let sample = workspace.read("it/data/sample/statement.in");
    for (name, input) in [
        ("title", format!("Sample Input\n{sample}")),
        ("wide-blank", sample.replace(' ', "\u{3000}")),
        ("crlf", format!("\u{feff}{}\x1a", sample.replace('\n', " \r\n\r\n"))),
    ] {
        workspace.write(&format!("it/data/untidy/{name}.in"), input);
        workspace.write(&format!("it/data/untidy/{name}.ans"), "7\n");
    }
    extract(&[]).expect(0, &["passes 2 cases", "Skipped: 2 in"]);

    // This is no title, for the rest is not an input either.
    let wrong = workspace.write("it/data/untidy/crlf.in", "Sample Input\n1 1\n?\n");
    extract(&[]).expect(1, &["fails its suites", "crlf.in"]);
    std::fs::remove_dir_all(std::path::Path::new(&wrong).parent().unwrap()).unwrap();

    workspace.write("it/data/sample/statement.ans", "7.001\n");
    extract(&[]).expect(1, &["fails its suites", "WA"]);
    let manifest = workspace.read("it/Cargo.toml").replace("title =", "tolerance = 0.01\ntitle =");
    workspace.write("it/Cargo.toml", manifest);
    extract(&[]).expect(0, &["passes 1 case"]);
}

#[rstest]
#[ignore = "slow: builds a workspace of its own"]
fn an_old_solution_is_extracted_as_it_is() {
    const OLD: &str = "use std::collections::HashMap;

// The answer is always the same.
fn main() {
    let gen = HashMap::from([(0, 7)]);
    println!(\"{}\", gen[&0]);
}
";
    let workspace = with_starter("");
    let extract = |flags: &[&str]| extract_in(&workspace, &[&["it"], flags].concat());
    workspace.write("it/src/main.rs", OLD);
    let check = || {
        let file = extract(&["--out", "-"]).expect(0, &["passes 1 case", "but not as 2024"]).stdout;
        assert!(file.contains(OLD) && !file.contains("mod ") && !file.contains("MIT"), "{file}");
        extract(&["--format", "c"]).expect(2, &["needs it in a `no_std` library", "extract it"]);
    };
    check();
    std::fs::remove_file(workspace.join("it/src/lib.rs")).unwrap();
    check();
    extract(&["--format", "crate"]).expect(0, &["passes 1 case"]);
    extract(&["--judge", "atcoder"]).expect(2, &["lists no judge", "atcoder = { url ="]);
}
