//! An arrow maze as it was written, line by line and letter by letter.

use maze_core::{
    grammar::{end_of_line, end_of_token, number, token, trimmed_line, CTRL_Z},
    Input, Result, Rule,
};
use maze_lab::Place;
use nom::{
    branch::alt,
    character::complete::{char, one_of},
    combinator::{cond, fail, peek},
    multi::many0,
    sequence::terminated,
    Parser,
};
use std::fmt;

/// In the order of [`STEPS`](maze_lab::STEPS).
pub const HEADINGS: [char; 4] = ['N', 'E', 'S', 'W'];

/// Each turn with its clockwise quarter turns, in the order that settles ties.
pub const TURNS: [(char, usize); 3] = [('F', 0), ('L', 3), ('R', 1)];

#[derive(Clone, PartialEq)]
pub struct Sign {
    pub heading: usize,
    pub turns: String,
}

impl Sign {
    /// The headings on which this sign lets a walker leave.
    pub fn exits(&self) -> impl Iterator<Item = usize> + '_ {
        let allowed = TURNS.iter().filter(|turn| self.turns.contains(turn.0));
        allowed.map(|turn| (self.heading + turn.1) % 4)
    }
}

#[derive(Clone, PartialEq)]
pub struct Line {
    pub place: Place,
    pub signs: Vec<Sign>,
}

#[derive(Clone, PartialEq)]
pub struct Maze {
    pub name: String,
    pub entrance: Place,
    pub heading: usize,
    pub goal: Place,
    pub lines: Vec<Line>,
}

impl Maze {
    pub fn read(input: &mut Input) -> Result<Option<Self>> {
        let name = match name(input)? {
            Some(line) if input.skip_name_if_title(&line)? => name(input)?,
            line => line,
        };
        let Some(name) = name else { return Ok(None) };
        let coordinate =
            |input: &mut Input, what| input.number(what, 1..=255).map(|number| number as i32);
        let entrance =
            (coordinate(input, "the entrance's row")?, coordinate(input, "the entrance's column")?);
        let heading = input.parse("N, E, S or W", token(heading))?;
        let goal = (coordinate(input, "the goal's row")?, coordinate(input, "the goal's column")?);
        let mut lines = Vec::new();
        while let row @ 1.. = input.parse("a sign's row (or the closing 0)", row)? {
            let place = (row as i32, coordinate(input, "a sign's column")?);
            let next = || input.parse("a sign such as WLF, or *", sign_or_star).transpose();
            lines.push(Line { place, signs: std::iter::from_fn(next).collect::<Result<_>>()? });
        }
        let name = String::from_utf8_lossy(&name).into();
        Ok(Some(Self { name, entrance, heading, goal, lines }))
    }
}

/// Starts a case with its first line, unless that closes the input.
fn name(input: &mut Input) -> Result<Option<Vec<u8>>> {
    if !input.has_next_case()? {
        return Ok(None);
    }
    input.start_case()?;
    let line = input.parse("a name or END", trimmed_line)?.to_vec();
    let word = line.strip_suffix(&[CTRL_Z]).unwrap_or(&line).trim_ascii_end();
    let is_end = line == b"END" || word.eq_ignore_ascii_case(b"END") && input.has_ended()?;
    if is_end {
        input.finish()?;
    }
    Ok((!is_end).then_some(line))
}

/// A sign's row, or the 0 that closes a maze and its line.
fn row(text: &[u8]) -> Rule<'_, usize> {
    number(0..=255).flat_map(|row| cond(row == 0, end_of_line).map(move |_| row)).parse(text)
}

fn heading(text: &[u8]) -> Rule<'_, usize> {
    let index =
        |letter: char| HEADINGS.iter().position(|known| known.eq_ignore_ascii_case(&letter));
    one_of("NESWnesw").map_opt(index).parse(text)
}

fn sign_or_star(text: &[u8]) -> Rule<'_, Option<Sign>> {
    let sign = (heading, many0(one_of("FLRflr"))).map(|(heading, turns)| {
        Some(Sign { heading, turns: String::from_iter(turns).to_uppercase() })
    });
    let sign = terminated(sign, alt((end_of_token, peek(char('*')).map(drop))));
    let either = alt((sign, (char('*'), end_of_token).map(|_| None))).parse(text);
    // A message shows the whole sign, wherever in it the fault is.
    either.or_else(|_| fail().parse(text))
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", HEADINGS[self.heading], self.turns)
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, entrance: (row, column), heading, goal, lines } = self;
        writeln!(f, "{name}\n{row} {column} {} {} {}", HEADINGS[*heading], goal.0, goal.1)?;
        for Line { place, signs } in lines {
            write!(f, "{} {} ", place.0, place.1)?;
            signs.iter().try_for_each(|sign| write!(f, "{sign} "))?;
            writeln!(f, "*")?;
        }
        writeln!(f, "0")
    }
}
