//! TOML values that know their line, so that each error can say where it is and what was expected.

use super::Fault;
use crate::words::listed;
use std::ops::{Range, RangeInclusive};
use toml_edit::{Item, TableLike, Value};

/// No list needs more, and the time to build a grid grows with their lengths.
const MOST_ITEMS: usize = 300;

/// The line, from 1, on which a span of `text` starts.
pub fn line_at(text: &str, span: Option<Range<usize>>) -> usize {
    1 + text.bytes().take(span.map_or(0, |span| span.start)).filter(|&byte| byte == b'\n').count()
}

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    text: &'a str,
    pub key: &'a str,
    /// Where it starts in the text.
    start: usize,
    value: Option<&'a Value>,
    table: Option<&'a dyn TableLike>,
}

impl<'a> Entry<'a> {
    pub fn root(text: &'a str, item: &'a Item) -> Self {
        Self { text, key: "the file", start: 0, value: None, table: item.as_table_like() }
    }

    pub fn fault(self, message: String) -> Fault {
        (line_at(self.text, Some(self.start..self.start)), message)
    }

    pub fn expected(self, what: &str) -> Fault {
        let span = self.value.and_then(Value::span);
        let found = span.and_then(|span| self.text.get(span)).filter(|found| found.len() <= 40);
        let found = found.map(|found| format!(", but found {found}")).unwrap_or_default();
        self.fault(format!("for `{}`, expected {what}{found}", self.key))
    }

    pub fn is_table(self) -> bool {
        self.table.is_some()
    }

    /// What a table holds, in the file's order.
    pub fn entries(self) -> Result<Vec<Self>, Fault> {
        let table = self.table.filter(|table| table.len() <= MOST_ITEMS);
        let table = table.ok_or_else(|| self.expected("a few `key = value` in { braces }"))?;
        let entry = |(key, item): (&'a str, &'a Item)| {
            let start =
                table.key(key).and_then(|key| key.span()).map_or(self.start, |span| span.start);
            Self { key, start, value: item.as_value(), table: item.as_table_like(), ..self }
        };
        Ok(table.iter().map(entry).collect())
    }

    /// Refuses a table with any other key, since a slip of the pen must not drop a rule.
    pub fn allow_only(self, keys: &[&str]) -> Result<(), Fault> {
        match self.entries()?.into_iter().find(|entry| !keys.contains(&entry.key)) {
            Some(entry) => {
                Err(entry.fault(format!("unknown key `{}`; expected {}", entry.key, any_key(keys))))
            }
            None => Ok(()),
        }
    }

    pub fn get(self, key: &str) -> Option<Self> {
        self.entries().ok()?.into_iter().find(|entry| entry.key == key)
    }

    pub fn require(self, key: &str) -> Result<Self, Fault> {
        self.entries()?;
        self.get(key)
            .ok_or_else(|| self.fault(format!("expected the key `{key}`, which is missing")))
    }

    /// The items of a list. Any other value is a list of one.
    pub fn list(self) -> Result<Vec<Self>, Fault> {
        let Some(array) = self.value.and_then(Value::as_array) else { return Ok(vec![self]) };
        if array.len() > MOST_ITEMS {
            return Err(self.expected(&format!("at most {MOST_ITEMS} items")));
        }
        let entry = |value: &'a Value| Self {
            start: value.span().map_or(self.start, |span| span.start),
            value: Some(value),
            table: value.as_inline_table().map(|table| table as &dyn TableLike),
            ..self
        };
        Ok(array.iter().map(entry).collect())
    }

    /// Reads each item of a list that has at least one, and none twice.
    pub fn each<T: PartialEq>(
        self,
        read: impl Fn(Self) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        let mut all = Vec::new();
        for entry in self.list()? {
            let item = read(entry)?;
            if all.contains(&item) {
                return Err(entry.expected("each item only once"));
            }
            all.push(item);
        }
        if all.is_empty() {
            return Err(self.expected("at least one item"));
        }
        Ok(all)
    }

    pub fn as_text(self) -> Option<&'a str> {
        self.value?.as_str()
    }

    pub fn as_integer(self) -> Option<i64> {
        self.value?.as_integer()
    }

    pub fn as_bool(self) -> Option<bool> {
        self.value?.as_bool()
    }

    pub fn integer(self) -> Result<i64, Fault> {
        self.as_integer().ok_or_else(|| self.expected("a whole number"))
    }

    pub fn count(self, allowed: RangeInclusive<usize>) -> Result<usize, Fault> {
        let count = self.as_integer().and_then(|number| usize::try_from(number).ok());
        count.filter(|count| allowed.contains(count)).ok_or_else(|| {
            self.expected(&format!("a whole number from {} to {}", allowed.start(), allowed.end()))
        })
    }

    /// `[least, greatest]`, or one value for both.
    pub fn range<T: PartialOrd>(
        self,
        read: impl Fn(Self) -> Result<T, Fault>,
    ) -> Result<RangeInclusive<T>, Fault> {
        let range = match self.list()?[..] {
            [only] => Some(read(only)?..=read(only)?),
            [least, greatest] => Some(read(least)?..=read(greatest)?),
            _ => None,
        };
        range.filter(|range| !range.is_empty()).ok_or_else(|| self.expected("[least, greatest]"))
    }

    /// Looks a text up in a table of names.
    pub fn choice<T: Clone>(self, all: &[(&str, T)]) -> Result<T, Fault> {
        let found = all.iter().find(|(name, _)| Some(*name) == self.as_text());
        found.map(|(_, value)| value.clone()).ok_or_else(|| {
            self.expected(&listed(
                all.iter().map(|(name, _)| format!("\"{name}\"")).collect(),
                "or",
            ))
        })
    }
}

pub fn any_key(keys: &[&str]) -> String {
    listed(keys.iter().map(|key| format!("`{key}`")).collect(), "or")
}
