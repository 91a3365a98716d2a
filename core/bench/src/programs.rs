//! The examples `labyrinth` and `number_maze`, for a count of cases and with a choice of search.

use maze_core::{Board, Cell, Input, Legend, Order, Result, Search, Sink, Source};
use std::{cmp::Reverse, collections::BinaryHeap, collections::VecDeque};

const LEGEND: Legend = Legend::of("#.AB").with_marks(&[(b'A', 1), (b'B', 1)]);

#[derive(Clone, Copy, Debug)]
pub enum Method {
    Core,
    Pathfinding,
    PlainLoop,
}

pub fn labyrinth(method: Method, source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let mut input = Input::new(source);
    for _ in 0..input.case_count()? {
        let size = input.size(Order::HeightFirst)?;
        let board = Board::parse(&mut input, size, &LEGEND)?;
        let (start, goal) = (board.mark(&input, b'A')?, board.mark(&input, b'B')?);
        let route = shortest_route(method, &board, start, goal).unwrap_or_default();
        let ways = route.windows(2).filter_map(|pair| pair[0].direction_to(pair[1]));
        let letters: String = ways.map(|way| ['U', 'R', 'D', 'L'][way as usize]).collect();
        writeln!(sink, "{}\n{letters}", letters.len())?;
    }
    input.finish()
}

fn shortest_route(method: Method, board: &Board, start: Cell, goal: Cell) -> Option<Vec<Cell>> {
    let moves = |cell| board.neighbours(cell).filter(|&next| board[next] != b'#');
    match method {
        Method::Core => {
            Search::over(board.size(), [start]).until(|cell| cell == goal).bfs(moves).route(goal)
        }
        Method::Pathfinding => pathfinding::prelude::bfs(&start, |&at| moves(at), |&at| at == goal),
        Method::PlainLoop => {
            let mut previous = Board::filled(board.size(), None);
            let mut queue = VecDeque::from([start]);
            while previous[goal].is_none() {
                let cell = queue.pop_front()?;
                for next in moves(cell) {
                    if next != start && previous[next].is_none() {
                        previous[next] = Some(cell);
                        queue.push_back(next);
                    }
                }
            }
            let mut route = Vec::from_iter(std::iter::successors(Some(goal), |&at| previous[at]));
            route.reverse();
            Some(route)
        }
    }
}

pub fn number_maze(method: Method, source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
    let mut input = Input::new(source);
    for _ in 0..input.case_count()? {
        let size = input.size(Order::HeightFirst)?;
        let board = Board::numbers(&mut input, size, 0..=9)?;
        let (start, goal) = (Cell::new(0, 0), Cell::new(size.height - 1, size.width - 1));
        let cost = least_cost(method, &board, start, goal).expect("the grid has no walls");
        writeln!(sink, "{}", u64::from(board[start]) + cost)?;
    }
    input.finish()
}

fn least_cost(method: Method, board: &Board, start: Cell, goal: Cell) -> Option<u64> {
    let moves = |cell| board.neighbours(cell).map(|next| (next, u64::from(board[next])));
    match method {
        Method::Core => Search::over(board.size(), [start])
            .until(|cell| cell == goal)
            .dijkstra(moves)
            .distance(goal),
        Method::Pathfinding => {
            Some(pathfinding::prelude::dijkstra(&start, |&at| moves(at), |&at| at == goal)?.1)
        }
        Method::PlainLoop => {
            let mut best = Board::filled(board.size(), u64::MAX);
            let mut heap = BinaryHeap::from([(Reverse(0), start)]);
            loop {
                let (Reverse(distance), cell) = heap.pop()?;
                if cell == goal {
                    return Some(distance);
                }
                for (next, cost) in moves(cell) {
                    if distance + cost < best[next] {
                        best[next] = distance + cost;
                        heap.push((Reverse(distance + cost), next));
                    }
                }
            }
        }
    }
}
