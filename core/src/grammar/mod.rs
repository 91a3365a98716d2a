//! The pieces that a problem's nom grammar is built from. [`Input`](crate::Input) runs it.
//!
//! A rule is an ordinary nom parser over bytes. nom's `context` names what was expected, and the
//! text at which the rule failed gives the line and the column:
//!
//! ```
//! use maze_core::grammar::{end_of_line, side, Rule};
//! use nom::{error::context, sequence::terminated, Parser};
//!
//! /// `levels rows columns`, as in `3 4 5`.
//! fn header(text: &[u8]) -> Rule<'_, (usize, usize, usize)> {
//!     let sides = (context("the levels", side), context("the rows", side), context("the columns", side));
//!     terminated(sides, end_of_line).parse(text)
//! }
//!
//! let mut text = "3 4 5\n3 x 5\n".as_bytes();
//! let mut input = maze_core::Input::new(&mut text);
//! assert_eq!(input.rule(header), Ok((3, 4, 5)));
//! let error = input.rule(header).unwrap_err();
//! assert_eq!(error.to_string(), r#"2:3: error: expected the rows, found "x""#);
//! ```

#[cfg(feature = "std")]
pub(crate) mod fault;
#[cfg(feature = "std")]
mod shortcuts;
pub(crate) mod space;
pub(crate) mod tokens;

pub use space::{blanks, end_of_token, trimmed_line, CTRL_Z};
#[cfg(not(feature = "std"))]
pub use space::{end_of_line, spaces};
pub use tokens::{
    height_and_width, hint, integer, number, side, token, two_zeros, width_and_height, Integer,
};
#[cfg(feature = "std")]
pub use {fault::Fault, shortcuts::end_of_line, shortcuts::spaces};

/// What a rule of a grammar returns: the text that is left and a value, or a [`Fault`].
pub type Rule<'a, T> = nom::IResult<&'a [u8], T, Fault<'a>>;

/// Without `std` there are no messages, so nothing is kept of a failure.
#[cfg(not(feature = "std"))]
pub type Fault<'a> = ();
