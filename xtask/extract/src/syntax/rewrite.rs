//! Moves a crate's source into another crate.
//!
//! The syntax tree says what must change and where. The changes are then made to the original
//! text, which keeps its comments and layout.

use super::{
    cfg,
    text::{edited, is_mark, is_word, read_text, with_comma, with_comments, Edits},
    tidy::without_spare_lines,
};
use anyhow::{anyhow, Result};
use cargo_metadata::Package;
use maze_runner::terminal::shown;
use proc_macro2::{Delimiter, Group, Span, TokenStream, TokenTree};
use quote::ToTokens;
use std::{
    ops::Range,
    path::{Path, PathBuf},
};
use syn::{
    ext::IdentExt,
    parse::{ParseStream, Parser},
    spanned::Spanned,
    visit::{self, Visit},
    Attribute, Item, ItemMod,
};

const KEYWORDS_BEFORE_PATHS: [&str; 5] = ["use", "as", "return", "for", "impl"];

/// How one crate's source must change.
pub struct Rewriter<'a> {
    /// The solver's, which `env!` may ask about.
    pub package: &'a Package,
    pub features: &'a [String],
    /// What `crate` and the names of other crates become.
    pub paths: &'a [(&'a str, &'a str)],
    /// Crates that will not be there.
    pub missing: &'a [String],
    /// Whether `mod name;` takes in its file.
    pub inlines_modules: bool,
}

/// A file after rewriting, with the files of its modules unless they were taken in.
#[derive(Default)]
pub struct Rewritten {
    pub text: String,
    pub modules: Vec<(PathBuf, String)>,
    /// The `#[macro_export]` macros, which land in the root of whatever crate holds them.
    pub exported_macros: Vec<String>,
}

impl Rewriter<'_> {
    pub fn crate_root(&self, path: &Path) -> Result<Rewritten> {
        self.file(path, path.parent().unwrap_or(path))
    }

    /// The files of this one's modules are in `folder`.
    fn file(&self, path: &Path, folder: &Path) -> Result<Rewritten> {
        let text = &read_text(path)?;
        let syntax: syn::File =
            syn::parse_str(text).map_err(|error| fault(path, error.span(), &error.to_string()))?;
        let mut pass = Pass {
            rewriter: self,
            path,
            text,
            folder: folder.into(),
            edits: Vec::new(),
            result: Rewritten::default(),
            error: None,
        };
        pass.visit_file(&syntax);
        pass.visit_tokens(syntax.to_token_stream());
        pass.error.map_or(Ok(()), Err)?;
        Ok(Rewritten { text: without_spare_lines(&edited(text, pass.edits))?, ..pass.result })
    }
}

fn fault(path: &Path, span: Span, message: &str) -> anyhow::Error {
    anyhow!("{}:{}: {message}", shown(path), span.start().line)
}

struct Pass<'a> {
    rewriter: &'a Rewriter<'a>,
    path: &'a Path,
    text: &'a str,
    folder: PathBuf,
    edits: Edits,
    result: Rewritten,
    error: Option<anyhow::Error>,
}

fn attributes(node: &impl ToTokens) -> Vec<Attribute> {
    let leading =
        |input: ParseStream| Ok((Attribute::parse_outer(input)?, input.parse::<TokenStream>()?).0);
    leading.parse2(node.to_token_stream()).unwrap_or_default()
}

/// Visits these kinds of node, unless a `cfg` removes them.
macro_rules! visit_if_enabled {
    ($($visit:ident: $Node:ident),*) => {$(
        fn $visit(&mut self, node: &syn::$Node) {
            if !self.remove_if_disabled(node) {
                visit::$visit(self, node);
            }
        }
    )*};
}

/// First the syntax: the code that goes, and the modules that come in.
impl Visit<'_> for Pass<'_> {
    visit_if_enabled!(visit_impl_item: ImplItem, visit_trait_item: TraitItem, visit_fn_arg: FnArg);
    visit_if_enabled!(visit_field: Field, visit_field_value: FieldValue, visit_variant: Variant);
    visit_if_enabled!(visit_stmt: Stmt, visit_arm: Arm);

    fn visit_item(&mut self, item: &Item) {
        if self.remove_if_disabled(item) {
            return;
        }
        let has = |name| attributes(item).iter().any(|it| it.path().is_ident(name));
        match item {
            // The root of the submission declares these.
            Item::ExternCrate(other)
                if other.rename.is_none() && (other.ident == "alloc" || other.ident == "std") =>
            {
                self.remove(item.span().byte_range());
            }
            Item::ExternCrate(other) => self.refuse(other.ident.span(), "`extern crate`"),
            Item::Macro(definition) if has("macro_export") => {
                self.result
                    .exported_macros
                    .extend(definition.ident.as_ref().map(ToString::to_string));
            }
            Item::Mod(_) if has("path") => self.refuse(item.span(), "a module with #[path]"),
            Item::Mod(module) if module.content.is_none() => {
                if let Err(error) = self.load(module) {
                    self.error.get_or_insert(error);
                }
            }
            Item::Mod(module) => {
                self.folder.push(module.ident.unraw().to_string());
                visit::visit_item(self, item);
                self.folder.pop();
            }
            _ => visit::visit_item(self, item),
        }
    }
}

impl Pass<'_> {
    fn remove_if_disabled(&mut self, node: &impl ToTokens) -> bool {
        let is_false = |attribute: &Attribute| {
            let condition = attribute.meta.require_list().ok().filter(|it| it.path.is_ident("cfg"));
            condition.and_then(|it| cfg::decide(it.tokens.clone(), self.rewriter.features))
                == Some(false)
        };
        let is_disabled = attributes(node).iter().any(is_false);
        if is_disabled {
            self.remove(node.span().byte_range());
        }
        is_disabled
    }

    fn load(&mut self, module: &ItemMod) -> Result<()> {
        let folder = self.folder.join(module.ident.unraw().to_string());
        let file = [folder.with_extension("rs"), folder.join("mod.rs")]
            .into_iter()
            .find(|file| file.is_file());
        let file =
            file.ok_or_else(|| fault(self.path, module.ident.span(), "this module has no file"))?;
        let inner = self.rewriter.file(&file, &folder)?;
        if self.rewriter.inlines_modules {
            let semicolon = module.semi.map_or(module.span(), |semicolon| semicolon.span);
            self.edits.push((
                semicolon.byte_range(),
                format!(" {{\n{}\n}} // mod {}\n", inner.text.trim_end(), module.ident),
            ));
        } else {
            self.result.modules.push((file, inner.text));
        }
        self.result.modules.extend(inner.modules);
        self.result.exported_macros.extend(inner.exported_macros);
        Ok(())
    }

    /// Then the tokens, which also reaches into macros: attributes, paths and built-in macros.
    fn visit_tokens(&mut self, tokens: TokenStream) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        let is = |at: usize, mark: char| is_mark(tokens.get(at), mark);
        for (at, token) in tokens.iter().enumerate() {
            let before = |count: usize| at.wrapping_sub(count);
            match token {
                TokenTree::Group(group) => {
                    let hash = if is(before(1), '!') { before(2) } else { before(1) };
                    if group.delimiter() == Delimiter::Bracket && is(hash, '#') {
                        self.attribute(tokens[hash].span().byte_range().start, group);
                    }
                    self.visit_tokens(group.stream());
                }
                TokenTree::Ident(name) => {
                    let (name, mut range) = (name.to_string(), token.span().byte_range());
                    if let (true, Some(TokenTree::Group(arguments))) =
                        (is(at + 1, '!'), tokens.get(at + 2))
                    {
                        self.built_in_macro(&name, token.span(), arguments);
                    }
                    if is(before(1), ':') && is(before(2), ':') {
                        // It starts a path only if `::` does, as in `use ::nom::Parser`.
                        let earlier = tokens.get(before(3));
                        let is_keyword =
                            KEYWORDS_BEFORE_PATHS.iter().any(|it| is_word(earlier, it));
                        if matches!(earlier, Some(TokenTree::Ident(_))) && !is_keyword {
                            continue;
                        }
                        range.start = tokens[before(2)].span().byte_range().start;
                    }
                    let after_use = is_word(tokens.get(before(1)), "use");
                    // `crate::alloc` stays right, since the root of the submission declares it.
                    let is_alloc = name == "crate" && is_word(tokens.get(at + 3), "alloc");
                    if (is(at + 1, ':') && is(at + 2, ':') || after_use) && !is_alloc {
                        self.path_start(&name, range, token.span());
                    }
                }
                _ => {}
            }
        }
    }

    fn path_start(&mut self, name: &str, range: Range<usize>, span: Span) {
        if let Some((_, new)) = self.rewriter.paths.iter().find(|(old, _)| *old == name) {
            self.edits.push((range, (*new).into()));
        } else if self.rewriter.missing.iter().any(|missing| missing == name) {
            self.refuse(span, &format!("the crate `{name}`"));
        }
    }

    fn attribute(&mut self, start: usize, brackets: &Group) {
        let (inside, features) = (brackets.span().byte_range(), self.rewriter.features);
        let whole = start..inside.end;
        let mut tokens = brackets.stream().into_iter();
        match (tokens.next().map(|name| name.to_string()).as_deref(), tokens.next()) {
            (Some("no_std" | "deny" | "forbid"), _) => self.remove(whole),
            (Some("cfg"), Some(TokenTree::Group(condition))) => {
                match cfg::decide(condition.stream(), features) {
                    Some(true) => self.remove_attribute(whole),
                    Some(false) => self.edits.push((inside, "[cfg(any())]".into())),
                    None if condition.to_string().contains("feature =")
                        && !condition.to_string().contains("target_feature") =>
                    {
                        self.refuse(
                            brackets.span(),
                            "a cfg that mixes a feature with the platform",
                        );
                    }
                    None => {}
                }
            }
            (Some("cfg_attr"), Some(TokenTree::Group(arguments))) => {
                let list = cfg::list(arguments.stream()).unwrap_or_default();
                match list
                    .split_first()
                    .and_then(|(condition, rest)| Some((cfg::holds(condition, features)?, rest)))
                {
                    Some((true, [only])) if !only.path().is_ident("no_std") => {
                        self.edits
                            .push((inside, format!("[{}]", &self.text[only.span().byte_range()])));
                    }
                    Some((true, [_, _, ..])) => {
                        self.edits.push((list[0].span().byte_range(), "all()".into()))
                    }
                    Some(_) => self.remove_attribute(whole),
                    None => {}
                }
            }
            (Some("doc"), _) if !self.rewriter.inlines_modules => self.doc_comment(whole),
            _ => {}
        }
    }

    /// Examples in documentation see the crate from outside, and links see it from within.
    fn doc_comment(&mut self, range: Range<usize>) {
        let library = self.rewriter.package.name.replace('-', "_");
        let mut comment =
            self.text[range.clone()].replace("maze_core::", &format!("{library}::maze_core::"));
        if let Some((_, home)) = self.rewriter.paths.iter().find(|(old, _)| *old == "crate") {
            comment = comment.replace("(crate::", &format!("({home}::"));
        }
        self.edits.push((range, comment));
    }

    fn built_in_macro(&mut self, name: &str, span: Span, arguments: &Group) {
        let whole = span.byte_range().start..arguments.span().byte_range().end;
        let variable = syn::parse2::<syn::LitStr>(arguments.stream())
            .map(|name| name.value())
            .unwrap_or_default();
        let package = self.rewriter.package;
        let value = match variable.as_str() {
            "CARGO_PKG_NAME" => Some(package.name.to_string()),
            "CARGO_CRATE_NAME" => Some(package.name.replace('-', "_")),
            "CARGO_PKG_VERSION" => Some(package.version.to_string()),
            "CARGO_PKG_DESCRIPTION" => Some(package.description.clone().unwrap_or_default()),
            _ => None,
        };
        match (name, value) {
            ("env", Some(value)) => self.edits.push((whole, format!("{value:?}"))),
            ("cfg", _) => self.edits.extend(
                cfg::decide(arguments.stream(), self.rewriter.features)
                    .map(|holds| (whole, holds.to_string())),
            ),
            ("env" | "option_env" | "include" | "include_str" | "include_bytes", _) => {
                self.refuse(span, &format!("`{name}!`"))
            }
            _ => {}
        }
    }

    /// Takes its line, its comma and its comments with it.
    fn remove(&mut self, range: Range<usize>) {
        self.edits.push((with_comments(self.text, with_comma(self.text, &range)), String::new()));
    }

    /// Takes its line with it, but leaves the comments, which are about the code below.
    fn remove_attribute(&mut self, range: Range<usize>) {
        let next = self.text.len() - self.text[range.end..].trim_start().len();
        self.edits.push((range.start..next, String::new()));
    }

    fn refuse(&mut self, span: Span, what: &str) {
        let is_gone = self.edits.iter().any(|(range, _)| range.contains(&span.byte_range().start));
        if !is_gone {
            self.error.get_or_insert(fault(
                self.path,
                span,
                &format!("{what} cannot be carried into this submission"),
            ));
        }
    }
}
