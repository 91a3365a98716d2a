//! Reads a WebAssembly module.

use crate::expression::Type;
use anyhow::{bail, ensure, Context, Result};
use std::collections::BTreeMap;
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, FuncType, FunctionBody, Operator, Parser,
    Payload, TypeRef,
};

#[derive(Default)]
pub struct Module<'a> {
    pub types: Vec<FuncType>,
    /// Each function's name in C and its type's index. The imported ones come first.
    pub functions: Vec<(String, u32)>,
    /// Each one's type and first value.
    pub globals: Vec<(Type, u64)>,
    /// The functions that can be called indirectly.
    pub table: BTreeMap<u64, u32>,
    pub bodies: BTreeMap<u32, FunctionBody<'a>>,
    imports: u32,
    pub pages: u64,
    pub data: Vec<(u64, &'a [u8])>,
    pub entry: Option<u32>,
}

impl<'a> Module<'a> {
    pub fn read(wasm: &'a [u8]) -> Result<Self> {
        let mut module = Self::default();
        Parser::new(0).parse_all(wasm).try_for_each(|payload| module.add(payload?))?;
        Ok(module)
    }

    fn add(&mut self, payload: Payload<'a>) -> Result<()> {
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
                let solve = exports.into_iter().flatten().find(|export| export.name == "solve");
                self.entry = solve.map(|export| export.index);
            }
            Payload::ElementSection(elements) => {
                for element in elements {
                    let element = element?;
                    // Without an offset it only declares functions.
                    let ElementKind::Active { offset_expr, .. } = element.kind else { continue };
                    let ElementItems::Functions(functions) = element.items else {
                        bail!("this kind of table is not supported in a C file");
                    };
                    for (entry, function) in (constant(&offset_expr)?..).zip(functions) {
                        self.table.insert(entry, function?);
                    }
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

pub fn result_type(signature: &FuncType) -> Result<Option<Type>> {
    ensure!(signature.results().len() <= 1, "several results are not supported in a C file");
    signature.results().first().map(|&result| Type::of(result)).transpose()
}

fn constant(expression: &ConstExpr) -> Result<u64> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(u64::from(value as u32)),
        Operator::I64Const { value } => Ok(value as u64),
        other => bail!("the initialiser {other:?} is not supported in a C file"),
    }
}
