//! Finds one case of an input, and draws it.

use crate::{
    cases::Format,
    inputs::View,
    picture::{Picture, CELL_LIMIT, SEARCH_CELL_LIMIT},
};
use anyhow::{ensure, Context, Result};
use maze_core::Source;

pub fn case(format: Format, source: &mut dyn Source, number: usize, view: View) -> Result<Picture> {
    let is_typed = source.is_interactive();
    let mut reader = format.reader(source)?;
    let missing = |count| format!("there is no case {number}: the input has {count}");
    for count in 0..number - 1 {
        reader.next()?.with_context(|| missing(count))?;
    }
    let (limit, why) = match view {
        View::Solution => (CELL_LIMIT, "a picture's limit is 250000"),
        View::Search => (SEARCH_CELL_LIMIT, "the limit of --search is 10000"),
    };
    reader.input.limit_cells(limit, why);
    let case = reader.next()?.with_context(|| missing(number - 1))?;
    // The shell would take the rest of a pasted input for commands.
    while is_typed && matches!(reader.next(), Ok(Some(_))) {}
    // A lab that reads its grid without `core`'s parser has got past the limit so far.
    let cells = case.sides().map_or(0, |(height, width)| height * width);
    ensure!(cells <= limit, "case {number}: the grid has {cells} cells, but {why}");
    case.picture(view).with_context(|| format!("case {number}"))
}
