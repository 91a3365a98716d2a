//! The instructions that do not branch.

use super::writer::Writer;
use crate::{
    expression::{Expression, Storage, Type},
    module::result_type,
    numeric,
};
use anyhow::{Context, Result};
use wasmparser::{FuncType, MemArg, Operator};

impl Writer<'_> {
    pub fn instruction(&mut self, operator: &Operator) -> Result<()> {
        use {Operator::*, Type::*};
        if std::mem::take(&mut self.call_pending) {
            match operator {
                LocalSet { .. } | LocalTee { .. } => {}
                Drop => return self.pop().map(|call| self.statement(&call.text)),
                _ => self.spill(self.stack.len() - 1),
            }
        }
        if self.control(operator)? {
            return Ok(());
        }
        match *operator {
            Drop => _ = self.pop()?,
            Select => {
                let [then, otherwise, condition] = self.operands()?;
                self.push(condition.choice(&then, &otherwise));
            }
            I32Const { value } => self.push(Expression::constant(value as u64, I32)),
            I64Const { value } => self.push(Expression::constant(value as u64, I64)),
            LocalGet { local_index } => self.get_local(local_index),
            LocalSet { local_index } | LocalTee { local_index } => {
                let value = self.pop()?;
                self.assign(Storage::Local(local_index), &value);
                self.set_locals.insert(local_index);
                if matches!(operator, LocalTee { .. }) {
                    self.get_local(local_index);
                }
            }
            GlobalGet { global_index } => {
                let (name, kind) =
                    (format!("Global{global_index}"), self.module.globals[global_index as usize].0);
                self.push(Expression::primary(name, kind, vec![Storage::State]));
            }
            GlobalSet { global_index } => {
                let value = self.pop()?;
                self.change_state(&format!("Global{global_index} = {}", value.text));
            }
            Call { function_index } => {
                self.callees.insert(function_index);
                let (name, _) = &self.module.functions[function_index as usize];
                let signature = self.module.signature(function_index);
                self.call(name, signature.params().len(), result_type(signature)?);
            }
            CallIndirect { type_index, .. } => {
                self.call_indirect(&self.module.types[type_index as usize])?
            }
            MemorySize { .. } => {
                self.push(Expression::primary("Pages".into(), I32, vec![Storage::State]))
            }
            MemoryGrow { .. } => self.call("Grow", 1, Some(I32)),
            MemoryCopy { .. } => self.call("Copy", 3, None),
            MemoryFill { .. } => self.call("Fill", 3, None),
            I32Load8U { memarg } | I32Load8S { memarg } => self.load(operator, memarg, I32, 1)?,
            I64Load8U { memarg } | I64Load8S { memarg } => self.load(operator, memarg, I64, 1)?,
            I32Load16U { memarg } | I32Load16S { memarg } => self.load(operator, memarg, I32, 2)?,
            I64Load16U { memarg } | I64Load16S { memarg } => self.load(operator, memarg, I64, 2)?,
            I32Load { memarg } => self.load(operator, memarg, I32, 4)?,
            I64Load32U { memarg } | I64Load32S { memarg } => self.load(operator, memarg, I64, 4)?,
            I64Load { memarg } => self.load(operator, memarg, I64, 8)?,
            I32Store8 { memarg } | I64Store8 { memarg } => self.store(memarg, 1)?,
            I32Store16 { memarg } | I64Store16 { memarg } => self.store(memarg, 2)?,
            I32Store { memarg } | I64Store32 { memarg } => self.store(memarg, 4)?,
            I64Store { memarg } => self.store(memarg, 8)?,
            _ => self.numeric(&name_of(operator))?,
        }
        Ok(())
    }

    fn numeric(&mut self, full_name: &str) -> Result<()> {
        let result = match (full_name.split_at_checked(3), self.stack.is_empty()) {
            (Some((prefix @ ("I32" | "I64"), name)), false) => {
                let (kind, last) =
                    (if prefix == "I32" { Type::I32 } else { Type::I64 }, self.pop()?);
                let unary = numeric::unary(name, kind, last.clone());
                unary.or_else(|| numeric::binary(name, self.stack.pop()?, last))
            }
            _ => None,
        };
        self.push(result.with_context(|| {
            format!("the instruction {full_name} is not supported in a C file")
        })?);
        Ok(())
    }

    fn get_local(&mut self, index: u32) {
        if !self.set_locals.contains(&index) {
            self.needs_zero.insert(index);
        }
        let value = self.variable(Storage::Local(index), self.locals[index as usize]);
        self.push(value);
    }

    fn load(&mut self, operator: &Operator, memarg: MemArg, kind: Type, bytes: u32) -> Result<()> {
        let address = address(self.pop()?, memarg);
        let mut value = match bytes {
            1 => address.byte(kind),
            _ => Expression::call(&format!("Load{bytes}"), &[address], kind),
        };
        value.is_exact &= kind == Type::I32 || bytes == 8;
        value.reads.push(Storage::State);
        let is_signed = name_of(operator).ends_with('S');
        self.push(if is_signed { numeric::sign_extended(&value, bytes, kind) } else { value });
        Ok(())
    }

    fn store(&mut self, memarg: MemArg, bytes: u32) -> Result<()> {
        let [base, value] = self.operands()?;
        let address = address(base, memarg);
        self.change_state(&match bytes {
            1 => format!("{} = {}", address.byte(value.kind).text, value.text),
            _ => format!("Store{bytes} ( {} , {} )", address.text, value.text),
        });
        Ok(())
    }

    fn call(&mut self, name: &str, count: usize, result: Option<Type>) {
        let arguments = self.stack.split_off(self.stack.len() - count);
        let call = Expression::call(name, &arguments, result.unwrap_or(Type::I32));
        if result.is_some() {
            self.spill_readers(Storage::State);
            self.stack.push(call);
            self.call_pending = true;
        } else {
            self.change_state(&call.text);
        }
    }

    fn call_indirect(&mut self, signature: &FuncType) -> Result<()> {
        self.spill_all();
        let (module, entry) = (self.module, self.pop()?);
        let arguments = self.stack.split_off(self.stack.len() - signature.params().len());
        let result = result_type(signature)?
            .map(|kind| self.variable(Storage::Slot(self.stack.len(), kind), kind));
        let target = result.as_ref().map_or(String::new(), |result| format!("{} =", result.text));
        self.code += &format!("switch ( {} ) {{ ", entry.text);
        for (index, &function) in
            module.table.iter().filter(|(_, &function)| module.signature(function) == signature)
        {
            self.callees.insert(function);
            let call =
                Expression::call(&module.functions[function as usize].0, &arguments, Type::I32);
            self.statement(&format!("case {index} : {target} {} ; break", call.text));
        }
        self.code += "default : Trap ( ) ; } ";
        self.stack.extend(result);
        Ok(())
    }
}

fn address(base: Expression, memarg: MemArg) -> Expression {
    match (base.constant, memarg.offset) {
        (Some(base), offset) => Expression::constant(base + offset, Type::I32),
        (None, 0) => base,
        (None, offset) => base.binary("+", &Expression::constant(offset, Type::I32)),
    }
}

/// As in `I32TruncSatF64S`.
fn name_of(operator: &Operator) -> String {
    format!("{operator:?}").chars().take_while(char::is_ascii_alphanumeric).collect()
}
