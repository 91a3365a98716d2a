//! Makes C short: repeated runs of tokens become macros, and the busiest names become letters.

use crate::{names::global_name, runtime::HEADERS};
use std::collections::HashMap;

/// C89 allows 509 characters in a line.
const LINE_WIDTH: usize = 480;
const LONGEST_MACRO: usize = 40;
const LONG_OPERATORS: [&str; 13] =
    [">>=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=", "-="];

/// `runtime` calls the standard library, so no macro is made for it.
pub fn minify(runtime: &str, code: &str) -> String {
    let mut words = Words::default();
    let (runtime, code) = (words.read(runtime), words.read(code));
    // The first text is the code, and the others are the bodies of macros.
    let (mut texts, mut macros) = (vec![code], Vec::new());
    while let Some(run) = words.best_run(&texts) {
        let name = words.intern(&format!("Macro{}", macros.len()));
        texts.iter_mut().for_each(|text| *text = replaced(text, &run, name));
        texts.push(run);
        macros.push(name);
    }
    words.shorten_names(texts.iter().flatten().chain(&runtime));
    // The runtime comes before the macros, which might otherwise reach into the library's own.
    let mut file = format!("{HEADERS}{}", words.lines(&runtime));
    for (&name, body) in macros.iter().zip(&texts[1..]) {
        file += &format!(
            "#define {} {}\n",
            words.list[name],
            words.lines(body).trim_end().replace('\n', " \\\n")
        );
    }
    file + &words.lines(&texts[0])
}

fn replaced(mut text: &[usize], run: &[usize], name: usize) -> Vec<usize> {
    let mut result = Vec::new();
    while let [first, rest @ ..] = text {
        let after_run = text.strip_prefix(run);
        result.push(if after_run.is_some() { name } else { *first });
        text = after_run.unwrap_or(rest);
    }
    result
}

fn is_wordy(token: &str) -> bool {
    token.starts_with(|first: char| first.is_ascii_alphanumeric() || first == '"')
}

fn is_global(token: &str) -> bool {
    token.starts_with(|first: char| first.is_ascii_uppercase())
}

/// The distinct tokens. A text is a list of indexes into them.
#[derive(Default)]
struct Words {
    list: Vec<String>,
    indexes: HashMap<String, usize>,
}

impl Words {
    fn intern(&mut self, token: &str) -> usize {
        *self.indexes.entry(token.into()).or_insert_with(|| {
            self.list.push(token.into());
            self.list.len() - 1
        })
    }

    fn read(&mut self, mut source: &str) -> Vec<usize> {
        let mut text = Vec::new();
        while let rest @ [first, ..] = source.trim_start().as_bytes() {
            let length = match first {
                b'"' => {
                    let mut at = 1;
                    while rest[at] != b'"' {
                        at += if rest[at] == b'\\' { 2 } else { 1 };
                    }
                    at + 1
                }
                _ if first.is_ascii_alphanumeric() => {
                    rest.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count()
                }
                _ => LONG_OPERATORS
                    .iter()
                    .find(|operator| rest.starts_with(operator.as_bytes()))
                    .map_or(1, |operator| operator.len()),
            };
            let (token, after) = source.trim_start().split_at(length);
            text.push(self.intern(token));
            source = after;
        }
        text
    }

    /// The run of tokens whose macro would save the most bytes, if any would save some.
    fn best_run(&self, texts: &[Vec<usize>]) -> Option<Vec<usize>> {
        let name_length = if texts.len() < 20 { 1 } else { 2 };
        let lengths: Vec<_> = self
            .list
            .iter()
            .map(|word| if is_global(word) { name_length } else { word.len() as isize })
            .collect();
        let wordy: Vec<_> = self.list.iter().map(|word| is_wordy(word)).collect();
        // Sorted by what follows them, the places where a run starts are neighbours.
        let mut starts: Vec<_> =
            texts.iter().flat_map(|text| (0..text.len()).map(move |at| (text, at))).collect();
        let ahead = |&(text, at): &(&Vec<usize>, usize)| {
            text[at..text.len().min(at + LONGEST_MACRO)].to_vec()
        };
        starts.sort_by_cached_key(ahead);
        let common = |pair: &[(&Vec<usize>, usize)]| {
            pair[0].0[pair[0].1..]
                .iter()
                .zip(&pair[1].0[pair[1].1..])
                .take(LONGEST_MACRO)
                .take_while(|(a, b)| a == b)
                .count()
        };
        let shared: Vec<_> = starts.windows(2).map(common).collect();
        let mut best = (0, None);
        for length in 1..=shared.iter().copied().max()? {
            let mut first = 0;
            for group in shared.chunk_by(|a, b| (*a >= length) == (*b >= length)) {
                let places = &starts[first..=first + group.len()];
                first += group.len();
                if group[0] < length {
                    continue;
                }
                let run = &places[0].0[places[0].1..][..length];
                let spaces = run.windows(2).filter(|pair| wordy[pair[0]] && wordy[pair[1]]).count();
                let size = run.iter().map(|&word| lengths[word]).sum::<isize>() + spaces as isize;
                let definition = "#define  \n".len() as isize + name_length + size;
                if (size - name_length) * places.len() as isize - definition <= best.0 {
                    continue;
                }
                let (mut places, mut saved, mut free) =
                    (places.to_vec(), -definition, (std::ptr::null(), 0));
                places.sort_by_key(|&(text, at)| (std::ptr::from_ref(text), at));
                for (text, at) in places {
                    if (std::ptr::from_ref(text), at) >= free {
                        // A name needs a space beside a word, where the run's own mark did not.
                        let new_space = |outer: Option<&usize>, inner: usize| {
                            isize::from(outer.is_some_and(|&word| wordy[word]) && !wordy[inner])
                        };
                        saved += size
                            - name_length
                            - new_space(text.get(at.wrapping_sub(1)), run[0])
                            - new_space(text.get(at + length), run[length - 1]);
                        free = (text, at + length);
                    }
                }
                if saved > best.0 {
                    best = (saved, Some(run.to_vec()));
                }
            }
        }
        best.1
    }

    fn shorten_names<'a>(&mut self, uses: impl Iterator<Item = &'a usize>) {
        let mut counts = vec![0usize; self.list.len()];
        uses.for_each(|&word| counts[word] += 1);
        let mut names: Vec<_> =
            (0..self.list.len()).filter(|&word| is_global(&self.list[word])).collect();
        names.sort_by_key(|&word| usize::MAX - counts[word]);
        names.into_iter().enumerate().for_each(|(rank, word)| self.list[word] = global_name(rank));
    }

    fn lines(&self, text: &[usize]) -> String {
        let (mut lines, mut line_start, mut last) = (String::new(), 0, "");
        for word in text.iter().map(|&word| self.list[word].as_str()) {
            let joined = format!("{last}{word}");
            let would_join = LONG_OPERATORS
                .iter()
                .any(|operator| operator.len() > last.len() && joined.starts_with(operator));
            if lines.len() > line_start && lines.len() - line_start + word.len() > LINE_WIDTH {
                lines.push('\n');
                line_start = lines.len();
            } else if is_wordy(last) && is_wordy(word) || !last.is_empty() && would_join {
                lines.push(' ');
            }
            lines += word;
            last = word;
        }
        lines + "\n"
    }
}
