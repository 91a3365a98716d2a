//! The textbook method's search: an array of rolls for each pose, and the block on the board.

use super::{
    oracle::{self, Block},
    picture,
};
use anyhow::{Context, Result};
use maze_lab::{
    picture::{Ink, Key, Panel, Picture, Scene, SearchTrace, Shape},
    Board,
};

const POSES: [&str; 3] = ["upright", "across", "down"];

pub fn draw(board: &Board) -> Result<Picture> {
    let start = oracle::start(board).context("there is no block")?;
    let rolls = |block| {
        let rolled = (0..4).map(|way| oracle::roll(block, way));
        rolled.filter(|&next| oracle::rests(board, next)).collect()
    };
    let is_home = |block| oracle::is_home(board, block);
    let search = SearchTrace::new((start, 0), &rolls, &is_home, Scene::OPENING);

    let ends = board.find(b'O').into_iter().map(|goal| ((goal, goal), Ink::Goal));
    let ends: Vec<_> = ends.chain([(start, Ink::Start)]).collect();
    let array = |name| {
        let mut panel = Panel::of_board(format!("rolls, {name}"), board, Some(b'E'));
        search.draw(&mut panel, board, &|block| (pose(block) == name).then_some(block.0));
        for &(block, ink) in ends.iter().filter(|end| pose(end.0) == name) {
            panel.add_frame(block.0, ink);
        }
        panel
    };
    let mut panels = Vec::from(POSES.map(array));
    panels.push(whole_blocks(board, &search));

    let mut key = search.key();
    key.extend([
        Key::outline(Ink::Start, "start"),
        Key::outline(Ink::Goal, "goal"),
        Key::area(Ink::Wall, "hole"),
        Key::area(Ink::Fragile, "fragile"),
    ]);
    let answer = oracle::printed(search.route().last().map(|goal| goal.0));
    let notes = vec![
        "A number stands at the block's top left cell. A cell with none was not reached in that pose.".into(),
        format!("{} Answer: {}", search.ending(), answer.trim_end()),
    ];
    Ok(Picture { panels, key, notes })
}

fn pose((a, b): Block) -> &'static str {
    POSES[(b.1 - a.1 + 2 * (b.0 - a.0)) as usize]
}

/// What the states stand for: the frontier's blocks, and then the one that rolls along the route.
fn whole_blocks(board: &Board, search: &SearchTrace<Block>) -> Panel {
    let mut panel = Panel::of_board("the block".into(), board, Some(b'E'));
    panel.add_marks(board, b'X', Ink::Start);
    panel.add_marks(board, b'O', Ink::Goal);
    let outlines = |blocks: Vec<Block>| blocks.iter().map(picture::outline).collect();
    let route = search.route();
    let rolls = route.windows(2).map(|pair| (pair[1].0, picture::arrow(&[pair[0].1, pair[1].1])));
    let (spreading, tracing) = (search.spreading, search.tracing);
    let layers = [
        spreading.flash(search.reached(), |blocks| Shape::Areas(outlines(blocks), Ink::Frontier)),
        spreading
            .flash(search.reached(), |blocks| Shape::Lines(outlines(blocks), 0.05, Ink::Plain)),
        tracing.keep(route.clone(), |blocks| Shape::Lines(outlines(blocks), 0.045, Ink::Other)),
        tracing.keep(rolls, |arrows| Shape::Arrows(arrows, 0.08, Ink::Route)),
        tracing.flash(route.clone(), |blocks| Shape::Areas(outlines(blocks), Ink::Route)),
    ];
    panel.shapes.extend(layers.into_iter().flatten());
    panel.only_in_svg()
}
