//! What a textbook submission has in the place of `fault` and `quick`: a failure that keeps
//! nothing, and no shortcuts.

#![allow(missing_docs)]

pub use super::space::{end_of_line, end_of_token, spaces};
use core::{marker::PhantomData, ops::RangeInclusive};
use nom::{
    error::{ContextError, ErrorKind, FromExternalError, ParseError},
    Parser,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault<'a>(PhantomData<&'a ()>);

impl Fault<'_> {
    pub(crate) fn at(_: &[u8]) -> Self {
        Self(PhantomData)
    }

    pub(super) fn outside(at: &[u8], _: usize, _: usize) -> Self {
        Self::at(at)
    }

    pub(super) fn moved_to(self, _: &[u8]) -> Self {
        self
    }
}

impl ParseError<&[u8]> for Fault<'_> {
    fn from_error_kind(at: &[u8], _: ErrorKind) -> Self {
        Self::at(at)
    }

    fn append(_: &[u8], _: ErrorKind, inner: Self) -> Self {
        inner
    }
}

impl ContextError<&[u8]> for Fault<'_> {}

impl<E> FromExternalError<&[u8], E> for Fault<'_> {
    fn from_external_error(at: &[u8], _: ErrorKind, _: E) -> Self {
        Self::at(at)
    }
}

pub fn hint<'a, T>(
    _: &str,
    mut parser: impl Parser<&'a [u8], Output = T, Error = Fault<'a>>,
) -> impl FnMut(&'a [u8]) -> super::Rule<'a, T> {
    move |text| parser.parse(text)
}

pub fn number<'a>(range: RangeInclusive<usize>) -> impl Fn(&'a [u8]) -> super::Rule<'a, usize> {
    let (least, most) = range.into_inner();
    move |text| super::numbers::within(least, most, text)
}
