//! Reads what GCC or Clang said.

use crate::source::{identifiers, Place, Source};
use maze_runner::terminal::clipped;

const LINKER_SUMMARY: [&str; 2] = ["ld returned", "linker command failed"];

pub struct Diagnostic {
    pub is_error: bool,
    pub message: String,
    /// In the user's code: where it is or, for one inside a template, where that was asked for.
    pub place: Option<Place>,
    pub is_in_main: bool,
    /// The library's header that it, or one of its notes, points to.
    pub header: Option<String>,
}

pub fn read(said: &str, source: &Source) -> Vec<Diagnostic> {
    let (mut all, mut is_in_main, mut asked_at) = (Vec::<Diagnostic>::new(), false, None);
    for line in said.lines().filter(|line| !line.starts_with(' ')) {
        let marks =
            [": error: ", ": fatal error: ", ": warning: ", ": note: ", ": undefined reference"];
        let found = marks.iter().filter_map(|&mark| Some((line.find(mark)?, mark))).min();
        let Some((at, mark)) = found else {
            if let Some((location, _)) = line.split_once(":   required from") {
                asked_at = source.place(location).or(asked_at);
            } else if line.contains(": In ") || line.contains(": At ") {
                is_in_main = line.contains("'main'") || line.contains("'int main(");
            }
            continue;
        };
        let (location, place) = (&line[..at], source.place(&line[..at]));
        let header = place.is_none().then(|| location.to_string());
        let message = match mark {
            ": note: " => {
                if let Some(last) = all.last_mut() {
                    last.header = last.header.take().or(header);
                    last.place = last.place.take().or(place.filter(|_| last.is_error));
                }
                continue;
            }
            ": undefined reference" => &line[at + 2..],
            _ => &line[at + mark.len()..],
        };
        let is_error = mark != ": warning: ";
        let place = place.or(asked_at.clone().filter(|_| is_error));
        all.push(Diagnostic { is_error, message: message.into(), place, is_in_main, header });
    }
    all
}

impl Diagnostic {
    pub fn says(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.message.contains(phrase))
    }

    /// The name in its first quotes: `index` for `'int index [10]'`.
    pub fn subject(&self) -> Option<&str> {
        let quoted = self.message.split(['\'', '`']).nth(1)?;
        identifiers(quoted.split(['(', '[']).next()?).last()
    }

    /// Whether it shows that `main` leaves its status to chance.
    pub fn is_of_mains_status(&self) -> bool {
        self.says(&["return type of 'main' is not", "'main' should return a value"])
            || self.is_in_main && self.says(&["control reaches end", "with no value"])
    }

    /// Without the option that it names at its end.
    pub fn sentence(&self) -> &str {
        self.message.split(" [-").next().unwrap_or_default()
    }

    fn shown(&self) -> String {
        let kind = if self.is_error { "error" } else { "warning" };
        let sentence = format!("{kind}: {}", clipped(&self.message));
        self.place.as_ref().map_or(sentence.clone(), |place| place.saying(&sentence))
    }
}

/// Whether the attempt failed for its standard: one too old for the program or for a header that
/// it includes, or one too new for the compiler.
pub fn blame_the_standard(all: &[Diagnostic]) -> bool {
    errors(all).all(|error| error.place.is_none())
        || errors(all).any(|error| error.says(&["C++98", "C++11", "-std=", "C90", "C99"]))
        || all.iter().any(|one| one.says(&["'auto' changes meaning"]))
}

/// Whether it compiled and only the linker objected, as it would under any standard.
pub fn is_of_linking(all: &[Diagnostic]) -> bool {
    all.iter().any(|one| one.says(&LINKER_SUMMARY))
}

pub fn errors(all: &[Diagnostic]) -> impl Iterator<Item = &Diagnostic> {
    all.iter().filter(|one| one.is_error && !one.says(&LINKER_SUMMARY))
}

/// The first errors, each with its line's text. Failing those, all that was `said`.
pub fn first_errors(all: &[Diagnostic], said: &str) -> String {
    let mut errors: Vec<_> = errors(all).collect();
    errors.dedup_by(|a, b| a.place.is_some() && a.place == b.place);
    if errors.is_empty() {
        return said.into();
    }
    errors.iter().take(5).map(|error| error.shown()).collect::<Vec<_>>().join("\n")
}

/// The warnings that often explain a failure, from the most telling. "May be used uninitialized"
/// is not one: it nearly always stands at a variable that a search of the input is sure to set.
pub fn suspicions(all: &[Diagnostic]) -> Vec<String> {
    const TELLING: [&str; 15] = [
        "[-Wreturn-type",
        "[-Wreturn-mismatch",
        "[-Wuninitialized",
        "[-Warray-bounds",
        "[-Waggressive-loop-optimizations",
        "[-Wstringop-overflow",
        "[-Wformat=",
        "[-Wformat]",
        "[-Woverflow",
        "[-Wreturn-local-addr",
        "[-Wsequence-point",
        "[-Winfinite-recursion",
        "[-Wdiv-by-zero",
        "assignment used as truth value",
        "statement has no effect",
    ];
    let is_harmless = |one: &Diagnostic| {
        // `&row` for `%s` is the same address as `row`, and old MinGW does not know `%lld`.
        one.is_of_mains_status()
            || one.says(&["return type defaults", "'main' with no type", "has type 'char (*)["])
            || one.says(&["may be used uninitialized", "conversion type character 'l'"])
    };
    let mut telling: Vec<&Diagnostic> = Vec::new();
    for sign in TELLING {
        for one in all.iter().filter(|one| one.says(&[sign]) && !is_harmless(one)) {
            if one.place.is_some() && telling.iter().all(|other| other.place != one.place) {
                telling.push(one);
            }
        }
    }
    telling.iter().take(3).map(|one| one.shown()).collect()
}
