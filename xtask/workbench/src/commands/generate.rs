//! `gen`: prints an input from the problem's families.

use crate::home::Home;
use crate::problem::Subject;
use anyhow::Result;
use maze_lab::Recipe;
use maze_runner::terminal::{emit, table};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    /// The kind of case [default: a mix of the random families]
    #[arg(long, value_name = "NAME")]
    family: Option<String>,
    /// The same seed gives the same bytes
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The number of cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,
    /// Make every case N x N [default: any size that the statement allows]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// List the families instead
    #[arg(long)]
    list: bool,
}

pub fn run(arguments: &Arguments, home: &dyn Home) -> Result<bool> {
    let format = arguments.subject.format(home)?;
    let known = format.families();
    if arguments.list {
        let kind = |is_random| if is_random { "(random)" } else { "(shaped)" };
        let rows = known.iter().map(|family| {
            [family.name, kind(family.is_random), family.about].map(String::from).into()
        });
        table(3, &rows.collect::<Vec<_>>());
        return Ok(true);
    }
    let families = match &arguments.family {
        Some(name) => vec![name.as_str()],
        None => known.iter().filter(|family| family.is_random).map(|family| family.name).collect(),
    };
    let sides = arguments.size.map_or(format.sides(), |size| size..=size);
    emit(
        format
            .generate(&Recipe {
                families: &families,
                seed: arguments.seed,
                count: arguments.count,
                sides,
            })?
            .as_bytes(),
    );
    Ok(true)
}
