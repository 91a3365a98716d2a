//! The lab's own tools: generators, validator, checker and shrinker.

use crate::{all_families, lab};
use maze_lab::{Mismatch, Recipe};
use maze_labs::{FOLDERS, LABS};
use rstest::rstest;

#[rstest]
#[case(5, 1000)]
#[case(20, 500)]
#[case(500, 20)]
fn generated_cases_keep_to_the_statement(#[case] most: usize, #[case] count: usize) {
    for lab in LABS {
        let (inputs, count) = if lab.holds_one_case() { (count, 1) } else { (1, count) };
        for seed in (7..).take(inputs) {
            let input = all_families(*lab, seed, count, most);
            assert_eq!(lab.validate(input.as_bytes()), Ok(count), "{}", lab.name());
        }
    }
}

#[rstest]
fn workloads_and_largest_cases_keep_to_the_statement() {
    for lab in LABS {
        for workload in lab.workloads() {
            let input = lab.workload_input(workload, 1, workload.total.div_ceil(2));
            // One workload departs from the statement in just this way.
            let input = input.replace(" *", "*").replace('*', " *");
            assert!(lab.validate(input.as_bytes()).unwrap() > 0, "{}", workload.name);
        }
        for family in lab.families() {
            let input = lab.largest(family.name).unwrap();
            assert_eq!(lab.validate(input.as_bytes()), Ok(1), "{} {}", lab.name(), family.name);
        }
    }
}

#[rstest]
fn every_lab_has_its_limits_and_its_suites_built_in() {
    assert_eq!(LABS.len(), FOLDERS.len());
    for (lab, folder) in LABS.iter().zip(FOLDERS) {
        assert_eq!(lab.name(), folder.name);
        assert!(folder.manifest.contains("[package.metadata.judge]"));
        let is_sample = |path: &str| path.starts_with("sample/") && path.ends_with(".in");
        let (_, input) = folder.data.iter().find(|file| is_sample(file.0)).unwrap();
        assert!(lab.tidy(input).unwrap().cases > 0, "{}", folder.name);
    }
}

#[rstest]
#[case("uva705", "\u{feff}Title\r\n2  1\r\n\r\n / \\", "2 1\n/\\\n0 0\n", None)]
#[case("uva816", "A\n1 1 e 1 2\n1 2 nf*\n0", "A\n1 1 E 1 2\n1 2 NF *\n0\nEND\n", None)]
#[case("poj3322", "1 2\nxo", "1 2\nXO\n0 0\n", Some("case 1: each side must be from 3 to 500"))]
#[case("uva816", "END", "END\n", Some("the input must have at least one case"))]
fn an_untidy_input_is_rewritten_and_a_breach_named(
    #[case] name: &str,
    #[case] input: &str,
    #[case] text: &str,
    #[case] rule: Option<&str>,
) {
    let tidied = lab(name).tidy(input.as_bytes()).unwrap();
    assert_eq!(tidied.text, text);
    assert_eq!(tidied.breach.map(|breach| breach.rule).as_deref(), rule);
}

#[rstest]
fn an_input_that_cannot_be_read_is_not_rewritten() {
    assert_eq!(lab("uva705").tidy(b"2 1\n/\n").unwrap_err().line, 2);
}

#[rstest]
fn a_sign_may_lead_off_the_grid_but_none_that_we_make_does() {
    let lab = lab("uva816");
    assert_eq!(lab.validate(b"A\n1 1 E 1 2\n1 2 NF *\n0\nEND\n"), Ok(1));
    let leads_north = |sign: &str| {
        let has = |heading, turn| sign.starts_with(heading) && sign.contains(turn);
        has('N', 'F') || has('E', 'L') || has('W', 'R')
    };
    let mut keeps_to_the_grid = |input: &str| {
        let top_row = input.lines().filter(|line| line.starts_with("1 ") && line.ends_with('*'));
        assert!(!top_row.flat_map(|line| line.split(' ')).any(leads_north), "{input}");
        Some(input.contains("NF"))
    };
    let input = all_families(lab, 1, 200, 9);
    assert_eq!(keeps_to_the_grid(&input), Some(true));
    lab.shrink(&input, &mut keeps_to_the_grid).unwrap();
}

/// Too small an array for a route is a common fault, so some family must come near the most.
#[rstest]
fn the_longest_arrow_routes_use_most_states() {
    let recipe = Recipe { families: &["tangle"], seed: 1, count: 10, sides: 9..=9 };
    let input = lab("uva816").generate(&recipe).unwrap();
    let items = lab("uva816").answers(input.as_bytes()).unwrap().matches('(').count();
    assert!(items > 10 * 150, "{items} items in ten routes");
}

/// People pass seeds around, so what a seed gives must not depend on the platform or drift.
#[rstest]
#[case("poj3083", 3_683_669_893)]
#[case("uva816", 3_656_791_250)]
#[case("uva705", 253_120_293)]
#[case("poj3322", 3_507_736_168)]
fn a_seed_always_gives_the_same_bytes(#[case] name: &str, #[case] checksum: u32) {
    let mix = |sum: u32, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
    assert_eq!(all_families(lab(name), 1, 100, 30).bytes().fold(0, mix), checksum);
}

#[rstest]
#[case("uva705", "1 1\r\n/\r\n0 0\r\n", "1:4: error: lines must end with a line feed alone")]
#[case("uva705", "1 1\n/ \n0 0\n", "2:2: error: the only blank allowed")]
#[case("uva705", "1 1\n/\n\n0 0\n", "3:1: error: blank lines are not allowed")]
#[case("uva705", "1 1\n/\n", "3:1: error: the input must end with the line \"0 0\"")]
#[case("uva705", "1 1\n/\n0 0", "3:4: error: the last line must end with a line feed")]
#[case("uva705", "1 1\n/\n0 0\n\n", "4:1: error: nothing may follow")]
#[case("uva705", "\u{feff}0 0\n", "1:1: error: the input must be plain ASCII")]
#[case("uva705", "01 1\n/\n0 0\n", "1:1: error: in the statement's format this line is \"1 1\"")]
#[case("uva705", "1 1\n?\n0 0\n", "2:1: error: case 1: expected one of")]
#[case("poj3083", "1\n3 3\n#s#\n#.#\n#E#\n", "3:2: error: letters must be in upper case")]
#[case("poj3083", "1\n4 3\n#SE#\n#..#\n####\n", "3:3: error: case 1: S and E must have a wall")]
#[case("poj3083", "1\n3 3\n#S#\n#..\n#E#\n", "4:3: error: case 1: the edge must be wall")]
#[case("poj3083", "1\n3 3\n#S#\n#E#\n###\n", "4:2: error: case 1: S and E must be on an edge")]
#[case("poj3083", "1\n3 3\n#S#\n###\n#E#\n", "2:1: error: case 1: E must be reachable")]
#[case("poj3322", "1 2\nXO\n0 0\n", "1:1: error: case 1: each side must be from 3 to 500")]
#[case("poj3322", "3 4\n####\n#XO.\n####\n0 0\n", "3:4: error: case 1: the edge must be all holes")]
#[case("poj3322", "3 5\n#####\n#X*O#\n#####\n0 0\n", "3:3: error: in the statement's format")]
#[case("uva816", "A b\n1 1 E 1 2\n0\nEND\n", "1:2: error: case 1: a name is up to 20")]
#[case("uva816", "A\n1 1 E 1 10\n0\nEND\n", "2:9: error: case 1: coordinates must be from 1 to 9")]
#[case("uva816", "A\n1 1 N 1 2\n0\nEND\n", "2:5: error: case 1: the first move must stay")]
#[case(
    "uva816",
    "A\n1 1 E 1 2\n2 2 NF NL *\n0\nEND\n",
    "3:8: error: case 1: a crossing must have one sign"
)]
#[case(
    "uva816",
    "A\n1 1 E 1 2\n2 2 NFF *\n0\nEND\n",
    "3:5: error: case 1: a sign must have one to three"
)]
#[case("uva816", "END\n", "1:1: error: the input must have at least one case")]
fn the_validator_gives_the_place_and_the_rule(
    #[case] name: &str,
    #[case] input: &str,
    #[case] start: &str,
) {
    let message = lab(name).validate(input.as_bytes()).unwrap_err().to_string();
    assert!(message.starts_with(start), "{message}");
}

/// Two shortest routes, by the left and by the right, and a longer one through (3,4).
const TIE: &str = "T\n4 2 N 1 2\n3 2 NRL *\n3 1 WR *\n2 1 NF *\n1 1 NR *\n3 3 ELF *\n2 3 NF *\n\
                   1 3 NL WF *\n3 4 EL *\n2 4 NF *\n1 4 NL *\n0\nEND\n";
const BY_THE_LEFT: &str = "T\n  (4,2) (3,2) (3,1) (2,1) (1,1) (1,2)\n";
const BY_THE_RIGHT: &str = "T\n  (4,2) (3,2) (3,3) (2,3) (1,3) (1,2)\n";

#[rstest]
#[case::other_shortest(BY_THE_RIGHT, true)]
#[case::longer("T\n  (4,2) (3,2) (3,3) (3,4) (2,4) (1,4) (1,3) (1,2)\n", false)]
#[case::against_a_sign("T\n  (4,2) (3,2) (2,2) (2,3) (1,3) (1,2)\n", false)]
#[case::wrong_end("T\n  (4,2) (3,2) (3,3) (3,4) (2,4) (1,4)\n", false)]
#[case::wrong_name("U\n  (4,2) (3,2) (3,3) (2,3) (1,3) (1,2)\n", false)]
#[case::trailing_space("T\n  (4,2) (3,2) (3,3) (2,3) (1,3) (1,2) \n", false)]
#[case::extra_line("T\n  (4,2) (3,2) (3,3) (2,3) (1,3) (1,2)\n\n", false)]
#[case::gives_up("T\n  No Solution Possible\n", false)]
#[case::nothing("", false)]
fn any_shortest_route_is_right(#[case] output: &str, #[case] right: bool) {
    let check = |expected: &str, output: &str| {
        lab("uva816").check(TIE.as_bytes(), expected.as_bytes(), output.as_bytes())
    };
    assert_eq!(check(BY_THE_LEFT, output).is_none(), right);
    assert_eq!(check(output, BY_THE_LEFT).is_none(), right, "a wrong .ans must not pass");
}

#[rstest]
#[case::second_case("1\n5\n3\n", 2, "2\n", "5\n")]
#[case::stops_short("1\n", 2, "2\n", "")]
#[case::goes_on("1\n2\n3\n4\n", 3, "3\n", "3\n4\n")]
fn a_mismatch_names_the_case(
    #[case] output: &str,
    #[case] case: usize,
    #[case] right: &str,
    #[case] given: &str,
) {
    let mismatch = Mismatch { case, expected: right.into(), output: given.into() };
    assert_eq!(lab("poj3322").check(b"", b"1\n2\n3\n", output.as_bytes()), Some(mismatch));
}

#[rstest]
#[case("poj3083", " 5\n", 40)]
#[case("uva816", ",3) (", 50)]
#[case("uva705", "length 12", 30)]
#[case("poj3322", "\n4\n", 100)]
fn shrinking_keeps_an_input_valid_and_failing(
    #[case] name: &str,
    #[case] symptom: &str,
    #[case] most: usize,
) {
    let lab = lab(name);
    let mut fails = |input: &str| {
        assert!(lab.validate(input.as_bytes()).is_ok(), "{input}");
        Some(lab.answers(input.as_bytes()).unwrap().contains(symptom))
    };
    let input = all_families(lab, 3, 200, 14);
    let small = lab.shrink(&input, &mut fails).unwrap();
    assert!(fails(&small) == Some(true) && small.len() <= most, "{small}");
}
