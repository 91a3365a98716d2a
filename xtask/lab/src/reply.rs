//! What a program did with an input.

/// The end of one run of the program whose mistake is sought.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// It ended well, with this output.
    Printed(Vec<u8>),
    /// It ended with a signal or an error status.
    Crashed,
    /// It was stopped, or there was no time left to run it.
    Unfinished,
}
