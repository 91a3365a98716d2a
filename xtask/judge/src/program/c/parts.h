/* Read before a user's program. Each part is there only when remedy.rs asks for it.
   It must be valid as C89 with variadic macros, and as C++. */

#if defined(WANTS_freopen) || defined(WANTS_freopen_s) || defined(WANTS_I64) || \
    defined(WANTS_scanf_s) || defined(WANTS_sscanf_s) || defined(WANTS_gets_s) || \
    defined(WANTS_printf_s)
#ifdef __cplusplus
/* It removes macros named as its functions, so it must come before ours. */
#include <cstdio>
#endif
#include <stdarg.h>
#include <stdio.h>
#endif

#if defined(WANTS_freopen) || defined(WANTS_freopen_s)
static int judge_starts(const char *text, const char *start) {
    while (*start && *start == *text) start++, text++;
    return !*start;
}
/* Notes the call for the referee and leaves the stream alone, so that no file is overwritten. */
static FILE *judge_freopen(const char *file, int line, const char *path, const char *mode, FILE *stream) {
    FILE *notes;
    if ((stream != stdin && stream != stdout) || !path || judge_starts(path, "/dev/std"))
        return freopen(path, mode, stream);
    if ((notes = fopen("../notes", "a")) != NULL) {
        fprintf(notes, "%s %s:%d\n", stream == stdin ? "input" : "output", file, line);
        fclose(notes);
    }
    return stream;
}
#ifdef __cplusplus
namespace std { using ::judge_freopen; }
#endif
#define freopen(...) judge_freopen(__FILE__, __LINE__, __VA_ARGS__)
#endif
#if defined(WANTS_freopen_s)
#define freopen_s(result, ...) (!(*(result) = freopen(__VA_ARGS__)))
#endif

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

/* The rest is Windows. */

#if defined(WANTS_void_main)
#define main judge_nothing(); int main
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

#if defined(WANTS_I64) || defined(WANTS_scanf_s) || defined(WANTS_sscanf_s)
/* The format with each I64 as ll. It lasts until several more have been asked for. */
static const char *judge_format(const char *format) {
    static char copies[8][1024];
    static unsigned turn;
    char *copy = copies[turn++ % 8], *end = copy;
    int in_directive = 0;
    if (__builtin_strlen(format) >= sizeof copies[0]) return format;
    for (; *format; format++) {
        if (in_directive && format[0] == 'I' && format[1] == '6' && format[2] == '4') {
            *end++ = 'l', *end++ = 'l', format += 2;
        } else {
            *end++ = *format;
            if (*format == '%') in_directive = !in_directive;
            else if (!__builtin_strchr("-+ #.*0123456789", *format)) in_directive = 0;
        }
    }
    *end = 0;
    return copy;
}
#endif

#if defined(WANTS_scanf_s) || defined(WANTS_sscanf_s)
/* Scans `text`, or else standard input. A size follows each argument for %c, %s and %[. */
static int judge_scan(const char *text, const char *format, ...) {
    void *to[16] = {0};
    int count = 0;
    const char *at;
    va_list given;
    format = judge_format(format);
    va_start(given, format);
    for (at = format; *at && count < 16; at++) {
        int is_stored;
        if (*at != '%' || *++at == '%') continue;
        is_stored = *at != '*';
        at += __builtin_strspn(at, "*0123456789hlL");
        if (is_stored) to[count++] = va_arg(given, void *);
        if (is_stored && (*at == 'c' || *at == 's' || *at == '[')) (void)va_arg(given, unsigned);
        if (*at == '[') at += __builtin_strcspn(at, "]");
        if (!*at) break;
    }
    va_end(given);
#define JUDGE_FOUR(at) to[at], to[at + 1], to[at + 2], to[at + 3]
#define JUDGE_ALL JUDGE_FOUR(0), JUDGE_FOUR(4), JUDGE_FOUR(8), JUDGE_FOUR(12)
    return text ? sscanf(text, format, JUDGE_ALL) : scanf(format, JUDGE_ALL);
}
#endif
#if defined(WANTS_scanf_s)
#define scanf_s(...) judge_scan(0, __VA_ARGS__)
#endif
#if defined(WANTS_sscanf_s)
#define sscanf_s judge_scan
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

#if defined(WANTS_I64)
#define printf(format, ...) printf(judge_format(format), ##__VA_ARGS__)
#define scanf(format, ...) scanf(judge_format(format), ##__VA_ARGS__)
#define fprintf(to, format, ...) fprintf(to, judge_format(format), ##__VA_ARGS__)
#define sprintf(to, format, ...) sprintf(to, judge_format(format), ##__VA_ARGS__)
#define fscanf(from, format, ...) fscanf(from, judge_format(format), ##__VA_ARGS__)
#define sscanf(from, format, ...) sscanf(from, judge_format(format), ##__VA_ARGS__)
#endif
