//! Blocks, loops and branches, as labels and `goto`, so no old compiler's limit on nesting is met.

use super::{
    frame::{Frame, Kind},
    writer::Writer,
};
use crate::{
    expression::{Place, Type},
    names::local_name,
};
use anyhow::{bail, Context, Result};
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
            (Else, None | Some(0)) => self.otherwise()?,
            (_, Some(_)) => {}
            (&Block { blockty }, _) => self.open(Kind::Block, blockty, None)?,
            (&Loop { blockty }, _) => self.open(Kind::Loop, blockty, None)?,
            (&If { blockty }, _) => {
                let (fails, label) = (self.pop()?.prefixed("!", Type::I32), self.new_label());
                self.open(Kind::Block, blockty, Some(label.clone()))?;
                self.statement(&format!("if ( {} ) goto {label}", fails.condition()));
            }
            (&Br { relative_depth }, _) => self.jump(relative_depth)?,
            (Return, _) => self.jump(self.frames.len() as u32 - 1)?,
            (&BrIf { relative_depth }, _) => {
                let condition = self.pop()?;
                self.settle_all();
                let branch = self.branch(relative_depth)?;
                self.code += &format!("if ( {} ) {branch} ", condition.condition());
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
            if matches!(
                self.code[at + TRAP.len()..].split_whitespace().take(3).collect::<Vec<_>>()[..],
                [_, ":"]
            ) {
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

    fn open(&mut self, kind: Kind, block_type: BlockType, otherwise: Option<String>) -> Result<()> {
        let result = match block_type {
            BlockType::Empty => None,
            BlockType::Type(result) => Some(Type::of(result)?),
            BlockType::FuncType(_) => {
                bail!("a block with parameters or several results is not supported in a C file")
            }
        };
        self.settle_all();
        let label = (kind == Kind::Loop).then(|| self.new_label());
        self.code.extend(label.iter().map(|label| format!("{label} : ")));
        let (height, set_on_entry) = (self.stack.len(), self.set_locals.clone());
        self.frames.push(Frame {
            kind,
            label,
            otherwise,
            height,
            result,
            set_on_branches: None,
            set_on_entry,
        });
        Ok(())
    }

    /// The one statement that branches out of `depth` blocks. It leaves the stack as it is.
    fn branch(&mut self, depth: u32) -> Result<String> {
        let at = self.frames.len() - 1 - depth as usize;
        let Frame { height, result, .. } = self.frames[at];
        let carried =
            result.filter(|_| self.frames[at].kind != Kind::Loop).and(self.stack.last().cloned());
        if self.frames[at].kind == Kind::Function {
            return Ok(format!("return {} ;", carried.map(|value| value.text).unwrap_or_default()));
        }
        let label = self.frames[at].label.clone().unwrap_or_else(|| self.new_label());
        self.frames[at].label = Some(label.clone());
        self.frames[at].note_branch(&self.set_locals);
        Ok(match carried {
            Some(value) => format!(
                "{{ {} = {} ; goto {label} ; }}",
                self.variable(Place::Slot(height, value.kind), value.kind).text,
                value.text
            ),
            None => format!("goto {label} ;"),
        })
    }

    fn jump(&mut self, depth: u32) -> Result<()> {
        let branch = self.branch(depth)?;
        self.code += &format!("{branch} ");
        self.dead_blocks = Some(0);
        Ok(())
    }

    fn switch(&mut self, table: &BrTable) -> Result<()> {
        let chosen = self.pop()?;
        let targets = table.targets().collect::<Result<Vec<_>, _>>()?;
        self.code += &format!("switch ( {} ) {{ ", chosen.text);
        for &depth in
            targets.iter().filter(|&&depth| depth != table.default()).collect::<BTreeSet<_>>()
        {
            let cases = (0..targets.len()).filter(|&case| targets[case] == depth);
            self.code.extend(cases.map(|case| format!("case {case} : ")));
            let branch = self.branch(depth)?;
            self.code += &format!("{branch} ");
        }
        self.code += "} ";
        self.jump(table.default())
    }

    fn otherwise(&mut self) -> Result<()> {
        if self.dead_blocks.is_none() {
            self.jump(0)?;
        }
        let frame = self.frames.last_mut().context("the module is not valid")?;
        self.code.extend(frame.otherwise.take().map(|label| format!("{label} : ")));
        self.stack.truncate(frame.height);
        (self.dead_blocks, self.set_locals) = (None, frame.set_on_entry.clone());
        Ok(())
    }

    fn end(&mut self) -> Result<()> {
        let falls_through = self.dead_blocks.is_none();
        let mut frame = self.frames.pop().context("the module is not valid")?;
        let value = frame.result.filter(|_| falls_through).map(|_| self.pop()).transpose()?;
        self.stack.truncate(frame.height);
        match (&frame.kind, value) {
            (Kind::Function, value) => value
                .into_iter()
                .for_each(|value| self.statement(&format!("return {}", value.text))),
            // Nothing branches to the end of a loop.
            (Kind::Loop, value) => self.stack.extend(value),
            (Kind::Block, value) => {
                value
                    .iter()
                    .for_each(|value| self.assign(Place::Slot(frame.height, value.kind), value));
                if falls_through {
                    frame.note_branch(&self.set_locals);
                }
                if frame.otherwise.is_some() {
                    frame.note_branch(&frame.set_on_entry.clone());
                }
                self.code.extend(
                    [frame.otherwise, frame.label]
                        .iter()
                        .flatten()
                        .map(|label| format!("{label} : ")),
                );
                let result =
                    frame.result.map(|kind| self.variable(Place::Slot(frame.height, kind), kind));
                self.stack.extend(result);
                self.dead_blocks = frame.set_on_branches.is_none().then_some(0);
                self.set_locals = frame.set_on_branches.unwrap_or_default();
            }
        }
        Ok(())
    }
}
