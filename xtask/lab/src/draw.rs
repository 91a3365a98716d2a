//! Finds one case of an input, and draws it.

use crate::{
    cases::Format,
    picture::{Picture, SIDE_LIMIT, SIDE_LIMIT_IN_WORDS},
};
use anyhow::{ensure, Context, Result};
use maze_core::Source;

pub fn case(format: Format, source: &mut dyn Source, number: usize) -> Result<Picture> {
    let is_typed = source.is_interactive();
    let mut reader = format.reader(source)?;
    let missing = |count| format!("there is no case {number}: the input has {count}");
    for count in 0..number - 1 {
        reader.next()?.with_context(|| missing(count))?;
    }
    reader.input.limit_sides(SIDE_LIMIT, SIDE_LIMIT_IN_WORDS);
    let case = reader.next()?.with_context(|| missing(number - 1))?;
    // The shell would take the rest of a pasted input for commands.
    while is_typed && matches!(reader.next(), Ok(Some(_))) {}
    // A lab that reads its grid without `core`'s parser has got past the limit so far.
    let side = case.longer_side().unwrap_or(0);
    ensure!(side <= SIDE_LIMIT, "case {number}: a side is {side}, but {SIDE_LIMIT_IN_WORDS}");
    case.picture().with_context(|| format!("case {number}"))
}
