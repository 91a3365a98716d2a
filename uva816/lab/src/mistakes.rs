//! The classic mistakes, each as the search with one rule changed.

use super::{
    maze::{Maze, TURNS},
    oracle::{self, printed, State},
    slips::{self, Slip},
};
use maze_lab::{for_each, step, Mistake, Place, Prediction};

pub const ALL: &[Mistake<Maze>] = &[
    Mistake {
        sentence: "a name that starts with END closes the input; only the whole line END does.",
        variations: || {
            vec![Box::new(|maze, _| if maze.name.starts_with("END") { Prediction::Stops } else { right(maze) })]
        },
    },
    Mistake {
        sentence: "left and right are swapped; a walker who heads south has east on its left.",
        variations: || for_each((1..16).rev(), swaps_left_and_right),
    },
    Mistake {
        sentence: "the new heading is used where the old one is meant; a sign and a parent go by the heading on arrival.",
        variations: || {
            let mut variations = for_each([Slip::TurnsAddUp, Slip::ParentByNewHeading, Slip::DistanceByNewHeading], slips::predict);
            variations.extend(for_each([1, 3], takes_the_wrong_sign));
            variations
        },
    },
    Mistake {
        sentence: "the heading is left out of the visited set; a crossing must be visited once for each heading.",
        variations: || for_each([Slip::VisitsOnce, Slip::VisitsOnceFromTheEntrance], slips::predict),
    },
    Mistake {
        sentence: "the entrance is marked as visited; a route may come back through it with any heading.",
        variations: || {
            for_each([false, true], |maze, _, any_heading| {
                let signs = oracle::signs(maze);
                let is_open = |next: &State| next.0 != maze.entrance || !any_heading && next.1 != maze.heading;
                routes(maze, &|state| oracle::moves(&signs, state).into_iter().filter(is_open).collect())
            })
        },
    },
    Mistake {
        sentence: "an entrance that is also the goal counts as reached at once; the route must leave and come back.",
        variations: || {
            for_each([1, 2], |maze, _, items| {
                if maze.entrance == maze.goal {
                    printed(maze, Some(&vec![maze.goal; items])).into()
                } else {
                    right(maze)
                }
            })
        },
    },
    Mistake {
        sentence: "an extra empty line follows a route that fills its last line of ten.",
        variations: || {
            for_each(["\n", " \n", "  \n"], |maze, _, extra| {
                let is_full = oracle::route(maze).is_some_and(|route| route.len() % 10 == 0);
                let answers = oracle::all_answers(maze).into_iter();
                answers.map(|answer| answer + if is_full { extra } else { "" }).collect()
            })
        },
    },
    Mistake {
        sentence: "rows and columns are swapped; the row comes first, and north is the row before.",
        variations: || {
            for_each([(true, false), (false, true), (true, true)], swaps_rows_and_columns)
        },
    },
];

fn right(maze: &Maze) -> Prediction {
    oracle::all_answers(maze).into_iter().collect()
}

fn routes(maze: &Maze, moves: &dyn Fn(State) -> Vec<State>) -> Prediction {
    oracle::all_routes(maze, moves).iter().map(|route| printed(maze, route.as_deref())).collect()
}

/// `headings` has a bit for each one whose turns are wrong, as in a table with a wrong row.
fn swaps_left_and_right(maze: &Maze, _: usize, headings: u8) -> Prediction {
    let mut maze = maze.clone();
    for sign in maze.lines.iter_mut().flat_map(|line| &mut line.signs) {
        if headings >> sign.heading & 1 == 1 {
            sign.turns = sign.turns.replace('L', "l").replace('R', "L").replace('l', "R");
        }
    }
    right(&maze)
}

/// The turn goes into the heading when a sign is looked up, or when it is stored. Then the sign
/// that applies is that of the heading turned once, or turned back: `times` is 1 or 3.
fn takes_the_wrong_sign(maze: &Maze, _: usize, times: usize) -> Prediction {
    let signs = oracle::signs(maze);
    routes(maze, &|(place, heading)| {
        let allowed = TURNS.iter().filter(|&&(letter, turn)| {
            signs
                .get(&(place, (heading + times * turn) % 4))
                .is_some_and(|sign| sign.turns.contains(letter))
        });
        allowed.map(|turn| (heading + turn.1) % 4).map(|new| (step(place, new), new)).collect()
    })
}

fn swaps_rows_and_columns(maze: &Maze, _: usize, (reading, printing): (bool, bool)) -> Prediction {
    let swap = |place: &mut Place| *place = (place.1, place.0);
    let mut maze = maze.clone();
    if reading {
        maze.lines
            .iter_mut()
            .map(|line| &mut line.place)
            .chain([&mut maze.entrance, &mut maze.goal])
            .for_each(swap);
    }
    let signs = oracle::signs(&maze);
    let mut routes = oracle::all_routes(&maze, &|state| oracle::moves(&signs, state));
    if printing {
        routes.iter_mut().flatten().flatten().for_each(swap);
    }
    routes.iter().map(|route| printed(&maze, route.as_deref())).collect()
}
