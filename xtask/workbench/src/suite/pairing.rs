//! Gives each answer to one input.

use super::names::{Name, Role};
use std::{collections::BTreeMap, path::PathBuf};

/// What is known of a file's content.
pub struct Sight<'a> {
    /// Whether it is text, and not a program or the like.
    pub is_text: &'a dyn Fn(&Name) -> bool,
    pub is_empty: &'a dyn Fn(&Name) -> bool,
    /// `None` if the problem's format is not known.
    pub reads_as_input: &'a dyn Fn(&Name) -> Option<bool>,
}

#[derive(Default)]
pub struct Pairs {
    pub inputs: Vec<(Name, Option<Name>)>,
    pub answers_without_input: Vec<PathBuf>,
    pub unused: Vec<PathBuf>,
}

pub fn pair(names: impl IntoIterator<Item = Name>, sight: &Sight) -> Pairs {
    let (mut pairs, mut groups) = (Pairs::default(), BTreeMap::<_, Vec<_>>::new());
    for name in names {
        // An input that cannot be read is an error, so it is not dropped here.
        if name.role == Role::Input || (name.role != Role::Other && (sight.is_text)(&name)) {
            groups.entry(name.key.clone()).or_default().push(name);
        } else {
            pairs.unused.push(name.path);
        }
    }
    for mut group in groups.into_values() {
        group.sort_by(|a, b| a.path.cmp(&b.path));
        pairs.add_group(group, sight);
    }
    pairs
}

impl Pairs {
    /// The names of a group have one key.
    fn add_group(&mut self, group: Vec<Name>, sight: &Sight) {
        let (answers, others): (Vec<_>, Vec<_>) = group.into_iter().partition(Name::is_answer);
        let mut inputs = Vec::new();
        for name in others {
            let reads = (name.role != Role::Input).then(|| (sight.reads_as_input)(&name)).flatten();
            let needs_answer = match (name.role, reads) {
                (Role::Text, Some(false)) => {
                    self.unused.push(name.path);
                    continue;
                }
                (Role::Text, None) | (_, Some(false)) => true,
                _ => false,
            };
            inputs.push((name, needs_answer, Vec::new()));
        }
        for answer in answers {
            match inputs.iter_mut().min_by_key(|(input, ..)| input.distance(&answer)) {
                Some((.., own_answers)) => own_answers.push(answer),
                None => self.answers_without_input.push(answer.path),
            }
        }
        for (input, needs_answer, mut own_answers) in inputs {
            // An `in.txt` that was made and never filled in is no test.
            let needs_answer = needs_answer || (input.key.1.is_empty() && (sight.is_empty)(&input));
            own_answers.sort_by_cached_key(|answer| {
                let is_output = answer.role == Role::Output;
                (is_output, is_output && (sight.is_empty)(answer), input.distance(answer))
            });
            let mut own_answers = own_answers.into_iter();
            match own_answers.next() {
                None if needs_answer => self.unused.push(input.path),
                best => self.inputs.push((input, best)),
            }
            self.unused.extend(own_answers.map(|answer| answer.path));
        }
    }
}
