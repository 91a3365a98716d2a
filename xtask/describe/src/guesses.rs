//! Looks past a sample: drops what was guessed from it, and says which guesses an input breaks.

use crate::{
    case::{Case, Reading},
    cells::code,
    check::IndexedCase,
    generate,
    layout::{Field, Style},
    model::{Model, Values},
    rule::{Item, Position, Rule},
    words::name_of,
    Description,
};
use itertools::Itertools;
use maze_lab::{downcast, Dice, Inputs};
use std::ops::RangeInclusive;

/// Sides grow in two steps, since a reference whose arrays are too small for the second would hide a
/// rare difference within the first.
const LONGER_SIDES: [usize; 2] = [20, 100];
/// A rule may need more room to be broken than a tiny sample has.
const ROOMY_SIDE: usize = 12;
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

/// How two programs did on the inputs of a description.
#[derive(Clone, Copy, PartialEq)]
pub enum Agreement {
    /// On some input.
    Differ,
    /// Up to this side. Past it the reference is slow, or fails.
    UpTo(usize),
}

struct Guess {
    legality: Legality,
    /// If it is a rule.
    rule: Option<Rule>,
    drop: Box<dyn Fn(&mut Model)>,
}

impl Guess {
    fn new(legality: Legality, rule: Option<&Rule>, drop: impl Fn(&mut Model) + 'static) -> Self {
        Self { legality, rule: rule.cloned(), drop: Box::new(drop) }
    }
}

impl Description {
    /// Calls `compare` with a description for each guess that can be dropped, and with the share of
    /// the time that it deserves, until that returns `None`. Those whose inputs are likeliest to be
    /// legal come first. The sides are a guess too, unless `are_sides_known`.
    pub fn drop_guesses(
        &self,
        are_sides_known: bool,
        compare: &mut dyn FnMut(&Self, f64) -> Option<Agreement>,
    ) -> Option<()> {
        let mut guessed = self.model.clone();
        guessed.rules = guessed.rules.iter().flat_map(Rule::one_bound_each).collect();
        let relaxed = |model, to_break| Self {
            model,
            example: self.example.clone(),
            guessed: Some(Box::new(guessed.clone())),
            to_break,
        };
        let (mut base, longest) = (guessed.clone(), self.side_limit());
        if are_sides_known {
            let (height, width) = self.example.grid.size();
            base = base.with_longest_side(longest.min(LONGER_SIDES[0].max(height).max(width)));
        } else if !self.has_fixed_size() {
            let mut room = ROOMY_SIDE;
            for side in LONGER_SIDES.into_iter().filter(|&side| side > longest) {
                let agreement = compare(&relaxed(base.with_longest_side(side), None), 0.2)?;
                let Agreement::UpTo(side) = agreement else {
                    // A longer side would show that difference again.
                    room /= 2;
                    break;
                };
                room = room.min(side);
            }
            base = base.with_longest_side(longest.max(room));
        }
        let mut guesses = base.guesses();
        guesses.sort_by_key(|guess| guess.legality);
        let share = 0.5 / guesses.len() as f64;
        let mut try_dropping = |from: &Model, guess: &Guess, share| {
            let mut model = from.clone();
            (guess.drop)(&mut model);
            let description = relaxed(model, guess.rule.clone());
            match description.can_break_its_rule() {
                true => compare(&description, share),
                false => Some(Agreement::UpTo(0)),
            }
        };
        let (likely, unlikely) =
            guesses.split_at(guesses.partition_point(|it| it.legality < Legality::Unlikely));
        // One guess may hide another, so those that made no difference are also dropped together.
        let mut together = base.clone();
        let mut is_order_found = false;
        for guess in likely {
            if guess.rule != Some(Rule::Square) {
                if try_dropping(&base, guess, share)? != Agreement::Differ {
                    (guess.drop)(&mut together);
                }
            } else if !is_order_found {
                // In the wrong order of the sides, two right programs would differ too.
                is_order_found = matches!(try_dropping(&base, guess, share)?, Agreement::UpTo(1..));
            }
        }
        try_dropping(&together, &Guess::new(Legality::Possible, None, |_| {}), 0.1)?;
        for guess in unlikely {
            try_dropping(&base, guess, share)?;
        }
        Some(())
    }

    fn can_break_its_rule(&self) -> bool {
        let (mut dice, families) = (Dice::new(1), generate::families(&self.model));
        (0..TRIES_TO_BREAK).any(|_| {
            let size = (dice.within(1..=ROOMY_SIDE / 2), dice.within(1..=ROOMY_SIDE / 2));
            let family = dice.pick(&families);
            let case = generate::near(&self.model, &self.example, &mut dice, family, size);
            self.breaks_its_rule(&case)
        })
    }

    pub(crate) fn breaks_its_rule(&self, case: &Case) -> bool {
        self.to_break
            .as_ref()
            .is_none_or(|rule| IndexedCase::new(&self.model, case).check(rule).is_err())
    }

    /// For a description that [`Self::drop_guesses`] gave: the guesses that an input breaks, each
    /// as a clause such as `"F" occurs twice`.
    pub fn broken_guesses(&self, mut input: &[u8]) -> Vec<String> {
        let mut clauses = Vec::new();
        let Some(guessed) = &self.guessed else { return clauses };
        for case in self.read_cases(&mut input, None).map_while(Result::ok) {
            let case: &Case = downcast(&case);
            let indexed = IndexedCase::new(&self.model, case);
            let broken = guessed.rules.iter().filter(|rule| indexed.check(rule).is_err());
            let broken = broken.map(|rule| self.model.breach_clause(rule, &indexed));
            let is_in_doubt = guessed.readings.len() > self.model.readings.len();
            let reading = (is_in_doubt && guessed.check(case).is_err()).then(|| {
                format!("a place is its {}", name_of(&Reading::ALL, self.model.readings[0]))
            });
            clauses.extend(guessed.values_outside(case).into_iter().chain(broken).chain(reading));
        }
        clauses.into_iter().unique().collect()
    }
}

impl Model {
    fn guesses(&self) -> Vec<Guess> {
        let mut all = Vec::new();
        for rule in &self.rules {
            let dropped = rule.clone();
            all.push(Guess::new(self.legality_of_breaking(rule), Some(rule), move |model| {
                model.rules.retain(|kept| *kept != dropped);
                if dropped == Rule::Square {
                    model.keep_one_reading();
                }
            }));
        }
        if self.rules.contains(&Rule::Square) {
            all.push(Guess::new(Legality::Possible, Some(&Rule::Square), |model| {
                model.rules.retain(|kept| *kept != Rule::Square);
                for side in model.layout.header.iter_mut().flatten().filter(|it| it.is_side()) {
                    *side = if *side == Field::Height { Field::Width } else { Field::Height };
                }
                model.keep_one_reading();
            }));
        }
        if self.readings.len() > 1 {
            all.push(Guess::new(Legality::Likely, None, Self::keep_one_reading));
        }
        for (index, number) in self.numbers.iter().enumerate() {
            let Values::Range(range) = &number.values else { continue };
            let wider = widened(range, 1);
            all.push(Guess::new(Legality::Probable, None, move |model| {
                model.numbers[index].values = Values::Range(wider.clone());
            }));
        }
        if !self.cells.ranges.is_empty() {
            all.push(Guess::new(Legality::Possible, None, Self::widen_cells));
        }
        all
    }

    /// A place that must be in the grid in several readings never gets to some cells. This keeps the
    /// likeliest, whose order is that of the sides.
    fn keep_one_reading(&mut self) {
        let is_width_first = self.layout.first_side() == Some(Field::Width);
        self.readings.sort_by_key(|reading| reading.is_column_first != is_width_first);
        self.readings.truncate(1);
    }

    fn widen_cells(&mut self) {
        for range in &mut self.cells.ranges {
            let classes = [('0', '9'), ('A', 'Z'), ('a', 'z')].map(|(a, b)| code(a)..=code(b));
            let class = classes.into_iter().find(|class| class.contains(range.start()));
            let is_numbers = self.layout.style == Style::Numbers;
            *range = class.filter(|_| !is_numbers).unwrap_or(widened(range, 0));
        }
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
            Rule::Position(Position::Distinct | Position::Together, _) => Unlikely,
            Rule::Position(..) => Likely,
            Rule::Holds(Item::Corner(_), _) | Rule::Avoids(Item::Corner(_), _) => Probable,
            Rule::Connected { items, .. } if items.is_empty() => Probable,
            Rule::Connected { .. } | Rule::AtMost(..) => Possible,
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
