//! A crate's modules, items and imports, as flat lists.

use super::mentions::{impl_headers, inner_imports, mentions, Mention};
use proc_macro2::TokenStream;
use quote::{quote, ToTokens};
use std::collections::{HashMap, HashSet};
use syn::{ImplItem, Item, ItemImpl, ItemMacro, ItemTrait, ItemUse, TraitItem, UseTree};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Target {
    Module(usize),
    Node(usize),
    Import(usize),
}

#[derive(Default)]
pub struct Module {
    pub parent: usize,
    /// All that comes before its opening brace.
    pub head: TokenStream,
    /// Its modules and items, in order.
    pub contents: Vec<Target>,
    pub imports: Vec<usize>,
    pub names: HashMap<String, Vec<Target>>,
}

/// An item, or a member of a trait or an impl.
pub struct Node {
    pub module: usize,
    /// All of it, but for any members and their braces.
    pub tokens: TokenStream,
    pub mentions: Vec<Mention>,
    pub members: Option<Vec<usize>>,
    /// The `use` statements within it, which count as its module's.
    pub imports: Vec<usize>,
    pub keep: Keep,
}

pub enum Keep {
    WhenNamed,
    /// When all the paths of one of these impl headers lead to kept items, or outside the crate.
    WithAllOf(Vec<Vec<Vec<String>>>),
    WithOwner(usize),
    WhenCalled {
        owner: usize,
        name: String,
        of_trait: Option<Vec<String>>,
    },
}

/// One leaf of a `use` statement.
pub struct Import {
    pub module: usize,
    /// Its attributes and visibility, or `None` if it is printed as part of a node.
    pub head: Option<String>,
    pub path: Vec<String>,
    /// `None` for a glob.
    pub name: Option<String>,
}

impl Import {
    pub fn as_written(&self) -> Vec<String> {
        let mut path = self.path.clone();
        match (&self.name, path.last_mut()) {
            (None, _) => path.push("*".into()),
            (Some(name), Some(last)) if name != last => *last += &format!(" as {name}"),
            _ => {}
        }
        path
    }
}

#[derive(Default)]
pub struct Index {
    pub modules: Vec<Module>,
    pub nodes: Vec<Node>,
    pub imports: Vec<Import>,
    /// The names of the traits that have a member of each name.
    pub traits_with: HashMap<String, Vec<String>>,
    pub macros: HashMap<String, Vec<usize>>,
}

impl Index {
    pub const ROOT: usize = 0;

    pub fn new() -> Self {
        Self { modules: vec![Module::default()], ..Self::default() }
    }

    pub fn add_items(&mut self, module: usize, items: &[Item]) {
        for item in items {
            let name = match item {
                Item::Const(item) => &item.ident,
                Item::Enum(item) => &item.ident,
                Item::Fn(item) => &item.sig.ident,
                Item::Static(item) => &item.ident,
                Item::Struct(item) => &item.ident,
                Item::Type(item) => &item.ident,
                Item::Union(item) => &item.ident,
                _ => {
                    self.add_special_item(module, item);
                    continue;
                }
            };
            let node = self.add_item_node(module, item.to_token_stream(), Keep::WhenNamed);
            self.name(module, name.to_string(), Target::Node(node));
        }
    }

    fn add_special_item(&mut self, module: usize, item: &Item) {
        match item {
            Item::Mod(inner) => {
                let (id, visibility, name) = (self.modules.len(), &inner.vis, &inner.ident);
                let outer = inner
                    .attrs
                    .iter()
                    .filter(|attribute| matches!(attribute.style, syn::AttrStyle::Outer));
                self.modules.push(Module {
                    parent: module,
                    head: quote!(#(#outer)* #visibility mod #name),
                    ..Module::default()
                });
                self.modules[module].contents.push(Target::Module(id));
                self.name(module, name.to_string(), Target::Module(id));
                self.add_items(id, inner.content.as_ref().map_or(&[], |(_, items)| items));
            }
            Item::Use(ItemUse { attrs, vis, tree, .. }) => {
                let conditions = attrs.iter().filter(|attribute| attribute.path().is_ident("cfg"));
                self.add_imports(
                    module,
                    Some(&quote!(#(#conditions)* #vis).to_string()),
                    &[],
                    tree,
                );
            }
            Item::Trait(item) => self.add_trait(module, item),
            Item::Impl(item) => self.add_impl(module, item),
            Item::Macro(item) => self.add_macro(module, item),
            _ => {
                _ = self.add_item_node(
                    module,
                    item.to_token_stream(),
                    Keep::WithAllOf(vec![Vec::new()]),
                )
            }
        }
    }

    fn add_trait(&mut self, module: usize, item: &ItemTrait) {
        let owner = self.add_item_node(
            module,
            without_body(&ItemTrait { items: Vec::new(), ..item.clone() }),
            Keep::WhenNamed,
        );
        self.name(module, item.ident.to_string(), Target::Node(owner));
        let members = item.items.iter().map(|member| {
            let name = if let TraitItem::Fn(method) = member {
                Some(method.sig.ident.to_string())
            } else {
                None
            };
            name.iter().for_each(|name| {
                self.traits_with.entry(name.clone()).or_default().push(item.ident.to_string())
            });
            let keep = name.map_or(Keep::WithOwner(owner), |name| Keep::WhenCalled {
                owner,
                name,
                of_trait: None,
            });
            self.add_node(module, member.to_token_stream(), keep)
        });
        self.nodes[owner].members = Some(members.collect());
    }

    fn add_impl(&mut self, module: usize, item: &ItemImpl) {
        let head = without_body(&ItemImpl { items: Vec::new(), ..item.clone() });
        let headers = impl_headers(
            &ItemImpl { attrs: Vec::new(), unsafety: None, items: Vec::new(), ..item.clone() }
                .to_token_stream(),
        );
        let owner = self.add_item_node(module, head, Keep::WithAllOf(headers));
        let of_trait: Option<Vec<_>> = item.trait_.as_ref().map(|(path, _)| {
            path.segments.iter().map(|segment| segment.ident.to_string()).collect()
        });
        let members = item.items.iter().map(|member| {
            let name = match member {
                ImplItem::Fn(method) => Some(method.sig.ident.to_string()),
                ImplItem::Const(constant) if of_trait.is_none() => Some(constant.ident.to_string()),
                _ => None,
            };
            let keep = name.map_or(Keep::WithOwner(owner), |name| Keep::WhenCalled {
                owner,
                name,
                of_trait: of_trait.clone(),
            });
            // A judge builds without link-time optimisation, so nom's parsers need this to fuse.
            let is_plain_parser = matches!(member, ImplItem::Fn(method) if method.sig.ident == "process"
                && !method.attrs.iter().any(|attribute| attribute.path().is_ident("inline")));
            let hint = is_plain_parser.then(|| quote!(#[inline]));
            self.add_node(module, quote!(#hint #member), keep)
        });
        self.nodes[owner].members = Some(members.collect());
    }

    fn add_macro(&mut self, module: usize, item: &ItemMacro) {
        let tokens = item.to_token_stream();
        if let Some(name) = item.ident.as_ref().map(ToString::to_string) {
            let node = self.add_item_node(module, tokens, Keep::WhenNamed);
            let is_exported =
                item.attrs.iter().any(|attribute| attribute.path().is_ident("macro_export"));
            self.name(
                if is_exported { Self::ROOT } else { module },
                name.clone(),
                Target::Node(node),
            );
            return self.macros.entry(name).or_default().push(node);
        }
        // A call is not expanded. It makes the impls that its macros hold, or else items that are
        // named by its arguments.
        let (mut bodies, mut seen, mut headers) =
            (vec![tokens.clone()], HashSet::new(), Vec::new());
        while let Some(body) = bodies.pop() {
            headers.extend(impl_headers(&body));
            for mention in mentions(&body) {
                let Mention::Macro(name) = mention else { continue };
                let new = self.macros_named(module, &name).filter(|&node| seen.insert(node));
                bodies.extend(new.map(|node| self.nodes[node].tokens.clone()));
            }
        }
        let makes_impls = !headers.is_empty();
        let node = self.add_item_node(module, tokens, Keep::WithAllOf(headers));
        for mention in mentions(&item.mac.tokens).into_iter().filter(|_| !makes_impls) {
            if let Mention::Path(mut path) = mention {
                self.name(module, path.swap_remove(0), Target::Node(node));
            }
        }
    }

    fn add_item_node(&mut self, module: usize, tokens: TokenStream, keep: Keep) -> usize {
        let node = self.add_node(module, tokens, keep);
        self.modules[module].contents.push(Target::Node(node));
        node
    }

    fn add_node(&mut self, module: usize, tokens: TokenStream, keep: Keep) -> usize {
        let first = self.imports.len();
        inner_imports(&tokens)
            .iter()
            .for_each(|statement| self.add_imports(module, None, &[], &statement.tree));
        self.nodes.push(Node {
            mentions: mentions(&tokens),
            module,
            tokens,
            members: None,
            imports: (first..self.imports.len()).collect(),
            keep,
        });
        self.nodes.len() - 1
    }

    fn add_imports(
        &mut self,
        module: usize,
        head: Option<&str>,
        prefix: &[String],
        tree: &UseTree,
    ) {
        let extended = |name: &syn::Ident| -> Vec<String> {
            prefix
                .iter()
                .cloned()
                .chain((name != "self" || prefix.is_empty()).then(|| name.to_string()))
                .collect()
        };
        let (path, name) = match tree {
            UseTree::Path(inner) => {
                return self.add_imports(module, head, &extended(&inner.ident), &inner.tree)
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|tree| self.add_imports(module, head, prefix, tree))
            }
            UseTree::Name(leaf) => (extended(&leaf.ident), extended(&leaf.ident).pop()),
            UseTree::Rename(leaf) => (extended(&leaf.ident), Some(leaf.rename.to_string())),
            UseTree::Glob(_) => (prefix.into(), None),
        };
        let id = self.imports.len();
        name.iter().for_each(|name| self.name(module, name.clone(), Target::Import(id)));
        self.modules[module].imports.push(id);
        self.imports.push(Import { module, head: head.map(String::from), path, name });
    }

    fn name(&mut self, module: usize, name: String, target: Target) {
        self.modules[module].names.entry(name).or_default().push(target);
    }
}

/// All the tokens of a trait or an impl but its closing braces.
fn without_body(item: &impl ToTokens) -> TokenStream {
    let mut tokens: Vec<_> = item.to_token_stream().into_iter().collect();
    tokens.pop();
    tokens.into_iter().collect()
}
