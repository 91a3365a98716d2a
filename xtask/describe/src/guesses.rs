//! Looks past a sample: drops what was guessed from it, and says which guesses an input breaks.

use crate::{
    case::Case,
    cells::code,
    check::Survey,
    generate,
    layout::{Field, Style},
    model::{Model, Values},
    rule::{Item, Position, Rule},
    Description,
};
use maze_lab::{downcast, Dice, Inputs};
use std::ops::RangeInclusive;

/// Most statements allow at least this side.
pub const SIDE_PAST_THE_SAMPLE: usize = 100;
/// A rule may need more room to be broken than a tiny sample has.
const ROOMY_SIDE: usize = 8;
/// A rule that none of this many cases breaks follows from the others.
const TRIES_TO_BREAK: usize = 100;
/// What statements usually call the one start and the one goal.
const USUAL_MARKS: &str = "SETGstg@";

/// How likely a statement is to allow what a guess rules out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Legality {
    Likely,
    Probable,
    Possible,
    Unlikely,
    Improbable,
}

impl Description {
    /// Calls `differs` with a description for each guess that can be dropped, and with the share of
    /// the time that it deserves, until that returns `None`. Those whose inputs are likeliest to be
    /// legal come first. The sides are a guess too, unless `are_sides_known`.
    pub fn drop_guesses(
        &self,
        are_sides_known: bool,
        differs: &mut dyn FnMut(&Self, f64) -> Option<bool>,
    ) -> Option<()> {
        let mut guessed = self.model.clone();
        guessed.rules = guessed.rules.iter().flat_map(Rule::one_bound_each).collect();
        let relaxed = |model, to_break| Self {
            model,
            example: self.example.clone(),
            guessed: Some(Box::new(guessed.clone())),
            to_break,
        };
        let mut base = guessed.clone();
        if !are_sides_known && base.layout.fixed.is_none() {
            if self.side_limit() < SIDE_PAST_THE_SAMPLE {
                differs(&relaxed(base.with_longest_side(SIDE_PAST_THE_SAMPLE), None), 0.4)?;
            }
            base = base.with_longest_side(self.side_limit().max(ROOMY_SIDE));
        }
        let mut guesses = base.each_guess_dropped();
        guesses.sort_by_key(|guess| guess.0);
        let share = 0.5 / guesses.len() as f64;
        let unlikely = guesses.split_off(guesses.partition_point(|it| it.0 < Legality::Unlikely));
        // One rule may hide another, so those that made no difference are also dropped together.
        let mut together = base.clone();
        for (_, model, rule) in guesses {
            let description = relaxed(model, rule.clone());
            if !(description.can_break_its_rule() && differs(&description, share)?) {
                together.rules.retain(|kept| Some(kept) != rule.as_ref() || *kept == Rule::Square);
            }
        }
        if together.rules.len() + 1 < base.rules.len() {
            differs(&relaxed(together, None), 0.1)?;
        }
        let unlikely = unlikely.into_iter().map(|(_, model, rule)| relaxed(model, rule));
        for description in unlikely.filter(Self::can_break_its_rule) {
            differs(&description, share)?;
        }
        Some(())
    }

    fn can_break_its_rule(&self) -> bool {
        let (mut dice, families) = (Dice::new(1), generate::families(&self.model));
        (0..TRIES_TO_BREAK).any(|_| {
            let size = (dice.within(1..=ROOMY_SIDE), dice.within(1..=ROOMY_SIDE));
            let family = dice.pick(&families);
            self.breaks_its_rule(&generate::near(
                &self.model,
                &self.example,
                &mut dice,
                family,
                size,
            ))
        })
    }

    pub(crate) fn breaks_its_rule(&self, case: &Case) -> bool {
        self.to_break
            .as_ref()
            .is_none_or(|rule| Survey::new(&self.model, case).check(rule).is_err())
    }

    /// For a description that [`Self::drop_guesses`] gave: the guesses that an input breaks, each
    /// as a clause such as `"F" occurs twice`.
    pub fn broken_guesses(&self, mut input: &[u8]) -> Vec<String> {
        let mut clauses = Vec::new();
        let Some(guessed) = &self.guessed else { return clauses };
        for case in self.read_cases(&mut input, None).map_while(Result::ok) {
            let case: &Case = downcast(&case);
            let survey = Survey::new(&self.model, case);
            let broken = guessed.rules.iter().filter(|rule| survey.check(rule).is_err());
            let broken = broken.map(|rule| self.model.breach_clause(rule, &survey));
            for clause in guessed.values_outside(case).into_iter().chain(broken) {
                clauses.extend((!clauses.contains(&clause)).then_some(clause));
            }
        }
        clauses
    }
}

impl Model {
    /// Each with the rule that it lacks, if that is what changed.
    fn each_guess_dropped(&self) -> Vec<(Legality, Self, Option<Rule>)> {
        let mut all = Vec::new();
        for rule in &self.rules {
            let mut model = self.clone();
            model.rules.retain(|kept| kept != rule);
            all.push((self.legality_of_breaking(rule), model.clone(), Some(rule.clone())));
            if *rule == Rule::Square {
                let mut sides = model.layout.header.iter_mut().flatten().filter(|it| it.is_side());
                if let (Some(first), Some(second)) = (sides.next(), sides.next()) {
                    std::mem::swap::<Field>(first, second);
                }
                all.push((Legality::Possible, model, Some(Rule::Square)));
            }
        }
        for index in 0..self.numbers.len() {
            let mut model = self.clone();
            if let Values::Range(range) = &mut model.numbers[index].values {
                *range = widened(range, 1);
                all.push((Legality::Probable, model, None));
            }
        }
        let mut model = self.clone();
        for range in &mut model.cells.ranges {
            let classes = [('0', '9'), ('A', 'Z'), ('a', 'z')].map(|(a, b)| code(a)..=code(b));
            let class = classes.into_iter().find(|class| class.contains(range.start()));
            let is_numbers = self.layout.style == Style::Numbers;
            *range = class.filter(|_| !is_numbers).unwrap_or(widened(range, 0));
        }
        if model.cells.ranges != self.cells.ranges {
            all.push((Legality::Possible, model, None));
        }
        all
    }

    fn legality_of_breaking(&self, rule: &Rule) -> Legality {
        use Legality::{Improbable, Likely, Possible, Probable, Unlikely};
        let has_border = self.rules.iter().any(|rule| matches!(rule, Rule::Border(_)));
        match rule {
            Rule::Square => Likely,
            Rule::Count { symbols, most, .. } => {
                let (symbol, bounds) = (symbols[0], self.bounds(symbols[0]));
                let is_usual = USUAL_MARKS.chars().any(|mark| code(mark) == symbol);
                match (bounds.0 == bounds.1, most) {
                    (true, Some(_)) if !is_usual && symbols.len() == 1 => Unlikely,
                    (true, _) => Improbable,
                    (false, None) if self.cells.is_mark(symbol) => Possible,
                    (false, _) => Likely,
                }
            }
            Rule::Position(Position::OnEdge | Position::OffCorners, _) if has_border => Improbable,
            Rule::Position(Position::Distinct | Position::Together, _) | Rule::AtMost(..) => {
                Unlikely
            }
            Rule::Position(..) => Likely,
            Rule::Holds(Item::Corner(_), _) | Rule::Avoids(Item::Corner(_), _) => Probable,
            Rule::Connected { items, .. } if items.is_empty() => Probable,
            Rule::Connected { .. } => Possible,
            Rule::Holds(..) | Rule::Avoids(..) | Rule::AsMany(_) => Unlikely,
            Rule::Border(_) | Rule::WalledIn { .. } => Improbable,
        }
    }

    /// A clause for each side, number or kind of cell of a case that is outside its range.
    fn values_outside(&self, case: &Case) -> Vec<String> {
        let (height, width) = case.grid.size();
        let is_larger = height > *self.heights.end() || width > *self.widths.end();
        let mut clauses =
            Vec::from_iter(is_larger.then(|| format!("a side is {}", height.max(width))));
        for (number, value) in self.numbers.iter().zip(&case.numbers) {
            if matches!(&number.values, Values::Range(range) if !range.contains(value)) {
                clauses.push(format!("the number {} is {value}", number.name));
            }
        }
        let new_cell = case.cells().filter(|&value| !self.cells.admits(value)).max();
        clauses.extend(new_cell.map(|value| format!("a cell is {}", self.symbol(value))));
        clauses
    }
}

/// Down to `least`, and up to ten times as far.
fn widened(range: &RangeInclusive<i64>, least: i64) -> RangeInclusive<i64> {
    let (start, end) = (*range.start(), *range.end());
    start.min(least).min(start.saturating_mul(10))..=end.max(1).saturating_mul(10)
}
