//! The manual's example of a lab: count the cells of a grid of numbers that are higher than all
//! their neighbours. `Peaks` has one grid in an input, and `CountedPeaks` says how many it has.

use maze_core::{Answer, Input, Order, Result, Sink, Source};
use maze_lab::{for_each, remove, runs, step, Dice, Edit, Family, Framing, Mistake, Problem};
use std::ops::RangeInclusive;

type Grid = Vec<Vec<usize>>;

pub fn read_grid(input: &mut Input) -> Result<Grid> {
    let size = input.size(Order::HeightFirst)?;
    let mut row = || (0..size.width).map(|_| input.number("a height", 0..=99)).collect();
    (0..size.height).map(|_| row()).collect()
}

fn write_grid(grid: &Grid) -> String {
    let mut text = format!("{} {}\n", grid.len(), grid[0].len());
    for row in grid {
        let numbers: Vec<_> = row.iter().map(usize::to_string).collect();
        text += &(numbers.join(" ") + "\n");
    }
    text
}

fn random(dice: &mut Dice, height: usize, width: usize) -> Grid {
    let highest = dice.pick(&[1, 5, 99]);
    (0..height).map(|_| (0..width).map(|_| dice.within(0..=highest)).collect()).collect()
}

fn fewer_rows(grid: &Grid, scale: usize) -> Vec<Edit<Grid>> {
    let edit = |run: std::ops::Range<usize>| -> Edit<Grid> {
        Box::new(move |grid| {
            if grid.len() > run.len() {
                remove(grid, &run);
            }
        })
    };
    runs(grid.len(), scale).map(edit).collect()
}

/// `beats` compares a cell with a neighbour.
pub fn peaks(grid: &Grid, beats: fn(&usize, &usize) -> bool) -> String {
    let at = |(row, column): (i32, i32)| grid.get(row as usize)?.get(column as usize);
    let is_peak = |row: usize, column: usize| {
        let mut neighbours = (0..4).filter_map(|way| at(step((row as i32, column as i32), way)));
        neighbours.all(|neighbour| beats(&grid[row][column], neighbour))
    };
    let in_row = |row: usize| (0..grid[row].len()).filter(|&column| is_peak(row, column)).count();
    format!("{}\n", (0..grid.len()).map(in_row).sum::<usize>())
}

const MISTAKES: &[Mistake<Grid>] = &[Mistake {
    sentence: "a cell that is as high as a neighbour counts as a peak; it must be higher.",
    variations: || for_each([()], |grid, _number, ()| peaks(grid, usize::ge).into()),
}];

pub struct Peaks;

impl Problem for Peaks {
    type Case = Grid;

    const NAME: &'static str = "peaks";
    const FRAMING: Framing = Framing::Single;
    const SIDES: RangeInclusive<usize> = 1..=100;
    const FAMILIES: &'static [Family<Grid>] = &[Family::random("random", "any heights", random)];
    const MISTAKES: &'static [Mistake<Grid>] = MISTAKES;

    fn read(input: &mut Input) -> Result<Option<Grid>> {
        input.skip_title()?;
        read_grid(input).map(Some)
    }

    fn write(grid: &Grid) -> String {
        write_grid(grid)
    }

    fn answer(grid: &Grid, _number: usize) -> Option<String> {
        Some(peaks(grid, usize::gt))
    }

    fn edits(grid: &Grid, scale: usize) -> Vec<Edit<Grid>> {
        fewer_rows(grid, scale)
    }
}

pub struct CountedPeaks;

impl Problem for CountedPeaks {
    type Case = Grid;

    const NAME: &'static str = "counted-peaks";
    const SIDES: RangeInclusive<usize> = Peaks::SIDES;
    const FAMILIES: &'static [Family<Grid>] = Peaks::FAMILIES;
    const FRAMING: Framing = Framing::Counted;

    fn read(input: &mut Input) -> Result<Option<Grid>> {
        read_grid(input).map(Some)
    }

    fn write(grid: &Grid) -> String {
        write_grid(grid)
    }

    fn answer(grid: &Grid, number: usize) -> Option<String> {
        Some(format!("Case {number}: {}", peaks(grid, usize::gt)))
    }
}

pub fn solve_one(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let (mut input, mut answer) = (Input::new(source), Answer::default());
    input.skip_title()?;
    answer.text(peaks(&read_grid(&mut input)?, usize::gt)).send(sink)?;
    input.finish()
}

pub fn solve_counted(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let (mut input, mut answer) = (Input::new(source), Answer::default());
    for number in 1..=input.case_count()? {
        let grid = read_grid(&mut input)?;
        answer.text("Case ").number(number).text(": ").text(peaks(&grid, usize::gt)).send(sink)?;
    }
    input.finish()
}
