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
static mut NEXT: usize = 0;
static mut ROOM: usize = 0;

fn size_class(layout: Layout) -> usize {
    ((layout.size() - 1) | 15).ilog2() as usize + 1
}

// SAFETY: there is one thread, and blocks are whole multiples of 16 bytes from page boundaries.
unsafe impl GlobalAlloc for Allocator {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let class = size_class(layout);
        let (size, mut block) = (1 << class, FREED[class]);
        if layout.align() > 16 {
            unreachable()
        } else if block != 0 {
            FREED[class] = *(block as *const usize);
        } else {
            if ROOM < size {
                // The C side exits when memory runs out.
                ROOM = size.max(PAGE);
                NEXT = memory_grow(0, ROOM / PAGE) * PAGE;
            }
            (block, NEXT, ROOM) = (NEXT, NEXT + size, ROOM - size);
        }
        block as *mut u8
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let class = size_class(layout);
        (*block.cast::<usize>(), FREED[class]) = (FREED[class], block as usize);
    }
}
