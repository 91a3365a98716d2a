/* Read before a program that does not compile as it is. Each part is there only when remedy.rs asks for it.
   It must be valid as C89 with variadic macros, and as C++. */

#if defined(WANTS_gets)
/* C++14 and C11 dropped the declaration, but the library still has the function. */
#ifdef __cplusplus
extern "C"
#endif
char *gets(char *);
#endif

#if defined(WANTS_any_abs)
/* Old libraries took an unsigned number, and left `long long` for the program to define. */
template <class Number> Number judge_abs(Number value) { return value < 0 ? -value : value; }
namespace std { using ::judge_abs; }
#define abs judge_abs
#endif

#if defined(WANTS_gnu_numbers)
/* GCC's library has these for any integer. Clang's lacks one, and has the other only for unsigned. */
template <class Number> Number judge_gcd(Number a, Number b) { return b ? judge_gcd<Number>(b, a % b) : a; }
template <class Number> Number judge_lg(Number value) { return 63 - __builtin_clzll(value); }
namespace std { using ::judge_gcd; using ::judge_lg; }
#endif

#if defined(WANTS_unlocked)
/* Windows lacks them. */
#define getchar_unlocked getchar
#define putchar_unlocked putchar
#endif

/* The rest is Windows. */

#if defined(WANTS_freopen_s) || defined(WANTS_scanf_s) || defined(WANTS_sscanf_s) || \
    defined(WANTS_gets_s) || defined(WANTS_printf_s)
#include <stdio.h>
#endif
#if defined(WANTS_freopen_s)
#define freopen_s(result, ...) (!(*(result) = freopen(__VA_ARGS__)))
#endif

#if defined(WANTS___int64)
#define __int64 long long
#endif
#if defined(WANTS__int64)
#define _int64 long long
#endif
#if defined(WANTS___int32)
#define __int32 int
#endif
#if defined(WANTS___forceinline)
#define __forceinline __inline__
#endif
#if defined(WANTS___cdecl)
#define __cdecl
#endif
#if defined(WANTS___fastcall)
#define __fastcall
#endif
#if defined(WANTS___max)
#define __max(a, b) ((a) > (b) ? (a) : (b))
#endif
#if defined(WANTS___min)
#define __min(a, b) ((a) < (b) ? (a) : (b))
#endif
#if defined(WANTS_max)
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif
#if defined(WANTS_min)
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif
#if defined(WANTS_getch) || defined(WANTS__getch)
#define getch() 0
#define _getch() 0
#endif
#if defined(WANTS_stricmp) || defined(WANTS__stricmp) || defined(WANTS_strcmpi)
#define stricmp __builtin_strcasecmp
#define _stricmp __builtin_strcasecmp
#define strcmpi __builtin_strcasecmp
#endif

#if defined(WANTS_strrev) || defined(WANTS__strrev) || defined(WANTS_itoa) || defined(WANTS__itoa)
static char *_strrev(char *text) {
    char *low = text, *high = text + __builtin_strlen(text), kept;
    while (high - low > 1) kept = *low, *low++ = *--high, *high = kept;
    return text;
}
static char *_itoa(int value, char *text, int base) {
    int is_negative = value < 0 && base == 10;
    unsigned rest = is_negative ? 0u - value : value;
    char *end = text;
    do *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base]; while (rest /= base);
    if (is_negative) *end++ = '-';
    *end = 0;
    return _strrev(text);
}
#endif
#if defined(WANTS_strrev)
#define strrev _strrev
#endif
#if defined(WANTS_itoa)
#define itoa _itoa
#endif

/* The sizes are taken out of the calls, so the compiler checks the rest against the format. */
#if defined(WANTS_scanf_s)
#define scanf_s scanf
#endif
#if defined(WANTS_sscanf_s)
#define sscanf_s sscanf
#endif
#if defined(WANTS_printf_s)
#define printf_s printf
#endif

/* In C++ these take the size from an array, so it may be left out. */
#if defined(WANTS_gets_s)
static char *judge_gets(char *line) {
    int length = 0, next;
    while ((next = getchar()) != EOF && next != '\n') line[length++] = (char)next;
    line[length] = 0;
    return next == EOF && !length ? NULL : line;
}
#define gets_s(line, ...) judge_gets(line)
#endif
#if defined(WANTS_strcpy_s)
#define JUDGE_THIRD(first, second, third, ...) third
#define strcpy_s(to, ...) (__builtin_strcpy(to, JUDGE_THIRD(to, __VA_ARGS__, __VA_ARGS__, 0)), 0)
#endif
