//! Parses the messages of GCC and Clang.

use crate::{
    program::built::Warnings,
    tokens::{tokens, Token},
    Remark, Source, SourceLine,
};

const LINKER_SUMMARY: [&str; 2] = ["ld returned", "linker command failed"];

pub struct Diagnostic {
    pub is_error: bool,
    pub message: String,
    /// In the user's code: where it is or, for one inside a template, where that was asked for.
    pub place: Option<SourceLine>,
    pub is_in_main: bool,
    /// The library's header that it, or one of its notes, points to.
    pub header: Option<String>,
}

pub fn read(messages: &str, source: &Source) -> Vec<Diagnostic> {
    let (mut all, mut is_in_main, mut asked_at) = (Vec::<Diagnostic>::new(), false, None);
    for line in messages.lines().filter(|line| !line.starts_with(' ')) {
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
        last_name(quoted.split(['(', '[']).next()?)
    }

    /// Whether it shows that `main` returns no status.
    pub fn is_about_mains_status(&self) -> bool {
        self.says(&["return type of 'main' is not", "'main' should return a value"])
            || self.is_in_main && self.says(&["control reaches end", "with no value"])
    }

    /// Reads `format '%d' expects argument of type 'int*', but argument 2 has type 'int'`.
    fn is_scan_without_pointer(&self) -> bool {
        let Some((wanted, given)) = self.sentence().split_once(" but ") else { return false };
        let is_scan = || self.place.as_ref().is_some_and(|place| place.code().contains("scanf"));
        wanted.starts_with("format") && wanted.contains("*'") && !given.contains('*') && is_scan()
    }

    /// Without the option that it names at its end.
    pub fn sentence(&self) -> &str {
        self.message.split(" [-").next().unwrap_or_default()
    }

    /// `implicit-int`, for one that ends in `[-Wimplicit-int]`.
    pub fn option(&self) -> Option<&str> {
        self.message.rsplit_once(" [-W")?.1.strip_suffix(']')
    }

    fn remark(&self) -> Remark {
        let kind = if self.is_error { "error" } else { "warning" };
        Remark::new(self.place.clone(), &format!("{kind}: {}", self.message))
    }
}

pub fn last_name(code: &str) -> Option<&str> {
    tokens(code).into_iter().rfind(Token::is_name).map(|token| token.text)
}

/// Whether the attempt failed for its standard: one too old for the program or for a header that
/// it includes, or one too new for the compiler.
pub fn is_wrong_standard(all: &[Diagnostic]) -> bool {
    errors(all).all(|error| error.place.is_none())
        || errors(all).any(|error| error.says(&["C++98", "C++11", "-std=", "C90", "C99"]))
        || all.iter().any(|one| one.says(&["'auto' changes meaning"]))
}

/// Whether it compiled and only the linker objected, as it would under any standard.
pub fn is_link_failure(all: &[Diagnostic]) -> bool {
    all.iter().any(|one| one.says(&LINKER_SUMMARY))
}

pub fn errors(all: &[Diagnostic]) -> impl Iterator<Item = &Diagnostic> {
    all.iter().filter(|one| one.is_error && !one.says(&LINKER_SUMMARY))
}

/// The first errors, each with its line's text. Failing those, all the `messages`.
pub fn first_errors(all: &[Diagnostic], messages: &str) -> String {
    let mut errors: Vec<_> = errors(all).collect();
    errors.dedup_by(|a, b| a.place.is_some() && a.place == b.place);
    if errors.is_empty() {
        return messages.into();
    }
    errors.iter().take(5).map(|error| error.remark().in_full()).collect::<Vec<_>>().join("\n")
}

/// The warnings that often explain a failure, from the most telling, and one for each line.
pub fn warnings(all: &[Diagnostic]) -> Warnings {
    const TELLING: &str = "return-type return-mismatch uninitialized maybe-uninitialized \
        sometimes-uninitialized array-bounds aggressive-loop-optimizations stringop-overflow format \
        overflow return-local-addr sequence-point infinite-recursion div-by-zero parentheses \
        unused-value";
    let rank = |one: &Diagnostic| {
        let option = one.option()?.split('=').next()?;
        // `&row` for `%s` is the same address as `row`, and old MinGW does not know `%lld`.
        let harmless = [
            "return type defaults",
            "'main' with no type",
            "has type 'char (*)[",
            "type character 'l'",
        ];
        let is_harmless = match option {
            "parentheses" => !one.says(&["assignment used as truth value"]),
            "unused-value" => !one.says(&["statement has no effect"]),
            _ => one.is_about_mains_status() || one.says(&harmless),
        };
        TELLING.split(' ').position(|it| it == option && !is_harmless && one.place.is_some())
    };
    let mut ranked: Vec<_> = all.iter().filter_map(|one| Some((rank(one)?, one))).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    let mut warnings = Warnings::default();
    for (_, one) in ranked {
        let list = if one.is_scan_without_pointer() {
            &mut warnings.bad_scans
        } else if one.says(&["may be used uninitialized", "[-Wsometimes-uninitialized]"]) {
            &mut warnings.maybe_unset
        } else {
            &mut warnings.others
        };
        if list.iter().all(|other| other.place != one.place) {
            list.push(one.remark());
        }
    }
    warnings.others.retain(|it| warnings.bad_scans.iter().all(|scan| scan.place != it.place));
    warnings
}
