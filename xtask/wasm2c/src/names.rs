//! Short names for C.

/// The `rank`-th name for a variable or a label. It starts in lower case and is no keyword.
pub fn local_name(rank: usize) -> String {
    let first = char::from(b'a' + (rank % 26) as u8);
    match rank / 26 {
        0 => first.into(),
        number => format!("{first}{}", number - 1),
    }
}

/// The `rank`-th name for anything else. It starts with a capital, and is no name of C's own.
pub fn global_name(rank: usize) -> String {
    let first = char::from(b'A' + (rank % 26) as u8);
    match rank / 26 {
        0 => first.into(),
        number @ ..=26 => format!("{first}{}", char::from(b'a' + number as u8 - 1)),
        number => format!("{first}{}", number - 27),
    }
}
