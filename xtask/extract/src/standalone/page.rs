//! The problem's page, moved into a crate that has less around it than the workspace.

use crate::{
    product::Files,
    sources::Sources,
    syntax::text::{edited, read_text, Edits},
};
use anyhow::Result;
use std::fs;

/// Adds what the page shows or links to. A link to the lab or the manual becomes its plain text.
pub fn page(sources: &Sources, files: &mut Files) -> Result<String> {
    let folder = &sources.problem.folder;
    if !folder.join("README.md").is_file() {
        return Ok(format!("# {}\n", sources.title()));
    }
    let (text, mut edits) = (read_text(&folder.join("README.md"))?, Edits::new());
    // Each link is `[label](path#anchor)`, with `!` before it for a picture.
    for (middle, _) in text.match_indices("](") {
        let (Some(start), Some(length)) = (text[..middle].rfind('['), text[middle..].find(')'))
        else {
            continue;
        };
        let (target, is_picture) =
            (&text[middle + 2..middle + length], text[..start].ends_with('!'));
        let (path, anchor) = target.split_at(target.find('#').unwrap_or(target.len()));
        let is_in_code = text[..start].matches('`').count() % 2 == 1;
        if path.is_empty() || path.contains(':') || is_in_code {
            continue;
        }
        let path = path.trim_start_matches("./").trim_end_matches('/');
        let is_outside =
            path.starts_with('/') || path.split('/').any(|it| it == ".." || it == "lab");
        let home = match path.strip_prefix("../core/src") {
            Some(rest) => format!("src/maze_core{}", rest.replace("/lib.rs", "/mod.rs")),
            None if is_outside && is_picture => path.rsplit('/').next().unwrap_or(path).into(),
            None => path.into(),
        };
        // Code that is not in the crate already, such as a test, may need the lab.
        let is_carried = is_picture || !is_outside && !path.ends_with(".rs");
        if is_carried && folder.join(path).is_file() && !files.contains_key(&home) {
            files.insert(home.clone(), fs::read(folder.join(path))?);
        }
        let ending = middle..middle + length + 1;
        if files.keys().any(|name| *name == home || name.starts_with(&format!("{home}/"))) {
            edits.push((ending, format!("]({home}{anchor})")));
        } else {
            let opening = start - usize::from(is_picture)..start + 1;
            edits.extend([(opening, String::new()), (ending, String::new())]);
        }
    }
    Ok(edited(&text, edits))
}
