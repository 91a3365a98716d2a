//! What the symbols of a grid mean.

/// The symbols that a grid may hold. All are ASCII, and a letter that is given in upper case is
/// read in either.
///
/// For the [view as bits](crate::Grid) it also has `LAYERS` symbols, such as a wall. A layer's
/// bit is 1 where the cell is *clear* of its symbol, so the zeros outside stand for more wall.
pub struct Legend<const LAYERS: usize = 0> {
    pub(super) symbols: &'static str,
    plain: u8,
    pub(super) layers: [u8; LAYERS],
    marks: &'static [(u8, usize)],
    alias: Option<u8>,
}

impl Legend {
    /// Just these symbols, with no layers. The plain cell is `.`.
    pub const fn of(symbols: &'static str) -> Self {
        Self::new(symbols, b'.', [])
    }
}

impl<const LAYERS: usize> Legend<LAYERS> {
    /// `symbols` lists the cells for messages, and `plain` is the one that is clear in every layer.
    pub const fn new(symbols: &'static str, plain: u8, layers: [u8; LAYERS]) -> Self {
        Self { symbols, plain, layers, marks: &[], alias: None }
    }

    /// Adds plain cells whose places matter, each with the most times that it may appear.
    pub const fn with_marks(self, marks: &'static [(u8, usize)]) -> Self {
        Self { marks, ..self }
    }

    /// Adds another way to write the plain cell.
    pub const fn with_alias(self, alias: u8) -> Self {
        Self { alias: Some(alias), ..self }
    }

    /// The symbol that `byte` stands for.
    #[inline]
    pub(super) fn symbol(&self, byte: u8) -> Option<u8> {
        let known = |symbol: u8| match LAYERS {
            0 => self.symbols.bytes().any(|listed| listed == symbol),
            _ => symbol == self.plain || self.layers.contains(&symbol),
        };
        let byte = if Some(byte) == self.alias { self.plain } else { byte };
        [byte, byte.to_ascii_uppercase()]
            .into_iter()
            .find(|&symbol| self.most(symbol).is_some() || known(symbol))
    }

    /// How many times `symbol` may appear, if it is a mark.
    #[inline]
    pub(super) fn most(&self, symbol: u8) -> Option<usize> {
        self.marks.iter().find(|mark| mark.0 == symbol).map(|mark| mark.1)
    }
}
