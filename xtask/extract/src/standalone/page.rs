//! The problem's page, moved into a crate that has less around it than the workspace.

use crate::{
    product::Files,
    sources::Sources,
    syntax::text::{edited, read_text, Edits},
};
use anyhow::Result;
use pulldown_cmark::{Event, LinkType, Parser, Tag};
use std::fs;

/// Adds what the page shows or links to. A link to the lab or the manual becomes its plain text.
pub fn page(sources: &Sources, files: &mut Files) -> Result<String> {
    let folder = &sources.problem.folder;
    if !folder.join("README.md").is_file() {
        return Ok(format!("# {}\n", sources.title()));
    }
    let (text, mut edits) = (read_text(&folder.join("README.md"))?, Edits::new());
    for (event, range) in Parser::new(&text).into_offset_iter() {
        let is_picture = matches!(event, Event::Start(Tag::Image { .. }));
        let Event::Start(
            Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. },
        ) = event
        else {
            continue;
        };
        let (path, anchor) = dest_url.split_at(dest_url.find('#').unwrap_or(dest_url.len()));
        if path.is_empty() || path.contains(':') || link_type == LinkType::Email {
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
        let link = &text[range.clone()];
        let label_end = link.rfind("](").or(link.rfind("][")).unwrap_or(link.len() - 1);
        let is_there =
            files.keys().any(|name| *name == home || name.starts_with(&format!("{home}/")));
        let ending = if is_there { format!("]({home}{anchor})") } else { String::new() };
        edits.push((range.start + label_end..range.end, ending));
        if !is_there {
            edits.push((range.start..range.start + 1 + usize::from(is_picture), String::new()));
        }
    }
    Ok(edited(&text, edits))
}
