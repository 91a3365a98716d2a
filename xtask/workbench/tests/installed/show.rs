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
fn it_draws_a_search_that_finds_no_route() {
    let arguments =
        ["show", "uva816", "uva816/data/sample/statement.in", "--case", "2", "--search"];
    workbench(&arguments).expect(0, &["moves, heading W", "all that can be reached"]);
    workbench(&[&arguments[..], &["--svg", "-"]].concat()).expect(0, &["@keyframes"]);
}

#[cfg(unix)]
#[rstest]
fn it_writes_through_a_link_and_into_a_pipe() {
    let folder = Folder::new();
    folder.write("a.in", INPUT);
    let show = |out| folder.run(&["show", "uva705", "a.in", "--svg", out]);
    let svg = show("-").stdout;
    assert_eq!(show("/dev/stdout").stdout, svg);
    assert_eq!(show("/dev/stderr").stderr, svg);

    std::os::unix::fs::symlink("real.svg", folder.path("link.svg")).unwrap();
    show("link.svg").expect(2, &["a link that leads to no file"]);
    folder.write("real.svg", "<svg></svg>");
    show("link.svg").expect(0, &["wrote link.svg"]);
    assert_eq!(folder.read("real.svg"), svg);
}

/// A limit on a file's size makes a write fail halfway, as a full disk does.
#[cfg(unix)]
#[rstest]
fn a_write_that_fails_leaves_the_old_picture() {
    let folder = Folder::new();
    folder.write("a.in", INPUT);
    folder.write("out/a.svg", "<svg>old</svg>");
    let script = r#"trap "" XFSZ; ulimit -f 1; "$0" show uva705 a.in --search --svg out/a.svg"#;
    maze_testing::Reply::of(&mut folder.running("sh", &["-c", script, crate::WORKBENCH]))
        .expect(2, &["cannot write out/a.svg"]);
    assert_eq!(folder.read("out/a.svg"), "<svg>old</svg>");
    assert_eq!(std::fs::read_dir(folder.path("out")).unwrap().count(), 1);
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
#[ignore = "draws every family at the largest sizes, in three ways"]
fn the_largest_pictures_fit_in_300_megabytes() {
    use maze_lab::picture::{CELL_LIMIT, SEARCH_CELL_LIMIT};
    let folder = Folder::new();
    let views: [(&[&str], _); 2] =
        [(&["", "--svg -"], CELL_LIMIT), (&["--search --svg -"], SEARCH_CELL_LIMIT)];
    for (lab, (forms, cells)) in
        maze_labs::LABS.iter().flat_map(|lab| views.map(|view| (lab, view)))
    {
        let side = match lab.name() {
            "uva816" => 100,
            _ => lab.side_limit().min(cells.isqrt()),
        };
        for family in lab.families() {
            let recipe = maze_lab::Recipe {
                families: &[family.name],
                seed: 1,
                count: 1,
                sides: side..=side,
            };
            folder.write("a.in", lab.generate(&recipe).unwrap());
            for form in forms {
                let script =
                    format!(r#"ulimit -v 300000 && "$0" show "$1" a.in {form} > /dev/null"#);
                let mut shell =
                    folder.running("sh", &["-c", &script, crate::WORKBENCH, lab.name()]);
                assert!(
                    shell.status().unwrap().success(),
                    "{} {}: {script}",
                    lab.name(),
                    family.name
                );
            }
        }
    }
}
