//! The textbook method's search: an array of moves and one of parents for each heading.
//!
//! A state is also the move that ends in it, so in SVG the search is drawn on the maze too.

use super::{
    maze::{Maze, HEADINGS},
    oracle::{self, Signs, State},
    picture::{self, Map},
};
use anyhow::Result;
use maze_lab::{
    picture::{Ink, Panel, Picture, Scene, SearchTrace, Shape},
    step, Board, Place,
};
use std::collections::BTreeMap;

pub fn draw(maze: &Maze) -> Result<Picture> {
    let (map, signs) = (Map::of(maze)?, oracle::signs(maze));
    let moves = |state| oracle::moves(&signs, state);
    let is_goal = |state: State| state.0 == maze.goal;
    let search = SearchTrace::new((oracle::first_state(maze), 1), &moves, &is_goal, Scene::OPENING);
    // A move off the maze is a state like any other.
    let map = search.visits.iter().fold(map, |map, visit| map.with(visit.state.0));

    let mut panels = vec![signs_in_use(&map, &signs, &search), moves_made(&map, &search)];
    for array in [moves_array, parents_array] {
        panels.push(array(&map, &search, 0).on_new_row());
        panels.extend((1..HEADINGS.len()).map(|heading| array(&map, &search, heading)));
    }
    let mut key = search.key();
    key.extend(picture::key());
    let mut route: Vec<_> = search.route().into_iter().map(|(_, state)| state.0).collect();
    let route = (!route.is_empty()).then(|| {
        route.insert(0, maze.entrance);
        &route[..]
    });
    let mut notes = vec![
        "The first state is the one after the first move, and has no parent.".into(),
        search.ending(),
    ];
    notes.extend(picture::notes(maze, route));
    Ok(Picture { panels, key, notes })
}

/// The signs, with a light on those that the frontier reads.
fn signs_in_use(map: &Map, signs: &Signs, search: &SearchTrace<State>) -> Panel {
    let [rims, circles, arrows] = map.sign_shapes(signs);
    let lights = search.spreading.flash(search.reached(), |states| {
        let points =
            states.into_iter().map(|(place, heading)| map.point(place, heading, -1.25, 0.0));
        Shape::Discs(points.collect(), 1.3, Ink::Frontier)
    });
    map.panel(
        map.maze.name.clone(),
        [rims, circles].into_iter().chain(lights).chain([arrows]).collect(),
    )
}

fn moves_made(map: &Map, search: &SearchTrace<State>) -> Panel {
    let back = |&(_, (place, heading)): &(usize, State)| (step(place, (heading + 2) % 4), heading);
    let moves: Vec<_> = search.reached().iter().map(back).collect();
    let drawn: Vec<_> = map.arrows(&moves).into_iter().zip(&search.visits).collect();
    let lines = |only_route: bool| {
        let wanted = drawn.iter().filter(move |(_, visit)| visit.is_on_route || !only_route);
        wanted.map(|((line, _), visit)| (visit.distance, line.clone()))
    };
    let numbers = drawn
        .iter()
        .map(|((_, beside), visit)| (visit.distance, (*beside, visit.distance.to_string())));
    let arrows = |ink| move |lines| Shape::Arrows(lines, 0.12, ink);
    let layers = [
        search.spreading.keep(lines(false), arrows(Ink::Reached)),
        search.spreading.flash(lines(false), arrows(Ink::Frontier)),
        search.spreading.keep(numbers, |labels| Shape::Labels(labels, 0.45, Ink::Plain)),
        search.tracing.keep(lines(true), arrows(Ink::Route)),
    ];
    map.panel("each state, as the move into it".into(), layers.into_iter().flatten().collect())
}

fn moves_array(map: &Map, search: &SearchTrace<State>, heading: usize) -> Panel {
    let (caption, board) = (format!("moves, heading {}", HEADINGS[heading]), blank(map));
    let mut panel = Panel::of_board(caption, &board, None).numbered_from(map.origin);
    search.draw(&mut panel, &board, &|state| (state.1 == heading).then(|| cell(map, state.0)));
    panel
}

/// An entry is the parent's heading. The parent's crossing is a step back.
fn parents_array(map: &Map, search: &SearchTrace<State>, heading: usize) -> Panel {
    let mut parents = BTreeMap::new();
    for visit in search.visits.iter().filter(|visit| visit.state.1 == heading) {
        let letter = visit.parent.map_or('-', |parent| HEADINGS[parent.1]);
        let ink = if visit.is_on_route { Ink::Route } else { Ink::Other };
        parents.insert(cell(map, visit.state.0), (letter.to_string(), ink));
    }
    let caption = format!("parents, heading {}", HEADINGS[heading]);
    let mut panel = Panel::for_terminal(caption).numbered_from(map.origin);
    panel.write_array(&blank(map), &|place| parents.get(&place).cloned());
    panel
}

fn blank(map: &Map) -> Board {
    Board::new(map.height as usize, map.width as usize, |_| b'.')
}

/// Where a crossing is in an array.
fn cell(map: &Map, (row, column): Place) -> Place {
    (row - map.origin.0, column - map.origin.1)
}
