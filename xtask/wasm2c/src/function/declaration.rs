//! A function's header and its variables.

use super::writer::Writer;
use crate::{
    expression::{Storage, Type},
    module::{result_type, Module},
    names::local_name,
};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};

pub struct Function {
    pub text: String,
    pub callees: BTreeSet<u32>,
}

/// The result, name and parameters of a function.
pub fn header(module: &Module, index: u32, parameter: impl Fn(u32) -> String) -> Result<String> {
    let signature = module.signature(index);
    let declared =
        |(&kind, local)| Ok(format!("{} {}", Type::of(kind)?.unsigned(), parameter(local)));
    let parameters =
        signature.params().iter().zip(0..).map(declared).collect::<Result<Vec<_>>>()?.join(" , ");
    let result = result_type(signature)?.map_or("void".into(), Type::unsigned);
    Ok(format!(
        "{result} {} ( {} )",
        module.functions[index as usize].0,
        if parameters.is_empty() { "void" } else { &parameters }
    ))
}

impl Writer<'_> {
    /// Names the variables, the busiest most briefly, and declares them.
    pub fn finish(self, index: u32, parameters: u32) -> Result<Function> {
        let tokens: Vec<_> = self.code.split_whitespace().collect();
        let mut places: Vec<_> = self.variables.iter().copied().collect();
        places.sort_by_cached_key(|place| {
            let token = place.token();
            usize::MAX - tokens.iter().filter(|&&other| other == token).count()
        });
        let names: BTreeMap<_, _> = places
            .iter()
            .enumerate()
            .map(|(rank, place)| (place.token(), local_name(rank)))
            .collect();
        let mut text =
            header(self.module, index, |local| names[&Storage::Local(local).token()].clone())?
                + " { ";
        for kind in [Type::I32, Type::I64] {
            let declaration = |place: &Storage| {
                let (its_kind, needs_zero) = match *place {
                    Storage::Local(local) if local >= parameters => {
                        (self.locals[local as usize], self.needs_zero.contains(&local))
                    }
                    Storage::Slot(_, kind) => (kind, false),
                    _ => return None,
                };
                let value = if needs_zero { " = 0" } else { "" };
                (its_kind == kind).then(|| format!("{}{value}", names[&place.token()]))
            };
            let list: Vec<_> = places.iter().filter_map(declaration).collect();
            if !list.is_empty() {
                text += &format!("{} {} ; ", kind.unsigned(), list.join(" , "));
            }
        }
        text.extend(
            tokens.iter().flat_map(|&token| [names.get(token).map_or(token, String::as_str), " "]),
        );
        // A label needs a statement, and Visual C++ wants a `return` even where none is reached.
        if self.has_result && !tokens.contains(&"return") {
            text += "return 0 ; ";
        } else if tokens.last() == Some(&":") {
            text += "; ";
        }
        Ok(Function { text: text + "} ", callees: self.callees })
    }
}
