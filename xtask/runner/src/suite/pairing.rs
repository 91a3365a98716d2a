//! Gives each answer to one input.

use super::{
    names::{Name, Role},
    Case, Found, Trust,
};
use std::{
    collections::BTreeMap,
    ffi::OsStr,
    path::{Path, PathBuf},
};

/// The files below one folder, and what is known of their content.
pub struct Pairing<'a> {
    pub root: &'a Path,
    /// Whether it is text, and not a program or the like.
    pub is_text: &'a dyn Fn(&Path) -> bool,
    pub is_empty: &'a dyn Fn(&Path) -> bool,
    /// Decides for a file whose name does not tell. `None` if the problem's format is not known.
    pub reads_as_input: &'a dyn Fn(&Path) -> Option<bool>,
}

impl Pairing<'_> {
    pub fn pair(&self, paths: impl IntoIterator<Item = PathBuf>) -> Found {
        let (mut found, mut groups) = (Found::default(), BTreeMap::<_, Vec<_>>::new());
        for name in paths.into_iter().map(|path| Name::of(path, self.root)) {
            // An input that cannot be read is an error, so it is not dropped here.
            let is_dot_in = name.path.extension().is_some_and(|it| it.eq_ignore_ascii_case("in"));
            if is_dot_in || (self.is_text)(&name.path) {
                groups.entry(name.key.clone()).or_default().push(name);
            } else {
                found.unused.push(name.path);
            }
        }
        for mut group in groups.into_values() {
            group.sort_by(|one, other| one.path.cmp(&other.path));
            self.add_group(&mut found, &group);
        }
        found.sort();
        found
    }

    /// The names of a group have one key.
    fn add_group(&self, found: &mut Found, group: &[Name]) {
        let roles = group.iter().map(|name| (name, name.role(group)));
        let (answers, inputs): (Vec<_>, Vec<_>) = roles.partition(|it| it.1 >= Role::Answer);
        let mut answers_of = vec![Vec::new(); inputs.len()];
        for (answer, role) in answers {
            let claim = |&at: &usize| (inputs[at].0.distance(answer), inputs[at].1);
            match (0..inputs.len()).min_by_key(claim) {
                Some(at) => answers_of[at].push((answer, role)),
                None if answer.has_plain_extension() => {
                    found.answers_without_input.push(answer.path.clone());
                }
                None => found.unused.push(answer.path.clone()),
            }
        }
        for ((input, role), mut answers) in inputs.into_iter().zip(answers_of) {
            answers.sort_by_cached_key(|&(answer, role)| {
                (
                    role,
                    role == Role::Output && (self.is_empty)(&answer.path),
                    input.distance(answer),
                )
            });
            let mut answers = answers.into_iter();
            match answers.next() {
                None if !self.is_an_input_alone(input, role) => {
                    found.unused.push(input.path.clone());
                }
                best => found.cases.push(self.case(input, best)),
            }
            found.unused.extend(answers.map(|(answer, _)| answer.path.clone()));
        }
    }

    fn is_an_input_alone(&self, name: &Name, role: Role) -> bool {
        // An `in.txt` that was made and never filled in is no test.
        let is_placeholder = name.is_unnumbered() && (self.is_empty)(&name.path);
        let is_stated = role == Role::Input && name.is_plainly_an_input();
        let may_be = name.has_plain_extension() && !is_placeholder;
        may_be && (is_stated || (self.reads_as_input)(&name.path) == Some(true))
    }

    fn case(&self, input: &Name, answer: Option<(&Name, Role)>) -> Case {
        let folder = input.path.parent().and_then(|folder| folder.strip_prefix(self.root).ok());
        let names: Vec<_> = folder.into_iter().flatten().map(OsStr::to_string_lossy).collect();
        let root = std::path::absolute(Path::new(".").join(self.root)).unwrap_or_default();
        let is_txt =
            |name: &Name| name.path.extension().is_some_and(|it| it.eq_ignore_ascii_case("txt"));
        let trust = match answer {
            Some((name, Role::Output)) if name.is_unnumbered() => Trust::Scratch,
            Some((name, role)) if role == Role::Output || is_txt(name) => Trust::UnlessEmpty,
            _ => Trust::Full,
        };
        Case {
            answer: answer.map(|(answer, _)| answer.path.clone()),
            must_be_refused: root.ends_with("invalid") || names.iter().any(|it| it == "invalid"),
            trust,
            ..Case::new(if names.is_empty() { ".".into() } else { names.join("/") }, &input.path)
        }
    }
}
