//! The classic mistakes, each as the settings that it changes.

use super::program::{Drawing, Notices, Program, Stop, Swapped, Waiting};
use maze_lab::{orders, pairs, Board, Model, Parts, Subset, SIDES_SWAPPED};

pub fn model() -> Model<Board> {
    let mut parts = Parts::<Program>::default();
    parts.mistake(
        "a corridor that leaves the maze counts as a cycle; look for a way out at all four edges.",
        Subset::choices(4),
        |program, edges| program.forgotten_edges = edges,
    );
    parts.mistake(
        "a flood stops at the edge, and what is left of its corridor counts as a cycle; finish the flood all the same.",
        pairs([Drawing::Triple, Drawing::Double, Drawing::HalfCells], stops()),
        |program, (drawing, stop)| (program.drawing, program.stop) = (drawing, Some(stop)),
    );
    parts.mistake(
        "a cycle that passes through the outer cells is not counted; only a corridor that leaves the maze is open.",
        Subset::choices(4),
        |program, edges| program.thick_edges = edges,
    );
    parts.mistake(
        "the flood cannot get along a straight corridor; draw each cell as 3 x 3 pixels, not 2 x 2.",
        [Drawing::DoubleWithFourSteps],
        |program, drawing| program.drawing = drawing,
    );
    parts.mistake(
        "a length is counted in the wrong unit; it is the number of half cells, or a third of the 3 x 3 pixels.",
        [1, 3, 4, 6],
        |program, halves| program.half_lengths = Some(halves),
    );
    parts.flag("one cycle is printed as \"1 Cycle\"; the judge wants \"1 Cycles\".", |program| {
        &mut program.writes_singular
    });
    parts.flag("the two slashes are drawn the wrong way round; / rises to the right.", |program| {
        &mut program.mirrors
    });
    let scans = [(true, true), (true, false), (false, true)];
    let scans = scans.map(|(rows, columns)| Swapped::Scan { rows, columns });
    let places = [Swapped::Bounds, Swapped::Edges].into_iter().chain(scans);
    parts.mistake(SIDES_SWAPPED, places, |program, place| program.swapped = Some(place));
    parts.model(Program::run)
}

fn stops() -> Vec<Stop> {
    let waitings = [Waiting::Recursion, Waiting::Stack, Waiting::Queue];
    let mut styles =
        pairs(pairs(waitings, [Notices::AStepOutside, Notices::AnOuterPixel]), [true, false]);
    styles.push(((Waiting::Recursion, Notices::AnOuterPixelBeforeMarkingIt), true));
    let stop = |(((waiting, notices), is_final), ways)| Stop { ways, waiting, notices, is_final };
    pairs(styles, orders()).into_iter().map(stop).collect()
}
