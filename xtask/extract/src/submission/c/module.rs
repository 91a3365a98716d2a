//! Reads a WebAssembly module, and writes the whole of it as a C program.

use super::{expression::Type, function, runtime};
use anyhow::{bail, Context, Result};
use std::collections::BTreeMap;
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, FuncType, FunctionBody, Operator, Parser,
    Payload, TypeRef,
};

/// C89 allows 509 characters in a line, and a byte may take four.
const DATA_CHUNK: usize = 100;

/// C in two parts: what calls the standard library, and what a minifier may write as it likes.
pub struct Program {
    pub runtime: String,
    pub code: String,
}

#[derive(Default)]
pub struct Module<'a> {
    pub types: Vec<FuncType>,
    /// Each function's name in C and its type's index. The imported ones come first.
    pub functions: Vec<(String, u32)>,
    /// Each one's type and first value.
    pub globals: Vec<(Type, u64)>,
    /// The functions that can be called indirectly.
    pub table: BTreeMap<u64, u32>,
    bodies: BTreeMap<u32, FunctionBody<'a>>,
    imports: u32,
    pages: u64,
    data: Vec<(u64, &'a [u8])>,
    entry: Option<u32>,
}

/// The module may import `input` and `output`, and must export `solve`, which gives the status.
pub fn translate(wasm: &[u8]) -> Result<Program> {
    let mut module = Module::default();
    for payload in Parser::new(0).parse_all(wasm) {
        module.read(payload?)?;
    }
    let entry = module.entry.context("the module does not export `solve`")?;
    let mut writer = Writer { module: &module, finished: BTreeMap::new(), code: String::new() };
    for (index, (kind, value)) in module.globals.iter().enumerate() {
        let value = super::expression::Expression::constant(*value, *kind).text;
        writer.code += &format!("{} Global{index} = {value} ; ", kind.unsigned());
    }
    writer.write(entry)?;
    let data: String =
        module.data.iter().map(|&(address, bytes)| data_calls(address, bytes)).collect();
    let code = format!(
        "{} int main ( void ) {{ Grow ( {} ) ; {data} return Function{entry} ( ) ; }}",
        writer.code, module.pages
    );
    Ok(Program { runtime: runtime::needed_by(&code), code })
}

impl<'a> Module<'a> {
    fn read(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => {
                self.types = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let import = import?;
                    self.functions.push(match (import.name, import.ty) {
                        ("input", TypeRef::Func(kind)) => ("Input".into(), kind),
                        ("output", TypeRef::Func(kind)) => ("Output".into(), kind),
                        (name, _) => bail!("the import `{name}` is not supported in a C file"),
                    });
                    self.imports += 1;
                }
            }
            Payload::FunctionSection(kinds) => {
                for kind in kinds {
                    self.functions.push((format!("Function{}", self.functions.len()), kind?));
                }
            }
            Payload::MemorySection(memories) => {
                self.pages = memories.into_iter().next().context("no memory")??.initial
            }
            Payload::GlobalSection(globals) => {
                for global in globals {
                    let global = global?;
                    self.globals
                        .push((Type::of(global.ty.content_type)?, constant(&global.init_expr)?));
                }
            }
            Payload::ExportSection(exports) => {
                self.entry = exports
                    .into_iter()
                    .flatten()
                    .find(|export| export.name == "solve")
                    .map(|export| export.index);
            }
            Payload::ElementSection(elements) => {
                for element in elements {
                    let element = element?;
                    let (
                        ElementKind::Active { offset_expr, .. },
                        ElementItems::Functions(functions),
                    ) = (element.kind, element.items)
                    else {
                        bail!("this kind of table is not supported in a C file");
                    };
                    self.table.extend(
                        (constant(&offset_expr)?..)
                            .zip(functions.into_iter().collect::<Result<Vec<_>, _>>()?),
                    );
                }
            }
            Payload::DataSection(segments) => {
                for segment in segments {
                    let segment = segment?;
                    let DataKind::Active { offset_expr, .. } = segment.kind else {
                        bail!("passive data is not supported in a C file")
                    };
                    self.data.push((constant(&offset_expr)?, segment.data));
                }
            }
            Payload::CodeSectionEntry(body) => {
                _ = self.bodies.insert(self.imports + self.bodies.len() as u32, body)
            }
            Payload::StartSection { .. } => bail!("a start function is not supported in a C file"),
            _ => {}
        }
        Ok(())
    }

    /// Whether a function does nothing that can be seen but trap, as those for panics do.
    pub fn only_traps(&self, mut function: u32) -> bool {
        use Operator::*;
        // A longer chain of calls than there are functions is endless.
        for _ in 0..self.functions.len() {
            let body = self.bodies.get(&function).and_then(|body| body.get_operators_reader().ok());
            let is_idle =
                |operator: &Operator| matches!(operator, I32Const { .. } | LocalGet { .. });
            match body.into_iter().flatten().flatten().find(|operator| !is_idle(operator)) {
                Some(Call { function_index }) => function = function_index,
                first => return matches!(first, Some(Unreachable)),
            }
        }
        false
    }

    pub fn signature(&self, function: u32) -> &FuncType {
        &self.types[self.functions[function as usize].1 as usize]
    }
}

fn constant(expression: &ConstExpr) -> Result<u64> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(u64::from(value as u32)),
        Operator::I64Const { value } => Ok(value as u64),
        other => bail!("the initialiser {other:?} is not supported in a C file"),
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

fn data_calls(mut address: u64, bytes: &[u8]) -> String {
    let runs = bytes.chunk_by(|a, b| *a == 0 && *b == 0).flat_map(|run| run.chunks(127));
    let mut calls = String::new();
    for chunk in runs.collect::<Vec<_>>().chunks(DATA_CHUNK) {
        let packed: Vec<u8> = chunk
            .iter()
            .flat_map(|run| if run[0] == 0 { vec![0, run.len() as u8] } else { run.to_vec() })
            .collect();
        calls += &format!("Data ( {address} , {} , {} ) ; ", string_literal(&packed), packed.len());
        address += chunk.iter().map(|run| run.len() as u64).sum::<u64>();
    }
    calls
}

fn string_literal(bytes: &[u8]) -> String {
    let escaped = |(at, &byte): (usize, &u8)| match byte {
        // Two question marks may start a trigraph.
        b'"' | b'\\' | b'?' => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).to_string(),
        _ if bytes.get(at + 1).is_some_and(u8::is_ascii_digit) => format!("\\{byte:03o}"),
        _ => format!("\\{byte:o}"),
    };
    format!("\"{}\"", bytes.iter().enumerate().map(escaped).collect::<String>())
}
