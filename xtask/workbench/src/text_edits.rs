//! Shrinks an input of which nothing is known but that a validator tells a legal one.
//!
//! It drops lines, tokens and characters, and lowers numbers. Most inputs count what follows, so a
//! removal is first tried with each number that may be its count lowered in step.

use maze_lab::{remove, runs, Fails, Step};
use std::{collections::HashSet, iter::successors, ops::Range};

/// How many numbers are tried as the count of a removal.
const MOST_COUNTS: usize = 4;
/// A case of an input with several is often a few lines.
const SHORT_CASES: [usize; 3] = [2, 3, 4];

/// A token's line, and its place in that.
type Spot = (usize, usize);

#[derive(Clone)]
struct Text(Vec<Vec<String>>);

type Steps = Vec<Step<'static, Text>>;

/// Offers ever simpler texts to `fails`.
pub fn shrink(input: &str, fails: Fails) {
    let tokens = |line: &str| line.trim_end().split(' ').map(String::from).collect();
    let text = Text(input.trim_end().lines().map(tokens).collect());
    let fails = &mut |text: &str| if text.is_empty() { Some(false) } else { fails(text) };
    maze_lab::shrink(text, &Text::written, &[&cases, &lines, &items, &numbers], fails);
}

fn step(simpler: impl Fn(&Text) -> Vec<Text> + 'static) -> Step<'static, Text> {
    Box::new(simpler)
}

fn cases(text: &Text, scale: usize) -> Steps {
    let starts = (0..text.0.len()).rev().filter(|&line| scale == 1 && text.is_header(line));
    starts.map(|start| step(move |text| text.with_fewer_cases(start))).collect()
}

fn lines(text: &Text, scale: usize) -> Steps {
    runs(text.0.len(), scale).map(|run| step(move |text| text.with_fewer_lines(&run))).collect()
}

fn items(text: &Text, scale: usize) -> Steps {
    let in_line = |line: usize| {
        let runs = runs(width(&text.0[line]), scale);
        runs.map(move |run| step(move |text| text.with_fewer_items(line, &run)))
    };
    (0..text.0.len()).flat_map(in_line).collect()
}

/// Down to 0 or 1, and then by halving amounts, so that a threshold is found in few runs.
fn numbers(text: &Text, scale: usize) -> Steps {
    let mut steps = Vec::new();
    for spot in text.spots(0..if scale == 1 { text.0.len() } else { 0 }) {
        let Some(value) = text.number(spot).filter(|&value| value != 0) else { continue };
        let halves = successors(Some(value / 2), |amount| Some(amount / 2));
        let amounts = [value, value - value.signum()].into_iter().chain(halves);
        steps.extend(amounts.take_while(|&amount| amount != 0).map(|amount| {
            step(move |text| {
                let now = text.number(spot).filter(|now| now.abs() >= amount.abs());
                Vec::from_iter(now.map(|now| text.with_number(spot, now - amount)))
            })
        }));
    }
    steps
}

/// A line's items are its tokens or, if it is one word, that word's characters.
fn width(line: &[String]) -> usize {
    match line {
        [word] => word.chars().count(),
        tokens => tokens.len(),
    }
}

/// Whether two lines could be rows of one table.
fn alike(one: &[String], other: &[String]) -> bool {
    let is_number = |line: &[String]| line[0].parse::<f64>().is_ok();
    one.len() == other.len() && is_number(one) == is_number(other)
}

impl Text {
    fn written(&self) -> String {
        self.0.iter().map(|line| line.join(" ") + "\n").collect()
    }

    fn spots(&self, lines: Range<usize>) -> Vec<Spot> {
        lines.flat_map(|line| (0..self.0[line].len()).map(move |place| (line, place))).collect()
    }

    /// A row of digits with a zero in front is no number.
    fn number(&self, (line, place): Spot) -> Option<i128> {
        let token = self.0.get(line)?.get(place)?;
        token
            .parse()
            .ok()
            .filter(|number: &i128| *number != i128::MIN && number.to_string() == *token)
    }

    fn with_number(&self, (line, place): Spot, number: i128) -> Self {
        let mut text = self.clone();
        text.0[line][place] = number.to_string();
        text
    }

    fn lowered(&self, spot: Spot, by: usize) -> Option<Self> {
        let lower = self.number(spot)?.checked_sub(by as i128)?;
        (lower >= 0).then(|| self.with_number(spot, lower))
    }

    fn without_lines(&self, run: Range<usize>) -> Self {
        let mut text = self.clone();
        remove(&mut text.0, &run);
        text
    }

    fn without_items(&self, lines: &[usize], run: &Range<usize>) -> Self {
        let mut text = self.clone();
        for &line in lines {
            match &mut text.0[line][..] {
                [word] => {
                    let mut characters: Vec<_> = word.chars().collect();
                    remove(&mut characters, run);
                    *word = characters.into_iter().collect();
                }
                _ => remove(&mut text.0[line], run),
            }
        }
        text
    }

    /// The lines around this one that could be rows of one table with it.
    fn table_around(&self, line: usize) -> Range<usize> {
        let is_row = |other: &usize| alike(&self.0[line], &self.0[*other]);
        let above = (0..line).rev().take_while(is_row).count();
        line - above..line + (line..self.0.len()).take_while(is_row).count()
    }

    /// The numbers that may count something in `line`, with those nearest to `count` first. They
    /// stand at the top of the input, or around the top of that line's table.
    fn counts(&self, line: usize, count: usize) -> Vec<Spot> {
        let top = self.table_around(line).start;
        let mut lines = vec![line.saturating_sub(1), top, top.saturating_sub(1), top + 1, 0, 1];
        lines.retain(|&header| header < line);
        let mut spots: Vec<_> = lines.iter().flat_map(|&at| self.spots(at..at + 1)).collect();
        spots.retain(|&spot| self.number(spot).is_some_and(|number| number > 0));
        spots.sort_by_key(|&spot| self.number(spot).map(|number| number.abs_diff(count as i128)));
        let mut seen = HashSet::new();
        spots.into_iter().filter(|&spot| seen.insert(spot)).take(MOST_COUNTS).collect()
    }

    fn is_header(&self, line: usize) -> bool {
        matches!(&self.0[line..], [header, next, ..] if header.len() <= 4 && !alike(header, next))
    }

    /// A case is a few lines, or a header and as many lines as one of its numbers says.
    fn with_fewer_cases(&self, start: usize) -> Vec<Self> {
        let stated = self.0.get(start).into_iter().flatten().filter_map(|it| it.parse().ok());
        let stated = stated.filter(|&lines: &usize| lines < self.0.len());
        let lengths = stated.flat_map(|lines| [lines, lines + 1, lines + 2]).chain(SHORT_CASES);
        let mut texts = Vec::new();
        for length in lengths.filter(|&length| length > 1 && start + length <= self.0.len()) {
            let fewer = self.without_lines(start..start + length);
            let is_counted = start > 0 && fewer.0[0].len() == 1;
            texts.extend(fewer.lowered((0, 0), 1).filter(|_| is_counted));
            texts.push(fewer);
        }
        texts
    }

    fn with_fewer_lines(&self, run: &Range<usize>) -> Vec<Self> {
        if run.end > self.0.len() {
            return Vec::new();
        }
        let table = self.table_around(run.start);
        let fewer = self.without_lines(run.clone());
        let counts = self.counts(run.start, table.len());
        let mut texts: Vec<_> =
            counts.iter().filter_map(|&spot| fewer.lowered(spot, run.len())).collect();
        // A square has one count for both sides, so it loses columns with its rows.
        let side = width(&self.0[run.start]);
        let rows: Vec<_> = table.filter(|&line| width(&self.0[line]) == side).collect();
        if let Some(first) = rows.iter().position(|&row| row == run.start) {
            let first = first.saturating_sub(rows.len().saturating_sub(side));
            let narrower = self.without_items(&rows, &(first..first + run.len()));
            let smaller = narrower.without_lines(run.clone());
            let sides = counts.iter().filter(|&&spot| self.number(spot) == Some(side as i128));
            texts.extend(sides.filter_map(|&spot| smaller.lowered(spot, run.len())));
        }
        texts.push(fewer);
        texts
    }

    fn with_fewer_items(&self, line: usize, run: &Range<usize>) -> Vec<Self> {
        let count = width(&self.0[line]);
        if run.end > count || run.len() == count {
            return Vec::new();
        }
        // Lines of one width are the rows of a grid, or lists that share their count.
        let is_row = |&other: &usize| width(&self.0[other]) == count;
        let rows: Vec<_> =
            self.table_around(line).filter(|&row| row >= line).take_while(is_row).collect();
        let mut counts = self.counts(line, count);
        counts.retain(|&spot| self.number(spot).is_some_and(|n| n.abs_diff(count as i128) <= 1));
        let mut texts = Vec::new();
        for lines in [&rows[..], &[line]] {
            let fewer = self.without_items(lines, run);
            texts.extend(counts.iter().filter_map(|&spot| fewer.lowered(spot, run.len())));
        }
        let fewer = self.without_items(&[line], run);
        // A list may start with its own length.
        if run.start > 0 && self.number((line, 0)) == Some(count as i128 - 1) {
            texts.extend(fewer.lowered((line, 0), run.len()));
        }
        // Dropping a number's digits is lowering it, which has a step of its own.
        if self.0[line].len() > 1 || self.number((line, 0)).is_none() {
            texts.push(fewer);
        }
        texts
    }
}
