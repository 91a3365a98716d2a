//! The classic mistakes, each as the settings that it changes.

use super::oracle::{ACROSS, DOWN, UPRIGHT};
use super::program::{posed, Anchor, Misread, Program, Typo, Visited};
use maze_lab::{pairs, step, Board, Model, Parts, Subset, SIDES_SWAPPED, STEPS};

const ANCHORS: [Anchor; 2] = [Anchor::First, Anchor::Second];

/// The poses of the starts for which a mistake is made.
const STARTS: [&[usize]; 5] =
    [&[UPRIGHT, ACROSS, DOWN], &[ACROSS, DOWN], &[UPRIGHT], &[ACROSS], &[DOWN]];

pub fn model() -> Model<Board> {
    let mut parts = Parts::default();
    at_the_goal(&mut parts);
    at_the_start(&mut parts);
    in_the_visited_set(&mut parts);
    in_a_roll(&mut parts);
    parts.model(Program::run)
}

fn at_the_goal(parts: &mut Parts<Program>) {
    parts.mistake(
        "the block counts as home while it lies on the goal; it must stand on it.",
        Subset::choices(4),
        |program, halves| program.finishes_with = halves,
    );
    let sentence =
        "the block is kept from lying on the goal, or goes no further once it does; it may lie there, and roll on.";
    parts.mistake(sentence, Subset::choices(4), |program, halves| {
        program.keeps_off_the_goal = halves
    });
    parts.mistake(sentence, Subset::choices(4), |program, halves| program.gives_up_with = halves);
}

fn at_the_start(parts: &mut Parts<Program>) {
    let misreads: [Option<Misread>; 7] = [
        None,
        Some(|(first, _)| posed(first, UPRIGHT)),
        Some(|(_, second)| posed(second, UPRIGHT)),
        Some(|(first, second)| posed(first, if first.0 == second.0 { DOWN } else { ACROSS })),
        Some(|(_, second)| posed(second, ACROSS)),
        Some(|(_, second)| posed(second, DOWN)),
        Some(|(first, second)| (step(first, if first.0 == second.0 { 3 } else { 0 }), first)),
    ];
    parts.mistake(
        "a lying start is ignored or misread; the second X may be beside the first or below it.",
        pairs(misreads, misreads).into_iter().skip(1),
        |program, (across, down)| program.misreads = [None, across, down],
    );

    // An X is taken for fragile floor, or for a hole. Some programs have cleared one of two.
    let cells: [(u8, &[usize]); 4] = [(b'E', &[0, 1]), (b'#', &[0, 1]), (b'#', &[0]), (b'#', &[1])];
    parts.mistake(
        "the block is not allowed to stand on a cell where it started; an X is firm floor.",
        pairs(STARTS, cells),
        |program, (starts, (symbol, cells))| {
            for &start in starts {
                program.start_cells[start] = Some((symbol, Subset::of(cells)));
            }
        },
    );

    let sentence = "the wrong pose is marked as visited at the start, so the block never rests there in that pose.";
    let marks = pairs(STARTS, pairs(ANCHORS, Subset::choices(3)));
    parts.mistake(sentence, marks, |program, (starts, marks)| {
        starts.iter().for_each(|&start| program.marks_at_first[start] = Some(marks));
    });
    parts.mistake(sentence, ANCHORS, |program, anchor| {
        program.marks_at_first = [Some((anchor, Subset::of(&[UPRIGHT]))); 3];
        program.counts_from_minus_one = true;
    });
}

fn in_the_visited_set(parts: &mut Parts<Program>) {
    parts.mistake(
        "the pose is left out of the visited set; a cell must be visited once for each pose.",
        pairs(ANCHORS, [[0, 0, 0], [0, 1, 1], [0, 0, 1], [0, 1, 0]]),
        |program, (anchor, layers)| program.visited = Visited::OneCell(anchor, layers),
    );
    parts.mistake(
        "a lying block is marked as visited by its two cells; mark one cell together with the pose.",
        pairs([1, 2], [[0, 0, 0], [0, 1, 1], [0, 1, 2]]),
        |program, (enough, layers)| program.visited = Visited::TwoCells(enough, layers),
    );
}

fn in_a_roll(parts: &mut Parts<Program>) {
    parts.mistake(
        "the block is allowed to stand on fragile floor; it may only lie on an E.",
        Subset::choices(4),
        |program, ways| program.stands_on_fragile = ways,
    );
    let sentence = "fragile floor counts as a hole; the block may lie on an E.";
    parts.mistake(sentence, Subset::choices(4), |program, halves| program.fragile_is_hole = halves);
    parts.flag(sentence, |program| &mut program.needs_a_firm_half);
    parts.mistake(
        "the wrong neighbour is checked for the second half of a lying block; it is the cell to the right, or below.",
        pairs([None, Some(2), Some(3)], [None, Some(1), Some(0)]).into_iter().skip(1),
        |program, (across, down)| program.checks_toward = [None, across, down],
    );
    parts.mistake(
        "the block may lie with one half over a hole; both of its cells must be floor.",
        Subset::choices(4),
        |program, halves| program.hole_is_floor = halves,
    );
    parts.mistake(SIDES_SWAPPED, pairs(ANCHORS, [0, 1]), |program, bounds| {
        program.swapped_bounds = Some(bounds)
    });
    let edges: [&[usize]; 7] = [&[0, 1, 2, 3], &[0, 3], &[1, 2], &[0], &[1], &[2], &[3]];
    parts.mistake(
        "the block is kept out of a row or a column next to the edge; a bounds check is off by one.",
        pairs(ANCHORS, edges.map(Subset::of)),
        |program, bounds| program.tight_bounds = Some(bounds),
    );

    let mut typos = vec![Typo::Missing, Typo::OtherPose(1), Typo::OtherPose(2)];
    typos.extend(STEPS.map(Typo::Shifted));
    let poses: [&[usize]; 4] = [&[UPRIGHT], &[ACROSS], &[DOWN], &[UPRIGHT, ACROSS, DOWN]];
    let mut rolls = pairs(pairs(poses, 0..4), typos);
    // A lost minus sign moves the block by twice as much as it should.
    for (way, (down, right)) in STEPS.into_iter().enumerate() {
        let typos = [-2, -3, -4].map(|by| Typo::Shifted((by * down, by * right)));
        rolls.extend(pairs(pairs(poses[..3].to_vec(), [way]), typos));
    }
    parts.mistake(
        "the roll in one direction is wrong or missing; check the table of rolls against a drawing.",
        rolls,
        |program, ((poses, way), typo)| program.wrong_roll = Some((Subset::of(poses), way, typo)),
    );
}
