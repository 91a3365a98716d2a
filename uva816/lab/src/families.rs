//! Kinds of arrow maze.

use super::maze::{Line, Maze, Sign, TURNS};
use maze_lab::{step, way, Dice, Family, Place, Size};
use std::collections::{BTreeMap, HashSet};

pub const ALL: &[Family<Maze>] = &[
    Family::random("random", "any entrance, goal and share of signs", anywhere),
    Family::random("dense", "nearly every turn allowed, bottom to top", |dice, h, w| {
        upward(dice, (h, w), 100, 80)
    }),
    Family::random("sparse", "half of the turns allowed, bottom to top", |dice, h, w| {
        upward(dice, (h, w), 90, 50)
    }),
    Family::random("round-trip", "the entrance is also the goal", |dice, h, w| {
        let maze = anywhere(dice, h, w);
        Maze { goal: maze.entrance, ..maze }
    }),
    Family::shaped("snake", "one route of any length, row by row", snake),
    Family::shaped("tangle", "the longest routes, through each crossing several times", tangle),
];

fn crossings(height: usize, width: usize) -> impl Iterator<Item = Place> {
    (1..=height as i32).flat_map(move |row| (1..=width as i32).map(move |column| (row, column)))
}

fn on_grid(height: usize, width: usize, (row, column): Place) -> bool {
    (1..=height as i32).contains(&row) && (1..=width as i32).contains(&column)
}

fn crossing(dice: &mut Dice, height: usize, width: usize) -> Place {
    (dice.within(1..=height) as i32, dice.within(1..=width) as i32)
}

fn name(dice: &mut Dice) -> String {
    format!("M{}", dice.below(1_000_000))
}

/// The odds of a sign and of each of its turns are in percent.
fn upward(dice: &mut Dice, (height, width): Size, sign_odds: usize, turn_odds: usize) -> Maze {
    let mut lines = Vec::new();
    for place in crossings(height, width) {
        let mut signs = Vec::new();
        for heading in 0..4 {
            let stays = |turn| on_grid(height, width, step(place, (heading + turn) % 4));
            let allowed = TURNS.iter().filter(|turn| stays(turn.1) && dice.percent(turn_odds));
            let mut turns: Vec<_> = allowed.map(|turn| turn.0).collect();
            dice.shuffle(&mut turns);
            if !turns.is_empty() && dice.percent(sign_odds) {
                signs.push(Sign { heading, turns: String::from_iter(turns) });
            }
        }
        dice.shuffle(&mut signs);
        if !signs.is_empty() {
            lines.push(Line { place, signs });
        }
    }
    let entrance = (height as i32, dice.within(1..=width) as i32);
    let (name, goal) = (name(dice), crossing(dice, (height / 3).max(1), width));
    Maze { name, entrance, heading: 0, goal, lines }
}

fn anywhere(dice: &mut Dice, height: usize, width: usize) -> Maze {
    let (sign_odds, turn_odds) = (dice.within(60..=100), dice.within(35..=90));
    let mut maze = upward(dice, (height, width), sign_odds, turn_odds);
    (maze.entrance, maze.goal) = (crossing(dice, height, width), crossing(dice, height, width));
    let ways: Vec<_> =
        (0..4).filter(|&way| on_grid(height, width, step(maze.entrance, way))).collect();
    maze.heading = dice.pick(&ways);
    if dice.percent(25) {
        dice.shuffle(&mut maze.lines);
    }
    // Names that trip a reader: the longest allowed, and one that starts like the terminator.
    match dice.below(10) {
        0 => maze.name = format!("{:x<20}", maze.name),
        1 => maze.name = format!("END{}", dice.below(10)),
        _ => {}
    }
    maze
}

fn snake(dice: &mut Dice, height: usize, width: usize) -> Maze {
    let turned =
        |(row, column): Place| (row, if row % 2 == 1 { column } else { width as i32 + 1 - column });
    let length = dice.within((height * width / 2).max(2)..=height * width);
    let route: Vec<_> = crossings(height, width).map(turned).take(length).collect();
    only_route(dice, &route)
}

/// The deepest path of a random depth-first search that ends at a corner.
fn tangle(dice: &mut Dice, height: usize, width: usize) -> Maze {
    let goal = (height as i32, width as i32);
    let (mut path, mut route) = (vec![(1, 1), (1, 2)], Vec::new());
    let mut seen = HashSet::from([((1, 2), 1)]);
    while let [.., before, here] = path[..] {
        let ways = TURNS.map(|turn| (way(before, here) + turn.1) % 4);
        let mut moves = ways.map(|way| (step(here, way), way)).to_vec();
        if path.len() >= route.len() && moves.iter().any(|next| next.0 == goal) {
            route = [&path[..], &[goal]].concat();
        }
        moves.retain(|next| {
            next.0 != goal && on_grid(height, width, next.0) && !seen.contains(next)
        });
        if moves.is_empty() {
            path.pop();
        } else {
            let next = dice.pick(&moves);
            seen.insert(next);
            path.push(next.0);
        }
    }
    only_route(dice, &route)
}

/// A maze whose signs allow this route, which repeats no state, and nothing else.
fn only_route(dice: &mut Dice, route: &[Place]) -> Maze {
    let mut signs = BTreeMap::<Place, Vec<Sign>>::new();
    for three in route.windows(3) {
        let (heading, exit) = (way(three[0], three[1]), way(three[1], three[2]));
        let turns =
            TURNS.iter().filter(|turn| (heading + turn.1) % 4 == exit).map(|turn| turn.0).collect();
        signs.entry(three[1]).or_default().push(Sign { heading, turns });
    }
    let lines = signs.into_iter().map(|(place, signs)| Line { place, signs }).collect();
    let (entrance, goal) = (route[0], route[route.len() - 1]);
    Maze { name: name(dice), entrance, heading: way(entrance, route[1]), goal, lines }
}

/// Repeated and empty signs, and moves off the grid, at its top left or its bottom right corner.
pub fn unruly(dice: &mut Dice, height: usize, width: usize) -> Maze {
    let (top, left) = dice.pick(&[(0, 0), (255 - height as i32, 255 - width as i32)]);
    let place = |dice: &mut Dice| {
        let (row, column) = crossing(dice, height, width);
        (top + row, left + column)
    };
    let sign = |dice: &mut Dice| Sign {
        heading: dice.below(4),
        turns: (0..dice.below(5)).map(|_| dice.pick(&TURNS).0).collect(),
    };
    let line = |dice: &mut Dice| Line {
        place: place(dice),
        signs: (0..dice.below(7)).map(|_| sign(dice)).collect(),
    };
    let lines = (0..2 * height * width).map(|_| line(dice)).collect();
    let name = format!("{} 迷宫", name(dice));
    Maze { name, entrance: place(dice), heading: dice.below(4), goal: place(dice), lines }
}
