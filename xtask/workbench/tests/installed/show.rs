//! `show`.

use crate::{lab_commands::workbench, Workbench, INPUT};
use maze_testing::Folder;
use rstest::rstest;
use std::{io::Write, process::Stdio};

#[rstest]
#[case("uva705/data/sample/statement.in", "2", 0, "There are no cycles.")]
#[case("uva705/data/sample/statement.in", "3", 1, "the input has 2")]
#[case("uva705/data/sample/statement.in", "9", 1, "the input has 2")]
#[case("uva705/data/sample/statement.in", "0", 2, "--case")]
#[case("uva705/data/invalid/short-row.line11.in", "3", 1, ".in:11:2: error: ")]
#[case("uva705/data/missing.in", "1", 2, "cannot read uva705/data/missing.in: ")]
#[case("uva705/data", "1", 2, "cannot read uva705/data: ")]
fn it_replies(#[case] file: &str, #[case] case: &str, #[case] status: i32, #[case] part: &str) {
    let reply = workbench(&["show", "uva705", file, "--case", case]).expect(status, &[part]);
    assert!(!reply.stdout.contains('\x1b'), "colour in a pipe");
}

#[rstest]
fn it_reads_what_the_solver_reads_and_overwrites_only_pictures() {
    let folder = Folder::new();
    let large = workbench(&["gen", "poj3083", "--size", "45"]).stdout;
    let file = folder.write("a.in", format!("\u{feff}Title\n{large}").replace('\n', " \r\n"));
    workbench(&["validate", "poj3083", &file]).expect(1, &["a.in:1:1: error: "]);
    for _ in 0..2 {
        workbench(&["show", "poj3083", &file, "--svg", &folder.path("new/a.svg")])
            .expect(0, &["a.in:1:1: warning: "]);
    }
    assert!(folder.read("new/a.svg").contains("left hand: "));
    for mine in [
        &file,
        &folder.write("notes.md", "<svg> is a tag"),
        &folder.write("a.html", "<p><svg></svg>"),
    ] {
        workbench(&["show", "poj3083", &file, "--svg", mine]).expect(2, &["not an SVG"]);
    }
}

#[rstest]
#[case::drawn(INPUT, 0)]
#[case::too_large("2000 2000\n", 1)]
fn it_does_not_wait_for_input_that_it_does_not_need(#[case] input: &str, #[case] status: i32) {
    let folder = Folder::new();
    let mut command = folder.command(&["show", "uva705", "-"]);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let mut open_pipe = child.stdin.take().unwrap();
    open_pipe.write_all(input.as_bytes()).unwrap();
    let (sender, ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(child.wait().unwrap().code()));
    assert_eq!(ended.recv_timeout(std::time::Duration::from_secs(60)), Ok(Some(status)));
}

#[cfg(target_os = "linux")]
#[rstest]
#[ignore = "draws every family at the largest size, twice"]
fn the_largest_pictures_fit_in_300_megabytes() {
    let folder = Folder::new();
    for lab in maze_labs::LABS {
        let side = match lab.name() {
            "uva816" => 100,
            _ => lab.side_limit().min(maze_lab::picture::SIDE_LIMIT),
        };
        for family in lab.families() {
            let recipe = maze_lab::Recipe {
                families: &[family.name],
                seed: 1,
                count: 1,
                sides: side..=side,
            };
            folder.write("a.in", lab.generate(&recipe).unwrap());
            for view in ["", "--svg -"] {
                let script =
                    format!(r#"ulimit -v 300000 && "$0" show "$1" a.in {view} > /dev/null"#);
                let mut shell =
                    folder.running("sh", &["-c", &script, crate::WORKBENCH, lab.name()]);
                assert!(shell.status().unwrap().success(), "{} {} {view}", lab.name(), family.name);
            }
        }
    }
}
