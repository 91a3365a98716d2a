//! What every case keeps to, beyond its layout and its ranges. Each rule is a line of the file.

use crate::{case::Corner, layout::Field};

#[derive(Clone, PartialEq)]
pub enum Rule {
    Square,
    /// How often each of the symbols occurs.
    Count {
        symbols: Vec<i64>,
        least: usize,
        most: Option<usize>,
    },
    /// The symbols occur equally often.
    AsMany(Vec<i64>),
    /// Every cell on the edge holds one of these. The first is the wall, and the rest are doors.
    Border(Vec<i64>),
    /// The cell at a corner or a place holds one of these.
    Holds(Item, Vec<i64>),
    /// It holds none of these.
    Avoids(Item, Vec<i64>),
    Position(Position, Vec<Item>),
    /// Steps between cells that share a side and are not walls lead from any of the items to any
    /// other. With no items, that holds for all such cells.
    Connected {
        items: Vec<Item>,
        walls: Vec<i64>,
    },
    /// No such steps lead from any of the items to the edge.
    WalledIn {
        items: Vec<Item>,
        walls: Vec<i64>,
    },
    /// A number, by its index, is no larger than a side or another number.
    AtMost(usize, Field),
}

/// Some cells of a grid.
#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    /// All that hold it.
    Symbol(i64),
    Place(usize),
    Corner(Corner),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Position {
    OnEdge,
    OffCorners,
    /// No two are the same cell or share a side.
    Apart,
    /// No two are the same cell.
    Distinct,
    /// Each shares a side with another, unless it is the only one.
    Together,
}

impl Position {
    /// With their names in a file.
    pub const ALL: [(&'static str, Self); 5] = [
        ("on-edge", Self::OnEdge),
        ("off-corners", Self::OffCorners),
        ("apart", Self::Apart),
        ("distinct", Self::Distinct),
        ("together", Self::Together),
    ];
}

impl Rule {
    /// A count's lower and upper bound as two rules, and any other rule as it is.
    pub fn one_bound_each(&self) -> Vec<Self> {
        let Self::Count { symbols, least: least @ 1.., most: most @ Some(_) } = self else {
            return vec![self.clone()];
        };
        let count = |(least, most)| Self::Count { symbols: symbols.clone(), least, most };
        [(0, *most), (*least, None)].map(count).into()
    }

    /// Whether it keeps a symbol from being scattered at will.
    pub fn limits(&self, symbol: i64) -> bool {
        match self {
            Self::Count { symbols, most: Some(_), .. } | Self::AsMany(symbols) => {
                symbols.contains(&symbol)
            }
            Self::Position(_, items) => items.contains(&Item::Symbol(symbol)),
            _ => false,
        }
    }
}
