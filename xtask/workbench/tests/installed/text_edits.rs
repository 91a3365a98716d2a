//! Shrinking with nothing but a validator, on the shapes that inputs usually have.

use maze_workbench::text_edits::shrink;
use rstest::rstest;

type Lines<'a> = &'a [Vec<&'a str>];

fn number(token: &str) -> usize {
    token.parse().unwrap_or(usize::MAX)
}

fn is_table(rows: Lines, height: &str, width: usize) -> bool {
    !rows.is_empty() && rows.len() == number(height) && rows.iter().all(|row| row.len() == width)
}

fn edges(lines: Lines) -> bool {
    let [nodes, edges] = lines[0][..] else { return false };
    let is_node = |token: &&str| (1..=number(nodes)).contains(&number(token));
    is_table(&lines[1..], edges, 2) && lines[1..].iter().flatten().all(is_node)
}

fn matrix(lines: Lines) -> bool {
    matches!(lines[0][..], [height, width] if is_table(&lines[1..], height, number(width)))
}

fn square(lines: Lines) -> bool {
    matches!(lines[0][..], [side] if is_table(&lines[1..], side, number(side)))
}

fn letters(lines: Lines) -> bool {
    let [height, width] = lines[0][..] else { return false };
    is_table(&lines[1..], height, 1) && lines[1..].iter().all(|row| row[0].len() == number(width))
}

fn two_lists(lines: Lines) -> bool {
    matches!(lines[0][..], [length] if is_table(&lines[1..], "2", number(length)))
}

fn cases_of_lists(lines: Lines) -> bool {
    let is_case =
        |case: Lines| matches!(case, [count, list] if count[..] == [&list.len().to_string()]);
    lines[0].len() == 1
        && lines.len() / 2 == number(lines[0][0])
        && lines[1..].chunks(2).all(is_case)
}

fn list_and_queries(lines: Lines) -> bool {
    let [header, list, count, queries @ ..] = lines else { return false };
    header[..] == [&list.len().to_string()] && count.len() == 1 && is_table(queries, count[0], 2)
}

/// The program fails whenever a 7 or an X follows the first line.
#[rstest]
#[case(edges, "9 5\n1 2\n3 4\n5 7\n8 9\n2 6\n", "7 1\n1 7\n")]
#[case(matrix, "3 4\n1 2 3 4\n5 6 7 8\n9 9 9 9\n", "1 1\n7\n")]
#[case(matrix, "3 2\n1 2\n5 7\n9 9\n", "1 1\n7\n")]
#[case(square, "3\n1 2 3\n4 7 6\n5 8 9\n", "1\n7\n")]
#[case(letters, "3 5\n.#..#\n..#X.\n#....\n", "1 1\nX\n")]
#[case(two_lists, "4\n1 2 3 4\n5 6 7 8\n", "1\n0\n7\n")]
#[case(cases_of_lists, "3\n2\n1 2\n4\n5 7 9 8\n3\n4 4 4\n", "1\n1\n7\n")]
#[case(list_and_queries, "4\n9 8 6 5\n3\n1 2\n3 7\n2 4\n", "1\n0\n1\n0 7\n")]
fn counts_are_kept_in_step(
    #[case] is_legal: fn(Lines) -> bool,
    #[case] input: &str,
    #[case] smallest: &str,
) {
    let mut best = String::from(input);
    shrink(input, &mut |text| {
        let lines: Vec<Vec<_>> = text.lines().map(|line| line.split(' ').collect()).collect();
        let is_marked = |token: &&str| *token == "7" || token.contains('X');
        let fails = is_legal(&lines) && lines[1..].iter().flatten().any(is_marked);
        if fails {
            best = text.into();
        }
        Some(fails)
    });
    assert_eq!(best, smallest);
}

#[rstest]
fn any_text_is_shrunk_to_an_end_without_a_panic() {
    let pieces = [
        "0",
        "1",
        "2",
        "3",
        "-5",
        "007",
        "ab",
        "迷宫",
        "99999999999999999999",
        " ",
        " ",
        "\n",
        "\n",
    ];
    let mut dice = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let input: String =
            (0..dice.usize(..30)).map(|_| pieces[dice.usize(..pieces.len())]).collect();
        let mut runs = 0;
        shrink(&input, &mut |_| {
            runs += 1;
            assert!(runs < 20_000, "{input:?}");
            Some(dice.u8(..4) == 0)
        });
    }
}
