//! Stands in for nom's commonest complete parsers, on bytes, in a one-file submission.
//!
//! Each gives what nom's own gives when the error type is `()`, as it is in a submission. They are
//! closures where nom's are types, and so are far shorter. A grammar that needs more gets nom's source.

pub type IResult<I, O, E = ()> = Result<(I, O), Err<E>>;
type Taken<'a> = IResult<&'a [u8], &'a [u8]>;

#[derive(Debug, PartialEq)]
pub enum Err<E> {
    Error(E),
    Failure(E),
}

pub trait Parser<I>: Sized {
    type Output;
    type Error;

    fn parse(&mut self, text: I) -> IResult<I, Self::Output>;

    fn map<O, F: FnMut(Self::Output) -> O>(self, change: F) -> Map<Self, F> {
        Map(self, change)
    }

    fn flat_map<P: Parser<I>>(
        mut self,
        mut then: impl FnMut(Self::Output) -> P,
    ) -> impl FnMut(I) -> IResult<I, P::Output> {
        move |text| self.parse(text).and_then(|(rest, found)| then(found).parse(rest))
    }
}

/// Unlike a closure that is returned, this may be dropped after what `F` borrows.
pub struct Map<P, F>(P, F);

impl<I, O, P: Parser<I>, F: FnMut(P::Output) -> O> Parser<I> for Map<P, F> {
    type Output = O;
    type Error = ();

    fn parse(&mut self, text: I) -> IResult<I, O> {
        self.0.parse(text).map(|(rest, found)| (rest, self.1(found)))
    }
}

impl<I, O, F: FnMut(I) -> IResult<I, O>> Parser<I> for F {
    type Output = O;
    type Error = ();

    fn parse(&mut self, text: I) -> IResult<I, O> {
        self(text)
    }
}

macro_rules! sequence {
    ($P:ident $($Q:ident)*) => {
        impl<I, $P: Parser<I>, $($Q: Parser<I>),*> Parser<I> for ($P, $($Q),*) {
            type Output = ($P::Output, $($Q::Output),*);
            type Error = ();

            fn parse(&mut self, text: I) -> IResult<I, Self::Output> {
                let ($P, $($Q),*) = self;
                let (text, $P) = $P.parse(text)?;
                $(let (text, $Q) = $Q.parse(text)?;)*
                Ok((text, ($P, $($Q),*)))
            }
        }
        sequence!($($Q)*);
    };
    () => {};
}

sequence!(A B C D E F G H);

pub mod branch {
    use super::*;

    pub trait Choices<I, O> {
        fn choose(&mut self, text: I) -> IResult<I, O>;
    }

    macro_rules! choices {
        ($P:ident $($Q:ident)*) => {
            impl<I: Copy, O, $P: Parser<I, Output = O>, $($Q: Parser<I, Output = O>),*>
                Choices<I, O> for ($P, $($Q),*)
            {
                fn choose(&mut self, text: I) -> IResult<I, O> {
                    let ($P, $($Q),*) = self;
                    let result = $P.parse(text);
                    $(let Err(Err::Error(())) = result else { return result };
                    let result = $Q.parse(text);)*
                    result
                }
            }
            choices!($($Q)*);
        };
        () => {};
    }

    choices!(A B C D E F G H);

    pub fn alt<I, O>(mut all: impl Choices<I, O>) -> impl FnMut(I) -> IResult<I, O> {
        move |text| all.choose(text)
    }
}

pub mod bytes {
    pub mod complete {
        use super::super::*;

        pub fn tag(wanted: impl AsRef<[u8]>) -> impl Fn(&[u8]) -> Taken<'_> {
            move |text| match text.starts_with(wanted.as_ref()) {
                true => take(wanted.as_ref().len())(text),
                false => Err(Err::Error(())),
            }
        }

        pub fn take(length: usize) -> impl Fn(&[u8]) -> Taken<'_> {
            move |text| Ok((text.get(length..).ok_or(Err::Error(()))?, &text[..length]))
        }

        pub fn take_while(holds: impl Fn(u8) -> bool) -> impl Fn(&[u8]) -> Taken<'_> {
            move |text| take(text.iter().take_while(|&&byte| holds(byte)).count())(text)
        }

        pub fn take_while1(holds: impl Fn(u8) -> bool) -> impl Fn(&[u8]) -> Taken<'_> {
            move |text| match take_while(&holds)(text)? {
                (_, []) => Err(Err::Error(())),
                found => Ok(found),
            }
        }
    }
}

pub mod character {
    pub mod complete {
        use super::super::*;

        pub fn digit1(text: &[u8]) -> IResult<&[u8], &[u8]> {
            match text.iter().take_while(|byte| byte.is_ascii_digit()).count() {
                0 => Err(Err::Error(())),
                length => Ok((&text[length..], &text[..length])),
            }
        }
    }
}

pub mod number {
    pub mod complete {
        use super::super::*;

        pub fn u8(text: &[u8]) -> IResult<&[u8], u8> {
            text.split_first().map(|(&byte, rest)| (rest, byte)).ok_or(Err::Error(()))
        }
    }
}

pub mod combinator {
    use super::*;

    pub fn fail<I, O>() -> impl FnMut(I) -> IResult<I, O> {
        |_| Err(Err::Error(()))
    }

    pub fn map<I, O, P: Parser<I>, F: FnMut(P::Output) -> O>(inner: P, change: F) -> Map<P, F> {
        inner.map(change)
    }

    pub fn value<I, O: Clone>(
        given: O,
        inner: impl Parser<I>,
    ) -> impl Parser<I, Output = O, Error = ()> {
        inner.map(move |_| given.clone())
    }

    pub fn map_opt<I, O, P: Parser<I>>(
        mut inner: P,
        mut change: impl FnMut(P::Output) -> Option<O>,
    ) -> impl FnMut(I) -> IResult<I, O> {
        move |text| {
            let (rest, found) = inner.parse(text)?;
            Ok((rest, change(found).ok_or(Err::Error(()))?))
        }
    }

    pub fn verify<I, O: ?Sized, P: Parser<I, Output: std::borrow::Borrow<O>>>(
        inner: P,
        holds: impl Fn(&O) -> bool,
    ) -> impl FnMut(I) -> IResult<I, P::Output> {
        map_opt(inner, move |found| holds(std::borrow::Borrow::borrow(&found)).then_some(found))
    }

    pub fn opt<I: Copy, P: Parser<I>>(
        mut inner: P,
    ) -> impl FnMut(I) -> IResult<I, Option<P::Output>> {
        move |text| match inner.parse(text) {
            Err(Err::Error(())) => Ok((text, None)),
            other => other.map(|(rest, found)| (rest, Some(found))),
        }
    }

    pub fn peek<I: Copy, P: Parser<I>>(mut inner: P) -> impl FnMut(I) -> IResult<I, P::Output> {
        move |text| Ok((text, inner.parse(text)?.1))
    }

    pub fn not<I: Copy>(inner: impl Parser<I>) -> impl FnMut(I) -> IResult<I, ()> {
        map_opt(opt(inner), |found| found.is_none().then_some(()))
    }

    pub fn eof(text: &[u8]) -> Taken<'_> {
        text.is_empty().then_some((text, text)).ok_or(Err::Error(()))
    }

    pub fn cut<I, P: Parser<I>>(mut inner: P) -> impl FnMut(I) -> IResult<I, P::Output> {
        move |text| inner.parse(text).or(Err(Err::Failure(())))
    }
}

pub mod error {
    pub fn context<P>(_: &str, inner: P) -> P {
        inner
    }
}

pub mod multi {
    use super::*;

    pub fn fold_many0<'a, O, P: Parser<&'a [u8]>>(
        mut inner: P,
        mut start: impl FnMut() -> O,
        mut add: impl FnMut(O, P::Output) -> O,
    ) -> impl FnMut(&'a [u8]) -> IResult<&'a [u8], O> {
        move |mut text| {
            let mut total = start();
            loop {
                match inner.parse(text) {
                    Ok((rest, _)) if rest.len() == text.len() => return Err(Err::Error(())),
                    Ok((rest, found)) => (text, total) = (rest, add(total, found)),
                    Err(Err::Error(())) => return Ok((text, total)),
                    Err(failure) => return Err(failure),
                }
            }
        }
    }

    pub fn many0<'a, P: Parser<&'a [u8]>>(
        inner: P,
    ) -> impl FnMut(&'a [u8]) -> IResult<&'a [u8], Vec<P::Output>> {
        fold_many0(inner, Vec::new, |mut all, found| {
            all.push(found);
            all
        })
    }

    pub fn many0_count<'a>(
        inner: impl Parser<&'a [u8]>,
    ) -> impl FnMut(&'a [u8]) -> IResult<&'a [u8], usize> {
        fold_many0(inner, || 0, |total, _| total + 1)
    }

    pub fn count<I, P: Parser<I>>(
        mut inner: P,
        times: usize,
    ) -> impl FnMut(I) -> IResult<I, Vec<P::Output>> {
        move |text| {
            (0..times).try_fold((text, Vec::new()), |(text, mut all), _| {
                let (rest, found) = inner.parse(text)?;
                all.push(found);
                Ok((rest, all))
            })
        }
    }
}

pub mod sequence {
    use super::*;

    pub fn preceded<I, P: Parser<I>>(
        before: impl Parser<I>,
        inner: P,
    ) -> impl Parser<I, Output = P::Output, Error = ()> {
        (before, inner).map(|both| both.1)
    }

    pub fn terminated<I, P: Parser<I>>(
        inner: P,
        after: impl Parser<I>,
    ) -> impl Parser<I, Output = P::Output, Error = ()> {
        (inner, after).map(|both| both.0)
    }

    pub fn delimited<I, P: Parser<I>>(
        before: impl Parser<I>,
        inner: P,
        after: impl Parser<I>,
    ) -> impl Parser<I, Output = P::Output, Error = ()> {
        preceded(before, terminated(inner, after))
    }
}
