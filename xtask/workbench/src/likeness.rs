//! Puts into words what is common to pairs of a right answer and a wrong one.

use maze_lab::debugging_lines;
use maze_runner::{difference::ink, numbers::Numbers, terminal::clipped};

/// Fewer wrong answers than this may all lean one way by chance.
const MANY: usize = 10;

type Pair = (String, String);
type Likeness = (fn(&str, &str) -> bool, &'static str);

/// The first that holds says all that there is to say.
const LIKENESSES: [Likeness; 6] = [
    (|right, given| ink(right.as_bytes()).eq(ink(given.as_bytes())), "only white space differs"),
    (|right, given| right.eq_ignore_ascii_case(given), "only the case of letters differs"),
    (
        |right, given| {
            has_same_numbers(right, given) && alphanumerics(right).eq(alphanumerics(given))
        },
        "only punctuation differs",
    ),
    (|_, given| given.trim().is_empty(), "the answer is missing"),
    (
        |right, given| debugging_lines(right.as_bytes(), given.as_bytes()) > 0,
        "the right answer is there, among other text",
    ),
    (is_reordered, "the numbers are right, but in another order"),
];

/// Each pair is a right answer and a wrong one.
pub fn patterns(pairs: &[Pair]) -> Vec<String> {
    let holds = |likeness: &&Likeness| pairs.iter().all(|(right, given)| likeness.0(right, given));
    if let Some((_, sentence)) = LIKENESSES.iter().find(holds) {
        return vec![sentence.to_string()];
    }
    if let Some(sentences) = of_numbers(pairs).filter(|sentences| !sentences.is_empty()) {
        return sentences;
    }
    let quoted = |text: &str| format!("\"{}\"", clipped(text.trim()));
    let right = common(pairs.iter().map(|pair| &pair.0)).filter(|text| text.lines().count() == 1);
    let given = common(pairs.iter().map(|pair| &pair.1)).filter(|text| text.lines().count() == 1);
    let has_right_numbers = |(right, given): &Pair| {
        right.contains(|c: char| c.is_ascii_digit()) && has_same_numbers(right, given)
    };
    Vec::from_iter(match (right, given) {
        (Some(right), Some(given)) => {
            Some(format!("it prints {} for {}", quoted(given), quoted(right)))
        }
        (None, Some(given)) => {
            Some(format!("it prints {} where there is another answer", quoted(given)))
        }
        (Some(right), None) => Some(format!("the right answer is {}", quoted(right))),
        (None, None) => pairs
            .iter()
            .all(has_right_numbers)
            .then(|| "the numbers are right, and the words around them are not".into()),
    })
}

/// For answers that are right but for their numbers.
fn of_numbers(pairs: &[Pair]) -> Option<Vec<String>> {
    // Each wrong number's place in its answer, its right value and its own.
    let (mut wrong, mut most_numbers) = (Vec::new(), 0);
    for (right, given) in pairs {
        let (right, given) = (Numbers::of(right.as_bytes()), Numbers::of(given.as_bytes()));
        (right.words == given.words).then_some(())?;
        most_numbers = most_numbers.max(right.numerals.len());
        let values = right.values().zip(given.values()).enumerate();
        let is_wrong = |&(at, _): &(usize, _)| right.numerals[at] != given.numerals[at];
        wrong.extend(values.filter(is_wrong).map(|(at, (right, given))| (at, right, given)));
    }
    let place = common(wrong.iter().map(|number| number.0)).filter(|_| most_numbers > 1);
    let place = place.and_then(|at| ["first", "second", "third", "fourth", "fifth"].get(at));
    let place = place.map(|place| format!("only the {place} number of the line is wrong"));
    let values: Vec<_> = wrong.iter().map(|number| (number.1, number.2)).collect();
    Some(place.into_iter().chain(how_far_off(&values)).collect())
}

fn how_far_off(values: &[(f64, f64)]) -> Option<String> {
    let all =
        |holds: fn(f64, f64) -> bool| values.iter().all(|&(right, given)| holds(right, given));
    // One right value with one wrong one fits any rule.
    let varies = common(values.iter()).is_none();
    let excess = common(values.iter().map(|(right, given)| given - right)).filter(|_| varies);
    let ratio = common(values.iter().map(|(right, given)| given / right)).filter(|_| varies);
    let is_exact = all(|right, given| right.abs().max(given.abs()) < 1e15);
    let is_lopsided = |holds| varies && values.len() >= MANY && all(holds);
    let count = |number: f64| if number == 1.0 { "one".into() } else { number.to_string() };
    Some(match (excess, ratio) {
        _ if is_exact && all(|right, given| right == given) => {
            "the values are right, but they are written differently".into()
        }
        _ if all(|right, given| {
            right.abs() > f64::from(i32::MAX) && given.abs() <= f64::from(u32::MAX)
        }) =>
        {
            "the right number never fits a 32-bit int, and the printed one always fits 32 bits"
                .into()
        }
        (Some(excess), _) if is_exact => {
            let way = if excess > 0.0 { "many" } else { "few" };
            format!("the number is always {} too {way}", count(excess.abs()))
        }
        (_, Some(ratio)) if ratio.fract() == 0.0 && ratio != 0.0 && ratio != 1.0 => {
            format!("the number is always {ratio} times the right one")
        }
        // Such an answer says "none", and is not a number that is too small.
        _ if common(values.iter().map(|value| value.0)).is_some() => return None,
        _ if common(values.iter().map(|value| value.1)).is_some() => return None,
        _ if is_lopsided(|right, given| given > right) => "the number is always too large".into(),
        _ if is_lopsided(|right, given| given < right) => "the number is always too small".into(),
        _ => return None,
    })
}

/// A sentence, if right answers give way to wrong ones just where a type of integer ends.
pub fn at_a_types_limit(largest_right: f64, wrong: f64) -> Option<String> {
    const LIMITS: [(f64, &str); 3] = [
        (i16::MAX as f64, "a short"),
        (u16::MAX as f64, "an unsigned short"),
        (i32::MAX as f64, "an int"),
    ];
    let is_between = |limit: f64| {
        (limit / 2.0..=limit).contains(&largest_right) && limit < wrong && wrong < 2.0 * limit
    };
    let (limit, holder) = LIMITS.into_iter().find(|&(limit, _)| is_between(limit))?;
    Some(format!(
        "on inputs like this one it is right up to an answer of {largest_right}, and wrong at {wrong}; \
         {holder} holds up to {limit}"
    ))
}

/// The value that all have.
fn common<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<T> {
    let first = values.next()?;
    values.all(|value| value == first).then_some(first)
}

fn alphanumerics(text: &str) -> impl Iterator<Item = char> + '_ {
    text.chars().filter(|character| character.is_alphanumeric())
}

fn has_same_numbers(right: &str, given: &str) -> bool {
    Numbers::of(right.as_bytes()).numerals == Numbers::of(given.as_bytes()).numerals
}

fn is_reordered(right: &str, given: &str) -> bool {
    let [mut right, mut given] = [right, given].map(|text| Numbers::of(text.as_bytes()));
    right.numerals.sort_unstable();
    given.numerals.sort_unstable();
    right.words == given.words && right.numerals == given.numerals
}
