//! What is read from a sample, and what is refused.

use crate::{described, sample};
use maze_describe::{Description, SAMPLE_LIMIT};
use maze_lab::{untidy::FORMS, Inputs};
use rstest::rstest;

fn assert_says(sample: &str, expected: &[&str]) {
    let description = described(sample);
    let file = description.to_toml();
    for line in expected {
        assert_eq!(
            file.contains(line.trim_start_matches('!')),
            !line.starts_with('!'),
            "{line}\n{file}"
        );
    }
    let tidied = description.tidy(sample.as_bytes()).unwrap();
    assert_eq!((&tidied.text[..], tidied.breach), (sample, None));
}

/// A leading `!` marks what the file must not say.
#[rstest]
#[case("lakes", &[r#"cases = "one""#, r#"["height width"]"#, "width = [1, 6]", "!square"])]
#[case("flip", &["height = 4", "width = 5", r#"at = "top-left", holds = "b""#, "!header"])]
#[case("slope", &["square = true", "ranges = [[1, 25]]", "!top-left"])]
#[case("sums", &[r#"["side"]"#, "ranges = [[-9, 9]]"])]
#[case("ones", &[r#""until the end""#, r#"cells = "numbers""#, "symbols = [0, 1]"])]
#[case("tiles", &[r#"until = "0 0""#, r#"["width height"]"#, r#"count = "@", exactly = 1"#])]
#[case("curling", &["count = 2, exactly = 1", "count = 3, exactly = 1", "on-edge = [2, 3]"])]
#[case("homes", &[r#"as-many = ["H", "m"]"#, "!exactly"])]
#[case("robot", &[r#"until = "0 0 0""#, r#"["height width n1"]"#, "numbers.n1 = [1, 2]"])]
#[case("pieces", &[r#"until = "-1 -1""#, r#"["side n1"]"#, r#"number = "n1", at-most = "side""#])]
#[case("rope", &[r#""counted""#, r##"edge = "#""##, r#"connected = "open cells""#])]
#[case("borg", &[r#""characters and spaces""#, r#"count = "S", exactly = 1"#])]
#[case("city", &[r#"empty-line = "between cases""#, r#""spaced characters""#])]
#[case("patrol", &[r#"["height width", "n1"]"#, "most-cases = 2"])]
fn each_shape_is_found(#[case] name: &str, #[case] expected: &[&str]) {
    assert_says(&sample(name), expected);
}

#[rstest]
#[case::places_from_1("2 4\n1 1 2 4\n..#.\n#...\n", &[r#"places = "row and column from 1""#, r#"distinct = ["place1", "place2"]"#])]
#[case::places_from_0("2 4\n3 0\n..#.\n#...\n", &[r#"places = "column and row from 0""#, r#"at = "place1", holds = ".""#])]
#[case::places_in_doubt("2 4\n1 3\n#...\n....\n", &[r#"["row and column from 1", "row and column from 0"]"#])]
#[case::footer("2 3\n..#\n...\n9 1 1 2 3\n", &[r#"footer = ["n1 place1 place2"]"#])]
#[case::sides_on_two_lines("2\n3\n..#\n...\n", &[r#"["height", "width"]"#])]
#[case::line_before_the_grid("2 3\n\n..#\n...\n", &[r#"["height width", ""]"#])]
#[case::line_before_each("2\n\n1 2\n.#\n\n2 1\n#\n.\n", &[r#""before each case""#])]
#[case::word_at_the_end("1 2\n.#\n2 1\n#\n.\nEND\n", &[r#"until = "END""#])]
#[case::fixed_and_counted("2\nab.\n...\nb..\n..a\nb.b\n...\n", &[r#""counted""#, "height = 3"])]
#[case::fixed_to_the_end("ab.\n...\nb..\n\n..a\nb.b\n...\n", &[r#""until the end""#, "height = 3"])]
#[case::tiles("2 3 1\n4 5 6\n7 8 0\n", &["height = 3", "7, 8], exactly = 1"])]
#[case::ones_are_open("3 4\n1011\n1110\n0011\n", &[r#"floor = "1""#, r#"walls = "0""#])]
#[case::digits_and_a_wall("2 4\n#129\n45##\n", &[r##"symbols = ["#"]"##, r#"[["1", "9"]]"#])]
#[case::minus_one_apart("2 4\n-1 3 4 5\n6 7 -1 9\n", &["wall = -1", "[[3, 9]]"])]
#[case::tally("1 3 1\n.*.\n2 3 3\n**.\n..*\n", &[r#"numbers.n1 = { counts = "*" }"#])]
#[case::lying_block("1 5\nX#..O\n2 3\nX.O\nX##\n", &[r#"together = "X""#, "at-least = 1, at-most = 2"])]
#[case::two_walls("2 4\nS..T\n#**#\n2 3\nS**\n.T*\n", &[r##"walls = ["#", "*"]"##, "!*\", exactly"])]
#[case::the_commoner_wall("2 5\n.*x.x\n..x*.\n", &[r#"wall = "x""#])]
#[case::rare_things("4 8\n.k......\n..##..k.\n.@.#....\n....k...\n", &[r#""k", at-least = 1, at-most = 3"#])]
#[case::ragged_wall("4 5\n#### \n#S ##\n#A A#\n#####\n", &[r#"walled-in = ["A", "S"]"#])]
#[case::scattered_letters("3 4\nAKCK\nCCRZ\nTTKM\n", &[r#"["A", "C", "K", "M", "R", "T", "Z"]"#, "!ranges"])]
#[case::letters_in_a_row("3 4\nABCD\nCCEG\nFFAB\n", &[r#"ranges = [["A", "G"]]"#])]
#[case::place_on_one_symbol("2 3\n1 2\n.#.\n...\n3 2\n2 1\n.#\n#.\n..\n2 2\n1 2\n.#\n..\n", &[r#"places = "row and column from 1""#, r##"at = "place1", holds = "#""##])]
#[case::one_row_like_words("5 1 76\nbt sa\n", &[r#""characters and spaces""#, r#"["width height n1"]"#])]
#[case::quotes("2 3\n\"\\\\\n\\\\\\\n", &[r#"symbols = ["\"", "\\"]"#])]
fn more_is_found(#[case] sample: &str, #[case] expected: &[&str]) {
    assert_says(sample, expected);
}

#[test]
fn several_samples_are_one() {
    let samples: [(_, &[u8]); 2] = [("a.in", b"2 2\n.#\nS.\n"), ("b.in", b"3 1\n#S.\n")];
    let file = Description::infer(&samples).unwrap().to_toml();
    assert!(file.contains(r#"["width height"]"#) && !file.contains("square"), "{file}");
    let error = Description::infer(&[samples[0], ("c.in", b"2 2\n.#\n.\n")]).err().unwrap();
    assert!(error.to_string().starts_with("c.in:3: "), "{error}");
}

#[rstest]
fn untidy_samples_count_as_clean(#[values("borg", "curling", "city", "flip", "lakes")] name: &str) {
    // The other forms change the shape, or rely on what a statement says.
    let harmless = [
        "crlf",
        "cr",
        "no last",
        "ctrl-z on",
        "utf-",
        "indented",
        "trailing",
        "web",
        "tabs",
        "text after",
    ];
    let (clean, mut tried) = (sample(name), 0);
    let expected = described(&clean).to_toml();
    for form in FORMS.iter().filter(|form| {
        harmless.iter().any(|start| form.name.starts_with(start))
            || form.name == "title"
            || form.name == "blank lines" && name != "city"
    }) {
        let description = Description::infer(&[("sample.in", &(form.apply)(&clean))]);
        assert_eq!(description.unwrap().to_toml(), expected, "{}", form.name);
        tried += 1;
    }
    assert!(tried >= harmless.len());
}

#[rstest]
#[case::empty("\n\n", 1, "empty")]
#[case::edges("4 5\n1 2\n2 3\n3 4\n4 1\n1 3\n", 2, "a list")]
#[case::two_edges("3 2\n1 2\n2 3\n", 2, "a list")]
#[case::weighted_triangle("3 3\n1 2 5\n2 3 4\n1 3 7\n", 2, "a list")]
#[case::two_edges_between_a_pair("3 4\n2 1 5\n2 3 1\n3 1 7\n2 3 9\n", 2, "a list")]
#[case::edges_and_a_source("4 4 1\n1 2 7\n2 3 1\n3 4 2\n4 1 9\n", 2, "a list")]
#[case::tree("5\n1 2 3\n2 3 4\n3 4 1\n4 5 2\n", 2, "a list")]
#[case::path("4 3\n1 2\n2 3\n3 4\n", 2, "a list")]
#[case::two_edges_and_a_source("3 2 1\n3 1 1\n2 3 8\n", 2, "a list")]
#[case::counted_tree("1\n4\n1 2\n2 3\n2 4\n", 3, "a list")]
#[case::counted_array("1\n4\n4 9 3 4\n", 3, "a list")]
#[case::counted_points("2\n7\n2\n1 5\n4 -3\n9\n2\n3 3\n0 1\n", 4, "a list")]
#[case::moves("e2 e4\na1 b2\nb2 c3\n", 1, "a list")]
#[case::words("3\napple\nbanana\ncherry\n", 2, "a row of 3 cells")]
#[case::short_row("3 4\n.#..\n..#\n....\n", 3, "a row of 4 cells")]
#[case::extra_row("2 4\n.#..\n..#.\n....\n", 4, "the end of the input")]
#[case::missing_case("3\n1 2\n.#\n2 1\n#\n.\n", 6, "the end of the file")]
#[case::walls_between_cells("1 2\n+-+-+\n|...|\n+-+-+\n", 2, "")]
#[case::queries("2 3\n..#\n...\n2\n1 1 2 2\n1 2 2 3\n", 4, "the end of the input")]
#[case::fractions("2 2\n0.5 1.5\n2.5 1.0\n", 2, "a row of 2 cells")]
#[case::huge_claim("9000000000 9000000000\n# #\n", 2, "a row of 9000000000 cells")]
#[case::escape("1 3\n\x1b[m\n", 2, "\\u{1b}[m\", which is not plain ASCII")]
fn anything_else_is_refused(#[case] sample: &str, #[case] line: usize, #[case] reason: &str) {
    let error = Description::infer(&[("s.in", sample.as_bytes())]).err().unwrap().to_string();
    assert!(error.starts_with(&format!("s.in:{line}: ")), "{error}");
    assert!(error.contains(reason) && error.contains("--generator"), "{error}");
}

#[test]
fn a_large_sample_is_refused() {
    let error = Description::infer(&[("s.in", &vec![b'.'; SAMPLE_LIMIT + 1])]).err().unwrap();
    assert!(error.to_string().contains("at most 1 MB"), "{error}");
}
