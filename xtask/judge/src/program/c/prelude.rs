//! Puts remedies into effect, through headers. The user's source is compiled as it is.

use super::remedy::{
    self,
    Remedy::{self, *},
    PARTS,
};
use crate::source::Source;
use anyhow::Result;
use std::{collections::BTreeSet, fs, path::Path};

/// Writes `prelude.h`, to be read before the source, and any headers that stand in.
pub fn write(remedies: &BTreeSet<Remedy>, source: &Source, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder.join("bits"))?;
    let [mut wants, mut includes, mut renames] = [const { String::new() }; 3];
    for remedy in remedies {
        match remedy {
            Header(name) => includes += &format!("#include <{name}>\n"),
            Part(name) => wants += &format!("#define WANTS_{name}\n"),
            WindowsPart(name) => wants += &format!("#define WANTS_{name}\n"),
            WindowsHeader(name, text) | LostHeader(name, text) => {
                fs::write(folder.join(name), text)?
            }
            Rename(name) | RenameFromStd(name) => renames += &format!("#define {name} {name}_\n"),
            Permit => {}
        }
    }
    if !renames.is_empty() || remedies.contains(&Part("any_abs")) {
        // The library must be read first, to keep its own names.
        for name in remedy::includes(source) {
            includes += &format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
        }
    }
    let prelude = format!("#pragma GCC system_header\n{wants}{includes}{PARTS}{renames}");
    Ok(fs::write(folder.join("prelude.h"), prelude)?)
}
