//! Makes inputs from a problem's named families of cases.

use crate::{
    cases::frame,
    dice::Dice,
    family::{Family, Workload},
    problem::{Framing, Problem},
};
use anyhow::{ensure, Result};
use std::ops::RangeInclusive;

/// What to generate.
pub struct Recipe<'a> {
    /// Each case is from one of these.
    pub families: &'a [&'a str],
    /// Decides everything that is left to chance.
    pub seed: u64,
    /// The number of cases.
    pub count: usize,
    /// A case's height and width are each drawn from here.
    pub sides: RangeInclusive<usize>,
}

fn family<P: Problem>(name: &str) -> Result<&'static Family<P::Case>> {
    P::FAMILIES.iter().find(|family| family.info.name == name).ok_or_else(|| {
        let known: Vec<_> = P::FAMILIES.iter().map(|family| family.info.name).collect();
        anyhow::anyhow!("{} has no family {name:?}; it has {}", P::NAME, known.join(", "))
    })
}

pub fn input<P: Problem>(recipe: &Recipe) -> Result<String> {
    let (least, most) = (*P::SIDES.start(), P::SIDE_LIMIT);
    let fits = least <= *recipe.sides.start() && *recipe.sides.end() <= most;
    ensure!(fits, "the size of a {} case must be from {least} to {most}", P::NAME);
    let is_single = matches!(P::FRAMING, Framing::Single);
    ensure!(!is_single || recipe.count == 1, "an input of {} holds exactly one case", P::NAME);
    let families: Vec<_> =
        recipe.families.iter().map(|name| family::<P>(name)).collect::<Result<_>>()?;
    let mut dice = Dice::new(recipe.seed);
    let case = |_| {
        let (height, width) =
            (dice.within(recipe.sides.clone()), dice.within(recipe.sides.clone()));
        P::write(&(dice.pick(&families).make)(&mut dice, height, width))
    };
    Ok(frame(P::FRAMING, recipe.count, &mut (0..recipe.count).map(case)))
}

/// The text of one square case.
///
/// # Panics
///
/// If the problem has no family of that name.
pub fn family_case<P: Problem>(name: &str, dice: &mut Dice, side: usize) -> String {
    let family = family::<P>(name).unwrap_or_else(|error| panic!("{error}"));
    P::write(&(family.make)(dice, side, side))
}

pub fn workload<P: Problem>(workload: &Workload, seed: u64, divisor: usize) -> Result<String> {
    let mut dice = Dice::new(seed);
    let [distinct, total] =
        [workload.distinct, workload.total].map(|count| count.div_ceil(divisor));
    let pool: Vec<_> = (0..distinct).map(|_| (workload.case)(&mut dice)).collect();
    Ok(frame(P::FRAMING, total, &mut (0..total).map(|_| pool[dice.below(distinct)].clone())))
}
