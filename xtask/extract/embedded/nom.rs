//! Stands in for nom's commonest complete parsers, on bytes, in a one-file submission.
//!
//! Each gives what nom's own gives, errors included. They are closures where nom's are types, and
//! so take a quarter of the room. A grammar that needs more gets nom's own source.

use error::{ErrorKind, ParseError};

pub type IResult<I, O, E> = Result<(I, O), Err<E>>;
type Own<I, P> = IResult<I, <P as Parser<I>>::Output, <P as Parser<I>>::Error>;
type Bytes<'a> = &'a [u8];
type Taken<'a, E> = IResult<Bytes<'a>, Bytes<'a>, E>;

#[derive(Debug, PartialEq)]
pub enum Err<E> {
    Error(E),
    Failure(E),
    /// Complete parsers never give it, but a `match` may name it.
    Incomplete(std::convert::Infallible),
}

impl<E> Err<E> {
    pub fn map<F>(self, change: impl FnOnce(E) -> F) -> Err<F> {
        match self {
            Err::Error(cause) => Err::Error(change(cause)),
            Err::Failure(cause) => Err::Failure(change(cause)),
        }
    }
}

#[inline]
fn refuse<I, O, E: ParseError<I>>(ahead: I, why: ErrorKind) -> IResult<I, O, E> {
    Err(Err::Error(E::from_error_kind(ahead, why)))
}

pub trait Parser<I>: Sized {
    type Output;
    type Error: ParseError<I>;

    fn parse(&mut self, ahead: I) -> Own<I, Self>;

    fn map<O, F: FnMut(Self::Output) -> O>(self, change: F) -> Map<Self, F> {
        Map(self, change)
    }

    fn flat_map<P: Parser<I, Error = Self::Error>>(
        mut self,
        mut then: impl FnMut(Self::Output) -> P,
    ) -> impl FnMut(I) -> IResult<I, P::Output, Self::Error> {
        move |ahead| self.parse(ahead).and_then(|(rest, found)| then(found).parse(rest))
    }
}

/// Unlike a closure that is returned, this may be dropped after what `F` borrows.
pub struct Map<P, F>(P, F);

impl<I, O, P: Parser<I>, F: FnMut(P::Output) -> O> Parser<I> for Map<P, F> {
    type Output = O;
    type Error = P::Error;

    #[inline]
    fn parse(&mut self, ahead: I) -> IResult<I, O, P::Error> {
        self.0.parse(ahead).map(|(rest, found)| (rest, self.1(found)))
    }
}

impl<I, O, E: ParseError<I>, F: FnMut(I) -> IResult<I, O, E>> Parser<I> for F {
    type Output = O;
    type Error = E;

    #[inline]
    fn parse(&mut self, ahead: I) -> IResult<I, O, E> {
        self(ahead)
    }
}

macro_rules! sequence {
    ($P:ident $($Q:ident)*) => {
        impl<I, $P: Parser<I>, $($Q: Parser<I, Error = $P::Error>),*> Parser<I> for ($P, $($Q),*) {
            type Output = ($P::Output, $($Q::Output),*);
            type Error = $P::Error;

            #[inline]
            fn parse(&mut self, ahead: I) -> Own<I, Self> {
                let ($P, $($Q),*) = self;
                let (ahead, $P) = $P.parse(ahead)?;
                $(let (ahead, $Q) = $Q.parse(ahead)?;)*
                Ok((ahead, ($P, $($Q),*)))
            }
        }
        sequence!($($Q)*);
    };
    () => {};
}

sequence!(A B C D E F G H);

pub mod branch {
    use super::*;

    pub trait Choices<I, O, E> {
        fn choose(&mut self, ahead: I) -> IResult<I, O, E>;
    }

    macro_rules! choices {
        ($P:ident $($Q:ident)*) => {
            impl<I: Copy, O, E: ParseError<I>, $P, $($Q),*> Choices<I, O, E> for ($P, $($Q),*)
            where
                $P: Parser<I, Output = O, Error = E>,
                $($Q: Parser<I, Output = O, Error = E>,)*
            {
                #[inline]
                fn choose(&mut self, ahead: I) -> IResult<I, O, E> {
                    let ($P, $($Q),*) = self;
                    let cause = match $P.parse(ahead) {
                        Err(Err::Error(cause)) => cause,
                        other => return other,
                    };
                    $(let cause = match $Q.parse(ahead) {
                        Err(Err::Error(later)) => cause.or(later),
                        other => return other,
                    };)*
                    Err(Err::Error(E::append(ahead, ErrorKind::Alt, cause)))
                }
            }
            choices!($($Q)*);
        };
        () => {};
    }

    choices!(A B C D F G H J);

    pub fn alt<I, O, E>(mut all: impl Choices<I, O, E>) -> impl FnMut(I) -> IResult<I, O, E> {
        move |ahead| all.choose(ahead)
    }
}

pub mod bytes {
    pub mod complete {
        use super::super::*;

        pub fn tag<'a, E: ParseError<Bytes<'a>>>(
            wanted: impl AsRef<[u8]>,
        ) -> impl Fn(Bytes<'a>) -> Taken<'a, E> {
            move |ahead| match ahead.starts_with(wanted.as_ref()) {
                true => take(wanted.as_ref().len())(ahead),
                false => refuse(ahead, ErrorKind::Tag),
            }
        }

        pub fn take<'a, E: ParseError<Bytes<'a>>>(
            length: usize,
        ) -> impl Fn(Bytes<'a>) -> Taken<'a, E> {
            move |ahead| match ahead.split_at_checked(length) {
                Some((found, rest)) => Ok((rest, found)),
                None => refuse(ahead, ErrorKind::Eof),
            }
        }

        pub fn take_while<'a, E: ParseError<Bytes<'a>>>(
            holds: impl Fn(u8) -> bool,
        ) -> impl Fn(Bytes<'a>) -> Taken<'a, E> {
            move |ahead| take(ahead.iter().take_while(|&&byte| holds(byte)).count())(ahead)
        }

        pub fn take_while1<'a, E: ParseError<Bytes<'a>>>(
            holds: impl Fn(u8) -> bool,
        ) -> impl Fn(Bytes<'a>) -> Taken<'a, E> {
            move |ahead| match take_while(&holds)(ahead)? {
                (_, []) => refuse(ahead, ErrorKind::TakeWhile1),
                found => Ok(found),
            }
        }
    }
}

pub mod character {
    pub mod complete {
        use super::super::*;

        #[inline]
        pub fn digit1<'a, E: ParseError<Bytes<'a>>>(ahead: Bytes<'a>) -> Taken<'a, E> {
            match bytes::complete::take_while(|byte| byte.is_ascii_digit())(ahead)? {
                (_, []) => refuse(ahead, ErrorKind::Digit),
                found => Ok(found),
            }
        }
    }
}

pub mod number {
    pub mod complete {
        use super::super::*;

        #[inline]
        pub fn u8<'a, E: ParseError<Bytes<'a>>>(ahead: Bytes<'a>) -> IResult<Bytes<'a>, u8, E> {
            bytes::complete::take(1)(ahead).map(|(rest, found)| (rest, found[0]))
        }
    }
}

pub mod combinator {
    use super::*;

    pub fn map<I, O, P: Parser<I>>(
        inner: P,
        change: impl FnMut(P::Output) -> O,
    ) -> impl Parser<I, Output = O, Error = P::Error> {
        inner.map(change)
    }

    pub fn value<I, O: Clone, P: Parser<I>>(
        given: O,
        inner: P,
    ) -> impl Parser<I, Output = O, Error = P::Error> {
        inner.map(move |_| given.clone())
    }

    pub fn map_opt<I: Copy, O, P: Parser<I>>(
        mut inner: P,
        mut change: impl FnMut(P::Output) -> Option<O>,
    ) -> impl FnMut(I) -> IResult<I, O, P::Error> {
        move |ahead| {
            let (rest, found) = inner.parse(ahead)?;
            change(found)
                .map_or_else(|| refuse(ahead, ErrorKind::MapOpt), |found| Ok((rest, found)))
        }
    }

    pub fn verify<I: Copy, O: ?Sized, P: Parser<I, Output: std::borrow::Borrow<O>>>(
        mut inner: P,
        holds: impl Fn(&O) -> bool,
    ) -> impl FnMut(I) -> Own<I, P> {
        move |ahead| match inner.parse(ahead)? {
            (rest, found) if holds(std::borrow::Borrow::borrow(&found)) => Ok((rest, found)),
            _ => refuse(ahead, ErrorKind::Verify),
        }
    }

    pub fn opt<I: Copy, P: Parser<I>>(
        mut inner: P,
    ) -> impl FnMut(I) -> IResult<I, Option<P::Output>, P::Error> {
        move |ahead| match inner.parse(ahead) {
            Err(Err::Error(_)) => Ok((ahead, None)),
            other => other.map(|(rest, found)| (rest, Some(found))),
        }
    }

    pub fn peek<I: Copy, P: Parser<I>>(mut inner: P) -> impl FnMut(I) -> Own<I, P> {
        move |ahead| Ok((ahead, inner.parse(ahead)?.1))
    }

    pub fn not<I: Copy, P: Parser<I>>(inner: P) -> impl FnMut(I) -> IResult<I, (), P::Error> {
        let mut inner = opt(inner);
        move |ahead| inner(ahead)?.1.map_or(Ok((ahead, ())), |_| refuse(ahead, ErrorKind::Not))
    }

    #[inline]
    pub fn eof<'a, E: ParseError<Bytes<'a>>>(ahead: Bytes<'a>) -> Taken<'a, E> {
        match ahead {
            [] => Ok((ahead, ahead)),
            _ => refuse(ahead, ErrorKind::Eof),
        }
    }

    pub fn cut<I, P: Parser<I>>(mut inner: P) -> impl FnMut(I) -> Own<I, P> {
        move |ahead| {
            inner
                .parse(ahead)
                .map_err(|(Err::Error(cause) | Err::Failure(cause))| Err::Failure(cause))
        }
    }
}

pub mod error {
    use super::*;

    #[derive(Debug, PartialEq, Clone, Copy)]
    pub enum ErrorKind {
        Alt,
        Count,
        Digit,
        Eof,
        Many0,
        Many0Count,
        MapOpt,
        Not,
        Tag,
        TakeWhile1,
        Verify,
    }

    pub trait ParseError<I>: Sized {
        fn from_error_kind(ahead: I, why: ErrorKind) -> Self;

        fn append(ahead: I, why: ErrorKind, inner: Self) -> Self;

        fn or(self, later: Self) -> Self {
            later
        }
    }

    impl<I> ParseError<I> for () {
        fn from_error_kind(_: I, _: ErrorKind) {}

        fn append(_: I, _: ErrorKind, _: ()) {}
    }

    pub trait ContextError<I>: Sized {
        fn add_context(_: I, _: &'static str, inner: Self) -> Self {
            inner
        }
    }

    impl<I> ContextError<I> for () {}

    pub trait FromExternalError<I, E> {
        fn from_external_error(ahead: I, why: ErrorKind, cause: E) -> Self;
    }

    pub fn context<I: Copy, P: Parser<I, Error: ContextError<I>>>(
        what: &'static str,
        mut inner: P,
    ) -> impl FnMut(I) -> Own<I, P> {
        move |ahead| {
            let named = |cause| P::Error::add_context(ahead, what, cause);
            inner.parse(ahead).map_err(|cause| cause.map(named))
        }
    }
}

pub mod multi {
    use super::*;

    fn repeat<'a, O, P: Parser<Bytes<'a>>>(
        why: ErrorKind,
        mut inner: P,
        mut start: impl FnMut() -> O,
        mut add: impl FnMut(O, P::Output) -> O,
    ) -> impl FnMut(Bytes<'a>) -> IResult<Bytes<'a>, O, P::Error> {
        move |mut ahead| {
            let mut total = start();
            loop {
                match inner.parse(ahead) {
                    Ok((rest, _)) if rest.len() == ahead.len() => return refuse(ahead, why),
                    Ok((rest, found)) => (ahead, total) = (rest, add(total, found)),
                    Err(Err::Error(_)) => return Ok((ahead, total)),
                    Err(failure) => return Err(failure),
                }
            }
        }
    }

    pub fn fold_many0<'a, O, P: Parser<Bytes<'a>>>(
        inner: P,
        start: impl FnMut() -> O,
        add: impl FnMut(O, P::Output) -> O,
    ) -> impl FnMut(Bytes<'a>) -> IResult<Bytes<'a>, O, P::Error> {
        repeat(ErrorKind::Many0, inner, start, add)
    }

    pub fn many0<'a, P: Parser<Bytes<'a>>>(
        inner: P,
    ) -> impl FnMut(Bytes<'a>) -> IResult<Bytes<'a>, Vec<P::Output>, P::Error> {
        fold_many0(inner, Vec::new, |mut all, found| {
            all.push(found);
            all
        })
    }

    pub fn many0_count<'a, P: Parser<Bytes<'a>>>(
        inner: P,
    ) -> impl FnMut(Bytes<'a>) -> IResult<Bytes<'a>, usize, P::Error> {
        repeat(ErrorKind::Many0Count, inner, || 0, |total, _| total + 1)
    }

    pub fn count<I: Copy, P: Parser<I>>(
        mut inner: P,
        times: usize,
    ) -> impl FnMut(I) -> IResult<I, Vec<P::Output>, P::Error> {
        move |ahead| {
            let counted = |cause| P::Error::append(ahead, ErrorKind::Count, cause);
            (0..times).try_fold((ahead, Vec::new()), |(rest, mut all), _| match inner.parse(rest) {
                Err(Err::Error(cause)) => Err(Err::Error(counted(cause))),
                other => other.map(|(rest, found)| {
                    all.push(found);
                    (rest, all)
                }),
            })
        }
    }
}

pub mod sequence {
    use super::*;

    pub fn preceded<I, P: Parser<I>>(
        before: impl Parser<I, Error = P::Error>,
        inner: P,
    ) -> impl Parser<I, Output = P::Output, Error = P::Error> {
        (before, inner).map(|both| both.1)
    }

    pub fn terminated<I, P: Parser<I>>(
        inner: P,
        after: impl Parser<I, Error = P::Error>,
    ) -> impl Parser<I, Output = P::Output, Error = P::Error> {
        (inner, after).map(|both| both.0)
    }

    pub fn delimited<I, P: Parser<I>>(
        before: impl Parser<I, Error = P::Error>,
        inner: P,
        after: impl Parser<I, Error = P::Error>,
    ) -> impl Parser<I, Output = P::Output, Error = P::Error> {
        preceded(before, terminated(inner, after))
    }
}
