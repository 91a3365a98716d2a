//! Blocks, loops and branches, as labels and `goto`, so no old compiler's limit on nesting is met.

use super::writer::{Frame, Writer};
use crate::names::local_name;
use anyhow::{ensure, Result};
use std::collections::BTreeSet;
use wasmparser::{BlockType, BrTable, Operator};

impl Writer<'_> {
    /// Returns whether that deals with the instruction.
    pub fn control(&mut self, operator: &Operator) -> Result<bool> {
        use Operator::*;
        match (operator, self.dead_blocks) {
            (Block { .. } | Loop { .. } | If { .. }, Some(count)) => {
                self.dead_blocks = Some(count + 1)
            }
            (End, Some(count @ 1..)) => self.dead_blocks = Some(count - 1),
            (End, _) => self.end()?,
            (_, Some(_)) => {}
            (&Block { blockty }, _) => self.open(false, blockty),
            (&Loop { blockty }, _) => self.open(true, blockty),
            (&Br { relative_depth }, _) => self.jump(relative_depth)?,
            (Return, _) => self.jump(self.frames.len() as u32)?,
            (&BrIf { relative_depth }, _) => {
                let condition = self.pop()?;
                self.spill_all();
                let branch = self.branch(relative_depth)?;
                self.statement(&format!("if ( {} ) {branch}", condition.condition()));
            }
            (BrTable { targets }, _) => self.switch(targets)?,
            (Unreachable, _) => self.trap(),
            (&Call { function_index }, _) if self.module.only_traps(function_index) => self.trap(),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn trap(&mut self) {
        const TRAP: &str = "Trap ( ) ; ";
        // Traps with only a label between them can share the last.
        if let Some(at) = self.code.rfind(TRAP) {
            let after: Vec<_> = self.code[at + TRAP.len()..].split_whitespace().take(3).collect();
            if matches!(after[..], [_, ":"]) {
                self.code.replace_range(at..at + TRAP.len(), "");
            }
        }
        self.code += TRAP;
        self.dead_blocks = Some(0);
    }

    fn new_label(&mut self) -> String {
        self.labels += 1;
        local_name(self.labels - 1)
    }

    fn open(&mut self, is_loop: bool, block_type: BlockType) {
        self.spill_all();
        let label = is_loop.then(|| self.new_label());
        self.code.extend(label.iter().map(|label| format!("{label} : ")));
        let (height, has_result) = (self.stack.len(), block_type != BlockType::Empty);
        self.frames.push(Frame { is_loop, has_result, label, height, set_at_end: None });
    }

    /// Records that control may go from here to the end of the block at this index.
    fn reach_end(&mut self, at: usize) -> Result<()> {
        let frame = &mut self.frames[at];
        // LLVM gives a block a result only where its end cannot be reached.
        ensure!(!frame.has_result, "a block with a result is not supported in a C file");
        let others = frame.set_at_end.as_ref().unwrap_or(&self.set_locals);
        frame.set_at_end = Some(others & &self.set_locals);
        Ok(())
    }

    /// The statement that branches out of `depth` blocks. It leaves the stack as it is.
    fn branch(&mut self, depth: u32) -> Result<String> {
        let Some(at) = self.frames.len().checked_sub(1 + depth as usize) else {
            let value = self.stack.last().filter(|_| self.has_result);
            return Ok(format!("return {}", value.map_or("", |value| &value.text)));
        };
        if !self.frames[at].is_loop {
            self.reach_end(at)?;
        }
        let label = self.frames[at].label.clone().unwrap_or_else(|| self.new_label());
        Ok(format!("goto {}", self.frames[at].label.insert(label)))
    }

    fn jump(&mut self, depth: u32) -> Result<()> {
        let branch = self.branch(depth)?;
        self.statement(&branch);
        self.dead_blocks = Some(0);
        Ok(())
    }

    fn switch(&mut self, table: &BrTable) -> Result<()> {
        let chosen = self.pop()?;
        let targets = table.targets().collect::<Result<Vec<_>, _>>()?;
        self.code += &format!("switch ( {} ) {{ ", chosen.text);
        for &depth in BTreeSet::from_iter(targets.iter().filter(|&&it| it != table.default())) {
            let cases = (0..targets.len()).filter(|&case| targets[case] == depth);
            self.code.extend(cases.map(|case| format!("case {case} : ")));
            let branch = self.branch(depth)?;
            self.statement(&branch);
        }
        self.code += "} ";
        self.jump(table.default())
    }

    fn end(&mut self) -> Result<()> {
        let falls_through = self.dead_blocks.is_none();
        let Some(at) = self.frames.len().checked_sub(1) else {
            return if falls_through && self.has_result { self.jump(0) } else { Ok(()) };
        };
        if falls_through {
            self.reach_end(at)?;
        }
        let frame = self.frames.remove(at);
        self.stack.truncate(frame.height);
        self.code.extend(frame.label.filter(|_| !frame.is_loop).map(|label| format!("{label} : ")));
        self.dead_blocks = frame.set_at_end.is_none().then_some(0);
        self.set_locals = frame.set_at_end.unwrap_or_default();
        Ok(())
    }
}
