//! C expressions, with no more brackets and casts than they need.

use anyhow::{bail, Result};
use wasmparser::ValType;

/// Every value is unsigned, because only unsigned arithmetic may wrap in C.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Type {
    I32,
    I64,
}

impl Type {
    pub fn of(value_type: ValType) -> Result<Self> {
        match value_type {
            ValType::I32 => Ok(Self::I32),
            ValType::I64 => Ok(Self::I64),
            other => bail!("the type {other} is not supported in a C file"),
        }
    }

    pub fn bits(self) -> u64 {
        match self {
            Self::I32 => 32,
            Self::I64 => 64,
        }
    }

    pub fn unsigned(self) -> String {
        format!("Unsigned{}", self.bits())
    }

    pub fn signed(self) -> String {
        format!("Signed{}", self.bits())
    }
}

/// What an expression reads, and a statement may change.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Storage {
    Local(u32),
    /// Holds the value at this height of the stack.
    Slot(usize, Type),
    /// Memory and globals.
    State,
}

impl Storage {
    /// A stand-in for a variable's name, until its function has been written.
    pub fn token(self) -> String {
        match self {
            Self::Local(index) => format!("@local{index}"),
            Self::Slot(height, kind) => format!("@slot{height}_{}", kind.bits()),
            Self::State => String::new(),
        }
    }
}

/// C's operators, loosest first.
const PRECEDENCE: [&str; 9] = ["?", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %"];
const UNARY: usize = PRECEDENCE.len();
const PRIMARY: usize = UNARY + 1;

#[derive(Clone)]
pub struct Expression {
    /// Tokens with spaces between them.
    pub text: String,
    pub kind: Type,
    /// Whether C gives it exactly that type. If not it has a narrower one, and the right value.
    pub is_exact: bool,
    pub constant: Option<u64>,
    pub reads: Vec<Storage>,
    pub depth: usize,
    precedence: usize,
}

impl Expression {
    pub fn primary(text: String, kind: Type, reads: Vec<Storage>) -> Self {
        Self { text, kind, is_exact: true, constant: None, reads, depth: 0, precedence: PRIMARY }
    }

    pub fn constant(value: u64, kind: Type) -> Self {
        let mask = u64::MAX >> (64 - kind.bits());
        let (value, negated) = (value & mask, value.wrapping_neg() & mask);
        let suffix = if kind == Type::I32 { "U" } else { "ULL" };
        let (text, is_exact, precedence) = match value {
            ..0x8000_0000 => (value.to_string(), false, PRIMARY),
            _ if negated < value => (format!("- {negated}{suffix}"), true, UNARY),
            _ => (format!("{value}{suffix}"), true, PRIMARY),
        };
        Self {
            is_exact,
            precedence,
            constant: Some(value),
            ..Self::primary(text, kind, Vec::new())
        }
    }

    fn from_parts(text: String, kind: Type, precedence: usize, parts: &[&Self]) -> Self {
        let reads = parts.iter().flat_map(|part| part.reads.iter().copied()).collect();
        let depth = 1 + parts.iter().map(|part| part.depth).max().unwrap_or(0);
        Self { text, kind, is_exact: true, constant: None, reads, depth, precedence }
    }

    /// The text, in brackets if it binds more loosely than `precedence`.
    fn within(&self, precedence: usize) -> String {
        if self.precedence < precedence {
            format!("( {} )", self.text)
        } else {
            self.text.clone()
        }
    }

    pub fn prefixed(&self, operator: &str, kind: Type) -> Self {
        Self::from_parts(format!("{operator} {}", self.within(UNARY)), kind, UNARY, &[self])
    }

    /// The text for an `if`, where only being zero matters.
    pub fn condition(&self) -> &str {
        self.text.strip_prefix("! ! ").filter(|_| self.precedence == UNARY).unwrap_or(&self.text)
    }

    /// The shortest statement that gives a variable this value.
    pub fn assigned_to(&self, variable: &str) -> String {
        match self.text.strip_prefix(variable) {
            Some(" + 1") => format!("{variable} ++"),
            Some(" - 1") => format!("{variable} --"),
            _ => format!("{variable} = {}", self.text),
        }
    }

    pub fn cast(&self, kind: Type) -> Self {
        self.prefixed(&format!("( {} )", kind.unsigned()), kind)
    }

    pub fn exact(self) -> Self {
        if self.is_exact {
            self
        } else {
            self.cast(self.kind)
        }
    }

    pub fn inexact(self) -> Self {
        Self { is_exact: false, ..self }
    }

    /// The same value as one of this type, which C will convert it to when it is used.
    pub fn promoted_to(self, kind: Type) -> Self {
        Self { kind, ..self.inexact() }
    }

    /// As a signed number. Only a comparison or a cast may use the result.
    pub fn signed(&self) -> Self {
        match self.constant {
            Some(..0x8000_0000) => self.clone(),
            _ => self.prefixed(&format!("( {} )", self.kind.signed()), self.kind),
        }
    }

    pub fn binary(&self, operator: &str, other: &Self) -> Self {
        let has_it = |level: &&str| level.split(' ').any(|known| known == operator);
        let level = PRECEDENCE.iter().position(has_it).expect("it is one of C's operators");
        let text = format!("{} {operator} {}", self.within(level), other.within(level + 1));
        Self::from_parts(text, self.kind, level, &[self, other])
    }

    pub fn choice(&self, then: &Self, otherwise: &Self) -> Self {
        let text = format!("{} ? {} : {}", self.within(1), then.text, otherwise.text);
        Self {
            is_exact: then.is_exact || otherwise.is_exact,
            ..Self::from_parts(text, then.kind, 0, &[self, then, otherwise])
        }
    }

    pub fn call(name: &str, arguments: &[Self], kind: Type) -> Self {
        let list: Vec<_> = arguments.iter().map(|argument| argument.text.as_str()).collect();
        Self::from_parts(
            format!("{name} ( {} )", list.join(" , ")),
            kind,
            PRIMARY,
            &Vec::from_iter(arguments),
        )
    }

    /// The byte at this address.
    pub fn byte(&self, kind: Type) -> Self {
        Self::from_parts(format!("Memory [ {} ]", self.text), kind, PRIMARY, &[self]).inexact()
    }
}
