//! What the symbols of a grid mean.

/// The symbols that a grid may hold. All are ASCII, and a letter that is given in upper case is
/// read in either.
pub struct Legend {
    pub(super) symbols: &'static str,
    marks: &'static [(u8, usize)],
    alias: Option<u8>,
}

impl Legend {
    /// Just these symbols, in the order in which a message lists them.
    pub const fn of(symbols: &'static str) -> Self {
        Self { symbols, marks: &[], alias: None }
    }

    /// Names the symbols whose places matter, each with the most times that it may appear.
    pub const fn with_marks(self, marks: &'static [(u8, usize)]) -> Self {
        Self { marks, ..self }
    }

    /// Adds another way to write `.`.
    pub const fn with_alias(self, alias: u8) -> Self {
        Self { alias: Some(alias), ..self }
    }

    /// The symbols that stand for themselves and are not marks, as nearly all cells are.
    pub(super) fn plain(&self) -> impl Iterator<Item = u8> + '_ {
        self.symbols.bytes().filter(|&byte| Some(byte) != self.alias && self.most(byte).is_none())
    }

    /// Three plain symbols, with repeats if there are fewer. Inlined, they are constants.
    #[inline(always)]
    pub(super) fn common(&self) -> Option<[u8; 3]> {
        let mut plain = self.plain();
        let first = plain.next()?;
        Some([first, plain.next().unwrap_or(first), plain.next().unwrap_or(first)])
    }

    /// The symbol that `byte` stands for.
    #[inline]
    pub(super) fn symbol(&self, byte: u8) -> Option<u8> {
        let byte = if Some(byte) == self.alias { b'.' } else { byte };
        let is_known = |&it: &u8| self.most(it).is_some() || self.symbols.as_bytes().contains(&it);
        [byte, byte.to_ascii_uppercase()].into_iter().find(is_known)
    }

    /// How many times `symbol` may appear, if it is a mark.
    pub(super) fn most(&self, symbol: u8) -> Option<usize> {
        self.marks.iter().find(|mark| mark.0 == symbol).map(|mark| mark.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case(Legend::of("#.OX"), Some(*b"#.O"))]
    #[case(Legend::of("S#.").with_marks(&[(b'S', 1)]), Some(*b"#.#"))]
    #[case(Legend::of("*.").with_alias(b'*'), Some(*b"..."))]
    #[case(Legend::of("S").with_marks(&[(b'S', 1)]), None)]
    fn a_mark_or_an_alias_is_never_common(#[case] legend: Legend, #[case] common: Option<[u8; 3]>) {
        assert_eq!(legend.common(), common);
    }
}
