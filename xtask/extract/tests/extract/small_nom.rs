//! The stand-in for nom must give what nom gives, on every short text.

use rstest::rstest;

/// Writes `results(text)` on the crate at this path.
macro_rules! grammar {
    ($name:ident, $($nom:ident)::+) => {
        mod $name {
            use $($nom)::+::{
                branch::*, bytes::complete::*, character::complete::digit1, combinator::*,
                error::context,
                multi::*, number::complete::u8 as byte, sequence::*, IResult, Parser,
            };

            /// Matches `a`, fails for good at `b`, and matches nothing before `2`.
            fn part(text: &[u8]) -> IResult<&[u8], &[u8], ()> {
                alt((tag("a"), preceded(tag("b"), cut(tag("1"))), peek(tag("2")))).parse(text)
            }

            pub fn results(text: &[u8]) -> Vec<String> {
                fn shown<O: std::fmt::Debug>(result: IResult<&[u8], O, ()>) -> String {
                    format!("{result:?}")
                }
                let is_a = |byte: u8| byte == b'a';
                vec![
                    shown(part(text)),
                    shown::<()>(fail().parse(text)),
                    shown(tag("ab")(text)),
                    shown(take(2usize)(text)),
                    shown(take_while(is_a)(text)),
                    shown(take_while1(is_a)(text)),
                    shown((byte, part, digit1, eof).parse(text)),
                    shown(map(part, <[u8]>::len).parse(text)),
                    shown(byte.flat_map(|first| take(usize::from(first % 2))).parse(text)),
                    shown(value(7, part).parse(text)),
                    shown(map_opt(part, |found| found.first().copied()).parse(text)),
                    shown(verify(part, |found: &[u8]| found == b"a").parse(text)),
                    shown(opt(part).parse(text)),
                    shown(not(part).parse(text)),
                    shown(context("it", terminated(part, part)).parse(text)),
                    shown(delimited(part, digit1, part).parse(text)),
                    shown(many0(part).parse(text)),
                    shown(many0_count(part).parse(text)),
                    shown(fold_many0(part, || 0, |sum, found| 2 * sum + found.len()).parse(text)),
                    shown(count(part, 2).parse(text)),
                ]
            }
        }
    };
}

grammar!(real, nom);
grammar!(small, crate::stand_in);

#[rstest]
fn the_small_nom_agrees_with_nom(#[values(0, 1, 2, 3, 4)] length: u32) {
    for number in 0..4usize.pow(length) {
        let text: Vec<_> = (0..length).map(|at| b"ab12"[number >> (2 * at) & 3]).collect();
        assert_eq!(small::results(&text), real::results(&text), "{}", text.escape_ascii());
    }
}
