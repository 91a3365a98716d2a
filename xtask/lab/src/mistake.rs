//! A problem's classic mistakes, as variations of its oracle or as the parts of a model.

use crate::inputs::{downcast, AnyCase};
use itertools::Itertools;
use std::rc::Rc;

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
pub type Variation<Case> = Rc<dyn Fn(&Case, usize) -> Prediction>;

/// A variation for each of `forms`.
pub fn for_each<Case: 'static, Form: Copy + 'static>(
    forms: impl IntoIterator<Item = Form>,
    predict: fn(&Case, usize, Form) -> Prediction,
) -> Vec<Variation<Case>> {
    let variation = |form| Rc::new(move |case: &_, number| predict(case, number, form)) as _;
    forms.into_iter().map(variation).collect()
}

/// A typical program for a problem, and the ways in which it can go wrong, one or two at a time.
/// [`Parts`] makes one.
pub struct Model<Case> {
    /// The sentence of each form of each mistake.
    pub(crate) sentences: Vec<&'static str>,
    /// How many of the first forms come from [`Parts`], and so can be combined.
    pub(crate) parts: usize,
    pub(crate) program: ProgramWith<Case>,
    pub(crate) misreadings: Vec<(&'static str, Rewrite)>,
}

impl<Case: 'static> Model<Case> {
    /// Adds mistakes that are made only on their own, and hides the type of case.
    pub(crate) fn with(self, mistakes: &[Mistake<Case>]) -> Model<AnyCase> {
        let Self { mut sentences, parts, program, misreadings } = self;
        let mut variations = Vec::new();
        for mistake in mistakes {
            variations.extend((mistake.variations)());
            sentences.resize(parts + variations.len(), mistake.sentence);
        }
        let program = move |forms: &[usize]| -> Variation<AnyCase> {
            let predict = match *forms {
                [form] if form >= parts => variations[form - parts].clone(),
                _ => program(forms),
            };
            Rc::new(move |case, number| predict(downcast(case), number))
        };
        Model { sentences, parts, program: Box::new(program), misreadings }
    }
}

/// Makes the program that has the forms with these indices.
type ProgramWith<Case> = Box<dyn Fn(&[usize]) -> Variation<Case>>;

/// Changes the text of a case so that a mistake in reading does no harm.
pub(crate) type Rewrite = fn(&str) -> String;

/// No mistakes.
impl<Case: 'static> Default for Model<Case> {
    fn default() -> Self {
        Parts::<()>::default().model(|(), _, _| Prediction::Unknown)
    }
}

/// Mistakes as changes to the settings of a `Program`, whose default is right.
#[derive(Default)]
pub struct Parts<Program> {
    sentences: Vec<&'static str>,
    changes: Vec<Change<Program>>,
    misreadings: Vec<(&'static str, Rewrite)>,
}

type Change<Program> = Box<dyn Fn(&mut Program)>;

impl<Program: Default + 'static> Parts<Program> {
    /// Adds a mistake in each of its `forms`. A sentence may be added again, with other forms.
    pub fn mistake<Form: Copy + 'static>(
        &mut self,
        sentence: &'static str,
        forms: impl IntoIterator<Item = Form>,
        change: fn(&mut Program, Form),
    ) {
        for form in forms {
            self.sentences.push(sentence);
            self.changes.push(Box::new(move |program| change(program, form)));
        }
    }

    /// Adds a mistake that has one form, which turns on the setting that `flag` finds.
    pub fn flag(&mut self, sentence: &'static str, flag: fn(&mut Program) -> &mut bool) {
        self.mistake(sentence, [flag], |program, flag| *flag(program) = true);
    }

    /// Adds a mistake in reading. Such a program cannot be predicted, but it is right once
    /// `rewrite` has changed the text of each case.
    pub fn misreading(&mut self, sentence: &'static str, rewrite: fn(&str) -> String) {
        self.misreadings.push((sentence, rewrite));
    }

    /// `run` says what a program with some settings does with the n-th case of an input.
    pub fn model<Case: 'static>(
        self,
        run: fn(&Program, &Case, usize) -> Prediction,
    ) -> Model<Case> {
        let Self { sentences, changes, misreadings } = self;
        let program = move |forms: &[usize]| -> Variation<Case> {
            let mut program = Program::default();
            forms.iter().for_each(|&form| changes[form](&mut program));
            Rc::new(move |case, number| run(&program, case, number))
        };
        Model { parts: sentences.len(), sentences, program: Box::new(program), misreadings }
    }
}

/// Each of `firsts` with each of `seconds`, for a mistake whose forms differ in two ways.
pub fn pairs<First: Copy, Second: Copy>(
    firsts: impl IntoIterator<Item = First>,
    seconds: impl IntoIterator<Item = Second>,
) -> Vec<(First, Second)> {
    firsts.into_iter().cartesian_product(Vec::from_iter(seconds)).collect()
}

/// Some of up to eight things, such as directions or poses, each known by its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Subset(u8);

impl Subset {
    /// Whatever there is.
    pub const ALL: Self = Self(u8::MAX);

    /// Just these.
    pub fn of(members: &[usize]) -> Self {
        Self(members.iter().fold(0, |bits, member| bits | 1 << member))
    }

    /// Every choice of one or more from `count` things, the whole first.
    pub fn choices(count: usize) -> Vec<Self> {
        (1..=u8::MAX >> (8 - count)).rev().map(Self).collect()
    }

    /// Whether it holds `member`.
    pub fn has(self, member: usize) -> bool {
        self.0 >> member & 1 == 1
    }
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
    /// It loops for ever, or until it runs out of memory or out of an array and crashes.
    Loops,
    /// It may do anything. Such a case is never used as evidence.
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
