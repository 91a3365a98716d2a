//! What is refused at once, with status 2.

use crate::common::extract;
use rstest::rstest;

#[rstest]
#[case(&["uva999"], "the known ones are")]
#[case(&["uva816", "--method", "slow"], "fast, textbook")]
#[case(&["uva816", "--judge", "poj"], "poj does not host uva816; try uva")]
#[case(&["uva816", "--judge", "uva", "--format", "rs"], "does not take that format")]
#[case(&["uva816", "--judge", "atcoder"], "atcoder does not host uva816")]
#[case(&["uva816", "--format", "crate", "--out", "-"], "cannot be printed")]
fn a_wrong_request_is_explained(#[case] arguments: &[&str], #[case] part: &str) {
    assert_eq!(extract(arguments).expect(2, &[part]).stdout, "");
}

#[cfg(unix)]
#[rstest]
fn without_the_wasm_target_the_rustup_command_is_given() {
    use crate::common::EXTRACT;
    use maze_testing::{command, root, Folder, Reply};
    use std::{fs, os::unix::fs::PermissionsExt};
    let folder = Folder::new();
    let script =
        "#!/bin/sh\ncase \"$*\" in *target-libdir*) echo /nowhere;; *) exec rustc \"$@\";; esac\n";
    let rustc = folder.write("rustc", script);
    fs::set_permissions(&rustc, fs::Permissions::from_mode(0o755)).unwrap();
    let mut extract = command(EXTRACT, root(), &["uva705", "--format", "c"]);
    Reply::of(extract.env("RUSTC", rustc)).expect(2, &["rustup target add wasm32-unknown-unknown"]);
}
