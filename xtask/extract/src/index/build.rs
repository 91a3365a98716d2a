//! Makes the index of a file.

use super::{
    items::{Import, Index, Keep, Module, Node, Part, Statement, Target},
    mentions::{impl_headers, inner_imports, mentions, Mention},
};
use anyhow::Result;
use proc_macro2::{Span, TokenStream};
use quote::{quote, ToTokens};
use std::{collections::HashSet, ops::Range};
use syn::{spanned::Spanned, ImplItem, Item, ItemImpl, ItemMacro, ItemTrait, TraitItem, UseTree};

/// Leaving one of these out cannot change what compiled code does.
const OPTIONAL_DERIVES: [&str; 4] = ["Debug", "Eq", "Hash", "PartialEq"];

impl Index {
    pub fn of(source: String) -> Result<Self> {
        let syntax: syn::File = syn::parse_str(&source)?;
        let mut index = Self { source, modules: vec![Module::default()], ..Self::default() };
        syntax.items.iter().for_each(|item| index.add_item(Self::ROOT, item));
        Ok(index)
    }

    fn add_item(&mut self, module: usize, item: &Item) {
        let name = match item {
            Item::Const(item) => Some(&item.ident).filter(|name| *name != "_"),
            Item::Enum(item) => Some(&item.ident),
            Item::Fn(item) => Some(&item.sig.ident),
            // An attribute such as `global_allocator` may be all that uses it.
            Item::Static(item) if item.attrs.iter().all(|it| it.path().is_ident("doc")) => {
                Some(&item.ident)
            }
            Item::Struct(item) => Some(&item.ident),
            Item::Type(item) => Some(&item.ident),
            Item::Union(item) => Some(&item.ident),
            Item::Mod(inner) => return self.add_module(module, inner),
            Item::Use(statement) => return self.add_statement(module, statement),
            Item::Trait(item) => return self.add_trait(module, item),
            Item::Impl(item) => return self.add_impl(module, item),
            Item::Macro(item) => return self.add_macro(module, item),
            _ => None,
        };
        let keep = name.map_or(Keep::WithOwner(Target::Module(module)), |_| Keep::WhenNamed);
        let tokens = item.to_token_stream();
        let node = self.add_item_node(module, tokens.span(), &tokens, keep);
        name.into_iter().for_each(|name| self.name_node(module, name.to_string(), node));
        match item {
            Item::Static(item) if name.is_none() => {
                self.name_node(module, item.ident.to_string(), node)
            }
            Item::Struct(item) => self.add_derives(node, &item.attrs),
            Item::Enum(item) => {
                self.add_derives(node, &item.attrs);
                if item.ident == "ErrorKind" && self.modules[module].part == Part::Nom {
                    self.add_variants(node, item);
                }
            }
            _ => {}
        }
    }

    fn add_module(&mut self, parent: usize, item: &syn::ItemMod) {
        let (id, name) = (self.modules.len(), item.ident.to_string());
        let part = match (parent, name.as_str()) {
            (Self::ROOT, "maze_core") => Part::Core,
            (Self::ROOT, "nom") => Part::Nom,
            (Self::ROOT, "anyhow" | "memchr") => Part::StandIn,
            _ => self.modules[parent].part,
        };
        self.name(parent, name, Target::Module(id));
        let extent = self.extent(item.span().byte_range());
        self.modules.push(Module { parent, part, extent, ..Module::default() });
        item.content.iter().flat_map(|(_, items)| items).for_each(|item| self.add_item(id, item));
    }

    fn add_statement(&mut self, module: usize, item: &syn::ItemUse) {
        let (first, span) = (self.imports.len(), item.span());
        self.add_imports(module, &[], &item.tree);
        self.statements.push(Statement {
            extent: self.extent(span.byte_range()),
            tree: item.tree.span().byte_range(),
            lines: span.start().line..=span.end().line,
            imports: first..self.imports.len(),
        });
    }

    fn add_derives(&mut self, owner: usize, attributes: &[syn::Attribute]) {
        let derives = attributes.iter().filter(|attribute| attribute.path().is_ident("derive"));
        for name in
            derives.flat_map(|it| it.meta.require_list().map(|list| list.tokens.clone())).flatten()
        {
            if OPTIONAL_DERIVES.contains(&name.to_string().as_str()) {
                let keep = Keep::WithOwner(Target::Node(owner));
                let id = self.add_node(self.nodes[owner].module, name.span(), &quote!(), keep);
                let words = [name.to_string(), self.nodes[owner].words.concat()];
                self.nodes[id].extent = self.with_comma(name.span().byte_range());
                (self.nodes[id].words, self.nodes[id].is_optional) = (words.into(), true);
            }
        }
    }

    fn add_variants(&mut self, owner: usize, item: &syn::ItemEnum) {
        for variant in &item.variants {
            let keep = Keep::WhenCalled { owner, name: variant.ident.to_string(), of_trait: None };
            let id = self.add_node(self.nodes[owner].module, variant.span(), &quote!(), keep);
            self.nodes[id].extent = self.extent(self.with_comma(variant.span().byte_range()));
        }
        self.nodes[owner].mentions.clear();
    }

    fn add_trait(&mut self, module: usize, item: &ItemTrait) {
        let ItemTrait { generics, supertraits, .. } = item;
        let bounds = &generics.where_clause;
        let head = quote!(#generics; #supertraits #bounds);
        let owner = self.add_item_node(module, item.span(), &head, Keep::WhenNamed);
        self.name_node(module, item.ident.to_string(), owner);
        for member in &item.items {
            let TraitItem::Fn(method) = member else {
                let keep = Keep::WithOwner(Target::Node(owner));
                self.add_node(module, member.span(), &member.to_token_stream(), keep);
                continue;
            };
            let name = method.sig.ident.to_string();
            self.traits_with.entry(name.clone()).or_default().push(item.ident.to_string());
            let keep = Keep::WhenCalled { owner, name: name.clone(), of_trait: None };
            let id = self.add_node(module, member.span(), &method.sig.to_token_stream(), keep);
            (self.nodes[id].words, self.nodes[id].is_optional) = (vec![name.clone()], true);
            self.nodes[owner].members.push(id);
            if let Some(body) = &method.default {
                let keep = Keep::WithOwner(Target::Node(id));
                let body_id = self.add_node(module, body.span(), &body.to_token_stream(), keep);
                let lines = self.nodes[id].lines.clone();
                let extent = method.sig.span().byte_range().end..body.span().byte_range().end;
                let node = &mut self.nodes[body_id];
                (node.extent, node.lines, node.gap) = (extent, lines, ";");
                (node.words, node.is_optional) = (vec![name], true);
            }
        }
    }

    fn add_impl(&mut self, module: usize, item: &ItemImpl) {
        let ItemImpl { generics, self_ty, .. } = item;
        let (path, bounds) = (item.trait_.as_ref().map(|(path, _)| path), &generics.where_clause);
        let head = quote!(impl #generics #path for #self_ty #bounds);
        let of_trait: Option<Vec<_>> =
            path.map(|path| path.segments.iter().map(|part| part.ident.to_string()).collect());
        let name_of = |member: &ImplItem| match member {
            ImplItem::Fn(method) => Some(method.sig.ident.to_string()),
            ImplItem::Const(constant) if path.is_none() => Some(constant.ident.to_string()),
            _ => None,
        };
        let headers = impl_headers(&head);
        let words = headers[0].iter().filter_map(|path| path.last().cloned()).collect();
        let keep = match path.is_none() && item.items.iter().all(|it| name_of(it).is_some()) {
            true => Keep::WithMembers(headers[0].clone()),
            false => Keep::WithAllOf(headers),
        };
        let owner = self.add_item_node(module, item.span(), &head, keep);
        (self.nodes[owner].words, self.nodes[owner].is_optional) = (words, path.is_some());
        for member in &item.items {
            let keep = name_of(member).map_or(Keep::WithOwner(Target::Node(owner)), |name| {
                Keep::WhenCalled { owner, name, of_trait: of_trait.clone() }
            });
            let tokens = member.to_token_stream();
            let id = self.add_node(module, tokens.span(), &tokens, keep);
            self.nodes[id].words.extend(name_of(member));
            // What only the compiler runs leaves no trace.
            self.nodes[id].is_optional = path.is_none()
                && matches!(member, ImplItem::Fn(method) if method.sig.constness.is_none());
        }
    }

    fn add_macro(&mut self, module: usize, item: &ItemMacro) {
        let tokens = item.to_token_stream();
        if let Some(name) = item.ident.as_ref().map(ToString::to_string) {
            let node = self.add_item_node(module, tokens.span(), &tokens, Keep::WhenNamed);
            let is_exported = item.attrs.iter().any(|it| it.path().is_ident("macro_export"));
            self.name_node(if is_exported { Self::ROOT } else { module }, name.clone(), node);
            return self.macros.entry(name).or_default().push(node);
        }
        // A call is not expanded. In nom it makes the impls that its macros hold, or else items
        // that are named by its arguments.
        let (mut bodies, mut seen, mut headers) = (vec![tokens.clone()], HashSet::new(), vec![]);
        while let Some(body) = bodies.pop() {
            headers.extend(impl_headers(&body));
            for mention in mentions(&body) {
                let Mention::Macro(name) = mention else { continue };
                let new = self.macros_named(module, &name).filter(|&node| seen.insert(node));
                let texts = new.map(|node| &self.source[self.nodes[node].extent.clone()]);
                bodies.extend(texts.flat_map(str::parse));
            }
        }
        let makes_impls = !headers.is_empty();
        let keep = match self.modules[module].part {
            Part::Nom => Keep::WithAllOf(headers),
            _ => Keep::WithOwner(Target::Module(module)),
        };
        let node = self.add_item_node(module, tokens.span(), &tokens, keep);
        self.nodes[node].is_optional = makes_impls;
        for mention in mentions(&item.mac.tokens).into_iter().filter(|_| !makes_impls) {
            if let Mention::Path(mut path) = mention {
                self.name(module, path.swap_remove(0), Target::Node(node));
            }
        }
    }

    fn add_item_node(&mut self, module: usize, span: Span, own: &TokenStream, keep: Keep) -> usize {
        let node = self.add_node(module, span, own, keep);
        self.modules[module].items.push(node);
        node
    }

    /// `own` is its code, but for that of its pieces.
    fn add_node(&mut self, module: usize, span: Span, own: &TokenStream, keep: Keep) -> usize {
        let first = self.imports.len();
        inner_imports(own).iter().for_each(|inner| self.add_imports(module, &[], &inner.tree));
        self.nodes.push(Node {
            module,
            extent: self.extent(span.byte_range()),
            lines: span.start().line..=span.end().line,
            gap: "",
            words: Vec::new(),
            mentions: mentions(own),
            members: Vec::new(),
            imports: (first..self.imports.len()).collect(),
            keep,
            is_optional: false,
        });
        self.nodes.len() - 1
    }

    fn add_imports(&mut self, module: usize, prefix: &[String], tree: &UseTree) {
        let extended = |name: &syn::Ident| -> Vec<String> {
            let last = (name != "self" || prefix.is_empty()).then(|| name.to_string());
            prefix.iter().cloned().chain(last).collect()
        };
        let (path, name) = match tree {
            UseTree::Path(inner) => {
                return self.add_imports(module, &extended(&inner.ident), &inner.tree)
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_imports(module, prefix, tree))
            }
            UseTree::Name(leaf) => (extended(&leaf.ident), extended(&leaf.ident).pop()),
            UseTree::Rename(leaf) => (extended(&leaf.ident), Some(leaf.rename.to_string())),
            UseTree::Glob(_) => (prefix.into(), None),
        };
        let id = self.imports.len();
        name.iter().for_each(|name| self.name(module, name.clone(), Target::Import(id)));
        self.modules[module].imports.push(id);
        self.imports.push(Import { module, path, name });
    }

    fn name_node(&mut self, module: usize, name: String, node: usize) {
        self.nodes[node].words.push(name.clone());
        self.name(module, name, Target::Node(node));
    }

    fn name(&mut self, module: usize, name: String, target: Target) {
        self.modules[module].names.entry(name).or_default().push(target);
    }

    /// With its indentation, the comments above it, and one that follows on its last line.
    fn extent(&self, Range { start, end }: Range<usize>) -> Range<usize> {
        let mut before = self.source[..start].trim_end_matches([' ', '\t']);
        while let Some(above) = before.strip_suffix('\n') {
            let (earlier, line) = above.split_at(above.rfind('\n').map_or(0, |at| at + 1));
            if !line.trim_start().starts_with("// ") && line.trim() != "//" {
                break;
            }
            before = earlier;
        }
        let line = self.source[end..].split_inclusive('\n').next().unwrap_or_default();
        let ends_line = line.trim().is_empty() || line.starts_with(" //");
        let starts_line = before.ends_with('\n');
        before.len()..end + if starts_line && ends_line { line.len() } else { 0 }
    }

    /// An element of a list.
    fn with_comma(&self, bytes: Range<usize>) -> Range<usize> {
        let rest = self.source[bytes.end..].trim_start_matches([',', ' ']);
        bytes.start..self.source.len() - rest.len()
    }
}
