//! A simple fault shrinks to a few cells, and every input on the way keeps the rules.

use crate::{described, generated, loaded, sample, sizes};
use maze_describe::Description;
use maze_lab::Inputs;
use rstest::rstest;

/// Shrinks the first generated input that fails.
fn shrunk(description: &Description, seed: u64, fails: impl Fn(&str) -> bool) -> String {
    let mut inputs = (100 * seed..).take(1000).map(|seed| generated(description, seed, 3));
    let mut checked = |input: &str| {
        assert_eq!(description.validate(input.as_bytes()).err(), None, "{input}");
        Some(fails(input))
    };
    description.shrink(&inputs.find(|input| fails(input)).unwrap(), &mut checked).unwrap()
}

/// `wall` is the thickness of the wall all round.
#[rstest]
#[case("lakes", "WWW", 0)]
#[case("ones", "1 1 1", 0)]
#[case("tiles", "#@", 0)]
#[case("curling", "2 1 3", 0)]
#[case("homes", "mm", 0)]
#[case("robot", "EW", 0)]
#[case("pieces", "#.#", 0)]
#[case("sums", "-9 -", 0)]
#[case("city", "R F R", 0)]
#[case("rope", ".#.", 1)]
#[case("borg", "A#S", 1)]
fn a_fault_shrinks_to_20_cells(#[case] name: &str, #[case] trigger: &str, #[case] wall: usize) {
    let description = described(&sample(name));
    let input = shrunk(&description, 1, |input| input.contains(trigger));
    let [(height, width)] = sizes(&description, &input)[..] else { panic!("{input}") };
    assert!(input.contains(trigger) && (height - 2 * wall) * (width - 2 * wall) <= 20, "{input}");
}

#[test]
fn numbers_shrink_to_the_threshold() {
    let description = loaded(
        "version = 1\ncases = 'one'\nheader = 'height width k'\nheight = [1, 9]\nwidth = [1, 9]\n\
         numbers.k = [5, 900]\ncells = 'numbers'\nranges = [[-1000000000, 1000000000]]",
    );
    let is_large = |word: &str| word.parse::<i64>().unwrap() >= 46341;
    assert_eq!(
        shrunk(&description, 1, |input| input.split_whitespace().any(is_large)),
        "1 1 5\n46341\n"
    );
}

#[test]
fn places_stay_open_and_distinct() {
    let description =
        described("3 6\n1 2 3 6\n#..#..\n...#..\n#.#...\n3 6\n1 1 2 6\n.....#\n.##...\n.....#\n");
    let input = shrunk(&description, 1, |_| true);
    assert_eq!(
        sizes(&description, &input).iter().map(|size| size.0 * size.1).sum::<usize>(),
        3,
        "{input}"
    );
}

#[rstest]
fn a_rare_thing_loses_all_but_one() {
    let description = described("4 8\n.k......\n..##..k.\n.@.#....\n....k...\n");
    let mut inputs = (0..).map(|seed| generated(&description, seed, 1));
    let input = inputs.find(|input| input.matches('k').count() == 3).unwrap();
    let size = input.lines().next().unwrap();
    let input = description.shrink(&input, &mut |input| Some(input.starts_with(size))).unwrap();
    assert_eq!(input.matches('k').count(), 1, "{input}");
}
