//! Gives each answer to one input.

use super::{
    names::{
        Name,
        Position::{self, Extension, Folder},
        Role,
    },
    Case, Found, Trust,
};
use std::{
    collections::BTreeMap,
    ffi::OsStr,
    path::{Path, PathBuf},
    slice,
};

/// One way to pair files. Each way gets the files that those before it have left.
struct Pass {
    /// Where the words that give a role may stand, the strongest first.
    positions: &'static [Position],
    is_in_one_folder: bool,
}

const ANYWHERE: &[Position] = &[Extension, Position::Name, Folder];
const PASSES: [Pass; 4] = [
    // `1.in` and `1.ans`.
    Pass { positions: &[Extension], is_in_one_folder: true },
    // `in/max_output.txt` and `out/max_output.txt`.
    Pass { positions: &[Folder], is_in_one_folder: false },
    // `input1.txt` and `output1.txt`.
    Pass { positions: &[Extension, Position::Name], is_in_one_folder: true },
    // `1.in` and `out/1.out`.
    Pass { positions: ANYWHERE, is_in_one_folder: false },
];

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
        let (mut found, mut names) = (Found::default(), Vec::new());
        for name in paths.into_iter().map(|path| Name::of(path, self.root)) {
            // An input that cannot be read is an error, so it is not dropped here.
            let is_dot_in = name.path.extension().is_some_and(|it| it.eq_ignore_ascii_case("in"));
            if is_dot_in || (!name.is_backup() && (self.is_text)(&name.path)) {
                names.push(name);
            } else {
                found.unused.push(name.path);
            }
        }
        names.sort_by(|one, other| one.path.cmp(&other.path));
        for pass in &PASSES {
            let mut groups = BTreeMap::<_, Vec<_>>::new();
            for name in names.drain(..) {
                let folder = name.path.parent().filter(|_| pass.is_in_one_folder);
                groups
                    .entry((name.key.clone(), folder.map(Path::to_owned)))
                    .or_default()
                    .push(name);
            }
            for mut group in groups.into_values() {
                let taken = self.pair_group(&mut found, &group, pass);
                group.retain(|name| !taken.contains(&name.path));
                names.append(&mut group);
            }
        }
        for name in names {
            let role = name.role(&[Extension, Folder, Position::Name], slice::from_ref(&name));
            if role >= Role::Answer && name.has_plain_extension() {
                found.answers_without_input.push(name.path);
            } else if self.is_an_input_alone(&name, role) {
                found.cases.push(self.case(&name, None));
            } else {
                found.unused.push(name.path);
            }
        }
        found.sort();
        found
    }

    /// The names of a group have one key. Returns those that need no later pass.
    fn pair_group(&self, found: &mut Found, group: &[Name], pass: &Pass) -> Vec<PathBuf> {
        // A word in a name does not make `input.tex` a test.
        let may_be = |name: &&Name| name.has_plain_extension() || pass.positions.len() == 1;
        let roles =
            group.iter().filter(may_be).map(|name| (name, name.role(pass.positions, group)));
        let (answers, mut inputs): (Vec<_>, Vec<_>) = roles.partition(|it| it.1 >= Role::Answer);
        // `small/` does not hold the inputs of `small_output/`.
        inputs.retain(|input| input.1 == Role::Input || pass.positions != [Folder]);
        let mut answers_of = vec![Vec::new(); inputs.len()];
        for (answer, role) in answers {
            let claim = |&at: &usize| (inputs[at].0.distance(answer), inputs[at].1);
            if let Some(at) = (0..inputs.len()).min_by_key(claim) {
                answers_of[at].push((answer, role));
            }
        }
        let mut taken = Vec::new();
        for ((input, _), mut answers) in inputs.into_iter().zip(answers_of) {
            answers.sort_by_cached_key(|&(answer, role)| {
                let is_unwritten = role >= Role::Output && (self.is_empty)(&answer.path);
                (is_unwritten, role, input.distance(answer))
            });
            let Some((&best, others)) = answers.split_first() else { continue };
            found.cases.push(self.case(input, Some(best)));
            found.unused.extend(others.iter().map(|other| other.0.path.clone()));
            taken.extend(
                answers.iter().map(|answer| answer.0).chain([input]).map(|it| it.path.clone()),
            );
        }
        taken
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
            Some((name, role)) if role >= Role::Output || is_txt(name) => Trust::UnlessEmpty,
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
