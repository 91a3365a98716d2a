//! The pieces of a Rust file that can be left out: items, members, imports and derives.

use anyhow::Result;
use proc_macro2::{Ident, Span, TokenTree};
use quote::ToTokens;
use std::ops::{Range, RangeInclusive};
use syn::{
    spanned::Spanned,
    visit::{self, Visit},
    Attribute, ImplItem, Item, TraitItem, UseTree,
};

/// Leaving one of these out either stops the build or changes nothing.
const OPTIONAL_DERIVES: [&str; 6] = ["Debug", "Eq", "Hash", "Ord", "PartialEq", "PartialOrd"];

#[derive(Clone, PartialEq)]
pub enum PieceKind {
    /// The lints say when it is unused, and point at these bytes.
    Named(Range<usize>),
    // No lint says when one of the next four is unused.
    TraitImpl,
    Derive,
    MacroCall,
    ExportedMacro,
    /// A module, a `use` statement or an impl of no trait. It goes with its last child.
    Container,
    /// A container whose children have commas between them, within these brackets.
    List(Range<usize>),
    /// It goes only with its parent, or when it no longer compiles.
    Other,
}

pub struct Piece {
    pub kind: PieceKind,
    /// Its index among the pieces, where it comes earlier.
    pub parent: Option<usize>,
    pub bytes: Range<usize>,
    pub lines: RangeInclusive<usize>,
    /// What an error would call it: its name, or its trait's and its type's.
    pub words: Vec<String>,
}

pub fn pieces_of(source: &str) -> Result<Vec<Piece>> {
    let mut finder = PieceFinder::default();
    finder.visit_file(&syn::parse_str(source)?);
    Ok(finder.pieces)
}

#[derive(Default)]
struct PieceFinder {
    pieces: Vec<Piece>,
    parent: Option<usize>,
}

type Description = (PieceKind, Vec<String>);

fn named(name: &Ident) -> Description {
    (PieceKind::Named(name.span().byte_range()), vec![name.to_string()])
}

fn last_name(path: &syn::Path) -> Option<String> {
    path.segments.last().map(|segment| segment.ident.to_string())
}

fn describe(item: &Item) -> Description {
    match item {
        Item::Const(item) => named(&item.ident),
        Item::Enum(item) => named(&item.ident),
        Item::Fn(item) => named(&item.sig.ident),
        Item::Static(item) => named(&item.ident),
        Item::Struct(item) => named(&item.ident),
        Item::Trait(item) => named(&item.ident),
        Item::Type(item) => named(&item.ident),
        Item::Union(item) => named(&item.ident),
        Item::Macro(syn::ItemMacro { ident: Some(name), attrs, .. }) => {
            match attrs.iter().any(|attribute| attribute.path().is_ident("macro_export")) {
                true => (PieceKind::ExportedMacro, vec![name.to_string()]),
                false => named(name),
            }
        }
        Item::Macro(_) => (PieceKind::MacroCall, vec![]),
        Item::Impl(syn::ItemImpl { trait_: Some((path, _)), self_ty, generics, .. }) => {
            let type_name = match &**self_ty {
                syn::Type::Path(name) => last_name(&name.path),
                _ => None,
            };
            let is_concrete = |name: &String| generics.type_params().all(|it| it.ident != name);
            let words = last_name(path).into_iter().chain(type_name.filter(is_concrete));
            (PieceKind::TraitImpl, words.collect())
        }
        Item::Impl(_) | Item::Mod(_) | Item::Use(_) => (PieceKind::Container, vec![]),
        _ => (PieceKind::Other, vec![]),
    }
}

impl PieceFinder {
    fn add(&mut self, span: Span, (kind, words): Description, children: impl FnOnce(&mut Self)) {
        let (parent, lines) = (self.parent, span.start().line..=span.end().line);
        self.parent = Some(self.pieces.len());
        self.pieces.push(Piece { kind, parent, bytes: span.byte_range(), lines, words });
        children(self);
        self.parent = parent;
    }
}

impl Visit<'_> for PieceFinder {
    fn visit_item(&mut self, item: &Item) {
        self.add(item.span(), describe(item), |finder| visit::visit_item(finder, item));
    }

    fn visit_impl_item(&mut self, member: &ImplItem) {
        let description = match member {
            ImplItem::Const(member) => named(&member.ident),
            ImplItem::Fn(member) => named(&member.sig.ident),
            ImplItem::Type(member) => named(&member.ident),
            _ => (PieceKind::Other, vec![]),
        };
        self.add(member.span(), description, |finder| visit::visit_impl_item(finder, member));
    }

    fn visit_trait_item(&mut self, member: &TraitItem) {
        let description = match member {
            TraitItem::Const(member) => named(&member.ident),
            TraitItem::Fn(member) => named(&member.sig.ident),
            _ => return,
        };
        self.add(member.span(), description, |finder| visit::visit_trait_item(finder, member));
    }

    /// Other enums keep their variants, whose numbers a program may use.
    fn visit_item_enum(&mut self, item: &syn::ItemEnum) {
        item.attrs.iter().for_each(|attribute| self.visit_attribute(attribute));
        if item.ident == "ErrorKind" && item.variants.iter().any(|it| it.ident == "TakeWhile1") {
            item.variants.iter().for_each(|it| self.add(it.span(), named(&it.ident), |_| {}));
        }
    }

    fn visit_use_tree(&mut self, tree: &UseTree) {
        let mut end = tree;
        while let UseTree::Path(path) = end {
            end = &path.tree;
        }
        let description = match end {
            UseTree::Group(group) => (PieceKind::List(group.span().byte_range()), vec![]),
            UseTree::Name(leaf) => named(&leaf.ident),
            UseTree::Rename(leaf) => named(&leaf.rename),
            _ => (PieceKind::Named(end.span().byte_range()), vec![]),
        };
        self.add(tree.span(), description, |finder| visit::visit_use_tree(finder, end));
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        let (true, Some(owner)) = (attribute.path().is_ident("derive"), self.parent) else {
            return;
        };
        let Some(TokenTree::Group(list)) = attribute.meta.to_token_stream().into_iter().last()
        else {
            return;
        };
        let type_name = self.pieces[owner].words.concat();
        self.add(attribute.span(), (PieceKind::List(list.span().byte_range()), vec![]), |finder| {
            for name in list.stream().into_iter().filter(|it| matches!(it, TokenTree::Ident(_))) {
                let is_optional = OPTIONAL_DERIVES.contains(&name.to_string().as_str());
                let kind = if is_optional { PieceKind::Derive } else { PieceKind::Other };
                finder.add(name.span(), (kind, vec![name.to_string(), type_name.clone()]), |_| {});
            }
        });
    }
}
