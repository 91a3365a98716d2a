//! Finds, for the top of every cell, the cap that its corridor came down from.
//!
//! ```text
//!  a .      . a      . .     the labels at the top of a row
//!  \ \      / /      / \
//!  . a      a .      n n     and at its bottom, where n is new
//! ```

use super::{layout::Layout, strip::Strip};
use alloc::boxed::Box;
use core::{array::from_fn, cell::Cell};
use maze_core::table;

/// Names a cap. It is half the place of the cap's `\`, since two caps are never side by side.
pub type Label = u16;

/// As many labels as fit in a vector register, and as many cells as fit in a byte.
type Eight = [Label; 8];

pub struct Labels {
    /// By place.
    tops: Box<[Label; 1 << 16]>,
    /// For each byte, all ones in the lanes of its set bits.
    masks: [Eight; 256],
}

impl Labels {
    pub fn new() -> Self {
        let mask = |byte: usize| from_fn(|lane| (byte >> lane & 1) as Label * Label::MAX);
        Self { tops: table(0), masks: from_fn(mask) }
    }

    pub fn top_row(&mut self, layout: Layout) -> &mut [Label] {
        &mut self.tops[layout.first_place()..][..layout.width]
    }

    /// After a full strip: what left its bottom enters the top of the next.
    pub fn bottom_row_to_top(&mut self, layout: Layout) -> &mut [Label] {
        let bottom = layout.first_place() + layout.full_strip() * layout.stride;
        self.tops.copy_within(bottom..bottom + layout.width, layout.first_place());
        self.top_row(layout)
    }

    /// The labels that meet in the cup whose right cell is at `place`.
    #[inline]
    pub fn in_cup(&self, place: u16) -> [Label; 2] {
        [place.wrapping_sub(1), place].map(|place| self.tops[usize::from(place)])
    }

    /// Works out all the other rows from the top one.
    #[inline(never)]
    pub fn slide(&mut self, strip: &Strip, layout: Layout) {
        let tops = Cell::from_mut(&mut self.tops[layout.first_place() - 1..]).as_slice_of_cells();
        let from = |first: usize| tops[first..].chunks_exact(8);
        let load = |labels: &[Cell<Label>]| from_fn(|lane| labels[lane].get());
        let around = from(0).zip(from(2)).zip(from(layout.stride + 1));
        let mut places: Eight = from_fn(|lane| (layout.first_place() + lane) as u16);
        for ((&slashes, &caps), ((left, right), below)) in
            strip.slashes().iter().zip(strip.caps()).zip(around)
        {
            let [slashes, caps] = [slashes, caps].map(|byte| self.masks[usize::from(byte)]);
            // All ones is -1, so this steps from a cap's `/` to its `\`.
            let new = from_fn(|lane| places[lane].wrapping_sub(slashes[lane]) / 2);
            let labels = blend(caps, new, blend(slashes, load(right), load(left)));
            below.iter().zip(labels).for_each(|(top, label)| top.set(label));
            places = places.map(|place| place.wrapping_add(8));
        }
    }
}

/// Takes `set` in the lanes of `mask`, and `clear` in the others.
#[inline]
fn blend(mask: Eight, set: Eight, clear: Eight) -> Eight {
    from_fn(|lane| set[lane] & mask[lane] | clear[lane] & !mask[lane])
}
