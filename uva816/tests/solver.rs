//! The properties that every solver shares, and this problem's own messages and extremes.

use rstest::rstest;

maze_lab::conformance_tests!(uva816_lab::LAB, uva816::run, uva816::run_textbook);

#[rstest]
#[case("M\n1 1 Q 1 2\n", r#"2:5: error: case 1: expected N, E, S or W, found "Q""#)]
#[case("M\n1 1 E 1 256\n", "2:9: error: case 1: the goal's column is 256, but the limit is 255")]
#[case("M\n1 1 E 1 2\n0 END\n", r#"3:3: error: case 1: expected the end of the line, found "END""#)]
#[case(
    "M\n1 1 E 1 3\n1 2 EF \0*\n1 3 EF *\n0\n",
    r#"3:8: error: case 1: expected a sign such as WLF, or *, found "\0*" (is it UTF-16 without its mark?)"#
)]
fn names_the_fault(#[case] input: &str, #[case] message: &str) {
    assert_eq!(SUBJECT.run(input).error.as_deref(), Some(message));
}

#[rstest]
#[case::title_then_name("Title\nM\n1 1 E 1 2\n0\n", "M", 1)]
#[case::lower_case_end_as_a_name("end\n1 1 E 1 2\n0\nEnd\n\n", "end", 0)]
#[case::outer_blanks("\u{3000} à\u{a0}b à\u{a0}\t\n1 1 E 1 2\n0\n", "à\u{a0}b à", 0)]
fn tells_names_from_titles(#[case] input: &str, #[case] name: &str, #[case] warnings: usize) {
    let outcome = SUBJECT.run(input);
    assert_eq!(outcome.output, format!("{name}\n  (1,1) (1,2)\n"));
    assert_eq!((outcome.warnings.len(), outcome.error), (warnings, None));
}

#[rstest]
fn a_name_is_echoed_byte_for_byte() {
    let mut output = Vec::new();
    uva816::run(&mut &b"caf\xe9\n1 1 E 1 2\n0\n"[..], &mut output).unwrap();
    assert_eq!(output, b"caf\xe9\n  (1,1) (1,2)\n");
}

/// A line that is put together from known signs must never take a byte for one that it resembles.
#[rstest]
fn every_byte_at_every_place_in_a_line_is_read_as_the_oracle_reads_it(
    #[values("1 2 NF ERLF SL *", "1 2 ER *", "1 2 EF ER*", "1 2 *")] line: &str,
) {
    // The lines after it give the parser room to look ahead.
    let clean = format!("M\n1 1 E 2 2\n{line}\n{}0\nEND\n", "1 3 WF *\n".repeat(5));
    for at in 12..=12 + line.len() {
        for byte in 0..=255 {
            let mut input = clean.clone().into_bytes();
            input[at] = byte;
            SUBJECT.agrees_on(&input);
        }
    }
}

#[rstest]
#[case::near("1 2 ER *\n2 2 SR *\n2 1 WR *\n1 1 NR *\n")]
#[case::far("1 2 ER *\n2 2 SR *\n2 1 WR *\n1 1 NR *\n10 1 NF *\n")]
fn forced_moves_that_go_round_in_a_circle_are_no_route(#[case] signs: &str) {
    assert_eq!(
        SUBJECT.run(format!("M\n1 1 E 9 9\n{signs}0\n")).output,
        "M\n  No Solution Possible\n"
    );
}

#[rstest]
fn a_ctrl_z_may_touch_the_terminator(#[values("END", "end", "END ")] terminator: &str) {
    let outcome = SUBJECT.run(format!("M\r\n1 1 E 1 2\r\n0\r\n{terminator}\x1a\r\n"));
    assert_eq!((outcome.output.as_str(), outcome.error), ("M\n  (1,1) (1,2)\n", None));
}
