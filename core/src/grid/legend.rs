//! What the symbols of a grid mean.

/// The symbols that a grid may hold. All are ASCII, and a letter that is given in upper case is
/// read in either.
pub struct Legend {
    pub(super) symbols: &'static str,
    marks: &'static [(u8, usize)],
    alias: Option<u8>,
    /// The symbols that nearly all cells are. See [`Legend::with_common`].
    pub(super) common: Option<[u8; 3]>,
}

impl Legend {
    /// Just these symbols, in the order in which a message lists them.
    pub const fn of(symbols: &'static str) -> Self {
        Self { symbols, marks: &[], alias: None, common: None }.with_common()
    }

    /// Names the symbols whose places matter, each with the most times that it may appear.
    pub const fn with_marks(self, marks: &'static [(u8, usize)]) -> Self {
        Self { marks, ..self }.with_common()
    }

    /// Adds another way to write `.`.
    pub const fn with_alias(self, alias: u8) -> Self {
        Self { alias: Some(alias), ..self }.with_common()
    }

    /// Picks three symbols that stand for themselves and are not marks, with repeats if there are
    /// fewer. As constants they cost a reader nothing to load, and a repeat is compiled away.
    const fn with_common(mut self) -> Self {
        self.common = None;
        let mut at = self.symbols.len();
        while at > 0 {
            at -= 1;
            let symbol = self.symbols.as_bytes()[at];
            let is_alias = matches!(self.alias, Some(alias) if alias == symbol);
            if !is_alias && self.most(symbol).is_none() {
                self.common = match self.common {
                    Some([second, third, _]) => Some([symbol, second, third]),
                    None => Some([symbol; 3]),
                };
            }
        }
        self
    }

    /// The symbol that `byte` stands for.
    #[inline]
    pub(super) fn symbol(&self, byte: u8) -> Option<u8> {
        let known = |symbol: u8| self.symbols.bytes().any(|listed| listed == symbol);
        let byte = if Some(byte) == self.alias { b'.' } else { byte };
        [byte, byte.to_ascii_uppercase()]
            .into_iter()
            .find(|&symbol| self.most(symbol).is_some() || known(symbol))
    }

    /// How many times `symbol` may appear, if it is a mark.
    #[inline]
    pub(super) const fn most(&self, symbol: u8) -> Option<usize> {
        let mut marks = self.marks;
        while let [(mark, most), others @ ..] = marks {
            if *mark == symbol {
                return Some(*most);
            }
            marks = others;
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case(Legend::of("#.OX"), Some(*b"#.O"))]
    #[case(Legend::of("S#.").with_marks(&[(b'S', 1)]), Some(*b"#.."))]
    #[case(Legend::of("*.").with_alias(b'*'), Some(*b"..."))]
    #[case(Legend::of("S").with_marks(&[(b'S', 1)]), None)]
    fn a_mark_or_an_alias_is_never_common(#[case] legend: Legend, #[case] common: Option<[u8; 3]>) {
        assert_eq!(legend.common, common);
    }
}
