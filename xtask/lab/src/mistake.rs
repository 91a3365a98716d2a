//! A problem's classic mistakes, as variations of its oracle.

/// The sentence for swapped sides. Reading them in the wrong order is recognised for every grid;
/// a lab may add variations that confuse them later.
pub const SIDES_SWAPPED: &str = "the width and the height are swapped.";

/// One mistake, in the forms that programs make it.
pub struct Mistake<Case> {
    /// Follows "Likely mistake: ".
    pub sentence: &'static str,
    /// No variation may behave just as one of another mistake does, or neither is ever named.
    pub variations: fn() -> Vec<Variation<Case>>,
}

/// What a program with a mistake does with the n-th case of an input.
pub type Variation<Case> = Box<dyn Fn(&Case, usize) -> Prediction>;

/// A variation for each of `forms`.
pub fn for_each<Case: 'static, Form: Copy + 'static>(
    forms: impl IntoIterator<Item = Form>,
    predict: fn(&Case, usize, Form) -> Prediction,
) -> Vec<Variation<Case>> {
    let variation =
        |form| -> Variation<Case> { Box::new(move |case, number| predict(case, number, form)) };
    forms.into_iter().map(variation).collect()
}

/// What a program does with one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prediction {
    /// It prints one of these.
    Prints(Vec<String>),
    /// It takes the case for the end of the input.
    Stops,
    /// It crashes.
    Crashes,
    /// It may do anything, such as loop for ever. Such a case is never used as evidence.
    Unknown,
}

/// No answer is [`Prediction::Unknown`].
impl FromIterator<String> for Prediction {
    fn from_iter<Answers: IntoIterator<Item = String>>(answers: Answers) -> Self {
        let answers: Vec<_> = answers.into_iter().collect();
        if answers.is_empty() {
            Self::Unknown
        } else {
            Self::Prints(answers)
        }
    }
}

impl From<String> for Prediction {
    fn from(answer: String) -> Self {
        Self::Prints(vec![answer])
    }
}
