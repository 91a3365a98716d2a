//! Words of a command that the user can paste: into PowerShell on Windows, and else into any shell.

use super::{printable, relative};
use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

/// One word of a command line.
pub fn quoted(word: &str) -> String {
    quoted_os(word.as_ref())
}

/// A path as a word, relative to the current folder if it is inside it. It never looks like a flag.
pub fn argument(path: &Path) -> String {
    // Windows PowerShell lets a last backslash escape the quote that it puts after it.
    let path: PathBuf = relative(path).components().collect();
    let is_like_a_flag = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    quoted_os(if is_like_a_flag { Path::new(".").join(path) } else { path }.as_os_str())
}

/// A command's first word.
pub fn program_name(name: &OsStr) -> String {
    let word = quoted_os(name);
    // To PowerShell a quoted word alone is a string, and not a command.
    if cfg!(windows) && word.starts_with(['\'', '"']) {
        format!("& {word}")
    } else {
        word
    }
}

fn quoted_os(word: &OsStr) -> String {
    if cfg!(windows) {
        for_powershell(&word.to_string_lossy())
    } else {
        for_sh(word.as_encoded_bytes())
    }
}

fn is_printable(text: &str) -> bool {
    printable(text) == text
}

fn for_sh(word: &[u8]) -> String {
    let text = str::from_utf8(word).ok().filter(|text| is_printable(text));
    if let Some(word) = text.and_then(|text| shlex::try_quote(text).ok()) {
        return word.into();
    }
    // A terminal cannot show these bytes, as in a name in GBK, so the shell must make them.
    let escaped = word.iter().map(|&byte| match byte {
        b'/' | b'.' | b'_' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).into(),
        _ => format!("\\{byte:03o}"),
    });
    format!("\"$(printf '{}')\"", escaped.collect::<String>())
}

/// It is public so that it can be tested on any system.
pub fn for_powershell(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_-./\\:".contains(c);
    if !word.is_empty() && !word.starts_with('-') && word.chars().all(is_plain) {
        return word.into();
    }
    if is_printable(word) {
        // Curly quotes end a string too.
        let doubled =
            |c: char| c.to_string().repeat(if "'‘’‚‛".contains(c) { 2 } else { 1 });
        return format!("'{}'", word.chars().map(doubled).collect::<String>());
    }
    let escaped = word.chars().map(|c| match is_plain(c) || c.len_utf16() > 1 {
        true => c.to_string(),
        false => format!("$([char]{})", u32::from(c)),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
