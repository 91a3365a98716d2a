//! A problem that can also answer its inputs.

use crate::{
    dice::Dice,
    family::Workload,
    grid::Size,
    inputs::{AnyCase, Inputs},
    mistake::Model,
    problem::Framing,
    violation::Violation,
};

/// Any [`Problem`](crate::Problem), with its type of case hidden. No method has the name of one of
/// `Problem`'s, since a lab's source has both traits in scope.
pub trait Lab: Inputs {
    /// The solver's package name.
    fn name(&self) -> &'static str;

    /// What stands around the cases.
    fn framing(&self) -> Framing;

    /// The benchmark's shapes of input.
    fn workloads(&self) -> &'static [Workload];

    /// All of its mistakes.
    fn mistake_model(&self) -> Model<AnyCase>;

    /// A case that may go beyond the statement.
    fn make_unruly(&self, dice: &mut Dice, size: Size) -> AnyCase;

    /// A case in the exact format, without the framing.
    fn text_of(&self, case: &AnyCase) -> String;

    /// The first of the statement's rules that a case breaks.
    fn violation_in(&self, case: &AnyCase) -> Option<Violation>;

    /// The oracle's output for the `number`-th case, or `None` if the solver must refuse it.
    fn answer_to(&self, case: &AnyCase, number: usize) -> Option<String>;

    /// Every right answer, or none if they are too many.
    fn tied_answers(&self, case: &AnyCase, number: usize) -> Vec<String>;

    /// Whether `output` is as right as the oracle's answer, though it differs.
    fn is_tied_answer(&self, case: &AnyCase, output: &[u8]) -> bool;

    /// How many lines at the start of `output` stand for this case's answer.
    fn lines_of_answer(&self, case: &AnyCase, number: usize, output: &[u8]) -> usize;
}

impl dyn Lab + '_ {
    /// The input of one of [`Lab::workloads`], with `1 / divisor` of its cases.
    pub fn workload_input(&self, workload: &Workload, seed: u64, divisor: usize) -> String {
        let mut dice = Dice::new(seed);
        let [distinct, total] =
            [workload.distinct, workload.total].map(|count| count.div_ceil(divisor));
        let pool: Vec<_> = (0..distinct).map(|_| (workload.case)(&mut dice)).collect();
        self.framing().around(&mut (0..total).map(|_| pool[dice.below(distinct)].clone()))
    }
}
