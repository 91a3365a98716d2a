//! The classes that a Java source declares, and which of them to run.

use crate::{
    tokens::{closing, find_any, is_among, reads, text_at, tokens, Token},
    Judge, Source,
};

/// The name that javac wants for the file, which is that of its public class.
pub fn file_name(source: &Source) -> String {
    let (mut depth, mut is_public, tokens) = (0, false, tokens(&source.text));
    let class = (0..tokens.len()).find_map(|at| {
        depth += tokens[at].nesting();
        is_public |= depth == 0 && tokens[at].text == "public";
        declared_at(&tokens, at).filter(|_| is_public)
    });
    format!("{}.java", class.unwrap_or("Main"))
}

/// Of the classes with a main method: the one that `judge` runs, the one that the file is named
/// after, `Main`, or the public one. The name includes its package.
pub fn main_class(source: &Source, judge: Option<Judge>) -> Option<String> {
    let (tokens, public) = (tokens(&source.text), source.copy_name.trim_end_matches(".java"));
    let (mut mains, mut enclosing) = (Vec::new(), Vec::new());
    for at in 0..tokens.len() {
        enclosing.retain(|&(_, end)| end > at);
        if let Some(name) = declared_at(&tokens, at) {
            let body = (at..tokens.len()).find(|&at| tokens[at].text == "{");
            enclosing.push((name, body.and_then(|body| closing(&tokens, body)).unwrap_or(at)));
        } else if reads(&tokens, at, "void main (") {
            let names: Vec<_> = enclosing.iter().map(|&(name, _)| name).collect();
            // Since Java 25, a main method needs no class, no `static` and no parameter.
            let class = if names.is_empty() { public.into() } else { names.join("$") };
            let parameters = &tokens[at..closing(&tokens, at + 2).unwrap_or(at)];
            mains.push((find_any(parameters, "String").is_none(), class));
        }
    }
    let heirs = tokens.windows(3).filter(|it| it[1].text == "extends").filter_map(|it| {
        let (is_bare, _) = mains.iter().find(|(_, class)| class == it[2].text)?;
        Some((*is_bare, it[0].text.to_string())).filter(|_| it[0].is_name())
    });
    let preferred = [
        judge.filter(|judge| judge.facts().needs_class_main).map(|_| "Main"),
        source.path.file_stem().and_then(|stem| stem.to_str()),
        Some("Main"),
        Some(public),
    ];
    let rank =
        |(is_bare, class): &(bool, String)| (*is_bare, preferred.map(|it| it != Some(class)));
    let (_, class) = mains.iter().cloned().chain(heirs).min_by_key(rank)?;
    let statement = tokens.iter().map(|token| token.text).take_while(|text| *text != ";");
    Some(match text_at(&tokens, 0) {
        "package" => format!("{}.{class}", statement.skip(1).collect::<String>()),
        _ => class,
    })
}

/// The name of the class whose keyword is at `at`.
fn declared_at<'a>(tokens: &[Token<'a>], at: usize) -> Option<&'a str> {
    let name = tokens.get(at + 1).filter(|name| name.is_name() && name.text != "instanceof")?;
    is_among(tokens[at].text, "class interface enum record").then_some(name.text)
}
