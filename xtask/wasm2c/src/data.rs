//! A module's first memory, as calls of the runtime's `Data`.

/// C89 allows 509 characters in a line, and a byte may take four.
const DATA_CHUNK: usize = 100;

pub fn data_calls(mut address: u64, bytes: &[u8]) -> String {
    let runs = bytes.chunk_by(|a, b| *a == 0 && *b == 0).flat_map(|run| run.chunks(127));
    let mut calls = String::new();
    for chunk in runs.collect::<Vec<_>>().chunks(DATA_CHUNK) {
        let packed: Vec<u8> = chunk
            .iter()
            .flat_map(|run| if run[0] == 0 { vec![0, run.len() as u8] } else { run.to_vec() })
            .collect();
        calls += &format!("Data ( {address} , {} , {} ) ; ", string_literal(&packed), packed.len());
        address += chunk.iter().map(|run| run.len() as u64).sum::<u64>();
    }
    calls
}

fn string_literal(bytes: &[u8]) -> String {
    let escaped = |(at, &byte): (usize, &u8)| match byte {
        // Two question marks may start a trigraph.
        b'"' | b'\\' | b'?' => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).to_string(),
        _ if bytes.get(at + 1).is_some_and(u8::is_ascii_digit) => format!("\\{byte:03o}"),
        _ => format!("\\{byte:o}"),
    };
    format!("\"{}\"", bytes.iter().enumerate().map(escaped).collect::<String>())
}
