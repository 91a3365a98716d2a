//! The tokens of C, C++ or Java, for the few questions that a compiler does not answer.
//! It also reads Pascal and Python well enough to find a loop or an index.

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Its offset in the code.
    pub start: usize,
    pub line: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_name(&self) -> bool {
        self.text.starts_with(|first: char| first.is_alphabetic() || first == '_')
    }

    /// 1 for a bracket that opens, -1 for one that closes, and otherwise 0.
    pub fn nesting(&self) -> i32 {
        i32::from(is_among(self.text, "( [ {")) - i32::from(is_among(self.text, ") ] }"))
    }
}

/// Without comments. A string, a number, `::`, `--` and `->` are each one token.
pub fn tokens(code: &str) -> Vec<Token<'_>> {
    let (mut all, mut start, mut line) = (Vec::new(), 0, 1);
    while start < code.len() {
        let text = &code[start..start + first_length(&code.as_bytes()[start..])];
        if !text.starts_with("//") && !text.starts_with("/*") && !text.trim_ascii().is_empty() {
            all.push(Token { text, start, line });
        }
        line += text.matches('\n').count();
        start += text.len();
    }
    all
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

fn first_length(code: &[u8]) -> usize {
    let until = |stops: fn(u8) -> bool| code.iter().position(|&b| stops(b)).unwrap_or(code.len());
    let past = |from: usize, end: &[u8]| {
        let found = code[from..].windows(end.len()).position(|bytes| bytes == end);
        found.map_or(code.len(), |at| from + at + end.len())
    };
    match code {
        [b'/', b'/', ..] => until(|byte| byte == b'\n' || byte == b'\r'),
        [b'/', b'*', ..] => past(2, b"*/"),
        [b'R', b'"', ..] | [b'L' | b'u' | b'U', b'R', b'"', ..] | [b'u', b'8', b'R', b'"', ..] => {
            let (quote, open) = (until(|byte| byte == b'"'), until(|byte| byte == b'('));
            past(open, &[b")", &code[quote + 1..open], b"\""].concat())
        }
        // Java's text block.
        [b'"', b'"', b'"', b'\n' | b'\r', ..] => past(3, b"\"\"\""),
        [quote @ (b'"' | b'\''), rest @ ..] => {
            let mut is_escaped = false;
            let closes = |&byte: &u8| {
                let is_end = !is_escaped && (byte == *quote || byte == b'\n');
                is_escaped = !is_escaped && byte == b'\\';
                is_end
            };
            rest.iter().position(closes).map_or(code.len(), |at| at + 2)
        }
        [b':', b':', ..] | [b'-', b'>' | b'-', ..] => 2,
        [b'0'..=b'9', ..] => until(|byte| !is_in_word(byte) && byte != b'.' && byte != b'\''),
        _ => until(|byte| !is_in_word(byte)).max(1),
    }
}

/// The text of the token at `at`, or nothing if that is past either end.
pub fn text_at<'a>(tokens: &[Token<'a>], at: usize) -> &'a str {
    tokens.get(at).map_or("", |token| token.text)
}

/// Whether the tokens from `at` on are those of `phrase`, which has a blank between each two.
pub fn reads(tokens: &[Token], at: usize, phrase: &str) -> bool {
    let mut texts = phrase.split(' ').enumerate();
    texts.all(|(offset, text)| text_at(tokens, at.wrapping_add(offset)) == text)
}

/// The line on which `phrase` first stands.
pub fn find(tokens: &[Token], phrase: &str) -> Option<usize> {
    let mut starts = (0..tokens.len()).filter(|&at| phrase.starts_with(tokens[at].text));
    starts.find(|&at| reads(tokens, at, phrase)).map(|at| tokens[at].line)
}

/// The first line on which one of `phrases` stands, and that phrase. Commas keep them apart.
pub fn find_any<'a>(tokens: &[Token], phrases: &'a str) -> Option<(usize, &'a str)> {
    phrases.split(", ").filter_map(|phrase| Some((find(tokens, phrase)?, phrase))).min()
}

/// The index of the bracket that closes the one at `open`.
pub fn closing(tokens: &[Token], open: usize) -> Option<usize> {
    let mut depth = 0;
    (open..tokens.len()).find(|&at| {
        depth += tokens[at].nesting();
        depth <= 0
    })
}

/// Whether `word` is in `list`, which has a blank between each two.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
