//! The forms in which people save an input, each derived from the clean one.

/// One way to rewrite a clean input that must not change its answers.
pub struct Form {
    /// For a failing test's message.
    pub name: &'static str,
    /// How many a solver gives for it.
    pub warnings: usize,
    /// Rewrites a clean input.
    pub apply: fn(&str) -> Vec<u8>,
}

const fn form(name: &'static str, apply: fn(&str) -> Vec<u8>) -> Form {
    Form { name, warnings: 0, apply }
}

/// Every form, the clean one first.
pub const FORMS: &[Form] = &[
    form("clean", |text| text.into()),
    form("crlf", |text| text.replace('\n', "\r\n").into()),
    form("cr", |text| text.replace('\n', "\r").into()),
    form("mixed line ends", |text| {
        let ends = ["\r\n", "\r", "\n"].iter().cycle();
        text.lines().zip(ends).flat_map(|(line, end)| [line, end]).collect::<String>().into()
    }),
    form("no last line end", |text| text.trim_end().into()),
    form("ctrl-z", |text| format!("{text}\x1a").into()),
    form("ctrl-z on the last line", |text| format!("{}\x1a", text.trim_end()).into()),
    form("ctrl-z and a line end", |text| format!("{}\x1a\r\n", without_terminator(text)).into()),
    form("utf-8 mark", |text| format!("\u{feff}{text}").into()),
    form("utf-16 little-endian", |text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes)),
    form("utf-16 big-endian", |text| utf16(text, u16::to_be_bytes)),
    form("blank lines", |text| format!("\n \n{}", text.replace('\n', "\n\t\n\n")).into()),
    form("indented", |text| format!("  {}", text.replace('\n', "\n \t")).into()),
    form("trailing blanks", |text| text.replace('\n', " \t \n").into()),
    form("web blanks", |text| text.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n\u{3000}").into()),
    form("tabs", |text| text.replace(' ', "\t").into()),
    form("split tokens", |text| text.replace(' ', "\n").into()),
    form("star touches sign", |text| text.replace(" *", "*").into()),
    form("no terminator", |text| without_terminator(text).into()),
    form("spaced cells", |text| {
        let spaced = |row: &str| row.chars().flat_map(|cell| [cell, ' ']).collect();
        let is_row = |line: &str| line.contains(['#', '/', '\\']);
        each_line(text, |line| if is_row(line) { spaced(line) } else { line.into() })
    }),
    // A line of letters and digits alone is a name, which is echoed.
    form("lower case", |text| {
        let is_name = |line: &str| line != "END" && line.chars().all(char::is_alphanumeric);
        each_line(text, |line| if is_name(line) { line.into() } else { line.to_lowercase() })
    }),
    Form { name: "title", warnings: 1, apply: |text| format!("Sample Input\n{text}").into() },
    Form {
        name: "title outside ascii, in utf-16",
        warnings: 1,
        apply: |text| utf16(&format!("样例 \u{1f33d}\n{text}"), u16::to_le_bytes),
    },
    Form {
        name: "text after",
        warnings: 1,
        apply: |text| format!("{text}\nSample Output\n1\n").into(),
    },
];

pub(crate) fn without_terminator(text: &str) -> &str {
    let last = text.lines().last().unwrap_or_default();
    let is_terminator =
        last == "END" || last.contains(' ') && last.split(' ').all(|word| word == "0");
    &text[..text.len() - if is_terminator { last.len() + 1 } else { 0 }]
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    std::iter::once(0xfeff).chain(text.encode_utf16()).flat_map(bytes).collect()
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> Vec<u8> {
    text.lines().map(|line| change(line) + "\n").collect::<String>().into()
}
