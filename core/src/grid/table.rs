//! Arrays that any `u16` can index, so that a hot loop needs no bounds check.

use alloc::{boxed::Box, vec};

/// 65,536 copies of `value`, made on the heap. Zeros cost nothing until they are touched.
pub fn table<T: Clone>(value: T) -> Box<[T; 1 << 16]> {
    vec![value; 1 << 16].try_into().unwrap_or_else(|_| unreachable!("the length is right"))
}
