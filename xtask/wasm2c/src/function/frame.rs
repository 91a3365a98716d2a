//! The blocks that are open at a point in a function.

use crate::expression::Type;
use std::collections::BTreeSet;

#[derive(PartialEq)]
pub enum Kind {
    Function,
    Block,
    Loop,
}

/// A block that is open.
pub struct Frame {
    pub kind: Kind,
    /// Where a branch to it goes: its end or, for a loop, its start.
    pub label: Option<String>,
    /// For an `if` before its `else`: where it goes when the condition fails.
    pub otherwise: Option<String>,
    /// The height of the stack at its start, which is also where its result goes.
    pub height: usize,
    pub result: Option<Type>,
    /// The locals that are set on every branch to its end, once there is one.
    pub set_on_branches: Option<BTreeSet<u32>>,
    pub set_on_entry: BTreeSet<u32>,
}

impl Frame {
    pub fn function(result: Option<Type>) -> Self {
        Self {
            kind: Kind::Function,
            label: None,
            otherwise: None,
            height: 0,
            result,
            set_on_branches: None,
            set_on_entry: BTreeSet::new(),
        }
    }

    pub fn note_branch(&mut self, set: &BTreeSet<u32>) {
        self.set_on_branches =
            Some(self.set_on_branches.as_ref().map_or(set.clone(), |others| others & set));
    }
}
