//! Bytes to text: UTF-16 with its mark becomes UTF-8, and anything else is left as it is.

use crate::{grammar::CTRL_Z, Diagnostic, Error, Result, Source};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::{
    cell::RefCell,
    io::{self, BufReader, Read},
    rc::Rc,
    vec::Vec,
};

fn decoding<R: Read>(bytes: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// A saved file as a solver sees it: UTF-16 is decoded, a byte-order mark and a last Ctrl-Z are
/// dropped, and every line end is a line feed. All other bytes stay.
pub fn clean_text(saved: &[u8]) -> Vec<u8> {
    let (mut text, mut before) = (Vec::new(), 0);
    decoding(saved).read_to_end(&mut text).expect("reading a slice cannot fail");
    text.retain(|&byte| (std::mem::replace(&mut before, byte), byte) != (b'\r', b'\n'));
    text.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
    if let [kept @ .., CTRL_Z] = text.trim_ascii_end() {
        text.truncate(kept.len());
    }
    text
}

/// The decoder keeps what it reads from, but warnings must still get to the source.
#[derive(Clone)]
struct Shared<'a>(Rc<RefCell<&'a mut dyn Source>>);

impl Read for Shared<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.borrow_mut().read(buffer).map_err(io::Error::other)
    }
}

pub(super) struct Reader<'a> {
    source: Shared<'a>,
    text: DecodeReaderBytes<BufReader<Shared<'a>>, Vec<u8>>,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a mut dyn Source) -> Self {
        let source = Shared(Rc::new(RefCell::new(source)));
        // The decoder's first read is of three bytes. A source may count on room for a line.
        let bytes = BufReader::with_capacity(1 << 11, source.clone());
        Self { source, text: decoding(bytes) }
    }
}

impl Source for Reader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        self.text.read(buffer).map_err(|error| error.downcast().unwrap_or(Error::Io))
    }

    fn is_interactive(&self) -> bool {
        self.source.0.borrow().is_interactive()
    }

    fn warn(&mut self, warning: &Diagnostic) {
        self.source.0.borrow_mut().warn(warning);
    }
}
