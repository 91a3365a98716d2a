//! The numbers in a text, apart from the words around them.

/// A text, taken apart.
pub struct Numbers<'a> {
    /// What stands before, between and after the numbers.
    pub words: Vec<&'a [u8]>,
    /// As they are written.
    pub numerals: Vec<&'a str>,
}

impl<'a> Numbers<'a> {
    pub fn of(text: &'a [u8]) -> Self {
        let (mut words, mut numerals) = (Vec::new(), Vec::new());
        let (mut word_start, mut at) = (0, 0);
        while at < text.len() {
            match numeral(&text[at..]) {
                Some(numeral) => {
                    words.push(&text[word_start..at]);
                    numerals.push(numeral);
                    at += numeral.len();
                    word_start = at;
                }
                None => at += 1,
            }
        }
        words.push(&text[word_start..]);
        Self { words, numerals }
    }

    /// 0 if there is none.
    pub fn largest(&self) -> f64 {
        self.values().fold(0.0, f64::max)
    }

    pub fn values(&self) -> impl Iterator<Item = f64> + '_ {
        self.numerals.iter().map(|numeral| numeral.parse().unwrap_or(f64::NAN))
    }
}

/// The number that `text` starts with, such as `-1.5e+3`. A sentence's full stop is no part of it.
pub fn numeral(text: &[u8]) -> Option<&str> {
    let with_digits = |at: usize, leads: &[&str]| {
        leads.iter().find_map(|lead| {
            let rest = text[at..].strip_prefix(lead.as_bytes())?;
            let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
            (digits > 0).then_some(at + lead.len() + digits)
        })
    };
    let fraction = match with_digits(0, &["", "-"]) {
        Some(whole) => with_digits(whole, &["."]).unwrap_or(whole),
        None => with_digits(0, &[".", "-."])?,
    };
    let end = with_digits(fraction, &["e", "e-", "e+", "E", "E-", "E+"]).unwrap_or(fraction);
    std::str::from_utf8(&text[..end]).ok()
}

/// A number in a form that is the same for all its spellings: its sign, its significant digits, and
/// the power of ten that they are multiplied by.
pub fn decimal(text: &[u8]) -> Option<(bool, String, i64)> {
    let text = str::from_utf8(text).ok()?;
    let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let unsigned = number.strip_prefix(['+', '-']).unwrap_or(number);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let (digits, exponent) = ([whole, fraction].concat(), exponent.parse::<i32>().ok()?);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let last_zeros = digits.len() - digits.trim_end_matches('0').len();
    let power = i64::from(exponent) + last_zeros as i64 - fraction.len() as i64;
    Some(match digits.trim_matches('0') {
        "" => (false, String::new(), 0),
        significant => (number.starts_with('-'), significant.into(), power),
    })
}
