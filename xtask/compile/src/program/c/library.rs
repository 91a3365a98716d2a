//! Which header has which name, and what differs between libraries.

use crate::program::tokens::is_among;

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

/// Names that GCC 15 has only with their own header, as long as every header is one of `PLAIN`.
pub const NEVER_BROUGHT_IN: [(&str, &str); 6] = [
    ("cstring", "memset( memcpy( memcmp( strlen( strcpy( strcat( strcmp( strchr( strstr("),
    (
        "algorithm",
        "sort( stable_sort( reverse( unique( next_permutation( max_element( min_element(",
    ),
    ("cmath", "sqrt( fabs( pow( floor( ceil("),
    ("climits", "INT_MAX INT_MIN LLONG_MAX LLONG_MIN"),
    ("cassert", "assert("),
    ("cstdint", "uint8_t uint16_t uint32_t uint64_t"),
];
pub const PLAIN: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio \
    cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory \
    numeric queue set sstream stack string tuple unordered_map unordered_set utility vector";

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
