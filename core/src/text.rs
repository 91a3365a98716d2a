//! nom parsers for the smallest parts of an input: blanks, line ends and numbers.
//!
//! Every combinator used here is pasted into every submission, so there are few.

use nom::{
    bytes::complete::{take, take_while},
    combinator::{peek, verify},
    IResult, Parser,
};

/// What a parser returns. The error is empty because [`Input`](crate::Input) words the message.
pub type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

pub(crate) const CTRL_Z: u8 = 0x1a;

#[inline]
pub(crate) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Takes exactly these bytes.
#[inline(always)]
fn exactly<'a, const N: usize>(bytes: &[u8; N], text: &'a [u8]) -> Parsed<'a, &'a [u8]> {
    let bytes = *bytes;
    verify(take(N), move |found: &[u8]| found == bytes).parse(text)
}

/// A space, a tab, U+00A0 or U+3000.
#[inline]
fn blank(text: &[u8]) -> Parsed<'_, &[u8]> {
    let narrow = exactly(b" ", text).or_else(|_| exactly(b"\t", text));
    narrow.or_else(|_| exactly(b"\xc2\xa0", text)).or_else(|_| exactly(b"\xe3\x80\x80", text))
}

/// What follows any blanks.
pub(crate) fn after_blanks(mut text: &[u8]) -> &[u8] {
    while let Ok((rest, _)) = blank(text) {
        text = rest;
    }
    text
}

#[inline]
fn line_break(text: &[u8]) -> Parsed<'_, &[u8]> {
    exactly(b"\n", text).or_else(|_| exactly(b"\r\n", text)).or_else(|_| exactly(b"\r", text))
}

/// Takes any blanks and one line end: LF, CRLF or CR.
#[cfg_attr(not(maze_lean), inline(always))]
pub fn line_end(text: &[u8]) -> Parsed<'_, &[u8]> {
    line_break(text).or_else(|_| line_break(after_blanks(text)))
}

/// Succeeds, taking nothing, before a blank or a line end.
#[inline]
pub fn token_end(text: &[u8]) -> Parsed<'_, &[u8]> {
    peek(|text| blank(text).or_else(|_| line_break(text))).parse(text)
}

/// Digits. A number too large to hold saturates, so that it still fails a check of its range.
#[inline]
pub fn decimal(text: &[u8]) -> Parsed<'_, usize> {
    let append = |number: usize, digit: &u8| {
        number.saturating_mul(10).saturating_add(usize::from(digit - b'0'))
    };
    let digits = take_while(|byte: u8| byte.is_ascii_digit());
    verify(digits, |digits: &[u8]| !digits.is_empty())
        .map(|digits: &[u8]| digits.iter().fold(0, append))
        .parse(text)
}

/// The rest of the line, without the blanks that close it.
pub(crate) fn trimmed_line(text: &[u8]) -> Parsed<'_, &[u8]> {
    let (rest, mut line) = take_while(|byte| !is_line_end(byte)).parse(text)?;
    while let Some(length) = (1..=line.len().min(3))
        .find(|length| matches!(blank(&line[line.len() - length..]), Ok(([], _))))
    {
        line = &line[..line.len() - length];
    }
    Ok((rest, line))
}

/// The start of the token here, up to `most` characters, for a message.
pub(crate) fn excerpt(text: &[u8], most: usize) -> &[u8] {
    let (mut length, mut characters) = (0, 0);
    while length < text.len().min(4 * most) && token_end(&text[length..]).is_err() {
        characters += usize::from(length == 0 || starts_character(text[length]));
        if characters > most {
            break;
        }
        length += 1;
    }
    &text[..length]
}

/// False for the later bytes of a UTF-8 sequence.
pub(crate) fn starts_character(byte: u8) -> bool {
    byte & 0xc0 != 0x80
}

/// Any character outside ASCII counts as a letter.
pub(crate) fn starts_with_letter(text: &[u8]) -> bool {
    text.first().is_some_and(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
}
