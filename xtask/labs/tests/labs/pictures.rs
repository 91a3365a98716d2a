//! What a picture shows, and how much is read for it.

use crate::lab;
use maze_core::Source;
use maze_lab::{Picture, View};
use maze_labs::LABS;
use rstest::rstest;
use std::{fs, path::Path};

const WIDE_MAZE: &str = "A\n1 1 E 101 100\n0\n";

fn drawn(name: &str, input: &str, view: View) -> Picture {
    lab(name).picture(&mut input.as_bytes(), 1, view).unwrap()
}

/// What a pipe gets.
fn plain(picture: &Picture) -> String {
    let text = format!("m{}", picture.to_text());
    text.split('\x1b').filter_map(|run| Some(run.split_once('m')?.1)).collect()
}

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
    let text = plain(&drawn(name, input, View::Solution));
    assert!(text.contains(part), "{text}");
}

#[rstest]
fn a_name_stays_text_in_a_picture() {
    let input = "<script>&\x1b[2J\u{ffff}\n1 1 E 1 2\n0\n";
    for view in [View::Solution, View::Search] {
        let svg = drawn("uva816", input, view).to_svg();
        assert!(svg.contains(r"&lt;script&gt;&amp;\u{1b}[2J\u{ffff}"));
    }
    let text = drawn("uva816", input, View::Solution).to_text();
    assert!(text.starts_with(r"<script>&\u{1b}[2J\u{ffff}"));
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
    let picture = drawn(name, input, View::Solution);
    let (text, svg) = (picture.to_text(), picture.to_svg());
    assert!(text.contains(in_text), "{text}");
    assert!(svg.contains(in_svg) && !svg.contains(in_text), "{svg}");
}

/// The numbers are those of `textbook.rs`, which stops when the goal comes out of the queue.
#[rstest]
#[case::both_walks_and_a_dead_end(
    "poj3083",
    "1\n4 4\n#S##\n#..#\n#.##\n#E##\n",
    "
left hand: 6          right hand: 4   shortest: 4
  |   0   1   2   3     | 0 1 2 3       | 0 1 2 3
--+----------------   --+--------     --+--------
0 | ###   1 ### ###   0 | # 1 # #     0 | # 1 # #
1 | ### 2,4   3 ###   1 | # 2 . #     1 | # 2 3 #
2 | ###   5 ### ###   2 | # 3 # #     2 | # 3 # #
3 | ###   6 ### ###   3 | # 4 # #     3 | # 4 # #
"
)]
#[case::no_way_to_the_exit(
    "poj3083",
    "1\n3 4\n#S#\n#.#\n###\n#E#\n",
    "
left hand: misses E   right hand: misses E   shortest: misses E
  |   0   1   2         |   0   1   2          | 0 1 2
--+------------       --+------------        --+------
0 | ### 1,3 ###       0 | ### 1,3 ###        0 | # 1 #
1 | ###   2 ###       1 | ###   2 ###        1 | # 2 #
2 | ### ### ###       2 | ### ### ###        2 | # # #
3 | ###   E ###       3 | ###   E ###        3 | # E #
"
)]
#[case::the_goal_is_queued_before_the_roll_west(
    "poj3322",
    "1 9\n.....X..O\n",
    "
rolls, upright          rolls, across           rolls, down
  | 0 1 2 3 4 5 6 7 8     | 0 1 2 3 4 5 6 7 8     | 0 1 2 3 4 5 6 7 8
--+------------------   --+------------------   --+------------------
0 | . . 2 . . 0 . . 2   0 | . . . 1 . X 1 . O   0 | . . . . . X . . O
"
)]
#[case::a_lying_start_and_fragile_floor(
    "poj3322",
    "3 2\nX.\nX.\nEO\n",
    "
rolls, upright   rolls, across   rolls, down
  | 0 1            | 0 1           | 0 1
--+----          --+----         --+----
0 | X .          0 | X .         0 | 0 1
1 | X .          1 | X .         1 | X .
2 | E 2          2 | E O         2 | E O
"
)]
#[case::no_route_and_a_move_off_the_maze(
    "uva816",
    "A\n2 1 N 2 2\n1 1 NFR *\n0\n",
    "
moves, heading N   moves, heading E   moves, heading S   moves, heading W
  | 1 2              | 1 2              | 1 2              | 1 2
--+----            --+----            --+----            --+----
0 | 2 .            0 | . .            0 | . .            0 | . .
1 | 1 .            1 | . 2            1 | . .            1 | . .
2 | . .            2 | . .            2 | . .            2 | . .

parents, heading N   parents, heading E   parents, heading S   parents, heading W
  | 1 2                | 1 2                | 1 2                | 1 2
--+----              --+----              --+----              --+----
0 | N .              0 | . .              0 | . .              0 | . .
1 | - .              1 | . N              1 | . .              1 | . .
2 | . .              2 | . .              2 | . .              2 | . .
"
)]
#[case::regions_in_reading_order(
    "uva705",
    "2 2\n/\\\n\\/\n",
    "
3 x 3 pixels for each cell
  | 0 1 2 3 4 5
--+------------
0 | 1 1 # # 2 2
1 | 1 # 3 3 # 2
2 | # 3 3 3 3 #
3 | # 3 3 3 3 #
4 | 4 # 3 3 # 5
5 | 4 4 # # 5 5

A number is a pixel's region. The regions are flooded in this order:
region  start           area  length
     1  (0,0)              3  touches an edge
     2  (0,4)              3  touches an edge
     3  (1,2)             12  4
"
)]
fn a_search_shows_what_the_textbook_method_keeps(
    #[case] name: &str,
    #[case] input: &str,
    #[case] arrays: &str,
) {
    let text = plain(&drawn(name, input, View::Search));
    assert!(text.starts_with(&arrays[1..]), "{text}");
}

#[rstest]
fn a_search_ends_with_the_answer_of_the_oracle(
    #[values("poj3083", "uva816", "uva705", "poj3322")] name: &str,
) {
    for part in lab(name).parts(crate::all_families(lab(name), 1, 60, 12).as_bytes()).unwrap() {
        let answer = lab(name).answers(part.input.as_bytes()).unwrap();
        let words: Vec<_> = answer.split_whitespace().collect();
        let parts = match (name, &words[..]) {
            ("poj3083", [left, right, shortest]) => vec![
                format!("left hand: {left} "),
                format!("right hand: {right} "),
                format!("shortest: {shortest} "),
            ],
            ("uva816", [_, route @ ..]) => vec![format!(": {} ", route.join(" "))],
            ("uva705", [.., "no", _]) => vec!["no cycles".into()],
            ("uva705", [_, _, count, .., length]) => {
                vec![format!(" {count} Cycles"), format!("= {length}")]
            }
            _ => vec![format!("Answer: {} ", words[0])],
        };
        let text = plain(&drawn(name, &part.input, View::Search));
        let text: String = text.split_whitespace().flat_map(|word| [word, " "]).collect();
        assert!(parts.iter().all(|part| text.contains(part)), "{parts:?} in {text}");
    }
}

/// When each of an SVG's numbers in this colour appears, in milliseconds.
fn appearances(svg: &str, colour: &str) -> Vec<(usize, usize)> {
    let groups = svg.split("<g class=\"from").skip(1).filter_map(|group| {
        let (time, rest) = group.split_once("</g>")?.0.split_once('"')?;
        let number = rest.strip_suffix("</text>\n")?.rsplit_once('>')?.1;
        let stays = !time.contains("to");
        (stays && rest.contains(colour)).then(|| (time.parse().unwrap(), number.parse().unwrap()))
    });
    let mut groups: Vec<_> = groups.collect();
    groups.sort();
    groups
}

#[rstest]
fn the_frontier_spreads_and_then_the_route_is_drawn() {
    let svg = drawn("poj3322", "1 7\nX.....O\n", View::Search).to_svg();
    let all = [appearances(&svg, "#1c2330"), appearances(&svg, "#ffffff")].concat();
    assert_eq!(all.iter().map(|it| it.1).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 0, 1, 2, 3, 4]);
    assert!(all.is_sorted_by(|a, b| a.0 < b.0), "{all:?}");
}

#[rstest]
fn a_viewer_that_does_not_animate_gets_the_finished_picture() {
    let svg = drawn("poj3322", "1 4\nX..O\n", View::Search).to_svg();
    let (drawing, style) = svg.split_once("<style>").unwrap();
    assert!(style.trim_start().starts_with("@media (prefers-reduced-motion: no-preference)"));
    let is_frontier = |line: &&str| line.contains("class=") && line.contains("#ff9130");
    assert_ne!(drawing.lines().filter(is_frontier).count(), 0);
    for line in drawing.lines().filter(|line| line.contains("class=")) {
        let goes_again = line.split('"').nth(1).unwrap().contains("to");
        assert_eq!(line.contains(r#"visibility="hidden""#), goes_again, "{line}");
        assert!(goes_again || !is_frontier(&line), "{line}");
    }
    assert!(!drawn("poj3322", "1 4\nX..O\n", View::Solution).to_svg().contains("<style"));
}

#[rstest]
fn a_long_search_has_no_more_frames_than_a_shorter_one() {
    let frames = |floor: usize| {
        let input = format!("1 {}\nX{}O\n", floor + 2, ".".repeat(floor));
        drawn("poj3322", &input, View::Search).to_svg().matches("@keyframes").count()
    };
    assert_eq!(frames(2_999), frames(599));
}

#[rstest]
fn the_pictures_beside_a_page_are_those_that_show_makes() {
    let mut checked = 0;
    for name in LABS.iter().map(|lab| lab.name()) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(name);
        let read = |file: &str| fs::read_to_string(folder.join(file)).unwrap_or_default();
        let (page, input) = (read("README.md"), "data/sample/statement.in");
        let views = [("sample.svg", View::Solution, ""), ("search.svg", View::Search, " --search")];
        for (file, view, flag) in views {
            if page.contains(&format!("]({file})")) {
                checked += 1;
                assert!(
                    drawn(name, &read(input), view).to_svg() == read(file),
                    "run: cargo xtask show {name} {name}/{input}{flag} --svg {name}/{file}"
                );
            }
        }
    }
    assert_ne!(checked, 0);
}

/// No rows follow the size lines, so a refusal that waited for them would be another one.
#[rstest]
#[case("poj3083", "1\n501 500\n", View::Solution, "250500 cells, but a picture's limit is 250000")]
#[case("uva705", "26 9999\n", View::Solution, "259974 cells, but a picture's limit is 250000")]
#[case("poj3322", "73 137\n", View::Search, "10001 cells, but the limit of --search is 10000")]
#[case("uva816", WIDE_MAZE, View::Solution, "10100 crossings, but a picture's limit is 10000")]
#[case("uva816", WIDE_MAZE, View::Search, "10100 crossings, but a picture's limit is 10000")]
fn too_large_a_case_is_refused_at_once(
    #[case] name: &str,
    #[case] input: &str,
    #[case] view: View,
    #[case] ending: &str,
) {
    let error = lab(name).picture(&mut input.as_bytes(), 1, view).err().unwrap();
    assert!(format!("{error:#}").ends_with(ending), "{error:#}");
}

#[rstest]
fn the_limit_counts_cells_and_only_those_of_the_case_that_is_drawn() {
    let row = "/".repeat(10_000);
    let input = format!("10000 2\n{row}\n{row}\n10000 1\n{row}\n");
    let is_drawn = |case, view| lab("uva705").picture(&mut input.as_bytes(), case, view).is_ok();
    assert!(is_drawn(1, View::Solution) && !is_drawn(1, View::Search) && is_drawn(2, View::Search));
    assert!(plain(&drawn("uva816", "A\n1 1 E 1 255\n0\n", View::Solution)).contains("1,255"));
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
    assert_eq!(lab(name).picture(&mut typist, case, View::Solution).is_ok(), case <= 3);
    assert_eq!(typist.0.next(), None);
}
