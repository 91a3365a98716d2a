//! For a random description, what is generated is valid, and can be described again.

use crate::{described, generated, loaded};
use maze_lab::{Dice, Inputs};
use rstest::rstest;

/// `F` is the floor, `W` the wall, `S` and `T` are marks, and `A` and `B` are things.
const RULES: [&str; 13] = [
    "square = true",
    "count = F, at-least = 1",
    "count = W, at-least = 1",
    "count = A, at-least = 1",
    "as-many = [A, B]",
    "edge = [W, S, T]",
    "at = 'bottom-right', avoids = [A, B]",
    "on-edge = S",
    "off-corners = [S, T]",
    "apart = [S, T]",
    "connected = [S, T], walls = W",
    "connected = [S, A], walls = W",
    "connected = 'open cells', walls = W",
];
const PLACE_RULES: [&str; 4] = [
    "at = 'place1', holds = F",
    "at = 'place2', avoids = W",
    "distinct = ['place1', 'place2']",
    "connected = ['place1', 'place2'], walls = W",
];

fn random_file(dice: &mut Dice) -> String {
    let cases = dice.pick(&["'one'", "'counted'", "'until the end'", "{ until = '0 0' }"]);
    let gap = dice.pick(&["nowhere", "between cases", "before each case", "after each case"]);
    let size = dice.pick(&["height width", "width height", "side"]);
    let more = dice.pick(&["", " k", "', 'k", "', 'place1 place2", " k', 'place1', 'place2"]);
    let origin = dice.pick(&["row and column from 1", "column and row from 0"]);
    let longest = dice.within(5..=9);
    let mut file = format!(
        "version = 1\ncases = {cases}\nempty-line = '{gap}'\nheader = ['{size}{more}']\n\
         height = [1, {longest}]\nwidth = [1, {longest}]\nplaces = '{origin}'\n"
    );
    if more.contains('k') {
        file += "numbers.k = [10, 99]\n";
    }
    let (cells, symbols) = dice.pick(&[
        ("characters", ["'.'", "'#'", "'s'", "'t'", "'a'", "'b'"]),
        ("characters and spaces", ["' '", "'#'", "'s'", "'t'", "'a'", "'b'"]),
        ("spaced characters", ["'o'", "'x'", "'s'", "'t'", "'a'", "'b'"]),
        ("numbers", ["0", "-1", "20", "30", "40", "50"]),
    ]);
    let place_rules = PLACE_RULES.into_iter().filter(|_| more.contains("place"));
    let rules = RULES.into_iter().chain(place_rules).filter(|_| dice.percent(40));
    let rules: String = rules.map(|rule| format!("{{ {rule} }},\n")).collect();
    file += &format!(
        "cells = '{cells}'\nsymbols = [F, W, S, T, A, B]\nfloor = F\nwall = W\n\
         rules = [\n{{ count = [S, T], exactly = 1 }},\n{rules}]\n"
    );
    "FWSTAB".chars().zip(symbols).fold(file, |file, (name, symbol)| file.replace(name, symbol))
}

fn check(seed: u64) {
    let file = random_file(&mut Dice::new(seed));
    let description = loaded(&file);
    let input = generated(&description, seed, 2);
    assert_eq!(description.validate(input.as_bytes()).err(), None, "{file}\n{input}");
    let again = loaded(&described(&input).to_toml());
    for input in [generated(&again, seed, 2), input] {
        assert_eq!(again.validate(input.as_bytes()).err(), None, "{}\n{input}", again.to_toml());
    }
}

#[rstest]
fn what_is_generated_is_valid_and_can_be_described(#[values(0, 20)] first_seed: u64) {
    (first_seed..first_seed + 20).for_each(check);
}

#[test]
#[ignore = "slow"]
fn so_it_is_for_many_more_descriptions() {
    (40..300).for_each(check);
}
