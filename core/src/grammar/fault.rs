//! What a rule returns, and what it keeps of a failure.

use nom::{
    error::{ContextError, ErrorKind, FromExternalError, ParseError},
    Parser,
};

/// What a rule of a grammar returns: the text that is left and a value, or a [`Fault`].
pub type Rule<'a, T> = nom::IResult<&'a [u8], T, Fault<'a>>;

/// Where a rule failed and what it expected there. [`Input`](crate::Input) words the message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault<'a> {
    pub(crate) at: &'a [u8],
    /// From the innermost `context`.
    pub(crate) expected: Option<&'static str>,
    pub(crate) detail: Option<Detail>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// A number is less than this.
    Below(i128),
    /// A number is more than this.
    Above(i128),
    Hint(&'static str),
}

impl<'a> Fault<'a> {
    #[inline]
    pub(crate) fn at(at: &'a [u8]) -> Self {
        Self { at, expected: None, detail: None }
    }

    /// A streaming parser that asks for more text has failed at the end of what it had.
    #[inline]
    pub(crate) fn of(error: nom::Err<Self>) -> Self {
        match error {
            nom::Err::Error(fault) | nom::Err::Failure(fault) => fault,
            nom::Err::Incomplete(_) => Self::at(&[]),
        }
    }
}

impl<'a> ParseError<&'a [u8]> for Fault<'a> {
    #[inline]
    fn from_error_kind(at: &'a [u8], _: ErrorKind) -> Self {
        Self::at(at)
    }

    #[inline]
    fn append(_: &'a [u8], _: ErrorKind, inner: Self) -> Self {
        inner
    }

    /// Of two alternatives, the one that got further is the one that was meant.
    #[inline]
    fn or(self, other: Self) -> Self {
        if self.at.len() < other.at.len() {
            self
        } else {
            other
        }
    }
}

impl<'a> ContextError<&'a [u8]> for Fault<'a> {
    #[inline]
    fn add_context(_: &'a [u8], what: &'static str, inner: Self) -> Self {
        Self { expected: inner.expected.or(Some(what)), ..inner }
    }
}

impl<'a, E> FromExternalError<&'a [u8], E> for Fault<'a> {
    fn from_external_error(at: &'a [u8], _: ErrorKind, _: E) -> Self {
        Self::at(at)
    }
}

/// Adds a likely cause to the message for a failure of `parser`.
pub fn hint<'a, T>(
    cause: &'static str,
    mut parser: impl Parser<&'a [u8], Output = T, Error = Fault<'a>>,
) -> impl FnMut(&'a [u8]) -> Rule<'a, T> {
    let hinted = move |fault| Fault { detail: Some(Detail::Hint(cause)), ..fault };
    move |text| parser.parse(text).map_err(|error| error.map(hinted))
}
