//! The habits of old C and C++.

use crate::trial::{contains_all, Trial};
use maze_judge::judges::Judge::{self, *};
use rstest::rstest;

/// A right program, with `top` among its globals and `body` before it prints.
pub fn cpp(top: &str, body: &str) -> String {
    format!(
        "#include <iostream>\nusing namespace std;\n{top}\nint main() {{ int n; cin >> n;\n{body}\ncout << 2 * n << endl; }}"
    )
}

#[rstest]
#[case::gets(Uva, "", "char s[9]; gets(s); auto m = n;", "")]
#[case::gets_in_a_newer_standard(Luogu, "auto f(int n) { return n; }", "char s[9]; gets(s);", "")]
#[case::newer_names(
    Uva,
    "int size, move, end, next, prev, data, hash, array, rank, begin;",
    "size = move = end = next = prev = data = hash = array = rank = begin;",
    ""
)]
#[case::newer_names_on_luogu(Luogu, "int size, next;", "size = next;", "")]
#[case::size_in_cpp11(Uva, "int size;", "auto s = string(); size = s.size();", "")]
#[case::no_headers(
    Uva,
    "template <class T> void f(T *a) { memset(a, 0, 4); }",
    r#"int a[2] = {INT_MAX}; f(a); scanf(" "); n = abs(n);"#,
    ""
)]
#[case::own_names_of_other_headers(
    Uva,
    "int y1, index, link, count; int strlen(int) { return 0; }",
    "y1 = index = link = count;",
    ""
)]
#[case::unix_names(
    Poj,
    "#include \"string.h\"\n#include <cmath>\nint index[3], y1, time; typedef long long uint;",
    "index[y1] = time;",
    ""
)]
#[case::unix_name_and_no_header(Poj, "int index;", "memset(&index, 0, 4);", "")]
#[case::unix_name_on_unix(Uva, "#include <cmath>\nint y1;", "", "UVa may refuse it: its name 'y1'")]
#[case::std_name(Poj, "int left;", "left = 1;", "its name 'left'")]
#[case::int64(Poj, "unsigned __int64 u;", r#"__int64 m = 0; char s[40]; sscanf("8589934592", "%I64d", &m); sprintf(s, "%%I64%3I64d", m); n *= s == string("%I648589934592");"#, "")]
#[case::own_int64(Poj, "typedef long long __int64;", "__int64 m; memset(&m, 0, 8);", "")]
#[case::safe_functions(Poj, "", r#"char s[9], t[9], u[9]; int m; sscanf_s("x ab 1", "%*s %s%d", s, 9, &m); strcpy_s(t, s); strcpy_s(u, 9, t); scanf_s("%c", t, 1); gets_s(s); n *= m * (u[1] == 'b');"#, "")]
#[case::windows_functions(
    Poj,
    "#include <conio.h>\n#include <String.h>",
    r#"char s[9]; n *= !stricmp(strrev(itoa(171, s, 16)), "BA"); getch(); system("pause");"#,
    ""
)]
#[case::own_itoa(Poj, "int itoa(int n) { return n; }", "__int64 m = itoa(n);", "")]
#[case::old_lookup(Poj, "template <class T> struct A { void f() {} }; template <class T> struct B : A<T> { void g() { f(); } };", "B<int>().g();", "")]
#[case::unsigned_abs(
    Uva,
    "#include <cstdlib>\n#include <cmath>",
    "n = abs(string().size() + n);",
    ""
)]
#[case::own_abs(
    Poj,
    "#include <cstdlib>\nlong long abs(long long n) { return n; }",
    "n = abs(n * 1LL);",
    ""
)]
#[case::braces(Uva, "#include <vector>", "n = vector<int>{n, 3}[0];", "")]
#[case::braces_and_a_newer_name(Uva, "struct P { int a; }; int next;", "next = P{1}.a;", "")]
#[case::large_stack(Luogu, "", "volatile char a[20 << 20]; a[n] = 1;", "")]
#[case::asked_for_stack(
    Poj,
    "#pragma comment(linker, \"/STACK:102400000\")",
    "volatile char a[20 << 20]; a[n] = 1;",
    ""
)]
#[case::old_header(Uva, "#include <iostream.h>", "", "it includes iostream.h")]
#[case::everything(Uva, "#include <bits/stdc++.h>", "", "")]
#[case::everything_on_poj(Poj, "#include <bits/stdc++.h>", "", "it includes bits/stdc++.h")]
#[case::cpp11_on_poj(
    Poj,
    "",
    "for (auto c : string()) n++;",
    "POJ would refuse it: it needs a newer standard than C++98"
)]
#[case::cpp17_as_an_extension(
    Uva,
    "",
    "auto [a, b] = make_pair(1, 2);",
    "newer standard than C++11"
)]
#[case::cpp17(
    Uva,
    "#include <optional>",
    "optional<int> o; char s[9]; cin >> s + 1;",
    "newer standard than C++11"
)]
#[case::cpp20_on_luogu(Luogu, "#include <bit>", "n *= popcount(1u);", "")]
#[case::windows_format_on_unix(
    Uva,
    "",
    r#"char s[99]; sprintf(s, "%I64d", 1LL);"#,
    "a.cpp:5: %I64d works only on Windows"
)]
#[case::guarded_freopen(Uva, "#include <cstdio>\nvoid unused() { freopen(\"a\", \"r\", stdin); }", "\n#ifndef ONLINE_JUDGE\nfreopen(\"a\", \"r\", stdin);\n#endif\n// freopen(\"a\", \"r\", stdin);\nif (fopen(\"a\", \"r\")) std::freopen(\"a\", \"r\", stdin); freopen(\"log\", \"w\", stderr);", "")]
#[ignore = "needs a C++ compiler"]
fn right_cpp_is_accepted(
    #[case] judge: Judge,
    #[case] top: &str,
    #[case] body: &str,
    #[case] warning: &str,
) {
    Trial::new(judge, "a.cpp", cpp(top, body)).expect_right(warning);
}

#[rstest]
#[case::implicit_int(Poj, "a.c", r#"n; main() { scanf("%d", &n); printf("%d\n", 2 * n); }"#, "")]
#[case::no_return_in_c89(Uva, "a.c", r#"main() { puts("42"); }"#, "UVa may give RE")]
#[case::void_main(Poj, "a.c", r#"void main() { puts("42"); }"#, "")]
#[case::void_main_in_cpp(
    Poj,
    "a.cpp",
    "#include <stdio.h>\nvoid main(void) { if (puts(\"42\")) return; }",
    ""
)]
#[case::plain_inline(Poj, "a.c", "__attribute__((noinline)) inline int f(int n) { return 2 * n; }\nint main() { printf(\"%d\\n\", f(21)); }", "")]
#[case::c99_on_uva(
    Uva,
    "a.c",
    "int main() { // hello\nputs(\"42\"); return 0; }",
    "newer standard than C89"
)]
#[case::own_getline(Uva, "a.c", "#include <stdio.h>\n#include <math.h>\nint y1; int getline(void) { return puts(\"42\"); }\nint main() { getline(); return 0; }", "")]
#[case::max_in_c(
    Poj,
    "a.c",
    "#include <stdlib.h>\nint main() { printf(\"%d\\n\", max(42, 1)); }",
    ""
)]
#[case::studio(
    Poj,
    "a.cpp",
    "#include \"stdafx.h\"\nint _tmain(int, _TCHAR **) { puts(\"42\"); return 0; }",
    "it includes stdafx.h"
)]
#[case::windows_c(Poj, "a.c", "#include <stdio.h>\n#include <string.h>\n__int64 index;\nint main() { scanf_s(\"%I64d\", &index); printf(\"%I64d\\n\", 2 * index); }", "")]
#[case::freopen_in_c89(Uva, "a.c", "int main() { /* freopen */ puts(\"42\"); return 0; }", "")]
#[ignore = "needs C and C++ compilers"]
fn right_c_is_accepted(
    #[case] judge: Judge,
    #[case] name: &str,
    #[case] source: &str,
    #[case] warning: &str,
) {
    Trial::new(judge, name, source).expect_right(warning);
}

#[rstest]
#[case::typo_in_new_code(
    Poj,
    "#include <array>",
    "array<int, 1> a; for (auto m : a) n += oops;",
    "a.cpp:5: error: 'oops' was not declared in this scope\n    array<"
)]
#[case::true_clash(
    Uva,
    "#include <vector>\nint end;",
    "vector<int> v; auto at = v.end(); v.end(); end = 1;",
    "reference to 'end' is ambiguous"
)]
#[case::wrong_type(Poj, "", "n = \"text\";", "a.cpp:5: error: invalid conversion")]
#[case::declared_twice(Poj, "int a; char a;", "", "conflicting declaration 'char a'")]
#[case::in_a_template(
    Uva,
    "#include <set>\nstruct A {}; set<A> all;",
    "all.insert(A());",
    "a.cpp:6: error: no match for 'operator<'"
)]
#[case::no_definition(Uva, "int f();", "f();", "undefined reference to `f()'")]
#[case::no_header(Uva, "#include <nothing.h>", "", "a.cpp:3: error: nothing.h")]
#[case::windows_only(Uva, "__int64 m;", "", "has __int64; for one, give --judge poj")]
#[ignore = "needs a C++ compiler"]
fn the_most_useful_errors_are_shown(
    #[case] judge: Judge,
    #[case] top: &str,
    #[case] body: &str,
    #[case] error: &str,
) {
    let trial = Trial::new(judge, "a.cpp", cpp(top, body));
    contains_all(trial.errors(), &[error]);
    assert_eq!(trial.errors().matches("error: ").count(), 1, "{}", trial.errors());
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn the_users_options_win() {
    let source =
        cpp("#if __OPTIMIZE__ || ONLINE_JUDGE || __cplusplus != 201703\n#error\n#endif", "");
    Trial::with_flags(Poj, &["-O0", "-UONLINE_JUDGE", "-std=c++17"], "a.cpp", source)
        .expect_right("");
    let trial = Trial::with_flags(Uva, &["-std=c++98"], "a.cpp", cpp("", "auto m = n;"));
    contains_all(trial.errors(), &["'m' does not name a type"]);
    contains_all(Trial::with_flags(Uva, &["--oops"], "a.cpp", cpp("", "")).errors(), &["--oops"]);
}

#[cfg(unix)]
#[rstest]
#[ignore = "needs a C compiler, and waits for half a minute"]
fn compiling_has_a_time_limit() {
    let folder = maze_testing::Folder::new();
    let pipe = folder.path("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    contains_all(
        Trial::new(Poj, "a.c", format!("#include \"{pipe}\"\n")).errors(),
        &["time limit"],
    );
}
