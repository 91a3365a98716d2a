//! The kinds of case that a lab can make, and the benchmark's inputs of them.

use crate::dice::Dice;

/// A named kind of case.
#[derive(Clone, Copy)]
pub struct FamilyInfo {
    /// As `gen --family` takes it.
    pub name: &'static str,
    /// A few words on its shape.
    pub about: &'static str,
    /// Whether its cells are left to chance, not laid out in a pattern.
    pub is_random: bool,
}

/// Makes a case of a height and a width.
type Make<Case> = fn(&mut Dice, usize, usize) -> Case;

/// A named kind of case, and how to make one.
pub struct Family<Case> {
    pub(crate) info: FamilyInfo,
    pub(crate) make: Make<Case>,
}

impl<Case> Family<Case> {
    /// A family whose cells are left to chance.
    pub const fn random(name: &'static str, about: &'static str, make: Make<Case>) -> Self {
        Self { info: FamilyInfo { name, about, is_random: true }, make }
    }

    /// A family that is laid out in a pattern.
    pub const fn shaped(name: &'static str, about: &'static str, make: Make<Case>) -> Self {
        Self { info: FamilyInfo { name, about, is_random: false }, make }
    }
}

/// A benchmark input: `total` cases, drawn from `distinct` ones of one shape.
#[derive(Clone, Copy)]
pub struct Workload {
    /// The shape's name.
    pub name: &'static str,
    /// Makes the text of one case, most often with [`family_case`](crate::family_case).
    pub case: fn(&mut Dice) -> String,
    /// How many different cases there are.
    pub distinct: usize,
    /// How many cases there are.
    pub total: usize,
}
