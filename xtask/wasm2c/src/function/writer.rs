//! A function while it is being written. Its stack holds expressions that have not been written yet.
//!
//! One is spilled into a variable only when a statement is about to change something that it
//! reads, or control flow may join.

use crate::{
    expression::{Expression, Storage, Type},
    module::Module,
};
use anyhow::{Context, Result};
use std::collections::BTreeSet;

/// C89 promises 32 levels of brackets.
const DEEPEST_EXPRESSION: usize = 24;

/// A block or a loop that is open.
pub struct Frame {
    pub is_loop: bool,
    pub has_result: bool,
    /// Where a branch to it goes: its end or, for a loop, its start.
    pub label: Option<String>,
    /// The height of the stack at its start.
    pub height: usize,
    /// The locals that are set on every way to its end, once there is one.
    pub set_at_end: Option<BTreeSet<u32>>,
}

pub struct Writer<'a> {
    pub module: &'a Module<'a>,
    pub has_result: bool,
    pub locals: Vec<Type>,
    pub stack: Vec<Expression>,
    pub frames: Vec<Frame>,
    /// Tokens with spaces between them.
    pub code: String,
    pub labels: usize,
    /// While in code that cannot be reached: how many blocks have opened within it.
    pub dead_blocks: Option<usize>,
    /// The top of the stack is a call, which has to be made before anything else happens.
    pub call_pending: bool,
    /// The locals that every path to here has set.
    pub set_locals: BTreeSet<u32>,
    pub needs_zero: BTreeSet<u32>,
    pub variables: BTreeSet<Storage>,
    pub callees: BTreeSet<u32>,
}

impl Writer<'_> {
    pub fn variable(&mut self, place: Storage, kind: Type) -> Expression {
        self.variables.insert(place);
        Expression::primary(place.token(), kind, vec![place])
    }

    pub fn push(&mut self, value: Expression) {
        let is_too_deep = value.depth > DEEPEST_EXPRESSION;
        self.stack.push(value);
        if is_too_deep {
            self.spill(self.stack.len() - 1);
        }
    }

    pub fn pop(&mut self) -> Result<Expression> {
        self.stack.pop().context("the module is not valid")
    }

    pub fn operands<const N: usize>(&mut self) -> Result<[Expression; N]> {
        let top = self.stack.split_off(self.stack.len().saturating_sub(N));
        top.try_into().ok().context("the module is not valid")
    }

    pub fn statement(&mut self, text: &str) {
        self.code += &format!("{text} ; ");
    }

    pub fn change_state(&mut self, text: &str) {
        self.spill_readers(Storage::State);
        self.statement(text);
    }

    pub fn assign(&mut self, place: Storage, value: &Expression) {
        self.spill_readers(place);
        self.write_assignment(place, value);
    }

    fn write_assignment(&mut self, place: Storage, value: &Expression) {
        self.variables.insert(place);
        if value.text != place.token() {
            self.statement(&value.assigned_to(&place.token()));
        }
    }

    pub fn spill_readers(&mut self, place: Storage) {
        for height in 0..self.stack.len() {
            if self.stack[height].reads.contains(&place) {
                self.spill(height);
            }
        }
    }

    pub fn spill_all(&mut self) {
        (0..self.stack.len()).for_each(|height| self.spill(height));
    }

    /// Works out the value at `height` now, into that height's own variable.
    pub fn spill(&mut self, height: usize) {
        let value = self.stack[height].clone();
        let slot = Storage::Slot(height, value.kind);
        if value.constant.is_none() {
            // Only values lower down can still need what the variable holds now.
            for lower in 0..height {
                if self.stack[lower].reads.contains(&slot) {
                    self.spill(lower);
                }
            }
            self.write_assignment(slot, &value);
            self.stack[height] = self.variable(slot, value.kind);
        }
    }
}
