//! The classic mistakes, each as the settings that it changes.

use super::{
    maze::Maze,
    program::{Cut, Program, RoundTrip},
    routes::Slip,
};
use maze_lab::{pairs, Model, Parts, Subset};

pub fn model() -> Model<Maze> {
    let mut parts = Parts::default();
    in_reading(&mut parts);
    in_a_move(&mut parts);
    at_the_entrance(&mut parts);
    in_printing(&mut parts);
    parts.model(Program::run)
}

fn in_reading(parts: &mut Parts<Program>) {
    parts.flag(
        "a name that starts with END closes the input; only the whole line END does.",
        |program| &mut program.ends_on_a_prefix,
    );
    // Such a program is right if the next name stands on the same line as the 0.
    parts.misreading(
        "an empty name is read after the 0; skip the rest of that line before reading a name.",
        |maze| maze.trim_end().into(),
    );
    parts.mistake(
        "rows and columns are swapped; the row comes first, and north is the row before.",
        [(true, false), (false, true), (true, true)],
        |program, places| {
            (program.reads_the_column_first, program.prints_the_column_first) = places
        },
    );
    parts.mistake(
        "a sign's last turns are not read; a sign may allow up to three.",
        [1, 2],
        |program, count| program.most_turns = Some(count),
    );
}

fn in_a_move(parts: &mut Parts<Program>) {
    parts.mistake(
        "left and right are swapped; a walker who heads south has east on its left.",
        Subset::choices(4),
        |program, headings| program.mirrors = headings,
    );
    let sentence = "the new heading is used where the old one is meant; a sign and a parent go by the heading on arrival.";
    let slips = [Slip::TurnsAddUp, Slip::ParentByNewHeading, Slip::DistanceByNewHeading];
    parts.mistake(sentence, slips, |program, slip| program.slip = Some(slip));
    parts.mistake(sentence, [1, 3], |program, times| program.turns_before_the_sign = times);
    let sentence = "the heading is left out of the visited set; a crossing must be visited once for each heading.";
    parts.flag(sentence, |program| &mut program.marks_the_first_crossing);
    parts.mistake(sentence, [Subset::default(), Subset::ALL], |program, marks| {
        (program.slip, program.entrance_marks) = (Some(Slip::VisitsOnce), marks)
    });
    let headings = [Subset::ALL].into_iter().chain((0..4).map(|heading| Subset::of(&[heading])));
    parts.mistake(
        "one of the turns is never taken, at least from one heading; check that a new heading stays from 0 to 3.",
        pairs(headings, [0, 1, 3]),
        |program, lost| program.lost_turn = Some(lost),
    );
    parts.mistake(
        "row or column 1 or 9 is never entered; a bounds check is off by one.",
        Subset::choices(4),
        |program, edges| program.shut_edges = edges,
    );
}

fn at_the_entrance(parts: &mut Parts<Program>) {
    parts.mistake(
        "the entrance is marked as visited; a route may come back through it with any heading.",
        pairs([Subset::ALL, Subset::of(&[0]), Subset::of(&[2])], [false, true]),
        |program, marks| (program.entrance_marks, program.sees_a_marked_goal) = marks,
    );
    parts.mistake(
        "an entrance that is also the goal counts as reached at once; the route must leave and come back.",
        [RoundTrip::Prints(1), RoundTrip::Prints(2), RoundTrip::Loops],
        |program, trip| program.round_trip = Some(trip),
    );
    parts.flag(
        "the first move goes by the entrance's signs; it must go in the given direction.",
        |program| &mut program.obeys_the_entrance,
    );
    parts.flag(
        "a goal that the first move reaches is missed; test the first state too.",
        |program| &mut program.misses_the_first_state,
    );
    parts.mistake(
        "the first state is not marked as visited, so a search that comes back to it makes the parents a loop.",
        [Slip::Unmarked(1), Slip::Unmarked(0)],
        |program, slip| program.slip = Some(slip),
    );
}

fn in_printing(parts: &mut Parts<Program>) {
    parts.mistake(
        "the route is cut where it passes the entrance again; follow the parents back to the first state.",
        pairs([false, true], [true, false]),
        |program, (needs_the_heading, spares_the_goal)| program.cut = Some(Cut { at: 0, needs_the_heading, spares_the_goal }),
    );
    parts.mistake(
        "the route is cut where it passes its second crossing again; compare the heading too when following the parents.",
        [true, false],
        |program, spares_the_goal| program.cut = Some(Cut { at: 1, needs_the_heading: false, spares_the_goal }),
    );
    parts.mistake(
        "the route's first, second or last crossing is left out; print all from the entrance to the goal.",
        [0, 1, -1],
        |program, place| program.omits = Some(place),
    );
    parts.mistake(
        "an extra empty line follows a route that fills its last line of ten.",
        ["\n", " \n", "  \n"],
        |program, extra| program.after_a_full_line = extra,
    );
}
