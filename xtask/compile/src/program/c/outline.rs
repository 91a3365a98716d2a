//! The program's own text as a judge's compiler would see it: without comments or the parts that
//! `#if` leaves out, with macros expanded, and with no header read.

use super::{
    compiler::{Compiler, Plan},
    include::include,
};
use crate::program::{
    recipe::PRODUCTS,
    tokens::{tokens, Token},
};
use anyhow::Result;
use std::fs;

/// Stands for `#include`, before the name as a string.
const INCLUDES: &str = "judge_includes";

pub struct Outline(String);

pub struct Included<'a> {
    pub name: &'a str,
    pub is_quoted: bool,
    pub line: usize,
}

impl Outline {
    pub fn of(compiler: &Compiler, plan: &Plan, is_32_bit: bool) -> Result<Self> {
        let (workshop, product) = (compiler.workshop, format!("{PRODUCTS}/outline"));
        let without_header = |line: &str| match include(line) {
            Some(one) if one.name.is_empty() => format!("{INCLUDES} {}\n", one.rest),
            Some(one) if one.is_quoted => format!("{INCLUDES} \"{}\"{}\n", one.name, one.rest),
            Some(one) => format!("{INCLUDES} \"<{}>\"{}\n", one.name, one.rest),
            None => format!("{line}\n"),
        };
        let code: String = workshop.source.text.lines().map(without_header).collect();
        let mut recipe =
            compiler.options(plan, if is_32_bit { &["-U__SIZEOF_INT128__"] } else { &[] });
        recipe.files = vec![((&workshop.copies.main).into(), code.into())];
        recipe.add(["-w", "-E", "-x", compiler.language(), &workshop.copies.main, "-o", &product]);
        let reply = workshop.run(&recipe)?;
        // An `#if` may fail for want of a header's macros. The compiler then has the only word.
        let text = fs::read(reply.folder.join("outline")).unwrap_or_default();
        Ok(Self(String::from_utf8_lossy(&text).into()))
    }

    pub fn tokens(&self) -> Vec<Token<'_>> {
        let (mut all, mut line, mut is_own) = (Vec::new(), 1, false);
        for text in self.0.lines() {
            // `# 12 "FILE"` says where the next line is from.
            let marker = text.strip_prefix("# ").and_then(|rest| rest.split_once(' '));
            if let Some((Ok(number), file)) = marker.map(|(number, file)| (number.parse(), file)) {
                (line, is_own) = (number, file.contains(crate::source::OWN_FOLDER));
                continue;
            } else if is_own {
                all.extend(tokens(text).into_iter().map(|token| Token { line, ..token }));
            }
            line += 1;
        }
        all
    }
}

pub fn includes<'a>(tokens: &[Token<'a>]) -> Vec<Included<'a>> {
    let included = |pair: &[Token<'a>]| {
        let written = pair[1].text.trim_matches('"');
        let name = written.trim_matches(['<', '>']);
        Included { name, is_quoted: name == written, line: pair[0].line }
    };
    tokens.windows(2).filter(|pair| pair[0].text == INCLUDES).map(included).collect()
}
