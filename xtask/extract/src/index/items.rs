//! A crate's modules, items and imports, as flat lists.

use super::mentions::Mention;
use std::{
    collections::HashMap,
    ops::{Range, RangeInclusive},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Target {
    Module(usize),
    Node(usize),
    Import(usize),
}

/// Whose code a module holds.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Part {
    #[default]
    Solution,
    Core,
    Nom,
    StandIn,
}

#[derive(Default)]
pub struct Module {
    pub parent: usize,
    pub part: Part,
    /// Its bytes in the source, with the comments that go with it.
    pub extent: Range<usize>,
    /// The nodes of its items, in order.
    pub items: Vec<usize>,
    pub imports: Vec<usize>,
    pub names: HashMap<String, Vec<Target>>,
}

/// An item, or a piece of one that can be left out: a method, a derive, a default body.
pub struct Node {
    pub module: usize,
    pub extent: Range<usize>,
    pub lines: RangeInclusive<usize>,
    /// What is written in its place when it is left out.
    pub gap: &'static str,
    /// What the compiler would call it in an error: its name, or its trait's and its type's.
    pub words: Vec<String>,
    /// But for those of its pieces.
    pub mentions: Vec<Mention>,
    pub members: Vec<usize>,
    /// The `use` statements within it, which count as its module's.
    pub imports: Vec<usize>,
    pub keep: Keep,
    /// Whether it may be left out if none of its lines is ever run.
    pub is_optional: bool,
}

pub enum Keep {
    WhenNamed,
    /// When all the paths of one of these impl headers lead to kept items, or outside the crate.
    WithAllOf(Vec<Vec<Vec<String>>>),
    /// An impl of no trait, for the type at this path.
    WithMembers(Vec<Vec<String>>),
    WithOwner(Target),
    WhenCalled {
        owner: usize,
        name: String,
        of_trait: Option<Vec<String>>,
    },
}

/// A `use` statement among a module's items.
pub struct Statement {
    pub extent: Range<usize>,
    /// The bytes between `use` and the semicolon.
    pub tree: Range<usize>,
    pub lines: RangeInclusive<usize>,
    pub imports: Range<usize>,
}

/// One leaf of a `use` statement.
pub struct Import {
    pub module: usize,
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
    pub source: String,
    pub modules: Vec<Module>,
    pub nodes: Vec<Node>,
    pub statements: Vec<Statement>,
    pub imports: Vec<Import>,
    /// The names of the traits that have a member of each name.
    pub traits_with: HashMap<String, Vec<String>>,
    pub macros: HashMap<String, Vec<usize>>,
}

impl Index {
    pub const ROOT: usize = 0;

    pub fn part_of(&self, target: Target) -> Part {
        let module = match target {
            Target::Module(id) => id,
            Target::Node(id) => self.nodes[id].module,
            Target::Import(id) => self.imports[id].module,
        };
        self.modules[module].part
    }

    pub fn items(&self, part: Part) -> impl Iterator<Item = &Node> {
        let modules = self.modules.iter().filter(move |module| module.part == part);
        modules.flat_map(|module| &module.items).map(|&id| &self.nodes[id])
    }
}
