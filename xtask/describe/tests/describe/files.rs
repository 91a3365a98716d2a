//! Descriptions as people keep and change them, and `validate` and `show` with them.

use crate::{described, generated, loaded, sample};
use maze_core::Source;
use maze_describe::Description;
use maze_lab::{Inputs, View};
use rstest::rstest;

const VERSION_1: &str = include_str!("version-1.toml");
const INPUT: &str = "5 5 3\n1 2 2 2\n\n#####\n#k D#\n#  3#\n#XX E\n#####\n1\n\n0 0 0\n";

#[test]
fn a_stored_file_opens_whole() {
    let description = loaded(VERSION_1);
    assert_eq!(description.tidy(INPUT.as_bytes()).unwrap().text, INPUT);
    assert_eq!(description.validate(INPUT.as_bytes()), Ok(1));
    let written = description.to_toml();
    for line in VERSION_1.lines().skip(1) {
        assert!(written.contains(line), "{line}\n{written}");
    }
    assert_eq!(description.validate(generated(&description, 1, 5).as_bytes()), Ok(5));
}

#[test]
fn a_file_from_notepad_opens() {
    let text = VERSION_1.lines().flat_map(|line| [line, "\r\n"]).collect::<String>();
    let saved: Vec<_> =
        [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    assert_eq!(Description::from_toml("a", &saved).unwrap().to_toml(), loaded(VERSION_1).to_toml());
}

#[rstest]
#[case::syntax("floor = \" \"", "floor = ", 19, "in TOML")]
#[case::later_version(
    "version = 1",
    "version = 2\nnew = 1",
    2,
    "the latest that this workbench knows"
)]
#[case::no_version("version = 1", "", 1, "`version`")]
#[case::unknown_key(
    "most-cases",
    "most_cases",
    5,
    "unknown field `most_cases`, expected one of `version`"
)]
#[case::framing("{ until = \"0 0 0\" }", "\"many\"", 4, "\"counted\"")]
#[case::backward("height = [3, 9]", "height = [9, 3]", 10, "[least, greatest]")]
#[case::no_side("height = [3, 9]", "height = [0, 9]", 10, "from 1 to")]
#[case::not_square("width = [3, 9]", "width = [3, 20]", 11, "since grids are square")]
#[case::one_side("width height fuel", "width fuel", 8, "both `height` and `width`")]
#[case::unknown_name("height fuel", "height petrol", 8, "unknown name `petrol`")]
#[case::unused_number("height fuel", "height", 12, "`fuel` in `header`")]
#[case::long_symbol("\"D\", \"E\"", "\"DE\"", 17, "one ASCII character")]
#[case::unknown_symbol("on-edge = \"E\"", "on-edge = \"Q\"", 35, "one of `symbols`")]
#[case::unknown_rule("on-edge", "on-rim", 35, "found { `on-rim` }")]
#[case::stray_key("exactly = 1", "exactly = 1, twice = 2", 25, "`exactly` and `twice`")]
#[case::two_rules("exactly = 1", "exactly = 1, walls = \"#\"", 25, "the keys of one rule")]
#[case::escape("most-cases", "\"\\u001b[m\"", 5, "\\u{1b}")]
#[case::no_room("exactly = 1", "exactly = 4000000", 25, "can all be kept")]
#[case::contradiction(
    "{ off-corners = \"E\" }",
    "{ count = \"E\", at-least = 2 }",
    25,
    "can all be kept"
)]
fn a_bad_file_gets_its_line(
    #[case] good: &str,
    #[case] bad: &str,
    #[case] line: usize,
    #[case] expected: &str,
) {
    let file = VERSION_1.replacen(good, bad, 1);
    let error = Description::from_toml("mine.toml", file.as_bytes()).err().unwrap().to_string();
    assert!(
        error.starts_with(&format!("mine.toml:{line}: ")) && error.contains(expected),
        "{error}"
    );
}

#[test]
fn tables_may_be_written_in_any_of_tomls_ways() {
    let start = "version = 1\nheader = 'side k'\nheight = [1, 3]\nwidth = [1, 3]\n\
                 cells = 'characters'\nsymbols = ['.', 'k']\n";
    let usual =
        "cases = { until = '0' }\nnumbers = { k = { counts = 'k' } }\nrules = [{ edge = '.' }]";
    let dotted = "cases.until = '0'\nnumbers.k.counts = 'k'\n[[rules]]\nedge = '.'";
    let headed = "[cases]\nuntil = '0'\n[numbers.k]\ncounts = 'k'\n[[rules]]\nedge = '.'";
    let written = [usual, dotted, headed].map(|rest| loaded(&format!("{start}{rest}")).to_toml());
    assert!(written.iter().all(|file| *file == written[0] && file.contains("edge")));
}

/// Repeats its second text for ever, after its first.
struct Endless(&'static [u8], &'static [u8]);

impl Source for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> maze_core::Result<usize> {
        if self.0.is_empty() {
            self.0 = self.1;
        }
        self.0.read(buffer)
    }
}

#[rstest]
#[case::huge_grid(Endless(b"10000 10000\n", &[b'.'; 10_000]), "1:1: error: case 1: the grid has")]
#[case::zeros(Endless(b"", &[0; 10_000]), "1:1: error: expected a line of 2 numbers")]
fn an_endless_input_is_refused_at_its_first_line(#[case] mut input: Endless, #[case] start: &str) {
    let error = described(&sample("lakes")).picture(&mut input, 1, View::Solution).err().unwrap();
    assert!(error.to_string().starts_with(start), "{error}");
}

#[test]
fn a_grid_that_is_too_large_is_refused_before_its_rows() {
    let violation = described(&sample("lakes")).validate(b"10000 10000\n?\n").unwrap_err();
    assert!(violation.line == 1 && violation.rule.contains("Each side"), "{violation}");
}

#[test]
fn each_rule_can_be_dropped() {
    for line in VERSION_1.lines().filter(|line| line.starts_with("    {")) {
        let description = loaded(&VERSION_1.replacen(line, "", 1));
        assert!(!description.to_toml().contains(line), "{line}");
    }
}

#[rstest]
#[case("5 5 3", "5 5 8", (1, 1), "fuel is from 2 to 7")]
#[case("5 5 3", "5 5 6", (1, 1), "fuel is at most the width")]
#[case("#####\n1", "#####\n2", (1, 1), "keys counts")]
#[case("1 2 2 2", "1 2 2 5", (1, 1), "A place is in the grid")]
#[case("1 2 2 2", "1 2 1 2", (6, 2), "the same cell")]
#[case("1 2 2 2", "1 1 2 2", (5, 2), "place-start is \" \"")]
#[case("#  3#", "#  5#", (6, 4), "A cell is")]
#[case("#  3#", "   3#", (6, 1), "all round")]
#[case("#k D#", "#k  #", (1, 1), "equally often")]
#[case("#XX E", "#X XE", (7, 2), "side by side")]
#[case("#XX E", "#XX#E", (7, 2), "connect")]
#[case("0 0 0\n", "", (10, 1), "the line \"0 0 0\"")]
fn a_breach_is_found(
    #[case] good: &str,
    #[case] bad: &str,
    #[case] at: (usize, usize),
    #[case] expected: &str,
) {
    let violation =
        loaded(VERSION_1).validate(INPUT.replacen(good, bad, 1).as_bytes()).unwrap_err();
    assert!(
        (violation.line, violation.column) == at && violation.rule.contains(expected),
        "{violation}"
    );
}

#[test]
fn a_case_is_drawn_with_its_numbers() {
    let draw = |description: &Description, input: &str, case| {
        description.picture(&mut input.as_bytes(), case, View::Solution)
    };
    let notes = draw(&loaded(VERSION_1), INPUT, 1).unwrap().notes;
    assert_eq!(
        notes[..3],
        ["fuel is 3.", "keys is 1.", "place-start is in row 3 and column 2, counted from 1."]
    );
    let (slope, description) = (sample("slope"), described(&sample("slope")));
    let picture = draw(&description, &slope, 1).unwrap();
    assert!(picture.to_text().contains(" 9  4 16 25") && picture.to_svg().contains(">21</text>"));
    let missing = draw(&description, &slope, 2).err().unwrap();
    assert_eq!(missing.to_string(), "there is no case 2: the input has 1");
}
