//! Runs translated modules against Rust's own arithmetic.

use rstest::rstest;
use std::process::Command;
use wasm2c::Program;

const EDGES: [u64; 14] = [
    0,
    1,
    2,
    31,
    33,
    64,
    0x80,
    0x8000,
    0x7fff_ffff,
    0x8000_0000,
    0xffff_ffff,
    1 << 63,
    !(1 << 63),
    u64::MAX,
];
const BINARY: &str = "add sub mul div_u div_s rem_u rem_s and or xor shl shr_u shr_s rotl rotr \
                      eq ne lt_u lt_s le_u le_s gt_u gt_s ge_u ge_s";
const UNARY: &str = "eqz clz ctz popcnt extend8_s extend16_s";

/// What the specification says, or `None` for a trap.
fn evaluate(name: &str, bits: u32, a: u64, b: u64) -> Option<u64> {
    let mask = u64::MAX >> (64 - bits);
    let signed = |value: u64| i128::from((value << (64 - bits)) as i64 >> (64 - bits));
    let (a, b, count) = (a & mask, b & mask, (b % u64::from(bits)) as u32);
    let result = match name {
        "add" => a.wrapping_add(b),
        "sub" => a.wrapping_sub(b),
        "mul" => a.wrapping_mul(b),
        "div_u" => a.checked_div(b)?,
        "rem_u" => a.checked_rem(b)?,
        "div_s" => {
            signed(a).checked_div(signed(b)).filter(|&quotient| quotient < 1 << (bits - 1))? as u64
        }
        "rem_s" => signed(a).checked_rem(signed(b))? as u64,
        "and" => a & b,
        "or" => a | b,
        "xor" => a ^ b,
        "shl" => a << count,
        "shr_u" => a >> count,
        "shr_s" => (signed(a) >> count) as u64,
        "rotl" => a << count | a.checked_shr(bits - count).unwrap_or(0),
        "rotr" => a >> count | a.checked_shl(bits - count).unwrap_or(0),
        "eqz" => (a == 0).into(),
        "clz" => (a.leading_zeros() + bits - 64).into(),
        "ctz" => a.trailing_zeros().min(bits).into(),
        "popcnt" => a.count_ones().into(),
        "extend8_s" => a as i8 as u64,
        "extend16_s" => a as i16 as u64,
        _ => {
            let order = if name.ends_with("_s") { signed(a).cmp(&signed(b)) } else { a.cmp(&b) };
            let holds = [
                order.is_eq(),
                order.is_ne(),
                order.is_lt(),
                order.is_le(),
                order.is_gt(),
                order.is_ge(),
            ];
            holds[["eq", "ne", "lt", "le", "gt", "ge"]
                .iter()
                .position(|&stem| name.starts_with(stem))?]
            .into()
        }
    };
    Some(result & mask)
}

fn gives_a_truth(name: &str) -> bool {
    ["eq", "ne", "lt", "le", "gt", "ge"].iter().any(|stem| name.starts_with(stem))
}

/// An instruction whose result has the width of its operands.
fn applied(name: &str, bits: u32, operands: &str) -> String {
    let text = format!("(i{bits}.{name} {operands})");
    if bits == 64 && gives_a_truth(name) {
        format!("(i64.extend_i32_u {text})")
    } else {
        text
    }
}

fn widened(bits: u32, text: String) -> String {
    if bits == 32 {
        format!("(i64.extend_i32_u {text})")
    } else {
        text
    }
}

/// The writer treats constants, variables and values of a narrower C type differently.
fn forms(bits: u32, value: u64) -> Vec<String> {
    let value = value & u64::MAX >> (64 - bits);
    let constant = format!("(i{bits}.const {value})");
    let mut forms = vec![format!("(call $same{bits} {constant})"), constant];
    if bits == 64 && value >> 32 == 0 {
        forms.push(format!("(i64.extend_i32_u (call $same32 (i32.const {value})))"));
    }
    forms
}

fn module(extra: &str, body: &str) -> Vec<u8> {
    wat::parse_str(format!(
        r#"(module (import "judge" "output" (func $output (param i32 i32))) (memory 1) {extra}
        (func $same32 (param i32) (result i32) local.get 0)
        (func $same64 (param i64) (result i64) local.get 0)
        (func $put (param i64) (i64.store (i32.const 0) (local.get 0)) (call $output (i32.const 0) (i32.const 8)))
        (func (export "solve") (result i32) (local $i32 i32) (local $i64 i64) {body} i32.const 0))"#
    ))
    .unwrap()
}

/// Compiles strictly, with the sanitizer, and returns the status and the numbers put.
fn run(c: &str) -> (Option<i32>, Vec<u64>) {
    let folder = tempfile::TempDir::new().unwrap();
    std::fs::write(folder.path().join("a.c"), c).unwrap();
    let flags = [
        "-ansi",
        "-pedantic-errors",
        "-Wno-long-long",
        "-fsanitize=undefined",
        "-fno-sanitize-recover=all",
    ];
    let mut compiler = Command::new("cc");
    assert!(compiler.args(flags).arg("a.c").current_dir(&folder).status().unwrap().success());
    let reply = Command::new(folder.path().join("a.out")).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&reply.stderr), "");
    (
        reply.status.code(),
        reply.stdout.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect(),
    )
}

/// Each expression, of type `i64`, must have its value.
fn check(extra: &str, expressions: &[(String, u64)]) {
    let body: String = expressions.iter().map(|(text, _)| format!("(call $put {text})")).collect();
    let program = Program::translate(&module(extra, &body)).unwrap();
    // Minifying thousands of statements is slow, so only the small programs go through it.
    let (status, values) =
        run(&if expressions.len() > 100 { program.plain() } else { program.minified() });
    assert_eq!((status, values.len()), (Some(0), expressions.len()));
    for ((text, expected), value) in expressions.iter().zip(values) {
        assert_eq!(value, *expected, "{text}");
    }
}

#[rstest]
#[ignore = "needs a C compiler with the undefined-behaviour sanitizer"]
fn arithmetic_is_right_at_its_edges(#[values(32, 64)] bits: u32) {
    let mut expressions = Vec::new();
    for name in BINARY.split_whitespace() {
        for (a, b) in EDGES.iter().flat_map(|&a| EDGES.map(|b| (a, b))) {
            let Some(expected) = evaluate(name, bits, a, b) else { continue };
            for (left, right) in forms(bits, a)
                .iter()
                .flat_map(|left| forms(bits, b).into_iter().map(move |right| (left, right)))
            {
                expressions.push((
                    widened(bits, applied(name, bits, &format!("{left} {right}"))),
                    expected,
                ));
            }
        }
    }
    for a in (0..64).map(|bit| 1 << bit).chain(EDGES) {
        for name in UNARY.split_whitespace() {
            let expected = evaluate(name, bits, a, 0).unwrap();
            expressions.extend(
                forms(bits, a)
                    .iter()
                    .map(|form| (widened(bits, applied(name, bits, form)), expected)),
            );
        }
        let conversions = match bits {
            32 => [
                ("(i64.extend_i32_s @)", a as i32 as u64),
                ("(i64.extend_i32_u @)", a as u32 as u64),
            ],
            _ => [
                ("(i64.extend32_s @)", a as i32 as u64),
                ("(i64.extend_i32_u (i32.wrap_i64 @))", a as u32 as u64),
            ],
        };
        for (pattern, expected) in conversions {
            expressions
                .extend(forms(bits, a).iter().map(|form| (pattern.replace('@', form), expected)));
        }
    }
    // One huge function would take the C compiler minutes.
    expressions.chunks(4000).for_each(|part| check("", part));
}

/// A tree of instructions with its value. `local` follows the variable that the tree sets and reads.
fn random_tree(rng: &mut fastrand::Rng, bits: u32, depth: u32, local: &mut u64) -> (String, u64) {
    let mask = u64::MAX >> (64 - bits);
    let kind = if depth == 0 { rng.u8(..2) } else { rng.u8(2..10) };
    let mut child = |local: &mut u64| random_tree(rng, bits, depth - 1, local);
    match kind {
        0 => (format!("(local.get $i{bits})"), *local),
        1 => {
            let value = rng.choice(EDGES).unwrap() & mask;
            (rng.choice(forms(bits, value)).unwrap(), value)
        }
        2 => {
            let (text, value) = child(local);
            *local = value;
            (format!("(local.tee $i{bits} {text})"), value)
        }
        3 => {
            let [(a, first), (b, second), (c, third)] = [child(local), child(local), child(local)];
            (format!("(select {a} {b} (i{bits}.eqz {c}))"), if third == 0 { first } else { second })
        }
        // The values below it on the stack must outlast a block that may set the variable.
        4 => {
            let (text, value) = child(local);
            *local = if value == 0 { *local } else { 5 };
            let set = format!("(local.set $i{bits} (i{bits}.const 5))");
            (format!("(block (br_if 0 (i{bits}.eqz {text})) {set}) (local.get $i{bits})"), *local)
        }
        5 => {
            let ((text, value), name) =
                (child(local), rng.choice(UNARY.split_whitespace().collect::<Vec<_>>()).unwrap());
            (applied(name, bits, &text), evaluate(name, bits, value, 0).unwrap())
        }
        _ => {
            let ((a, first), (b, second)) = (child(local), child(local));
            let safe = BINARY
                .split_whitespace()
                .filter_map(|name| Some((name, evaluate(name, bits, first, second)?)));
            let (name, value) = rng.choice(safe.collect::<Vec<_>>()).unwrap();
            (applied(name, bits, &format!("{a} {b}")), value)
        }
    }
}

#[rstest]
#[ignore = "needs a C compiler with the undefined-behaviour sanitizer"]
fn nested_instructions_keep_their_order_and_brackets(
    #[values(32, 64)] bits: u32,
    #[values(20, 1500)] count: usize,
) {
    let (mut rng, mut local) = (fastrand::Rng::with_seed(count as u64), 0);
    let trees =
        (0..count as u32).map(|index| random_tree(&mut rng, bits, 2 + index % 4, &mut local));
    check("", &trees.map(|(text, value)| (widened(bits, text), value)).collect::<Vec<_>>());
}

#[rstest]
#[ignore = "needs a C compiler with the undefined-behaviour sanitizer"]
fn memory_is_read_and_written_at_any_width() {
    const BYTES: u64 = 0x8897_a6b5_c4d3_e2f1;
    let data = r#"(data (i32.const 17) "\f1\e2\d3\c4\b5\a6\97\88\00\00\00??/\"\\\011")"#;
    let mut expressions =
        vec![("(i64.load (i32.const 27))".to_owned(), u64::from_le_bytes(*b"\0??/\"\\\x011"))];
    for (bits, width) in [(32, 8), (32, 16), (32, 32), (64, 8), (64, 16), (64, 32), (64, 64)] {
        let (low, mask) = (BYTES & u64::MAX >> (64 - width), u64::MAX >> (64 - bits));
        let size = if width == bits { String::new() } else { width.to_string() };
        let extended = ((low << (64 - width)) as i64 >> (64 - width)) as u64 & mask;
        for (sign, expected) in
            if width == bits { vec![("", low)] } else { vec![("_u", low), ("_s", extended)] }
        {
            let load = format!("(i{bits}.load{size}{sign} offset=16 (call $same32 (i32.const 1)))");
            // The shift shows whether C works in the full width.
            expressions.push((
                widened(bits, format!("(i{bits}.shl {load} (i{bits}.const 20))")),
                expected << 20 & mask,
            ));
            expressions.push((widened(bits, load), expected));
        }
        let store = format!(
            "(i{bits}.store{size} offset=1 (i32.const 100) (i{bits}.const {}))",
            BYTES & mask
        );
        expressions.push((
            format!("(i64.store (i32.const 101) (i64.const 0)) {store} (i64.load (i32.const 101))"),
            low,
        ));
    }
    let others = [
        ("(i64.load8_u (i32.const 17)) (i32.store8 (i32.const 17) (i32.const 0))", 0xf1),
        ("(memory.copy (i32.const 19) (i32.const 18) (i32.const 2)) (i64.load32_u (i32.const 17))", 0xd3e2_e200),
        ("(memory.fill (i32.const 17) (i32.const 0x1ff) (i32.const 3)) (i64.load32_u (i32.const 17))", 0xd3ff_ffff),
        ("(i64.extend_i32_u (i32.add (memory.size) (memory.grow (i32.const 2))))", 2),
        ("(i64.add (i64.load (i32.const 196600)) (i64.extend_i32_u (memory.size)))", 3),
    ];
    expressions.extend(others.map(|(text, value)| (text.to_owned(), value)));
    check(data, &expressions);
}

#[rstest]
#[ignore = "needs a C compiler with the undefined-behaviour sanitizer"]
fn control_goes_where_it_should() {
    let functions = "
        (global $count (mut i64) (i64.const -2))
        (type $step (func (param i64) (result i64)))
        (table 3 funcref) (elem (i32.const 1) $even $sum)
        (func $even (type $step)
          (block (br_if 0 (i64.eqz (local.get 0))) (return (call $odd (i64.sub (local.get 0) (i64.const 1)))))
          (i64.const 1))
        (func $odd (type $step)
          (loop (result i64)
            (block (br_if 0 (i64.eqz (local.get 0))) (return (call $even (i64.sub (local.get 0) (i64.const 1)))))
            (return (i64.const 0))))
        (func $sum (type $step) (local i64)
          (loop (local.set 1 (i64.add (local.get 1) (local.get 0)))
            (br_if 0 (i64.ne (i64.const 0) (local.tee 0 (i64.add (local.get 0) (i64.const -1))))))
          (local.get 1))
        (func $pick (param i32) (result i64)
          (block (block (block (br_table 0 1 0 2 (local.get 0))) (return (i64.const 10))) (br 1 (i64.const 11)))
          (i64.const 12))
        (func $bump (result i64) (global.set $count (i64.add (global.get $count) (i64.const 1))) (global.get $count))";
    let expressions = [
        ("(call $even (i64.const 6))", 1),
        ("(call_indirect (type $step) (i64.const 7) (call $same32 (i32.const 1)))", 0),
        ("(call_indirect (type $step) (i64.const 10) (i32.const 2))", 55),
        ("(call $pick (i32.const 2))", 10),
        ("(call $pick (i32.const 1))", 11),
        ("(call $pick (i32.const -1))", 12),
        ("(i64.sub (global.get $count) (call $bump))", u64::MAX),
        ("(drop (call $bump)) (global.get $count)", 0),
    ];
    check(functions, &expressions.map(|(text, value)| (text.to_owned(), value)));
}

#[rstest]
#[case("unreachable")]
#[case("(drop (local.tee $i32 (i32.div_u (i32.const 1) (i32.const 0))))")]
#[case("(call $put (i64.rem_s (i64.const 1) (i64.const 0)))")]
#[case("(drop (local.tee $i32 (i32.div_s (i32.const 0x80000000) (i32.const -1))))")]
#[case("(call $put (i64.div_s (i64.const 0x8000000000000000) (i64.const -1)))")]
#[case("(drop (memory.grow (i32.const 40000)))")]
#[ignore = "needs a C compiler with the undefined-behaviour sanitizer"]
fn a_trap_exits_with_status_1(#[case] body: &str) {
    assert_eq!(
        run(&Program::translate(&module("", body)).unwrap().minified()),
        (Some(1), Vec::new())
    );
}

#[rstest]
#[case("", "(drop (f64.sqrt (f64.const 2)))", "instruction F64Const")]
#[case("", "(drop (f32.convert_i32_s (i32.const 2)))", "instruction F32ConvertI32S")]
#[case("", "(drop (i32x4.splat (i32.const 2)))", "SIMD")]
#[case("", "(drop (block (result i32) (i32.const 1)))", "a block with a result")]
#[case("", "(if (i32.const 1) (then))", "instruction If")]
#[case("(global f64 (f64.const 0))", "", "type f64")]
fn what_is_not_supported_is_named(#[case] extra: &str, #[case] body: &str, #[case] part: &str) {
    let message = Program::translate(&module(extra, body)).err().unwrap().to_string();
    assert!(message.contains(part), "{message}");
}
