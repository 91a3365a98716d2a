//! Why a solver stopped early.

use core::fmt;

/// The result of anything that reads input or writes answers.
pub type Result<T> = core::result::Result<T, Error>;

/// Why a solver stopped early.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The input is not a valid list of cases.
    #[cfg(feature = "std")]
    Invalid(alloc::boxed::Box<crate::Diagnostic>),
    /// The input is not a valid list of cases. Without `std` there is no message.
    #[cfg(not(feature = "std"))]
    Invalid,
    /// The source or the sink failed, and keeps the reason itself.
    Io,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            #[cfg(feature = "std")]
            Self::Invalid(diagnostic) => diagnostic.fmt(f),
            _ => f.write_str("invalid input, or a failure to read or write"),
        }
    }
}

impl core::error::Error for Error {}
