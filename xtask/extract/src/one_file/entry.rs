//! The changes to a solver's `main.rs`.

use crate::{
    product::Method,
    syntax::text::{edited, Edits},
};
use anyhow::{ensure, Result};
use syn::{
    spanned::Spanned,
    visit::{self, Visit},
    Expr, Item, Visibility,
};

/// With a call that runs only `method`.
pub fn running(method: Method, source: &str) -> Result<String> {
    let mut calls = Calls { method, source, edits: Edits::new(), has_choice: false };
    calls.visit_file(&syn::parse_str(source)?);
    ensure!(
        calls.has_choice || method == Method::Fast,
        "main.rs does not call maze_core::main_with_textbook, so it cannot run that method"
    );
    Ok(edited(source, calls.edits))
}

/// With `pub` before `fn main`.
pub fn made_public(source: &str) -> Result<String> {
    let mut source = source.to_owned();
    for item in syn::parse_str::<syn::File>(&source)?.items {
        let Item::Fn(function) = item else { continue };
        if function.sig.ident == "main" && matches!(function.vis, Visibility::Inherited) {
            source.insert_str(function.sig.span().byte_range().start, "pub ");
            break;
        }
    }
    Ok(source)
}

struct Calls<'a> {
    method: Method,
    source: &'a str,
    edits: Edits,
    has_choice: bool,
}

impl Visit<'_> for Calls<'_> {
    fn visit_expr_call(&mut self, call: &syn::ExprCall) {
        visit::visit_expr_call(self, call);
        let text = |code: &Expr| &self.source[code.span().byte_range()];
        let (function, arguments) = (text(&call.func), call.args.iter().map(text));
        let (name, version, solver) = match arguments.collect::<Vec<_>>()[..] {
            [name, version, _, solver] if function.ends_with("maze_core::main") => {
                (name, version, solver)
            }
            [name, version, _, fast, textbook] if function.ends_with("main_with_textbook") => {
                self.has_choice = true;
                (name, version, if self.method == Method::Fast { fast } else { textbook })
            }
            _ => return,
        };
        // There is no `--help`, so its text need not be carried.
        let short = format!("crate::maze_core::main({name}, {version}, \"\", {solver})");
        self.edits.push((call.span().byte_range(), short));
    }
}
