//! What the statement allows in a maze.

use super::maze::{Line, Maze, Sign};
use maze_lab::{require, step, Place, Violation};

const COORDINATES: &str = "coordinates must be from 1 to 9";

fn on_grid((row, column): Place) -> bool {
    (1..=9).contains(&row) && (1..=9).contains(&column)
}

/// `column` is where the place's row is written.
fn require_on_grid(place: Place, (line, column): (usize, usize)) -> Result<(), Violation> {
    require(on_grid((place.0, 1)), (line, column), COORDINATES)?;
    require(on_grid(place), (line, column + 2), COORDINATES)
}

/// The statement allows a sign that leads off the grid, but the cases that we make have none.
pub fn signs_keep_to_the_grid(maze: &Maze) -> bool {
    let keeps = |line: &Line| {
        line.signs.iter().flat_map(Sign::exits).all(|way| on_grid(step(line.place, way)))
    };
    maze.lines.iter().all(keeps)
}

pub fn check(maze: &Maze) -> Result<(), Violation> {
    let good_letters = maze.name.chars().take(20).take_while(char::is_ascii_alphanumeric).count();
    let is_good = good_letters == maze.name.len();
    require(is_good, (1, good_letters + 1), "a name is up to 20 letters and digits")?;
    require_on_grid(maze.entrance, (2, 1))?;
    let first = step(maze.entrance, maze.heading);
    require(on_grid(first), (2, 5), "the first move must stay on the grid")?;
    require_on_grid(maze.goal, (2, 7))?;
    for (index, line) in maze.lines.iter().enumerate() {
        let (number, mut column) = (index + 3, 5);
        require_on_grid(line.place, (number, 1))?;
        let is_new = maze.lines[..index].iter().all(|earlier| earlier.place != line.place);
        require(is_new, (number, 1), "a crossing must have one line at most")?;
        require(!line.signs.is_empty(), (number, column), "a line must have a sign")?;
        for (index, sign) in line.signs.iter().enumerate() {
            let at = (number, column);
            let is_new = line.signs[..index].iter().all(|earlier| earlier.heading != sign.heading);
            require(is_new, at, "a crossing must have one sign at most for each heading")?;
            let is_good = !sign.turns.is_empty() && sign.exits().count() == sign.turns.len();
            require(is_good, at, "a sign must have one to three different turns")?;
            column += sign.turns.len() + 2;
        }
    }
    Ok(())
}
