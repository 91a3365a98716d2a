//! What a rule keeps of a failure.

use core::ops::RangeInclusive;
use nom::error::{ContextError, ErrorKind, FromExternalError, ParseError};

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
    pub(crate) fn at(at: &'a [u8]) -> Self {
        Self { at, expected: None, detail: None }
    }

    /// For the number here, which is not in `range`.
    #[cold]
    pub(crate) fn outside<T: Copy + TryInto<i128>>(
        at: &'a [u8],
        number: i128,
        range: &RangeInclusive<T>,
    ) -> Self {
        let [least, most] =
            [*range.start(), *range.end()].map(|limit| limit.try_into().unwrap_or(i128::MAX));
        let detail = if number > most { Detail::Above(most) } else { Detail::Below(least) };
        Self { detail: Some(detail), ..Self::at(at) }
    }

    pub(crate) fn with_hint(self, cause: &'static str) -> Self {
        Self { detail: Some(Detail::Hint(cause)), ..self }
    }

    /// A streaming parser that asks for more text has failed at the end of what it had.
    pub(crate) fn of(error: nom::Err<Self>) -> Self {
        match error {
            nom::Err::Error(fault) | nom::Err::Failure(fault) => fault,
            nom::Err::Incomplete(_) => Self::at(&[]),
        }
    }
}

impl<'a> ParseError<&'a [u8]> for Fault<'a> {
    fn from_error_kind(at: &'a [u8], _: ErrorKind) -> Self {
        Self::at(at)
    }

    fn append(_: &'a [u8], _: ErrorKind, inner: Self) -> Self {
        inner
    }

    /// Of two alternatives, the one that got further is the one that was meant.
    fn or(self, other: Self) -> Self {
        if self.at.len() < other.at.len() {
            self
        } else {
            other
        }
    }
}

impl<'a> ContextError<&'a [u8]> for Fault<'a> {
    fn add_context(_: &'a [u8], what: &'static str, inner: Self) -> Self {
        Self { expected: inner.expected.or(Some(what)), ..inner }
    }
}

impl<'a, E> FromExternalError<&'a [u8], E> for Fault<'a> {
    fn from_external_error(at: &'a [u8], _: ErrorKind, _: E) -> Self {
        Self::at(at)
    }
}
