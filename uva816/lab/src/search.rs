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
    let search = SearchTrace::new(oracle::search(maze), 1, Scene::default());
    // A move off the maze is a state like any other.
    let map = search.reached.iter().fold(map, |map, (_, state)| map.with(state.0));

    let mut panels = vec![signs_in_use(&map, &signs, &search), moves_made(&map, &search)];
    let blank = Board::new(map.height as usize, map.width as usize, |_| b'.');
    for name in ["moves", "parents"] {
        for (heading, letter) in HEADINGS.into_iter().enumerate() {
            let mut panel = Panel::of_board(format!("{name}, heading {letter}"), &blank, None);
            (panel.origin, panel.starts_row) = (Some(map.origin), heading == 0);
            let cell = |state: State| (state.1 == heading).then(|| map.cell(state.0));
            match name {
                "moves" => search.draw(&mut panel, &blank, &cell),
                _ => write_parents(&mut panel, &blank, &search, &cell),
            }
            panels.push(panel);
        }
    }
    let key = search.key().into_iter().chain(picture::key()).collect();
    let first = "The first state is the one after the first move, and has no parent.";
    let notes = [vec![first.into(), search.ending()], picture::notes(maze)].concat();
    Ok(Picture { panels, key, notes })
}

/// The signs, with a light on those that the frontier reads.
fn signs_in_use(map: &Map, signs: &Signs, search: &SearchTrace<State>) -> Panel {
    let [rims, circles, arrows] = map.sign_shapes(signs);
    let mut lit = Panel::default();
    lit.shapes.extend([rims, circles]);
    let lights = search.reached.iter().map(|&(step, to)| (step, map.point(to.0, to.1, -1.25, 0.0)));
    lit.animate(search.spreading.briefly(), lights, |at| Shape::Discs(at, 1.3, Ink::Frontier));
    lit.shapes.push(arrows);
    map.panel(map.maze.name.clone(), lit.shapes)
}

fn moves_made(map: &Map, search: &SearchTrace<State>) -> Panel {
    let SearchTrace { reached, route, spreading, tracing, .. } = search;
    let mut panel = map.panel("each state, as the move into it".into(), Vec::new());
    let into = |(place, heading): State| (step(place, (heading + 2) % 4), heading);
    for (scene, states, ink) in [
        (*spreading, reached, Ink::Reached),
        (spreading.briefly(), reached, Ink::Frontier),
        (*tracing, route, Ink::Route),
    ] {
        let arrows = states.iter().map(|&(moves, state)| (moves, map.arrow(into(state))));
        panel.animate(scene, arrows, |arrows| Shape::Arrows(arrows, 0.12, ink));
    }
    let numbers = reached.iter().map(|&(moves, state)| (moves, map.number(into(state), moves)));
    panel.animate(*spreading, numbers, |labels| Shape::Labels(labels, 0.45, Ink::Plain));
    panel
}

/// Only for a terminal. An entry is the parent's heading. The parent's crossing is a step back.
fn write_parents(
    panel: &mut Panel,
    blank: &Board,
    search: &SearchTrace<State>,
    cell: &dyn Fn(State) -> Option<Place>,
) {
    let mut entries = BTreeMap::new();
    for (&(moves, state), parent) in search.reached.iter().zip(&search.parents) {
        let letter = if moves == 1 { '-' } else { HEADINGS[parent.1] };
        let is_on_route = search.route.get(moves - 1) == Some(&(moves, state));
        let ink = if is_on_route { Ink::Route } else { Ink::Other };
        entries.extend(cell(state).map(|cell| (cell, (letter.to_string(), ink))));
    }
    panel.write_array(blank, &|cell| entries.get(&cell).cloned());
    panel.shapes.clear();
}
