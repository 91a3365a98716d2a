//! Collects what a program writes, in bounded memory. It goes through pipes and never to a disk,
//! which could be full.

use std::{
    io::{self, Read},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

/// A compiler's first errors are the ones that matter.
const START_OF_ERRORS: usize = 1 << 20;
/// A program's last words are, and Java's deepest trace fits in this.
const END_OF_ERRORS: usize = 256 << 10;

/// Gives the output, once it has ended or is longer than `limit`.
pub fn output(pipe: impl Read + Send + 'static, limit: u64) -> Receiver<io::Result<Vec<u8>>> {
    collect(pipe.take(limit + 1), |_| {})
}

/// Gives standard error once it has ended, without its middle if it is long.
pub fn errors(pipe: impl Read + Send + 'static) -> Receiver<io::Result<Vec<u8>>> {
    collect(pipe, |bytes| {
        if bytes.len() > START_OF_ERRORS + 2 * END_OF_ERRORS {
            bytes.drain(START_OF_ERRORS..bytes.len() - END_OF_ERRORS);
        }
    })
}

fn collect(
    mut pipe: impl Read + Send + 'static,
    shorten: fn(&mut Vec<u8>),
) -> Receiver<io::Result<Vec<u8>>> {
    /// Waking us for each small write would cost the program more time than a judge's file does.
    const NAP: Duration = Duration::from_millis(1);
    const SMALL_WRITE: usize = 16 << 10;
    const READS_BEFORE_NAPPING: usize = 16;
    let (sender, receiver) = mpsc::channel();
    let mut read_all = move || {
        let (mut bytes, mut piece, mut reads) = (Vec::new(), vec![0; 1 << 20], 0);
        while let length @ 1.. = pipe.read(&mut piece)? {
            bytes.extend_from_slice(&piece[..length]);
            shorten(&mut bytes);
            reads += 1;
            if length < SMALL_WRITE && reads > READS_BEFORE_NAPPING {
                thread::sleep(NAP);
            }
        }
        Ok(bytes)
    };
    thread::spawn(move || sender.send(read_all()));
    receiver
}
