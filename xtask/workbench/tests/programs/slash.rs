//! A uva705 solution that reads only the statement's exact form. Its argument gives it a fault.

use std::{env, fs, io, thread, time::Duration};

/// The length of each cycle, by flooding the maze drawn at three pixels to a cell.
fn cycles(rows: &[&str], wraps: bool) -> Vec<usize> {
    let (height, width) = (3 * rows.len(), 3 * rows[0].len());
    let is_wall = |y: usize, x: usize| match rows[y / 3].as_bytes()[x / 3] {
        b'/' => y % 3 + x % 3 == 2,
        _ => y % 3 == x % 3,
    };
    let (mut seen, mut lengths) = (vec![false; height * width], Vec::new());
    for start in 0..height * width {
        let (mut stack, mut area, mut is_closed) = (vec![(start / width, start % width)], 0, true);
        while let Some((y, x)) = stack.pop() {
            let (y, x) = if wraps && x == usize::MAX && y > 0 { (y - 1, width - 1) } else { (y, x) };
            if y >= height || x >= width {
                is_closed = false;
            } else if !is_wall(y, x) && !std::mem::replace(&mut seen[y * width + x], true) {
                area += 1;
                stack.extend([(y + 1, x), (y.wrapping_sub(1), x), (y, x + 1), (y, x.wrapping_sub(1))]);
            }
        }
        lengths.extend((is_closed && area > 0).then_some(area / 3));
    }
    lengths
}

fn main() {
    let fault = env::args().nth(1).unwrap();
    let mut text = io::read_to_string(io::stdin()).unwrap();
    match fault.as_str() {
        "takes-crlf" => text = text.replace('\r', ""),
        "starts-slowly" => thread::sleep(Duration::from_millis(400)),
        _ => {}
    }
    let mut lines = text.split('\n');
    for number in 1.. {
        let sides = lines.next().unwrap().split_once(' ');
        if sides.is_none() && fault == "answers-the-end" {
            break;
        }
        let (width, height) = sides.unwrap();
        let (width, height): (usize, usize) = (width.parse().unwrap(), height.parse().unwrap());
        if width == 0 {
            if fault == "answers-the-end" {
                println!("Maze #{}:\nThere are no cycles.\n", number);
            }
            assert!(fault != "crashes-at-the-end");
            break;
        }
        let mut lengths = cycles(&lines.by_ref().take(height).collect::<Vec<_>>(), fault == "wraps");
        match fault.as_str() {
            "no-cycles" | "starts-slowly" => lengths.clear(),
            "holds-74" => assert!(width * height <= 74 * 74, "no room for {} x {}", width, height),
            "long-by-one" => lengths.iter_mut().for_each(|length| *length += 1),
            "misses-the-tall" if height > width => lengths.clear(),
            "sometimes-crashes" => assert!(width != 2),
            "holds-75" => assert!(width <= 75),
            "crashes" => panic!("ouch at width {}", width),
            "flaky" if fs::create_dir(format!("seen-{}", text.len())).is_ok() => lengths.push(1000),
            "hoards" => drop(std::hint::black_box(vec![1u8; (width * height).min(40) * 8 << 20])),
            "loops" if !lengths.is_empty() => loop {},
            // Once a smaller failure has been seen, it marks that and waits for Ctrl-C.
            "waits" if !lengths.is_empty() => {
                if number == 1 && lines.clone().next() == Some("0 0") {
                    if fs::create_dir("seen").is_err() {
                        fs::write("waiting", "").unwrap();
                        thread::sleep(Duration::from_secs(100));
                    }
                }
                lengths.clear();
            }
            _ => {}
        }
        println!("Maze #{}:{}", number, if fault == "blank" { " " } else { "" });
        match lengths.iter().max() {
            Some(most) => println!("{} Cycles; the longest has length {}.\n", lengths.len(), most),
            None => println!("There are no cycles.\n"),
        }
    }
}
