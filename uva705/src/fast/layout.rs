//! Numbers the cells of a strip. A cell's *place* is `row * stride + column`.

/// A strip's rows are numbered from here. A cap is labelled with half its place, so this leaves a
/// label for each corridor that comes in from above.
pub const FIRST_ROW: usize = 2;
/// Every place fits in a `u16`, and so can index a table with no bounds check.
const PLACES: usize = 1 << 16;

#[derive(Clone, Copy)]
pub struct Layout {
    pub width: usize,
    /// Whole bytes of bits, with at least one spare column that parts a row from the next.
    pub stride: usize,
    /// 2^32 / `stride`, rounded up.
    reciprocal: u32,
}

impl Layout {
    pub fn new(width: usize) -> Self {
        let stride = (width + 1).next_multiple_of(8);
        Self { width, stride, reciprocal: u32::MAX / stride as u32 + 1 }
    }

    /// The rows in each strip but the last. One more holds the labels that leave its bottom.
    pub fn full_strip(self) -> usize {
        PLACES / self.stride - FIRST_ROW - 1
    }

    pub fn first_place(self) -> usize {
        FIRST_ROW * self.stride
    }

    /// Divides by multiplying, which is exact for numbers as small as these.
    #[inline]
    pub fn row_of(self, place: u16) -> u32 {
        ((u64::from(place) * u64::from(self.reciprocal)) >> 32) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    fn every_row_starts_and_ends_where_division_says() {
        for layout in (1..=10_000).step_by(8).chain([10_000]).map(Layout::new) {
            assert!(layout.full_strip() > 0);
            for first in (layout.stride..PLACES).step_by(layout.stride) {
                let row = (first / layout.stride) as u32;
                assert_eq!([first - 1, first].map(|at| layout.row_of(at as u16)), [row - 1, row]);
            }
        }
    }
}
