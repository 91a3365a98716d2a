//! Which files are inputs, and which answer each.

use maze_runner::suite;
use maze_testing::Folder;
use rstest::rstest;
use std::path::Path;

/// Each of `tests` is an input, or an input and its answer with `>` between them.
fn expect(tests: &[&str], others: &[&str]) {
    let folder = Folder::new();
    for name in tests.iter().flat_map(|test| test.split('>')).chain(others.iter().copied()) {
        folder.write(&format!("t/{name}"), "1\n");
    }
    let root = folder.join("t");
    let name = |path: &Path| path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
    let found = suite::own(&root);
    let test = |case: &suite::Case| match &case.answer {
        Some(answer) => format!("{}>{}", name(&case.input), name(answer)),
        None => name(&case.input),
    };
    let (mut paired, mut tests) =
        (found.cases.iter().map(test).collect::<Vec<_>>(), tests.to_vec());
    paired.sort();
    tests.sort_unstable();
    assert_eq!(paired, tests);
    assert_eq!(found.unused.len() + found.answers_without_input.len(), others.len());
}

#[rstest]
#[case::coci(&["x.in.1a>x.out.1a", "x.in.1b>x.out.1b", "x.dummy.in.1>x.dummy.out.1"])]
#[case::themis(&["Test01/X.INP>Test01/X.OUT", "Test02/X.INP>Test02/X.OUT"])]
#[case::infoarena(&["1-x.in>1-x.ok"])]
#[case::ejudge(&["001.dat>001.ans"])]
#[case::other_extensions(&["1.in>1.sol", "2.in>2.exp", "3.in>3.diff", "4.in>4.in.out"])]
#[case::usaco(&["I.1>O.1", "I.10>O.10"])]
#[case::problem_letters(&["a.in>a.out", "i.in>i.out", "o.in>o.out", "x.a.in>x.a.out"])]
#[case::a_title(&["B. Wrong Answer_input0.txt>B. Wrong Answer_output0.txt"])]
#[case::a_word_in_both(&["in/max_output.txt>out/max_output.txt", "in/max.txt>out/max.txt"])]
#[case::a_word_beside_an_extension(&["max_output.in>max_output.ans", "max.in>max.ans"])]
#[case::a_word_in_both_texts(&["no_answer.txt>no_answer.ans"])]
#[case::a_folder_for_each(&["1/input>1/output", "2/input>2/output"])]
#[case::folders_with_more_words(&["test_input/1.txt>test_output/1.txt"])]
#[case::both_in_one_such_folder(&["output/1.in>output/1.ans", "in/input2.txt>in/output2.txt"])]
#[case::any_extension(&["in/1.maze>out/1.maze", "x.in.big>x.out.big"])]
#[case::separators(&["1-2.in>1-2.ans", "1_2.in>1_2.ans", "12.in>12.ans"])]
#[case::a_word_in_a_groups_name(&["small/1.in>small/1.ans", "small_output/1.in>small_output/1.ans", "small_input/1.in>small_input/1.ans"])]
#[case::a_word_in_a_tests_folder(&["max/input.txt>max/output.txt", "max_output/input.txt>max_output/output.txt"])]
#[case::words_in_titles(&["A.Out of Order_input0.txt>A.Out of Order_output0.txt", "B. Input Output_input0.txt>B. Input Output_output0.txt"])]
#[case::extensions_in_names(&["in/1.ok.txt>out/1.ok.txt", "all.diff.txt>all.diff.ans", "x.in.a>x.out.a"])]
#[case::letter_case(&["sampleInput1.txt>sampleOutput1.txt", "input2.txt>expectedOutput2.txt"])]
#[case::answers_in_a_folder(&["1.in>out/1.out", "in/2.txt>2.ans"])]
#[case::no_answers(&["1.in", "max.in", "max_output.in", "x.in.2", "input3.txt", "a_input0.txt", "in/big"])]
fn an_input_and_its_answer_differ_by_a_word(#[case] tests: &[&str]) {
    expect(tests, &[]);
}

#[rstest]
#[case(&["1.in>1.ans"], &["1.out", "out/1.out", "1.in~", "1.in.bak"])]
#[case(&["input.txt>expected_output.txt"], &["output.txt"])]
#[case(&["in/1.in>in/1.ans"], &["out/1.out", "in/README.md"])]
#[case(&["a/1.in"], &["b/1.ans", "a_1.ans"])]
#[case(&["1.in>1.out"], &["1.diff", "1.res", "1.in.bak", "1.out.bak", "1.in~", "1.out~"])]
#[case(&[], &["input.tex", "output.tex"])]
#[case(&[], &["2.key", "2.puzzle", "input_format.txt", "sign in.txt", "01"])]
fn other_files_are_counted_and_not_paired(#[case] tests: &[&str], #[case] others: &[&str]) {
    expect(tests, others);
}
