//! POJ 2251, Dungeon Master: the fewest steps from `S` to `E` through a stack of grids. Its header,
//! `levels rows columns`, is a rule of its own.

use maze_core::{
    grammar::side, grammar::token, Board, Input, Legend, Result, Rule, Sink, Size, Source,
};
use nom::{bytes::complete::tag, error::context, multi::count, Parser};

const LEGEND: Legend = Legend::of("#.SE").with_marks(&[(b'S', 1), (b'E', 1)]);

fn header(text: &[u8]) -> Rule<'_, Option<(usize, usize, usize)>> {
    let sides = context("a side", (side, side, side));
    count(token(tag("0")), 3).map(|_| None).or(sides.map(Some)).parse(text)
}

pub(crate) fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let mut input = Input::new(source);
    while let Some((levels, rows, columns)) = input.next_case(header)? {
        let level = |_| Board::parse(&mut input, Size::new(columns, rows), &LEGEND);
        let mut rock = (0..levels).map(level).collect::<Result<Vec<_>>>()?;
        let start = (0..levels).find_map(|z| Some((z, rock[z].marks(b'S').next()?, 0)));
        let mut queue = std::collections::VecDeque::from([start.ok_or(input.case_error("no S"))?]);
        let answer = loop {
            let Some((z, cell, time)) = queue.pop_front() else { break "Trapped!\n".into() };
            match rock.get_mut(z).map(|level| std::mem::replace(&mut level[cell], b'#')) {
                Some(b'E') => break format!("Escaped in {time} minute(s).\n"),
                None | Some(b'#') => continue,
                _ => queue.extend([z.wrapping_sub(1), z + 1].map(|z| (z, cell, time + 1))),
            }
            queue.extend(rock[z].neighbours(cell).map(|next| (z, next, time + 1)));
        };
        sink.write(answer.as_bytes())?;
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    maze_core::main("dungeon", "1", "POJ 2251: Dungeon Master", run)
}
