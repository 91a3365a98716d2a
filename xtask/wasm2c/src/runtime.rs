//! The C helpers that translated code calls. Names that start with a capital are shortened later.

pub const HEADERS: &str = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";

/// `Signed32` is taken to be 32 bits and the machine little-endian, as on every judge.
const START: &str = "typedef unsigned Unsigned32; typedef int Signed32; \
    typedef unsigned long long Unsigned64; typedef long long Signed64; \
    unsigned char *Memory; Unsigned32 Pages;";

/// Each helper may use those before it. In the last ones, `$` stands for 32 and for 64.
const HELPERS: [(&str, &str); 23] = [
    ("Trap", "void Trap(void) { exit(1); }"),
    (
        "Grow",
        "Unsigned32 Grow(Unsigned32 n) { Unsigned32 p = Pages; \
         if (n > 32767 - p || !(Memory = (unsigned char *)realloc(Memory, (p + n) << 16))) Trap(); \
         memset(Memory + (p << 16), 0, n << 16); Pages += n; return p; }",
    ),
    // In data, a zero byte is followed by how many zeros it stands for.
    (
        "Data",
        "void Data(Unsigned32 a, const char *s, int n) { \
         for (; n--; s++) if (*s) Memory[a++] = *s; else a += *++s, n--; }",
    ),
    ("Input", "Unsigned32 Input(Unsigned32 a, Unsigned32 n) { return fread(Memory + a, 1, n, stdin); }"),
    ("Output", "void Output(Unsigned32 a, Unsigned32 n) { fwrite(Memory + a, 1, n, stdout); }"),
    ("Copy", "void Copy(Unsigned32 a, Unsigned32 b, Unsigned32 n) { memmove(Memory + a, Memory + b, n); }"),
    ("Fill", "void Fill(Unsigned32 a, Unsigned32 v, Unsigned32 n) { memset(Memory + a, v & 255, n); }"),
    ("Load2", "Unsigned32 Load2(Unsigned32 a) { unsigned short v; memcpy(&v, Memory + a, 2); return v; }"),
    ("Load4", "Unsigned32 Load4(Unsigned32 a) { memcpy(&a, Memory + a, 4); return a; }"),
    ("Load8", "Unsigned64 Load8(Unsigned32 a) { Unsigned64 v; memcpy(&v, Memory + a, 8); return v; }"),
    ("Store2", "void Store2(Unsigned32 a, unsigned short v) { memcpy(Memory + a, &v, 2); }"),
    ("Store4", "void Store4(Unsigned32 a, Unsigned32 v) { memcpy(Memory + a, &v, 4); }"),
    ("Store8", "void Store8(Unsigned32 a, Unsigned64 v) { memcpy(Memory + a, &v, 8); }"),
    (
        "CountOnes",
        "Unsigned32 CountOnes(Unsigned64 v) { Unsigned64 m = -1ULL; v -= v >> 1 & m / 3; \
         v = (v & m / 5) + (v >> 2 & m / 5); return (v + (v >> 4) & m / 17) * (m / 255) >> 56; }",
    ),
    ("Ctz", // Multiplying by a de Bruijn sequence gives each lone bit its own place in the table.
r#"Unsigned32 Ctz(Unsigned64 v, Unsigned32 n) {
            return v ? "01`2iaL3mjbZVMA4ngkTec[F]WQNHB<5o_hKlYU@fSdE\\PG;^JX\?RDO:I>C9=876"[(v & -v) * 285870213051386505ULL >> 58] - 48 : n; }"#),
    ("Clz", "Unsigned32 Clz(Unsigned64 v, Unsigned32 n) { for (; v; v >>= 1) n--; return n; }"),
    ("Rotl$", "Unsigned$ Rotl$(Unsigned$ a, Unsigned$ n) { return a << n % $ | a >> -n % $; }"),
    ("Rotr$", "Unsigned$ Rotr$(Unsigned$ a, Unsigned$ n) { return Rotl$(a, -n); }"),
    ("Divisor$", "Unsigned$ Divisor$(Unsigned$ b) { if (!b) Trap(); return b; }"),
    ("DivU$", "Unsigned$ DivU$(Unsigned$ a, Unsigned$ b) { return a / Divisor$(b); }"),
    ("RemU$", "Unsigned$ RemU$(Unsigned$ a, Unsigned$ b) { return a % Divisor$(b); }"),
    (
        "DivS$",
        "Unsigned$ DivS$(Unsigned$ a, Unsigned$ b) { if (!~b && a && a == -a) Trap(); \
         return (Signed$)a / (Signed$)Divisor$(b); }",
    ),
    ("RemS$", "Unsigned$ RemS$(Unsigned$ a, Unsigned$ b) { return ~b ? (Signed$)a % (Signed$)Divisor$(b) : 0; }"),
];

/// The types, and the helpers that `code` needs.
pub fn needed_by(code: &str) -> String {
    let helpers = HELPERS.iter().flat_map(|&(name, text)| {
        let widths = if name.contains('$') { &["32", "64"][..] } else { &[""] };
        widths.iter().map(move |bits| (name.replace('$', bits), text.replace('$', bits)))
    });
    let mut needed = String::new();
    for (name, text) in helpers.rev() {
        if code.contains(&name) || needed.contains(&name) {
            needed = format!("{text} {needed}");
        }
    }
    format!("{START} {needed}")
}
