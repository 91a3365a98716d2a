//! Standard output, such that a write that went nowhere is an error.

use std::io::{self, Write};

/// `io::stdout` takes a write to a descriptor that is not open for writing as a success. A file
/// does not.
#[cfg(unix)]
pub(super) fn open() -> io::Result<impl Write> {
    use std::{
        fs::File,
        os::fd::AsFd,
        sync::atomic::{AtomicBool, Ordering::Relaxed},
    };

    static WAS_CLOSED: AtomicBool = AtomicBool::new(false);
    // By the time of `main`, Rust has put /dev/null in the place of a closed standard output.
    ctor::declarative::ctor! {
        #[ctor]
        fn look_before_main() {
            WAS_CLOSED.store(io::stdout().as_fd().try_clone_to_owned().is_err(), Relaxed);
        }
    }
    if WAS_CLOSED.load(Relaxed) {
        return Err(io::Error::other("it is closed"));
    }
    io::stdout().as_fd().try_clone_to_owned().map(File::from)
}

#[cfg(not(unix))]
pub(super) fn open() -> io::Result<impl Write> {
    Ok(io::stdout())
}
