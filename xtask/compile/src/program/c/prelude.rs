//! Puts remedies into effect, through headers.

use super::{
    include::include,
    library::{everything, EVERYTHING},
    remedy::{
        Remedy::{self, *},
        PARTS,
    },
};
use crate::program::{
    recipe::SUPPLIED,
    workshop::{Role, Workshop},
};
use std::path::{Path, PathBuf};

/// It is read before the source.
pub const PRELUDE: &str = "prelude.h";

/// The prelude, and the headers that stand in for those which this machine lacks.
pub fn files<'a>(
    remedies: impl Iterator<Item = &'a Remedy>,
    workshop: &Workshop,
) -> Vec<(PathBuf, Vec<u8>)> {
    let mut files = vec![stand_in_for_everything()];
    let [mut wants, mut includes] = [const { String::new() }; 2];
    if workshop.role == Role::Helper {
        wants += "#define IS_HELPER\n";
    }
    for remedy in remedies {
        match remedy {
            Header(name) => includes += &format!("#include <{name}>\n"),
            Part(name) => wants += &format!("#define WANTS_{name}\n"),
            WindowsPart(name) => wants += &format!("#define WANTS_{name}\n"),
            WindowsHeader(name, text) | LostHeader(name, text) => files.push(supplied(name, text)),
            _ => {}
        }
        if *remedy == Part("any_abs") {
            // The library must be read first, to keep its own `abs`.
            let named = workshop.source.text.lines().filter_map(include);
            for name in named.map(|one| one.name).filter(|name| !name.is_empty()) {
                includes += &format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
            }
        }
    }
    files.push(supplied(PRELUDE, &format!("#pragma GCC system_header\n{wants}{includes}{PARTS}")));
    files
}

/// It is found only where the library has none.
pub fn stand_in_for_everything() -> (PathBuf, Vec<u8>) {
    supplied(EVERYTHING, &everything())
}

pub fn supplied(name: &str, text: &str) -> (PathBuf, Vec<u8>) {
    (Path::new(SUPPLIED).join(name), text.into())
}
