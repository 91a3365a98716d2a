//! Directions and tiles, against plain arithmetic on rows and columns.

use maze_core::{Cell, Direction, Grid, Input, Legend, Order, Tile, Turn};
use rstest::rstest;

#[rstest]
#[case(Direction::North, Turn::Right, Direction::East)]
#[case(Direction::West, Turn::Right, Direction::North)]
#[case(Direction::South, Turn::Left, Direction::East)]
#[case(Direction::East, Turn::Back, Direction::West)]
#[case(Direction::South, Turn::Forward, Direction::South)]
fn turns(#[case] heading: Direction, #[case] turn: Turn, #[case] expected: Direction) {
    assert_eq!(heading.turned(turn), expected);
}

#[rstest]
fn a_moved_cell_stays_or_spills(#[values(1, 2, 7)] steps: u32) {
    // The middle tile of a grid of 3 x 3 tiles.
    let cell = |index: isize| Cell { row: index as usize / 24, column: index as usize % 24 };
    for way in Direction::ALL {
        for from in (8..16).flat_map(|row| (8..16).map(move |column| 24 * row + column)) {
            let (tile, to) = (Tile::of(cell(from)), cell(from + way.offset(24) * steps as isize));
            let stays = to.row / 8 == 1 && to.column / 8 == 1;
            let expected = if stays {
                (Tile::of(to), Tile::default())
            } else {
                (Tile::default(), Tile::of(to))
            };
            assert_eq!((tile.shifted(way, steps), tile.spilled(way, steps)), expected);
        }
    }
}

#[rstest]
fn tiles_hold_the_cells_of_the_grid(
    #[values(1, 8, 9, 64, 65, 130)] width: usize,
    #[values(1, 9)] height: usize,
) {
    let is_floor = |cell: Cell| {
        cell.row < height
            && cell.column < width
            && (cell.row * 7 + cell.column * cell.column) % 5 < 2
    };
    let mut text = format!("{width} {height}\n");
    for row in 0..height {
        text.extend(
            (0..width).map(|column| if is_floor(Cell { row, column }) { '.' } else { '#' }),
        );
        text.push('\n');
    }
    let mut source = text.as_bytes();
    let (mut input, mut grid) = (Input::new(&mut source), Grid::default());
    let size = input.size(Order::WidthFirst).unwrap();
    grid.read(&mut input, size, &Legend::new("#.", b'.', [b'#'])).unwrap();
    let mut count = 0;
    grid.for_each_tile(|corner, [tile]| {
        let cells = (0..64)
            .map(|index| Cell { row: corner.row + index / 8, column: corner.column + index % 8 });
        assert_eq!(
            tile,
            cells
                .filter(|&cell| is_floor(cell))
                .fold(Tile::default(), |all, cell| all | Tile::of(cell))
        );
        count += 1;
    });
    assert_eq!(count, width.div_ceil(8) * height.div_ceil(8));
}
