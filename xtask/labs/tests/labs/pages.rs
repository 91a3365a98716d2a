//! Each problem's page says what its lab and its sample say.

use maze_lab::Lab;
use maze_labs::LABS;
use rstest::rstest;
use std::{collections::BTreeSet, fs, path::Path};

fn read(lab: &dyn Lab, file: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(lab.name()).join(file);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The items of the list under the heading that speaks of mistakes. An item may be wrapped.
fn listed_mistakes(page: &str) -> Vec<String> {
    let is_about_mistakes = |section: &&str| {
        section.lines().next().is_some_and(|heading| heading.to_lowercase().contains("mistakes"))
    };
    let section = page.split("\n## ").find(is_about_mistakes).unwrap_or_default();
    let unwrapped = section.replace("\n  ", " ");
    unwrapped.lines().filter_map(|line| line.strip_prefix("- ")).map(String::from).collect()
}

#[rstest]
fn a_page_lists_the_mistakes_of_its_lab_and_no_others() {
    for &lab in LABS {
        let listed = listed_mistakes(&read(lab, "README.md"));
        let listed: BTreeSet<_> = listed.iter().map(String::as_str).collect();
        let known = BTreeSet::from_iter(lab.mistakes());
        let (mut missing, unknown) = (&known - &listed, &listed - &known);
        // The manual has the slips in the output, which every problem shares.
        missing.retain(|sentence| !sentence.starts_with("the answers are right, but"));
        let name = lab.name();
        assert!(missing.is_empty(), "add to the mistakes in {name}/README.md: {missing:#?}");
        assert!(unknown.is_empty(), "{name}/README.md lists what its lab lacks: {unknown:#?}");
    }
}

/// A page fresh from `new` does not show its sample yet.
#[rstest]
fn a_page_that_shows_its_sample_has_the_right_text() {
    let pages = LABS.iter().map(|&lab| (lab, read(lab, "README.md")));
    let pages: Vec<_> = pages.filter(|(_, page)| page.contains(".svg)")).collect();
    assert!(!pages.is_empty());
    for (lab, page) in pages {
        let name = lab.name();
        let [input, answer] =
            ["in", "ans"].map(|kind| read(lab, &format!("data/sample/statement.{kind}")));
        for text in [&input, &answer] {
            assert!(page.contains(&format!("```text\n{text}```")), "{name}'s page lacks:\n{text}");
        }
    }
}
