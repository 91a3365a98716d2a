//! What a picture shows, and how much is read for it.

use crate::lab;
use maze_core::Source;
use rstest::rstest;

#[rstest]
#[case("poj3083", "1\n3 3\n#S#\n#.#\n#E#\n", "#v#")]
#[case("uva816", "A\n1 1 E 1 2\n0\n", "1,1 -----> 1,2")]
#[case("uva705", "2 2\n/\\\n\\/\n", "/**\\\n\\**/")]
#[case("poj3322", "1 4\nX..O\n", "X==O\n\n1 right  2 right\n.==O     ...@\n")]
fn a_picture_shows_the_solution_without_colour(
    #[case] name: &str,
    #[case] input: &str,
    #[case] part: &str,
) {
    let text =
        lab(name).picture(&mut input.as_bytes(), 1, maze_lab::View::Solution).unwrap().to_text();
    let plain: String =
        format!("m{text}").split('\x1b').filter_map(|run| Some(run.split_once('m')?.1)).collect();
    assert!(plain.contains(part), "{plain}");
}

#[rstest]
fn a_name_stays_text_in_a_picture() {
    let input = "<script>&\x1b[2J\u{ffff}\n1 1 E 1 2\n0\n";
    let picture =
        lab("uva816").picture(&mut input.as_bytes(), 1, maze_lab::View::Solution).unwrap();
    assert!(picture.to_svg().contains(r"&lt;script&gt;&amp;\u{1b}[2J\u{ffff}"));
    assert!(picture.to_text().starts_with(r"<script>&\u{1b}[2J\u{ffff}"));
}

#[rstest]
#[case("uva705", "2 2\n/\\\n\\/\n", "* is the longest", "\nlongest cycle\n")]
#[case("poj3322", "1 4\nX..O\n", "right right", "\nfragile\n")]
fn each_view_has_its_own_legend(
    #[case] name: &str,
    #[case] input: &str,
    #[case] in_text: &str,
    #[case] in_svg: &str,
) {
    let picture = lab(name).picture(&mut input.as_bytes(), 1, maze_lab::View::Solution).unwrap();
    let (text, svg) = (picture.to_text(), picture.to_svg());
    assert!(text.contains(in_text), "{text}");
    assert!(svg.contains(in_svg) && !svg.contains(in_text), "{svg}");
}

/// No rows follow the size lines, so a refusal that waited for them would be another one.
#[rstest]
#[case("poj3083", "1\n501 3\n", "2:1: error: case 1: a side is 501, but a picture's limit is 500")]
#[case("uva705", "1 9999\n", "1:1: error: case 1: a side is 9999, but a picture's limit is 500")]
#[case("poj3322", "501 501\n", "1:1: error: case 1: a side is 501, but a picture's limit is 500")]
#[case(
    "uva816",
    "A\n1 1 E 101 1\n0\n",
    "case 1: it spans 101 crossings, but a picture's limit is 100"
)]
fn too_large_a_case_is_refused_at_once(
    #[case] name: &str,
    #[case] input: &str,
    #[case] message: &str,
) {
    let error =
        lab(name).picture(&mut input.as_bytes(), 1, maze_lab::View::Solution).err().unwrap();
    assert_eq!(format!("{error:#}"), message);
}

#[rstest]
fn the_limit_itself_is_drawn_even_after_a_larger_case() {
    let input = format!("501 1\n{}\n500 1\n{}\n", "/".repeat(501), "/".repeat(500));
    assert!(lab("uva705").picture(&mut input.as_bytes(), 2, maze_lab::View::Solution).is_ok());
    assert!(lab("uva816")
        .picture(&mut "A\n101 255 E 200 255\n0\n".as_bytes(), 1, maze_lab::View::Solution)
        .is_ok());
}

/// Gives a line at a time, as a terminal does.
struct Typist<'a>(std::str::SplitInclusive<'a, char>);

impl Source for Typist<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> maze_core::Result<usize> {
        self.0.next().expect("it waits after the last line").as_bytes().read(buffer)
    }

    fn is_interactive(&self) -> bool {
        true
    }
}

/// A count, a word and two zeros are the three ways in which an input says where it ends.
#[rstest]
fn a_terminal_is_read_to_the_end_of_the_input_and_no_further(
    #[values("poj3083", "uva816", "uva705")] name: &str,
    #[values(1, 3, 4)] case: usize,
) {
    let input = crate::all_families(lab(name), 1, 3, 6);
    let mut typist = Typist(input.split_inclusive('\n'));
    assert_eq!(lab(name).picture(&mut typist, case, maze_lab::View::Solution).is_ok(), case <= 3);
    assert_eq!(typist.0.next(), None);
}
