//! Generated inputs keep the rules, by other judges than the description's own, and still vary.

use crate::{described, generated, loaded, sample, sizes};
use maze_lab::{Inputs, Recipe};
use rstest::rstest;
use std::collections::HashSet;

#[rstest]
fn a_lab_accepts_what_its_sample_leads_to(#[values("poj3083", "poj3322")] name: &str) {
    let folder = maze_labs::FOLDERS.iter().find(|folder| folder.name == name).unwrap();
    let (_, sample) = folder.data.iter().find(|(path, _)| *path == "sample/statement.in").unwrap();
    let (description, lab) =
        (described(&String::from_utf8_lossy(sample)), maze_labs::find(name).unwrap());
    let is_legal = |input: &str| assert_eq!(lab.validate(input.as_bytes()).err(), None, "{input}");
    (0..40).for_each(|seed| is_legal(&generated(&description, seed, 2)));
    let mut fails = |input: &str| {
        is_legal(input);
        Some(true)
    };
    description.shrink(&generated(&description, 1, 2), &mut fails).unwrap();
}

#[test]
fn related_counts_vary_together() {
    let description = described(&sample("homes"));
    let counts =
        |seed| ['m', 'H'].map(|symbol| generated(&description, seed, 1).matches(symbol).count());
    let counts: HashSet<_> = (0..40).map(counts).collect();
    assert!(
        counts.len() >= 4 && counts.iter().all(|&[men, homes]| men == homes && men > 0),
        "{counts:?}"
    );
}

#[test]
fn grids_vary_in_form_and_density() {
    let description = described(&sample("ones"));
    let inputs: Vec<_> = (0..100).map(|seed| generated(&description, seed, 1)).collect();
    let sizes: Vec<_> = inputs.iter().map(|input| sizes(&description, input)[0]).collect();
    assert!([(1, 6), (6, 1), (6, 6)].iter().all(|size| sizes.contains(size)), "{sizes:?}");
    let percent = |(input, (height, width)): (&String, (usize, usize))| {
        (height * width >= 16).then(|| 100 * input.matches('1').count() / (height * width))
    };
    let percents: Vec<_> = inputs.iter().zip(sizes).filter_map(percent).collect();
    assert!(percents.iter().any(|&ones| ones < 15) && percents.iter().any(|&ones| ones > 60));
}

/// Discarding until a grid of this size is connected would never end.
#[test]
fn large_grids_are_built_and_not_found() {
    let description = loaded(&described(&sample("borg")).to_toml().replace("[3, 8]", "[3, 60]"));
    for family in ["dense", "corridors", "spiral"] {
        let input = description.largest(family).unwrap();
        assert_eq!(sizes(&description, &input), [(60, 60)]);
        assert_eq!(description.validate(input.as_bytes()), Ok(1));
    }
}

#[test]
fn a_size_is_the_nearest_that_works_or_an_error() {
    let description = described(&sample("borg"));
    let of_side = |side| {
        description.generate(&Recipe {
            families: &["mixed"],
            seed: 1,
            count: 1,
            sides: side..=side,
        })
    };
    let (height, width) = sizes(&description, &of_side(3).unwrap())[0];
    assert!(height * width <= 16, "a space, an A and an S need three cells in the wall");
    assert!(of_side(9).unwrap_err().to_string().starts_with("the size must be from 3 to 8"));
}
