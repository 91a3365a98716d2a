//! The classic mistakes, each as the settings that it changes.

use super::program::{Counting, Program, Route, LEFT, RIGHT, SHORTEST};
use maze_lab::{pairs, Board, Model, Parts, Subset, SIDES_SWAPPED};

const WALKERS: [&[usize]; 3] = [&[LEFT, RIGHT], &[LEFT], &[RIGHT]];

/// The counts that may share one test of whether a square is open.
const COUNTS: [&[usize]; 5] =
    [&[LEFT, RIGHT, SHORTEST], &[LEFT, RIGHT], &[LEFT], &[RIGHT], &[SHORTEST]];

/// The places of the turns in a walker's right order.
const HAND: usize = 0;
const AHEAD: usize = 1;
const OTHER: usize = 2;
const BACK: usize = 3;

pub fn model() -> Model<Board> {
    let mut parts = Parts::default();
    in_a_walk(&mut parts);
    in_the_search(&mut parts);
    parts.mistake(
        "an exit on one of the edges is never reached; the bounds check must let in the outer rows and columns.",
        pairs(COUNTS, Subset::choices(4).into_iter().skip(1)),
        |program, (counts, edges)| counts.iter().for_each(|&count| program.shut_edges[count] = edges),
    );
    parts.mistake(SIDES_SWAPPED, COUNTS, |program, counts| {
        program.swapped_bounds = Subset::of(counts)
    });
    parts.model(Program::run)
}

/// Some walkers, the facings in which they go wrong, and the order that they then use.
type Reordering = ((&'static [usize], Subset), [usize; 4]);

fn reorder(program: &mut Program, ((walkers, facings), order): Reordering) {
    let facings = (0..4).filter(|&facing| facings.has(facing));
    for (walker, facing) in pairs(walkers.iter().copied(), facings) {
        program.orders[walker][facing] = Some(order);
    }
}

fn count_by(program: &mut Program, (walkers, counting): (&[usize], Counting)) {
    walkers.iter().for_each(|&walker| program.counting[walker] = counting);
}

fn in_a_walk(parts: &mut Parts<Program>) {
    parts.mistake(
        "a square that a walker passes again is not counted again; repeats count, so keep no visited set.",
        pairs(WALKERS, [Counting::EachSquareOnce, Counting::Depth, Counting::Entered]),
        count_by,
    );
    parts.mistake(
        "a walker backs away from a square that it has visited; it must follow the wall over it, so keep no visited set.",
        pairs(WALKERS, [Counting::ThereAndBack]),
        count_by,
    );
    parts.mistake(
        "the steps back out of a dead end are not counted; a walker must turn round, and count each square again.",
        pairs(WALKERS, [Counting::Calls, Counting::CallDepth]),
        count_by,
    );
    let ahead_first = [[AHEAD, HAND, OTHER, BACK], [AHEAD, OTHER, HAND, BACK]];
    parts.mistake(
        "a walker goes ahead whenever it can; it must first try the side where its hand is.",
        pairs(pairs(WALKERS, Subset::choices(4)), ahead_first),
        reorder,
    );

    let (sentence, mirrored) =
        ("the left hand and the right hand are swapped.", [OTHER, AHEAD, HAND, BACK]);
    let in_some_facings = pairs(WALKERS, Subset::choices(4).into_iter().skip(1));
    parts.mistake(sentence, Subset::choices(4), |program, edges| program.swaps_counts = edges);
    parts.mistake(sentence, pairs(in_some_facings, [mirrored]), reorder);
    parts.mistake(
        "both walkers keep the same hand on the wall.",
        pairs(pairs(WALKERS[1..].to_vec(), [Subset::ALL]), [mirrored]),
        reorder,
    );

    let facings = [Subset::ALL].into_iter().chain((0..4).map(|facing| Subset::of(&[facing])));
    let orders = [
        [HAND, OTHER, AHEAD, BACK],
        [HAND, AHEAD, BACK, OTHER],
        [HAND, BACK, OTHER, AHEAD],
        [AHEAD, OTHER, BACK, HAND],
    ];
    parts.mistake(
        "a walker tries its turns in the wrong order; that is its hand's side, ahead, the other side, back.",
        pairs(pairs(WALKERS, facings), orders),
        reorder,
    );
    parts.mistake(
        "a walker goes to E as soon as it is next to it; it must keep its hand on the wall to the end.",
        WALKERS,
        |program, walkers| program.jumps_to_the_exit = Subset::of(walkers),
    );
}

fn in_the_search(parts: &mut Parts<Program>) {
    let sentence = "the search steps from S off the edge of the maze; everything outside is wall.";
    parts.mistake(sentence, Subset::choices(4), |program, edges| program.floor_beyond = edges);
    let some_edges = Subset::choices(4).into_iter().skip(1);
    parts.mistake(sentence, some_edges, |program, edges| program.crashes_beyond = edges);
    parts.mistake(
        "the third count is that of some route, not of the shortest; find it by a breadth-first search.",
        [Route::DepthFirst, Route::ShorterWalk],
        |program, route| program.route = route,
    );
}
