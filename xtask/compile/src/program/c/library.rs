//! Headers: which has which name, what differs between libraries, and the lines that include them.

use crate::tokens::is_among;

/// GCC's header that includes all the others. Clang's library lacks it.
pub const EVERYTHING: &str = "bits/stdc++.h";

/// What older libraries brought in with `<iostream>` and its like.
const HEADERS: [(&str, &str); 11] = [
    ("cstdio", "scanf printf sscanf sprintf snprintf fscanf fprintf puts fgets fputs getchar putchar getc putc fgetc ungetc fread fwrite fflush fopen fclose feof setbuf setvbuf stdin stdout stderr FILE EOF"),
    ("cstring", "memset memcpy memmove memcmp memchr strlen strcpy strncpy strcat strncat strcmp strncmp strchr strrchr strstr strtok strspn strcspn strcasecmp bzero"),
    ("cstdlib", "abs labs atoi atol atoll atof strtol malloc calloc realloc free exit system qsort bsearch rand srand EXIT_SUCCESS"),
    ("climits", "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN SHRT_MAX CHAR_MAX"),
    ("cmath", "sqrt fabs pow floor ceil log"),
    ("cctype", "isdigit isalpha isalnum isspace isupper islower toupper tolower"),
    ("ctime", "time clock clock_t CLOCKS_PER_SEC"),
    ("cassert", "assert"),
    ("stdint.h", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t"),
    ("limits", "numeric_limits"),
    ("algorithm", "sort stable_sort reverse find count unique max_element min_element lower_bound upper_bound"),
];

/// The headers of C++ that programs use, by the year of their standard.
const STANDARD: [(u16, &str); 4] = [
    (1998, "algorithm bitset cassert cctype cerrno cfloat climits cmath complex cstdarg cstddef cstdio cstdlib cstring ctime deque exception fstream functional iomanip ios iostream istream iterator limits list locale map memory new numeric ostream queue set sstream stack stdexcept string typeinfo utility valarray vector"),
    (2011, "array atomic chrono cinttypes cstdint forward_list initializer_list mutex random ratio regex thread tuple type_traits unordered_map unordered_set"),
    (2017, "any charconv optional string_view variant"),
    (2020, "bit compare concepts format numbers ranges span"),
];

/// Names that a standard added, and that older programs use for their own globals.
const NEW_NAMES: [(u16, &str); 2] = [
    (2011, "array begin bind end forward function get hash ignore iota move next prev rank ratio ref tie tuple"),
    (2017, "any apply byte clamp data empty gcd lcm reduce sample size visit"),
];

/// Members of the containers that are also names in `std`.
pub const MEMBERS: &str =
    "begin end size data empty count find swap fill merge remove reverse sort unique get left right";

pub fn header_of(name: &str) -> Option<&'static str> {
    HEADERS.iter().find(|(_, names)| is_among(name, names)).map(|&(header, _)| header)
}

/// The year of the standard that brought this header.
pub fn year_of_header(name: &str) -> Option<u16> {
    STANDARD.iter().find(|(_, names)| is_among(name, names)).map(|&(year, _)| year)
}

/// Whether it is the library's, even in quotes and with an executable of its name beside the source.
pub fn is_standard_header(name: &str) -> bool {
    name == EVERYTHING || year_of_header(name).is_some()
}

pub fn is_newer_name(name: &str, than: u16) -> bool {
    NEW_NAMES.iter().any(|&(year, names)| year > than && is_among(name, names))
}

/// The text of a header that stands in for `EVERYTHING`.
pub fn everything() -> String {
    let part = |&(year, names): &(u16, &str)| {
        let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
        let includes: String = names.split(' ').map(include).collect();
        // `__cplusplus` is a year and a month, and was 1997's for C++98.
        format!("#if __cplusplus / 100 + 1 >= {year}\n{includes}#endif\n")
    };
    STANDARD.iter().map(part).collect()
}

pub struct Include<'a> {
    pub line: usize,
    /// For one that a macro names, it is empty.
    pub name: &'a str,
    pub is_quoted: bool,
    /// The rest of the line, after the name.
    pub rest: &'a str,
}

/// Every `#include` line, whether or not it is compiled.
pub fn includes(code: &str) -> impl Iterator<Item = Include<'_>> {
    (1..).zip(code.lines()).filter_map(|(line, text)| include(line, text))
}

pub fn include(line: usize, text: &str) -> Option<Include<'_>> {
    let operand =
        text.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?.trim_start();
    let closed_by = |open, close| operand.strip_prefix(open)?.split_once(close);
    let (name, rest) = closed_by('<', '>').or(closed_by('"', '"')).unwrap_or(("", operand));
    Some(Include { line, name, is_quoted: operand.starts_with('"'), rest })
}
