//! What `stress` tries on a problem that it does not know, and what it says that it tried.
#![cfg(unix)]

use crate::{compiled, write_helper, Workbench};
use maze_testing::{Folder, Reply};
use rstest::rstest;
use std::sync::LazyLock;

const FIRE: &str = "3 4\n.#.F\n.J..\n#..#\n";

fn counts(part: &str) -> String {
    static PROGRAM: LazyLock<String> = LazyLock::new(|| compiled("counts"));
    format!("{} {part}", *PROGRAM)
}

/// Runs `stress` on the solution that plays `part`. A flag such as `--reference=PART` gets a source
/// file that plays that part.
fn stress(folder: &Folder, part: &str, flags: &str) -> Reply {
    let flag = |flag: String| match flag.split_once('=') {
        Some((name, part)) => {
            write_helper(folder, &format!("{part}.rs"), &counts(part));
            format!("{name}={part}.rs")
        }
        None => flag,
    };
    let flags = shlex::split(flags).unwrap().into_iter().map(flag);
    let start = ["stress", "--cmd", &counts(part), "--seed", "1", "--seconds", "0"];
    Reply::of(folder.command(&start).args(flags))
}

fn with_a_sample() -> Folder {
    let folder = Folder::new();
    folder.write("s.in", FIRE);
    folder
}

#[rstest]
fn the_largest_side_of_a_description_is_tried_however_short_the_time() {
    let folder = Folder::new();
    let file = "version = 1\ncases = 'one'\nheader = 'height width'\nheight = [1, 150]\n\
                width = [1, 150]\ncells = 'characters'\nsymbols = ['.', 'F']\nwall = 'F'";
    folder.write("p.toml", file);
    let parts = ["sides of up to 150", "Not tried: sides over 150", "--max-size 1500"];
    let reply = stress(&folder, "fires", "p.toml --reference=fires").expect(0, &parts);
    assert!(!reply.stdout.contains("guesses"), "{}", reply.stdout);
}

#[rstest]
#[ignore = "slow: shrinks an input that must stay large"]
fn a_fault_that_needs_a_large_grid_is_found() {
    let folder = with_a_sample();
    let described = folder.run(&["describe", "s.in"]).stdout;
    let rules = described.find("rules = [").unwrap();
    folder.write("p.toml", described[..rules].replace("[1, 4]", "[1, 500]"));
    stress(&folder, "fires-in-a-byte", "p.toml --reference=fires")
        .expect(1, &["expected: 2", "large input"]);
}

#[rstest]
#[case("one-fire", "--reference=fires", "They differ if")]
#[case("crashes-on-two-fires", "", "It fails if")]
fn a_difference_past_the_sample_is_a_question(
    #[case] part: &str,
    #[case] flags: &str,
    #[case] start: &str,
) {
    let folder = with_a_sample();
    let question = format!("Finding: {start} \"F\" occurs twice. Does the statement allow that?");
    let reply = stress(&folder, part, &format!("--sample s.in {flags}"));
    let reply = reply.expect(0, &[&question, "sides of up to 100", "describe s.in > s.toml"]);
    assert_eq!(reply.stdout.matches("Finding:").count(), 1, "{}", reply.stdout);
    let saved = folder.read("counterexamples/s/questions/seed-1.in");
    assert_eq!(saved.matches('F').count(), 2, "{saved}");
}

#[rstest]
#[case("", 0, "They differ if a side is 31.")]
#[case("--max-size 40", 1, "Input: 31 ")]
#[ignore = "slow: shrinks a long grid"]
fn sides_go_past_the_samples(#[case] flags: &str, #[case] status: i32, #[case] said: &str) {
    let flags = format!("--sample s.in --reference=cells {flags}");
    stress(&with_a_sample(), "thirty-rows", &flags).expect(status, &[said]);
}

#[rstest]
fn a_time_out_needs_no_reference() {
    let folder = Folder::new();
    stress(&folder, "sum", "--generator=generator --max-size 12").expect(
        0,
        &["No crash", "sizes 1 to 12", "whether the answers are right", "--max-size 120"],
    );
    let reply = stress(&folder, "crashes-past-40", "--generator=generator");
    let reply = reply.expect(1, &["RE on", "Made by: generator.rs"]);
    assert!(!folder.join("counterexamples/program/stress/seed-1.ans").exists());
    folder.paste(&reply, "Retest:").expect(1, &["RE"]);
    stress(&folder, "stuck-past-20", "--generator=generator --time-limit 0.1")
        .expect(1, &["TLE on"]);
}

#[rstest]
#[ignore = "slow: waits for the reference"]
fn the_search_goes_on_past_a_slow_reference() {
    let flags = "--generator=generator --reference=stuck-past-20";
    stress(&Folder::new(), "sum", flags).expect(0, &["sizes 1 to 100", "it answered is 20"]);
    stress(&Folder::new(), "crashes-past-40", flags).expect(1, &["RE on"]);
}

#[rstest]
fn a_generator_that_repeats_itself_is_named() {
    let parts = ["ignores its seed", "srand(atoi(argv[1]))"];
    stress(
        &Folder::new(),
        "sum",
        "--generator=generator-by-the-clock --reference=sum --max-size 3",
    )
    .expect(0, &parts);
    let reply = stress(&Folder::new(), "sum", "--generator=generator --reference=sum --max-size 3");
    assert!(!reply.expect(0, &["distinct inputs"]).stdout.contains("ignores"));
}

#[rstest]
fn a_crash_shrinks_to_the_same_crash() {
    let folder = Folder::new();
    let flags = "--generator=generator --reference=sum --validator=validator";
    stress(&folder, "two-crashes", flags).expect(1, &["index out of bounds"]);
    let saved = folder.read("counterexamples/program/stress/seed-1.in");
    assert_eq!(saved, format!("11\n{}1\n", "1 ".repeat(10)));
}

#[rstest]
fn a_generator_may_have_its_own_arguments() {
    let folder = Folder::new();
    let flags = "--generator=generator-with-arguments --generator-arguments '{size} 9 {seed}'";
    let reply = stress(&folder, "sum-of-remainders", &format!("{flags} --reference=sum"));
    let reply = reply.expect(1, &["WA on"]);
    let command = reply.stdout.lines().find_map(|line| line.strip_prefix("Made by: ")).unwrap();
    let command =
        command.replace("generator-with-arguments.rs", &counts("generator-with-arguments"));
    let printed = Reply::of(&mut folder.running("sh", &["-c", &command])).stdout;
    assert_eq!(printed, folder.read("counterexamples/program/stress/seed-1.in"));
}

#[rstest]
#[case("--sample s.in --generator-arguments 1", "needs --generator")]
#[case("uva705 --max-size 5", "--max-size needs")]
#[case("--sample s.in --max-size 1", "no grid that small")]
fn a_flag_that_cannot_apply_is_refused(#[case] flags: &str, #[case] reason: &str) {
    stress(&with_a_sample(), "fires", flags).expect(2, &[reason]);
}
