//! The board, with every place where the block rests on a shortest route. A search adds an array of
//! rolls for each pose.

use super::oracle::{self, pose, Block};
use anyhow::{Context, Result};
use maze_lab::{
    breadth_first,
    picture::{centre, rectangle, Ink, Key, Panel, Picture, Point, Scene, SearchTrace, Shape},
    way, Board, Place, Searched,
};

/// A short route on a small board is also shown roll by roll, at a terminal.
const MOST_FRAMES: usize = 24;
const LARGEST_FRAME: i32 = 12;
/// Three digits would not fit between two arrows.
const MOST_NUMBERS: usize = 99;
const POSES: [&str; 3] = ["upright", "across", "down"];

pub fn solution(board: &Board) -> Result<Picture> {
    let route = searched(board)?.path;
    let name = |pair: &[Block]| ["up", "right", "down", "left"][way(pair[0].0, pair[1].0)];
    let rolls: Vec<_> = route.windows(2).map(name).collect();
    let caption = route.last().map_or("Impossible".into(), |_| format!("rolls: {}", rolls.len()));
    let mut panel = Panel::of_board(caption, board, Some(b'E'));
    route.iter().for_each(|&block| write_block(&mut panel, block, (0, 0)));
    let numbered = route.iter().enumerate().skip(1).filter(|_| rolls.len() <= MOST_NUMBERS);
    let numbers = numbered.map(|(rolls, &block)| (middle(block), rolls.to_string()));
    panel.shapes.extend([
        Shape::Lines(outlines(route.clone()), 0.045, Ink::Other),
        Shape::Arrows(route.windows(2).map(|it| arrow(it[0], it[1])).collect(), 0.06, Ink::Route),
        Shape::Labels(numbers.collect(), 0.32, Ink::Plain),
    ]);
    add_ends(&mut panel, board);
    if rolls.len() <= MOST_FRAMES && board.height().max(board.width()) <= LARGEST_FRAME {
        write_frames(&mut panel, board, &route, &rolls);
    }
    panel.write_below(rolls.chunks(10).map(|line| line.join(" ")));
    let mut key = key(Key::disc);
    key.extend([Key::arrow(Ink::Route, "roll"), Key::outline(Ink::Other, "where the block rests")]);
    Ok(Picture { panels: vec![panel], key, notes: Vec::new() })
}

pub fn search(board: &Board) -> Result<Picture> {
    let search = SearchTrace::new(searched(board)?, 0, Scene::default());
    let goals = board.find(b'O').into_iter().map(|goal| ((goal, goal), Ink::Goal));
    let ends: Vec<_> = goals.chain([(search.reached[0].1, Ink::Start)]).collect();
    let array = |name| {
        let mut panel = Panel::of_board(format!("rolls, {name}"), board, Some(b'E'));
        search.draw(&mut panel, board, &|block| (POSES[pose(block)] == name).then_some(block.0));
        for &(block, ink) in ends.iter().filter(|end| POSES[pose(end.0)] == name) {
            panel.add_frame(block.0, ink);
        }
        panel
    };
    let mut panels = Vec::from(POSES.map(array));
    panels.push(whole_blocks(board, &search));
    let answer = oracle::printed(search.route.last().map(|goal| goal.0));
    let notes = vec![
        "A number stands at the block's top left cell. A cell with none was not reached in that pose.".into(),
        format!("{} Answer: {}", search.ending(), answer.trim_end()),
    ];
    Ok(Picture { panels, key: search.key().into_iter().chain(key(Key::outline)).collect(), notes })
}

fn searched(board: &Board) -> Result<Searched<Block>> {
    let start = oracle::start(board).context("there is no block")?;
    let rests = |&(a, b): &Block| oracle::bears(board.at(a), board.at(b), a == b);
    let moves = |block| oracle::rolls(block).into_iter().filter(rests);
    Ok(breadth_first(start, moves, |block| oracle::is_home(board, block)))
}

fn key(end: fn(Ink, &'static str) -> Key) -> Vec<Key> {
    let (hole, fragile) = (Key::area(Ink::Wall, "hole"), Key::area(Ink::Fragile, "fragile"));
    vec![end(Ink::Start, "start"), end(Ink::Goal, "goal"), hole, fragile]
}

fn add_ends(panel: &mut Panel, board: &Board) {
    panel.add_marks(board, b'X', Ink::Start);
    panel.add_marks(board, b'O', Ink::Goal);
}

/// What the states stand for: the frontier's blocks, and then the one that rolls along the route.
fn whole_blocks(board: &Board, search: &SearchTrace<Block>) -> Panel {
    let mut panel = Panel::of_board("the block".into(), board, Some(b'E'));
    add_ends(&mut panel, board);
    let SearchTrace { reached, route, spreading, tracing, .. } = search;
    for (scene, blocks, ink) in [(spreading, reached, Ink::Frontier), (tracing, route, Ink::Route)]
    {
        panel.animate(scene.briefly(), blocks.clone(), |it| Shape::Areas(outlines(it), ink));
    }
    for (scene, blocks) in [(spreading.briefly(), reached), (*tracing, route)] {
        panel.animate(scene, blocks.clone(), |it| Shape::Lines(outlines(it), 0.045, Ink::Other));
    }
    let rolls = route.windows(2).map(|pair| (pair[1].0, arrow(pair[0].1, pair[1].1)));
    panel.animate(*tracing, rolls, |arrows| Shape::Arrows(arrows, 0.08, Ink::Route));
    panel.characters.clear();
    panel
}

fn outlines(blocks: Vec<Block>) -> Vec<Vec<Point>> {
    let outline = |(a, b)| {
        let ((left, top), (right, bottom)) = (centre(a), centre(b));
        rectangle((left - 0.38, top - 0.38), (right + 0.38, bottom + 0.38))
    };
    blocks.into_iter().map(outline).collect()
}

fn middle((a, b): Block) -> Point {
    ((a.1 + b.1 + 1) as f32 / 2.0, (a.0 + b.0 + 1) as f32 / 2.0)
}

fn arrow(from: Block, to: Block) -> Vec<Point> {
    let (from, to) = (middle(from), middle(to));
    let along = |share: f32| (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
    vec![along(0.3), along(0.72)]
}

fn write_block(panel: &mut Panel, block: Block, (top, left): Place) {
    for (row, column) in [block.0, block.1] {
        panel.write((top + row, left + column), ["@", "=", "|"][pose(block)], Ink::Route);
    }
}

fn write_frames(panel: &mut Panel, board: &Board, route: &[Block], rolls: &[&str]) {
    let (height, width) = (board.height() + 2, (board.width() + 2).max(9));
    for (index, (&block, name)) in (0..).zip(route.iter().skip(1).zip(rolls)) {
        let (top, left) = ((1 + index / (80 / width)) * height, index % (80 / width) * width);
        panel.write((top - 1, left), &format!("{} {name}", index + 1), Ink::Plain);
        for (row, column) in board.places() {
            let (symbol, ink) = match board.at((row, column)) {
                b'#' => ("#", Ink::Wall),
                b'E' => ("E", Ink::Fragile),
                b'O' => ("O", Ink::Goal),
                _ => (".", Ink::Faint),
            };
            panel.write((top + row, left + column), symbol, ink);
        }
        write_block(panel, block, (top, left));
    }
}
