//! Plays every part in a problem that the workbench does not know: the input is a count and that many
//! numbers, and the answer is their sum and their mean. Its first argument chooses the part.

use std::{env, fs, io, process::exit, thread, time::Duration};

fn numbers(text: &str) -> Option<Vec<i64>> {
    let (count, rest) = text.split_once('\n')?;
    let numbers: Vec<i64> = rest.split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    (count.parse() == Ok(numbers.len()) && !numbers.is_empty()).then_some(numbers)
}

fn generate(seed: u64, size: usize) {
    let mut state = seed;
    let mut next = || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (1 + (state >> 33) % 99).to_string()
    };
    println!("{size}\n{}", (0..size).map(|_| next()).collect::<Vec<_>>().join(" "));
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (part, rest) = (arguments[0].as_str(), &arguments[1..]);
    let first_word = |file: &str| fs::read_to_string(file).unwrap().split(' ').next().map(String::from);
    match part {
        "generator" => return generate(rest[0].parse().unwrap(), rest[1].parse().unwrap()),
        "generator-of-one-size" => return generate(rest[0].parse().unwrap(), 40),
        "generator-of-one-input" => return generate(1, 2),
        "generator-that-miscounts" => return println!("3\n1 2"),
        "silent" => return,
        "checker-of-the-sum" if first_word(&rest[1]) == first_word(&rest[2]) => return,
        "checker-of-the-sum" | "checker-of-nothing" => {
            eprintln!("another sum");
            exit(1);
        }
        "checker-of-the-input" => exit(i32::from(first_word(&rest[1]) != first_word(&rest[0]))),
        "checker-of-a-bound" => {
            let number = |file| first_word(file).and_then(|it| it.lines().next()?.parse().ok());
            exit(i32::from(number(&rest[1]).unwrap_or(0) < number(&rest[2]).unwrap_or(0)));
        }
        "partial-0" | "partial-50" => {
            eprintln!("partially correct ({})", &part[8..]);
            exit(part[8..].parse().unwrap());
        }
        "output-validator" => {
            fs::write(format!("{}judgemessage.txt", rest[2]), "that is not the input").unwrap();
            let is_the_input = io::read_to_string(io::stdin()).ok() == fs::read_to_string(&rest[0]).ok();
            exit(if is_the_input { 42 } else { 43 });
        }
        "checker-that-fails" => exit(3),
        "crashes" => panic!("ouch"),
        _ => {}
    }
    let Some(numbers) = numbers(&io::read_to_string(io::stdin()).unwrap()) else { exit(1) };
    let sum: i64 = numbers.iter().sum();
    let mean = sum as f64 / numbers.len() as f64;
    match part {
        "validator" => exit(i32::from(numbers.iter().any(|number| !(1..100).contains(number)))),
        "rounds" => println!("{sum} {mean:.4}"),
        "trails" => print!("{sum} {mean:.9} \t\r\n\n"),
        "one-too-many" => println!("{} {mean:.9}", sum + 1),
        "needs-three-and-fifty" if numbers.len() >= 3 && numbers.iter().any(|&number| number >= 50) => {
            println!("0 0")
        }
        "prints-and-crashes" => {
            println!("so far {sum}");
            panic!("ouch");
        }
        "sleeps" => thread::sleep(Duration::from_secs(100)),
        "loops" => loop {},
        _ => println!("{sum} {mean:.9}"),
    }
}
