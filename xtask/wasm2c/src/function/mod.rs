//! Writes one WebAssembly function as C.

mod control;
mod declaration;
mod instruction;
mod writer;

pub use declaration::header;

use crate::{
    expression::{Storage, Type},
    module::{result_type, Module},
};
use anyhow::Result;
use declaration::Function;
use std::collections::BTreeSet;
use wasmparser::FunctionBody;
use writer::Writer;

pub fn translate(module: &Module, index: u32, body: &FunctionBody) -> Result<Function> {
    let signature = module.signature(index);
    let mut locals =
        signature.params().iter().map(|&kind| Type::of(kind)).collect::<Result<Vec<_>>>()?;
    let parameters = locals.len() as u32;
    for group in body.get_locals_reader()? {
        let (count, kind) = group?;
        locals.extend(vec![Type::of(kind)?; count as usize]);
    }
    let mut writer = Writer {
        module,
        has_result: result_type(signature)?.is_some(),
        locals,
        stack: Vec::new(),
        frames: Vec::new(),
        code: String::new(),
        labels: 0,
        dead_blocks: None,
        call_pending: false,
        set_locals: BTreeSet::new(),
        needs_zero: BTreeSet::new(),
        variables: (0..parameters).map(Storage::Local).collect(),
        callees: BTreeSet::new(),
    };
    for operator in body.get_operators_reader()? {
        writer.instruction(&operator?)?;
    }
    writer.finish(index, parameters)
}
