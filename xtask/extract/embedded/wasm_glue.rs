//! Makes a solver a WebAssembly module that exports `solve`, and imports `input` and `output`.
//!
//! The extractor adds a line that imports the chosen method as `run`.

#![no_std]

use core::{
    alloc::{GlobalAlloc, Layout},
    arch::wasm32::{memory_grow, unreachable},
};
use maze_core::{Result, Sink, Source};

#[link(wasm_import_module = "judge")]
extern "C" {
    fn input(buffer: *mut u8, room: usize) -> usize;
    fn output(text: *const u8, length: usize);
}

struct Judge;

impl Source for Judge {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        // SAFETY: the C side writes at most `room` bytes.
        Ok(unsafe { input(buffer.as_mut_ptr(), buffer.len()) })
    }
}

impl Sink for Judge {
    fn write(&mut self, text: &[u8]) -> Result<()> {
        // SAFETY: the C side reads exactly `length` bytes.
        unsafe { output(text.as_ptr(), text.len()) };
        Ok(())
    }
}

#[no_mangle]
extern "C" fn solve() -> u32 {
    run(&mut Judge, &mut Judge).is_err().into()
}

#[panic_handler]
fn exit_with_status_1(_: &core::panic::PanicInfo) -> ! {
    unreachable()
}

const PAGE: usize = 1 << 16;

/// Rounds each block up to a power of two, and keeps a list of the freed blocks of each size.
struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;
/// A freed block starts with the address of the next one.
static mut FREED: [usize; 33] = [0; 33];
/// The free memory is from here to `END`.
static mut NEXT: usize = 0;
static mut END: usize = 0;

fn size_class(size: usize) -> usize {
    ((size - 1) | 15).ilog2() as usize + 1
}

/// Takes a block from the free memory. New pages follow on from it, or the C side exits.
#[inline(never)]
unsafe fn carve(class: usize) -> *mut u8 {
    if END == 0 {
        NEXT = memory_grow(0, 0) * PAGE;
        END = NEXT;
    }
    let (size, block) = (1 << class, NEXT);
    if END - block < size {
        let pages = (size - (END - block)).div_ceil(PAGE);
        END = (memory_grow(0, pages) + pages) * PAGE;
    }
    NEXT += size;
    block as *mut u8
}

// SAFETY: there is one thread, and blocks are whole multiples of 16 bytes from a page boundary.
unsafe impl GlobalAlloc for Allocator {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let class = size_class(layout.size());
        match FREED[class] {
            _ if layout.align() > 16 => unreachable(),
            0 => carve(class),
            block => {
                FREED[class] = *(block as *const usize);
                block as *mut u8
            }
        }
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let class = size_class(layout.size());
        (*block.cast::<usize>(), FREED[class]) = (FREED[class], block as usize);
    }

    /// The last block grows in place, which halves the memory that reading the input takes.
    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if block as usize + (1 << size_class(layout.size())) == NEXT {
            NEXT = block as usize;
            return carve(size_class(size));
        }
        let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
        moved.copy_from_nonoverlapping(block, size.min(layout.size()));
        self.dealloc(block, layout);
        moved
    }
}
