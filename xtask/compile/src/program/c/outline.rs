//! The program's own text as a judge's compiler would see it: without comments or the parts that
//! `#if` leaves out, with macros expanded, and with no header read.

use super::{
    library::{include, is_standard_header},
    rewrite::is_windows_format,
    BuildPlan, Compiler, Dialect,
};
use crate::{
    source::WORK,
    tokens::{find, tokens, Token},
    Remark, Source,
};
use anyhow::Result;

/// Stands for `#include`, before the name as a string.
const INCLUDES: &str = "judge_includes";

/// It is empty if an `#if` fails for want of a header's macros.
pub struct Outline(String);

impl Outline {
    pub fn of(compiler: &Compiler, dialect: Dialect, is_32_bit: bool) -> Result<Self> {
        let without_header = |line: &str| match include(0, line) {
            Some(one) if one.name.is_empty() => format!("{INCLUDES} {}\n", one.rest),
            Some(one) if one.is_quoted => format!("{INCLUDES} \"{}\"{}\n", one.name, one.rest),
            Some(one) => format!("{INCLUDES} \"<{}>\"{}\n", one.name, one.rest),
            None if line.starts_with("#line ") => "\n".into(),
            None => format!("{line}\n"),
        };
        let code = compiler.context.source.text.lines().map(without_header).collect();
        let plan = BuildPlan { dialect, remedies: Default::default(), is_32_bit: false };
        let flags: &[&str] = if is_32_bit { &["-U__SIZEOF_INT128__"] } else { &[] };
        // `# 12 "FILE"` says where the next line is from. Each is put back on its own line.
        let (mut lines, mut next) = (Vec::<String>::new(), None);
        for text in compiler.preprocess(&plan, code, flags)?.lines() {
            let marker = text.strip_prefix("# ").and_then(|rest| rest.split_once(' '));
            if let Some((Ok(number), file)) =
                marker.map(|(number, file)| (number.parse::<usize>(), file))
            {
                next = (file.contains(WORK) && number < 1 << 20).then_some(number);
            } else if let Some(number) = &mut next {
                lines.resize(lines.len().max(*number + 1), String::new());
                lines[*number] += &format!("{text} ");
                *number += 1;
            }
        }
        Ok(Self(lines.get(1..).unwrap_or_default().join("\n")))
    }

    pub fn tokens(&self) -> Vec<Token<'_>> {
        tokens(&self.0)
    }

    /// Each header that it includes, with its line. One in angle brackets keeps them.
    pub fn includes(&self) -> Vec<(usize, &str)> {
        let tokens = self.tokens();
        let pairs = tokens.windows(2).filter(|pair| pair[0].text == INCLUDES);
        pairs.map(|pair| (pair[0].line, pair[1].text.trim_matches('"'))).collect()
    }

    pub fn neighbour(&self, source: &Source) -> Option<Remark> {
        let is_beside = |name| !is_standard_header(name) && source.folder().join(name).is_file();
        let (line, name) = self.includes().into_iter().find(|&(_, name)| is_beside(name))?;
        Some(Remark::needs(source.line(line), name))
    }

    /// Whether it asks Visual C++ for a larger stack.
    pub fn asks_for_stack(&self) -> bool {
        find(&self.tokens(), "pragma comment ( linker").is_some()
            && self.0.to_ascii_lowercase().contains("/stack:")
    }

    /// The line of the first `%I64d` or its like.
    pub fn windows_format(&self) -> Option<usize> {
        let tokens = self.tokens();
        (0..tokens.len()).find(|&at| is_windows_format(&tokens, at)).map(|at| tokens[at].line)
    }
}
