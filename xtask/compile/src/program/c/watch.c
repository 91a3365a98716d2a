/* Linked into a checked build. It appends lines to ../notes, which notes.rs describes: where the
   program is at many moments, each fault that a check finds, and where it dies.
   It is compiled as C or as C++, whichever the program is. */

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#if defined(_WIN32)
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <dlfcn.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unwind.h>
#if defined(__APPLE__)
#include <mach-o/dyld.h>
#else
#include <link.h>
#endif
#endif
#ifdef __cplusplus
#include <iostream>
extern "C" {
#endif

/* The program may have a global called `open` or `write`, which the linker would give us in place
   of the library's function. So a function is looked up past the program, or has a reserved name. */
#if defined(_WIN32)
#define LIBRARY(name) name
#define library_open _open
#define library_write _write
#define library_lseek _lseek
#else
#define LIBRARY(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#define library_open LIBRARY(open)
/* A signal handler may not call dlsym. */
static __typeof__(&write) library_write;
static __typeof__(&lseek) library_lseek;
static __typeof__(&setitimer) library_setitimer;
#endif

enum { MOST_FRAMES = 100, MOST_FAULTS = 40, MOST_CODE = 1 << 26 };

/* A line is put together by hand, since a signal handler may not call printf. */
typedef struct {
    char text[4096];
    unsigned length, frames;
} Note;

static int notes = -1;
/* Where the program's code was loaded, and what to take off an address to get it as addr2line does. */
static uintptr_t code_start, code_shift;

static void put(Note *note, const char *text) {
    for (; *text && note->length < sizeof note->text - 1; text++)
        note->text[note->length++] = *text == '\n' ? '\t' : *text;
}

static void put_number(Note *note, unsigned long long number, unsigned base) {
    char digit[2] = {0, 0};
    if (number >= base) put_number(note, number / base, base);
    digit[0] = "0123456789abcdef"[number % base];
    put(note, digit);
}

static void put_frame(Note *note, uintptr_t address) {
    note->frames++;
    if (address - code_start > MOST_CODE) return;
    put(note, " ");
    put_number(note, address - code_shift, 16);
}

static void begin(Note *note, const char *kind) {
    note->length = note->frames = 0;
    put(note, kind);
}

static void begin_sample(Note *note) {
    begin(note, "at ");
    put_number(note, library_lseek(0, 0, SEEK_CUR), 10);
    put(note, "\t");
}

static void finish(Note *note) {
    note->text[note->length++] = '\n';
    library_write(notes, note->text, note->length);
}

/* Each system has its own `put_stack`, which lists the calls in progress from the innermost, and
   `start`, which arranges for a note of the program's death and, if asked, for the samples. */

#if defined(_WIN32)

static HANDLE main_thread;

static void put_context(Note *note, CONTEXT context) {
    /* A caller's address is that of its next instruction, which may be on the next line. */
    int is_caller = 0;
#if defined(__x86_64__)
    for (; context.Rip && note->frames < MOST_FRAMES; is_caller = 1) {
        DWORD64 image, frame;
        void *data;
        PRUNTIME_FUNCTION function = RtlLookupFunctionEntry(context.Rip, &image, NULL);
        put_frame(note, context.Rip - is_caller);
        if (function) {
            RtlVirtualUnwind(0, image, context.Rip, function, &context, &data, &frame, NULL);
        } else if (is_caller) {
            break;
        } else {
            context.Rip = *(DWORD64 *)context.Rsp;
            context.Rsp += sizeof context.Rip;
        }
    }
#elif defined(__i386__)
    DWORD *frame = (DWORD *)context.Ebp;
    put_frame(note, context.Eip);
    for (; note->frames < MOST_FRAMES && !IsBadReadPtr(frame, 8); frame = (DWORD *)frame[0])
        put_frame(note, frame[1] - 1);
#endif
}

static void put_stack(Note *note) {
    void *frames[60];
    unsigned at, count = CaptureStackBackTrace(0, 60, frames, NULL);
    for (at = 0; at < count; at++) put_frame(note, (uintptr_t)frames[at] - 1);
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
    static Note note;
    switch (exception->ExceptionRecord->ExceptionCode) {
    case EXCEPTION_STACK_OVERFLOW: begin(&note, "died overflow\t"); break;
    case EXCEPTION_ACCESS_VIOLATION: begin(&note, "died address\t"); break;
    case EXCEPTION_INT_DIVIDE_BY_ZERO: begin(&note, "died division\t"); break;
    case EXCEPTION_ILLEGAL_INSTRUCTION: begin(&note, "died abort\t"); break;
    default: return EXCEPTION_CONTINUE_SEARCH;
    }
    put_context(&note, *exception->ContextRecord);
    finish(&note);
    return TerminateProcess(GetCurrentProcess(), 1);
}

static void on_abort(int number) {
    static Note note;
    begin(&note, "died abort\t");
    put_stack(&note);
    finish(&note);
    fflush(stderr);
    TerminateProcess(GetCurrentProcess(), 1);
}

static DWORD WINAPI take_samples(void *unused) {
    static Note note;
    static CONTEXT context;
    for (;;) {
        Sleep(1);
        /* This takes a lock, so the program must not be held up with it. */
        begin_sample(&note);
        SuspendThread(main_thread);
        context.ContextFlags = CONTEXT_FULL;
        if (GetThreadContext(main_thread, &context)) put_context(&note, context);
        ResumeThread(main_thread);
        finish(&note);
    }
}

static void start(int is_sampled) {
    typedef BOOL(WINAPI * Guarantee)(ULONG *);
    /* Older headers do not declare it. */
    Guarantee guarantee = (Guarantee)GetProcAddress(GetModuleHandleA("kernel32"), "SetThreadStackGuarantee");
    ULONG room_for_the_handler = 64 << 10;
    char *image = (char *)GetModuleHandle(NULL);
    IMAGE_NT_HEADERS *headers = (IMAGE_NT_HEADERS *)(image + ((IMAGE_DOS_HEADER *)image)->e_lfanew);
    code_start = code_shift = (uintptr_t)image + IMAGE_FIRST_SECTION(headers)->VirtualAddress;
    if (guarantee) guarantee(&room_for_the_handler);
    AddVectoredExceptionHandler(1, on_exception);
    signal(SIGABRT, on_abort);
    if (!is_sampled) return;
    main_thread = OpenThread(THREAD_ALL_ACCESS, FALSE, GetCurrentThreadId());
    CreateThread(NULL, 0, take_samples, NULL, 0, NULL);
}

#else

static uintptr_t stack_top;
static struct rlimit stack_limit;

static _Unwind_Reason_Code put_unwound(struct _Unwind_Context *context, void *note) {
    /* A caller's address is that of its next instruction, which may be on the next line. */
    int is_interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &is_interrupted);
    put_frame((Note *)note, address - !is_interrupted);
    return ((Note *)note)->frames < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void put_stack(Note *note) { _Unwind_Backtrace(put_unwound, note); }

static int is_just_past_the_stack(uintptr_t address) {
    const uintptr_t largest_frame = 1 << 30;
    return stack_top - address < stack_limit.rlim_cur + largest_frame;
}

static void on_death(int number, siginfo_t *signal, void *context) {
    static Note note;
    /* A stack that was written over makes the walk along it die too. */
    if (!note.length) {
        if (number == SIGFPE) begin(&note, "died division\t");
        else if (number != SIGSEGV && number != SIGBUS) begin(&note, "died abort\t");
        else if (is_just_past_the_stack((uintptr_t)signal->si_addr)) begin(&note, "died overflow\t");
        else begin(&note, "died address\t");
        put_stack(&note);
    }
    finish(&note);
    _exit(1);
}

/* Each sample sets the timer for the next, so that a deep stack cannot starve the program. */
static void set_timer(void) {
    struct itimerval timer = {{0, 0}, {0, 200}};
    library_setitimer(ITIMER_REAL, &timer, NULL);
}

static void take_sample(int number, siginfo_t *signal, void *context) {
    static Note note;
    int programs_error = errno;
    begin_sample(&note);
    put_stack(&note);
    finish(&note);
    set_timer();
    errno = programs_error;
}

static void handle(int number, void (*handler)(int, siginfo_t *, void *)) {
    static struct sigaction action;
    action.sa_sigaction = handler;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART | SA_NODEFER;
    LIBRARY(sigaddset)(&action.sa_mask, SIGALRM);
    LIBRARY(sigaction)(number, &action, NULL);
}

#if !defined(__APPLE__)
/* The first object is the program itself. */
static int find_code(struct dl_phdr_info *object, size_t size, void *unused) {
    code_start = code_shift = object->dlpi_addr;
    return 1;
}
#endif

static void start(int is_sampled) {
    static char spare_stack[256 << 10];
    const int deadly[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    unsigned at;
    stack_t spare;
#if defined(__APPLE__)
    code_start = (uintptr_t)_dyld_get_image_header(0);
    code_shift = _dyld_get_image_vmaddr_slide(0);
#else
    LIBRARY(dl_iterate_phdr)(find_code, NULL);
#endif
    library_write = LIBRARY(write), library_lseek = LIBRARY(lseek), library_setitimer = LIBRARY(setitimer);
    LIBRARY(getrlimit)(RLIMIT_STACK, &stack_limit);
    stack_top = (uintptr_t)&spare;
    spare.ss_sp = spare_stack, spare.ss_size = sizeof spare_stack, spare.ss_flags = 0;
    LIBRARY(sigaltstack)(&spare, NULL);
    for (at = 0; at < sizeof deadly / sizeof *deadly; at++) handle(deadly[at], on_death);
    if (!is_sampled) return;
    handle(SIGALRM, take_sample);
    set_timer();
}

#endif

static void note_freopen(const char *kind) {
    Note note;
    begin(&note, kind);
    put_stack(&note);
    finish(&note);
}

#define IS_WATCHED
#include "freopen.c"

static int faults;

static void begin_fault(Note *note, const char *kind, unsigned column) {
    begin(note, kind);
    put(note, " ");
    put_number(note, column, 10);
    put(note, "\t");
    put_stack(note);
    put(note, "\t");
}

/* What the compiler passes to a check's handler. The words are those of its own library. */
typedef struct {
    const char *file;
    uint32_t line, column;
} Location;
typedef struct {
    uint16_t kind, bits_and_sign;
    char name[1];
} Type;
typedef struct {
    Location location;
    Type *type, *index_type;
} Check;

/* Whether the check has just failed for the first time. If so, this begins its note. */
static int is_new(Note *note, Check *check) {
    const uint32_t reported = ~0u;
    uint32_t column = check->location.column;
    if (column == reported || ++faults > MOST_FAULTS) return 0;
    check->location.column = reported;
#if __GNUC__ < 6 && !defined(__clang__)
    column = 0; /* It is seldom right. */
#endif
    begin_fault(note, "check", column);
    return 1;
}

static unsigned bits_in(const Type *type) { return 1u << (type->bits_and_sign >> 1); }

/* A value that is too wide for a pointer comes by its address. */
static uint64_t value_of(const Type *type, uintptr_t value) {
    return bits_in(type) > 8 * sizeof value ? *(uint64_t *)value : value;
}

static void put_index(Note *note, const Type *type, uintptr_t value) {
    unsigned spare_bits = bits_in(type) < 64 ? 64 - bits_in(type) : 0;
    uint64_t index = value_of(type, value);
    if (type->bits_and_sign & 1) index = (int64_t)(index << spare_bits) >> spare_bits;
    if ((int64_t)index < 0) put(note, "-"), index = -index;
    put_number(note, index, 10);
}

/* With its library, Clang has handlers that cannot be replaced, but they call this. */
#if defined(HAS_SANITIZERS) && defined(__clang__)

void __ubsan_get_current_report_data(const char **, const char **, const char **, unsigned *, unsigned *, char **);

void __ubsan_on_report(void) {
    const char *kind, *message, *file;
    unsigned line, column;
    char *address;
    Note note;
    __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
    begin_fault(&note, "check", column);
    put(&note, message);
    finish(&note);
}

#else

static void report(Check *check, const char *message) {
    Note note;
    if (!is_new(&note, check)) return;
    put(&note, message);
    finish(&note);
}

void __ubsan_handle_out_of_bounds(Check *check, uintptr_t index) {
    Note note;
    if (!is_new(&note, check)) return;
    put(&note, "index ");
    put_index(&note, check->index_type, index);
    put(&note, " out of bounds for type ");
    put(&note, check->type->name);
    finish(&note);
}

void __ubsan_handle_missing_return(Check *check) {
    report(check, "reached the end of a value-returning function");
    _exit(1);
}

void __ubsan_handle_divrem_overflow(Check *check, uintptr_t left, uintptr_t right) {
    report(check, value_of(check->type, right) ? "integer overflow" : "division by zero");
}
void __ubsan_handle_add_overflow(Check *check, uintptr_t left, uintptr_t right) { report(check, "integer overflow"); }
void __ubsan_handle_sub_overflow(Check *check, uintptr_t left, uintptr_t right) { report(check, "integer overflow"); }
void __ubsan_handle_mul_overflow(Check *check, uintptr_t left, uintptr_t right) { report(check, "integer overflow"); }
void __ubsan_handle_negate_overflow(Check *check, uintptr_t value) { report(check, "integer overflow"); }

#endif

#if defined(HAS_SANITIZERS)
void __asan_set_error_report_callback(void (*)(const char *));

static void on_bad_access(const char *reports) {
    const char *next;
    Note note;
    /* The library reports a call such as strcpy each time that it is made. */
    if (++faults > MOST_FAULTS) _exit(1);
    /* Some versions pass all the reports so far. */
    for (next = reports; *next; next++)
        if (starts_with(next, "ERROR: AddressSanitizer")) reports = next;
    begin_fault(&note, "access", 0);
    put(&note, reports);
    finish(&note);
}
#endif

__attribute__((constructor(101))) static void watch(void) {
    if (LIBRARY(getenv)("JUDGE_PROBES")) _exit(0);
    notes = library_open("../notes", O_WRONLY | O_APPEND | O_CREAT, 0600);
#if defined(HAS_SANITIZERS)
    __asan_set_error_report_callback(on_bad_access);
#endif
    start(LIBRARY(getenv)("JUDGE_TAKES_SAMPLES") != NULL);
    if (!LIBRARY(getenv)("JUDGE_KEEPS_OUTPUT")) return;
    /* What the program has printed must outlive it. */
    LIBRARY(setvbuf)(stdout, NULL, _IONBF, 0);
#ifdef __cplusplus
    static std::ios_base::Init streams;
    std::cout << std::unitbuf;
#endif
}

#ifdef __cplusplus
}

/* As the standard says. The sanitizer's own would bypass a program's `operator new(size_t)` and
   `operator delete(void *)`, and then take one of its blocks for a bad one. */
#if defined(HAS_SANITIZERS)
#define WEAK __attribute__((weak))
WEAK void *operator new[](size_t size) { return operator new(size); }
WEAK void *operator new(size_t size, const std::nothrow_t &) noexcept try { return operator new(size); } catch (...) { return 0; }
WEAK void *operator new[](size_t size, const std::nothrow_t &) noexcept try { return operator new[](size); } catch (...) { return 0; }
WEAK void operator delete[](void *block) noexcept { operator delete(block); }
WEAK void operator delete(void *block, size_t) noexcept { operator delete(block); }
WEAK void operator delete[](void *block, size_t) noexcept { operator delete[](block); }
#endif
#endif
