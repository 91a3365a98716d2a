//! Solvers that users wrote: with more of Rust and nom, and over files that an earlier release extracted.

use crate::common::extract_in;
use maze_testing::{copy, root, Folder};
use rstest::rstest;

/// A file as the first release sealed it, and the checksum of its text.
const OLD_TEXT: &str = "fn main() {}\n";
const OLD_SUM: &str = "355463d2db8c9b7f";

/// A workspace with the solver in `tests/fixture`, and that crate's name.
fn with_edited_solver() -> (Folder, &'static str) {
    let (workspace, name) = (Folder::workspace(), "edited");
    copy(&root().join("xtask/extract/tests/fixture"), &workspace.join(name));
    let manifest = workspace.read("uva705/Cargo.toml").replace("uva705", name);
    let with_anyhow = manifest.replace("[dependencies]", "[dependencies]\nanyhow.workspace = true");
    workspace.write(&format!("{name}/Cargo.toml"), with_anyhow);
    let members = format!("members = [\"{name}\", ");
    workspace.write("Cargo.toml", workspace.read("Cargo.toml").replace("members = [", &members));
    (workspace, name)
}

#[rstest]
#[ignore = "needs the wasm32 target and a C compiler"]
fn a_solver_is_extracted_over_released_files_and_the_same_anywhere() {
    let (workspace, elsewhere, name) = (Folder::workspace(), Folder::workspace(), "uva705");
    for format in ["rs", "c"] {
        let file = workspace.write("old", format!("{OLD_TEXT}/* checksum {OLD_SUM} */\n"));
        extract_in(&workspace, &[name, "--format", format, "--out", &file]).expect(0, &["Checked"]);
        let printed = extract_in(&elsewhere, &[name, "--format", format, "--out", "-"]);
        let printed = printed.expect(0, &[]).stdout;
        assert!(printed == workspace.read("old"));
        assert!(!printed.contains(".cargo") && !printed.contains(".tmp"));
    }
    workspace.write("it/src/main.rs", OLD_TEXT);
    workspace.write("it/.extracted", format!("{OLD_SUM} src/main.rs\n"));
    extract_in(&workspace, &[name, "--format", "crate", "--out", "it"]).expect(0, &["Checked"]);
    assert!(workspace.read("it/src/main.rs").contains("maze_core::main"));

    // Refusing the invalid case proves no answer, and one file does not read UTF-16.
    std::fs::remove_dir_all(workspace.join("uva705/data/edge")).unwrap();
    let sample = format!("{name}/data/sample/statement.in");
    let units = format!("\u{feff}{}", workspace.read(&sample)).encode_utf16().collect::<Vec<_>>();
    workspace.write(&sample, units.into_iter().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    extract_in(&workspace, &[name, "--format", "c"]).expect(1, &["has no case to check"]);

    let library = workspace.read("uva705/src/lib.rs");
    workspace.write("uva705/src/lib.rs", library.replace("#![no_std]", ""));
    extract_in(&workspace, &[name, "--format", "c"]).expect(1, &["`no_std` library", "uses std"]);
}

#[rstest]
#[ignore = "slow: prunes nom's own source"]
fn an_edited_solver_is_extracted() {
    let (workspace, name) = with_edited_solver();
    let at = |path: &str| format!("{name}/{path}");
    let extract = |flags: &[&str]| extract_in(&workspace, &[&[name], flags].concat());
    extract(&["--method", "textbook"]).expect(2, &["has one method"]);

    let words = workspace.read(&at("src/words/mod.rs"));
    let place = format!("mod.rs:{}: ", words.lines().count() + 1);
    for (addition, what) in [
        (r#"const _: &str = include_str!("mod.rs");"#, "`include_str!`"),
        (r#"#[path = "atom.rs"] mod again;"#, "a module with #[path]"),
    ] {
        workspace.write(&at("src/words/mod.rs"), format!("{words}{addition}\n"));
        extract(&[]).expect(1, &[&format!("{place}{what}")]);
    }
    let long_comment = format!("// {}\n", "long ".repeat(14_000));
    workspace.write(
        &at("src/words/mod.rs"),
        words.replace("    let items", &(long_comment + "    let items")),
    );

    extract(&["--format", "crate"]).expect(0, &["passes 1 case of"]);
    extract(&[]).expect(0, &["passes 1 case of", "warning: it is larger than the 65535 bytes"]);
    let path = format!("target/submit/{name}.rs");
    let file = workspace.read(&path);
    assert!(file.contains("// This comment must survive.") && !file.contains("NEVER_CARRIED"));
    assert!(extract(&["--out", "-"]).expect(0, &["Checked"]).stdout == file);

    let changed = file.replace("must survive", "is mine");
    workspace.write(&path, &changed);
    extract(&[]).expect(1, &["you made or changed"]);
    assert!(workspace.read(&path) == changed);
    extract(&["--force"]).expect(0, &[]);
    assert!(workspace.read(&path) == file);
}
