//! Plays every part in two problems for `stress`: counting in a grid, and summing a list. Its first
//! argument chooses the part.

use std::{env, hint::black_box, io, process::exit, time::SystemTime};

fn generate(seed: u64, size: usize, most: u64) {
    let mut state = seed;
    let mut next = || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (1 + (state >> 33) % most).to_string()
    };
    println!("{size}\n{}", (0..size).map(|_| next()).collect::<Vec<_>>().join(" "));
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let number = |index: usize| arguments[index].parse::<u64>().unwrap();
    let part = arguments[0].as_str();
    match part {
        "generator" => return generate(number(1), number(2) as usize, 100),
        "generator-with-arguments" => return generate(number(3), number(1) as usize, number(2)),
        "generator-by-the-clock" => return generate(SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / 1000, 3, 100),
        _ => {}
    }
    let text = io::read_to_string(io::stdin()).unwrap();
    let rows: Vec<_> = text.lines().skip(1).collect();
    let fires = |rows: &[&str]| rows.concat().matches('F').count();
    let words = || text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let sum = || words().skip(1).sum::<usize>();
    match part {
        "fires" => println!("{}", fires(&rows)),
        "fires-in-a-byte" => println!("{}", fires(&rows) as u8),
        "one-fire" => println!("{}", fires(&rows).min(1)),
        "crashes-on-two-fires" => println!("{}", [0, 1][fires(&rows)]),
        "cells" => println!("{}", rows.concat().len()),
        "thirty-rows" => println!("{}", rows[..rows.len().min(30)].concat().len()),
        "sum" => println!("{}", sum()),
        "sum-of-remainders" => println!("{}", words().skip(1).map(|number| number % 7).sum::<usize>()),
        "stuck-past-20" => {
            while black_box(words().count() > 21) {}
            println!("{}", sum())
        }
        "crashes-past-40" => println!("{}", [sum(); 42][words().count()]),
        // Like the validator that a student may write, it ignores lines.
        "validator" => exit(i32::from(words().next() != Some(words().count() - 1) || words().any(|it| it == 0))),
        "two-crashes" => {
            let count: usize = text.lines().next().unwrap().parse().unwrap();
            println!("{}", [sum(); 11][count])
        }
        _ => unreachable!(),
    }
}
