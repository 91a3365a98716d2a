//! What holds for every wrong answer in a batch. It needs no lab, so it serves any problem.

use crate::{
    attempt::Attempt,
    likeness,
    problem::Problem,
    trial::{ran_to_its_end, SMALL},
};
use maze_runner::{
    difference::{lines, Mismatch, Place},
    Verdict,
};
use std::collections::HashSet;

/// Fewer wrong answers than this may agree by chance.
const SEVERAL: usize = 4;
const MOST_KEPT: usize = 2000;
/// Outputs of more bytes than this are left out, since comparing them takes many times their memory.
const LONGEST: usize = 1 << 20;
/// A shape of grid is named when chance would give every wrong answer that shape less often than this.
const CHANCE: f64 = 1e-3;

type Sides = (usize, usize);
type GridShape = (fn(Sides) -> bool, &'static str);

/// The narrower first.
const SHAPES: [GridShape; 4] = [
    (|(height, width)| height.min(width) == 1, "only when the grid has one row or one column"),
    (|(height, width)| height > width, "only when the grid is taller than it is wide"),
    (|(height, width)| height < width, "only when the grid is wider than it is tall"),
    (|(height, width)| height != width, "only when the sides differ"),
];

/// A program's wrong answers to some inputs.
#[derive(Default)]
pub struct Batch {
    /// What it should have printed and what it did, without the lines that agree.
    wrong: Vec<(String, String)>,
    /// The grid of each wrong answer, where that can be told.
    wrong_sides: Vec<Option<Sides>>,
    /// The grids of the cases whose answers were looked at.
    all_sides: Vec<Sides>,
    inputs: HashSet<Vec<u8>>,
}

impl Batch {
    pub fn add(&mut self, problem: &Problem, Attempt { test, judgement, .. }: &Attempt) {
        let (input, Some(answer)) = (&test.input[..], test.known_answer()) else { return };
        let is_new = input.len() > SMALL || self.inputs.insert(input.into());
        let has_room =
            self.wrong.len() < MOST_KEPT && answer.len() + judgement.output.len() <= LONGEST;
        if !is_new || !ran_to_its_end(judgement.verdict) || !has_room {
            return;
        }
        let spacing = problem.spacing();
        let (answer, output) = (spacing.applied(answer), spacing.applied(&judgement.output));
        let mismatches = match judgement.verdict {
            Verdict::Accepted => Vec::new(),
            _ => problem.comparison.wrong_answers(input, &answer, &output, MOST_KEPT),
        };
        let small = problem.format().filter(|_| input.len() <= SMALL);
        let parts = small.and_then(|format| format.parts(input).ok()).unwrap_or_default();
        let (answer_lines, mut seen) = (lines(&answer).count(), parts.len());
        for mismatch in &mismatches {
            let case = match mismatch.place {
                Place::Case(number) => {
                    seen = number;
                    Some(number - 1)
                }
                Place::Line(_) if parts.len() == 1 => Some(0),
                Place::Line(number) => (answer_lines == parts.len()).then_some(number - 1),
            };
            self.wrong_sides.push(case.and_then(|case| parts.get(case)?.sides));
            self.wrong.push(differing_lines(mismatch));
        }
        self.all_sides.extend(parts.iter().take(seen).filter_map(|part| part.sides));
    }

    /// A line for each thing that holds.
    pub fn patterns(&self) -> Vec<String> {
        if self.wrong.len() < SEVERAL {
            return Vec::new();
        }
        let mut sentences = likeness::patterns(&self.wrong);
        sentences.extend(self.shape().map(|shape| format!("it is wrong {shape}")));
        let count = self.wrong.len();
        let line = |sentence| format!("Pattern: {sentence} (in all {count} wrong answers seen).");
        sentences.into_iter().map(line).collect()
    }

    fn shape(&self) -> Option<&'static str> {
        let wrong: Vec<_> = self.wrong_sides.iter().copied().collect::<Option<_>>()?;
        // The same case may have been answered wrongly on several lines.
        let count = wrong.chunk_by(|one, next| one == next).count() as i32;
        let is_telling = |&&(has_shape, _): &&GridShape| {
            let share = self.all_sides.iter().filter(|&&sides| has_shape(sides)).count() as f64
                / self.all_sides.len() as f64;
            wrong.iter().all(|&sides| has_shape(sides)) && share.powi(count) < CHANCE
        };
        SHAPES.iter().find(is_telling).map(|shape| shape.1)
    }
}

fn differing_lines(Mismatch { expected, output, .. }: &Mismatch) -> (String, String) {
    let (mut right, mut given): (Vec<_>, Vec<_>) =
        (lines(expected).collect(), lines(output).collect());
    while !right.is_empty() && right.last() == given.last() {
        right.pop();
        given.pop();
    }
    let same = right.iter().zip(&given).take_while(|(a, b)| a == b).count();
    let text = |lines: &[&[u8]]| String::from_utf8_lossy(&lines[same..].concat()).into_owned();
    (text(&right), text(&given))
}
