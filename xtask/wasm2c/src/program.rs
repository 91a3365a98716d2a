//! Writes the whole of a module as a C program.

use crate::{
    data::data_calls, expression::Expression, function, minify::minify, module::Module, runtime,
};
use anyhow::{Context, Result};
use std::collections::BTreeMap;

/// A module as C.
pub struct Program {
    runtime: String,
    code: String,
}

impl Program {
    /// Translates a valid module. The error names anything in it that C cannot be written for.
    pub fn translate(wasm: &[u8]) -> Result<Self> {
        let module = Module::read(wasm)?;
        let entry = module.entry.context("the module does not export `solve`")?;
        let mut writer = Writer { module: &module, finished: BTreeMap::new(), code: String::new() };
        for (index, &(kind, value)) in module.globals.iter().enumerate() {
            let value = Expression::constant(value, kind).text;
            writer.code += &format!("{} Global{index} = {value} ; ", kind.unsigned());
        }
        writer.write(entry)?;
        let data: String =
            module.data.iter().map(|&(address, bytes)| data_calls(address, bytes)).collect();
        let code = format!(
            "{} int main ( void ) {{ Grow ( {} ) ; {data} return Function{entry} ( ) ; }}",
            writer.code, module.pages
        );
        Ok(Self { runtime: runtime::needed_by(&code), code })
    }

    /// The file, with long names and on one line.
    pub fn plain(&self) -> String {
        format!("{}{}{}\n", runtime::HEADERS, self.runtime, self.code)
    }

    /// The file in few bytes.
    pub fn minified(&self) -> String {
        minify(&self.runtime, &self.code)
    }
}

struct Writer<'a> {
    module: &'a Module<'a>,
    /// The functions that have been started, and whether each is finished.
    finished: BTreeMap<u32, bool>,
    code: String,
}

impl Writer<'_> {
    /// Writes a function after those that it calls, so only recursion needs a prototype.
    fn write(&mut self, index: u32) -> Result<()> {
        let Some(body) = self.module.bodies.get(&index) else { return Ok(()) };
        self.finished.insert(index, false);
        let function = function::translate(self.module, index, body)?;
        for &callee in function.callees.iter().filter(|&&callee| callee != index) {
            match self.finished.get(&callee) {
                None => self.write(callee)?,
                Some(false) => {
                    self.code +=
                        &format!("{} ; ", function::header(self.module, callee, |_| String::new())?)
                }
                Some(true) => {}
            }
        }
        self.code += &function.text;
        self.finished.insert(index, true);
        Ok(())
    }
}
