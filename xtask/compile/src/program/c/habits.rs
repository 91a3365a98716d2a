//! Which remedies a judge forgives: those of habits that its compiler had, and those that only
//! make up for this machine's.

use super::{
    compiler::Compiler,
    dialect::Dialect,
    library::is_newer_name,
    remedy::Remedy::{self, *},
};
use crate::judges::Judge;

pub enum Pardon {
    Full,
    /// With the reason for the doubt.
    Doubtful(String),
    /// With any advice to add to the error.
    None(Option<String>),
}

pub fn pardon(remedy: &Remedy, judge: Judge, dialect: Dialect, local: &Compiler) -> Pardon {
    let (facts, only_if) =
        (judge.facts(), |is_so| if is_so { Pardon::Full } else { Pardon::None(None) });
    let has_gnu_library = local.gcc.is_some();
    let clash = |name| Pardon::Doubtful(format!("its name '{name}' may be the library's too"));
    match remedy {
        Header(name) if facts.gcc < 6 => Pardon::Doubtful(format!("it may need #include <{name}>")),
        // Any other library differs too much from a new GCC's. The outline is asked instead.
        Header(_) if local.gcc.is_none_or(|version| version < 11) => Pardon::Full,
        Header(name) => Pardon::None(Some(format!("it needs #include <{name}>"))),
        Part("gets") => only_if(dialect.year() < 2014),
        Part("any_abs") => only_if(facts.gcc < 6),
        Part(_) | BareMain | ZeroArrays(_) => Pardon::Full,
        WindowsPart(_) | WindowsHeader(..) | WindowsFormats | VoidMain => {
            match facts.runs_windows {
                true => Pardon::Full,
                false => Pardon::None(Some("only a judge on Windows allows that".into())),
            }
        }
        LostHeader(..) => Pardon::None(None),
        // Most such names, as `index` and `link`, come from Unix.
        Rename(_) if facts.runs_windows => Pardon::Full,
        Rename(_) if cfg!(target_os = "linux") && has_gnu_library => Pardon::None(None),
        // Clang's library has the newer names under every standard.
        RenameFromStd(name) if is_newer_name(name, dialect.year()) => Pardon::Full,
        RenameFromStd(name) if has_gnu_library || is_newer_name(name, 1998) => Pardon::None(None),
        Rename(name) | RenameFromStd(name) => clash(name),
        Permit => only_if(facts.gcc < 5),
    }
}
