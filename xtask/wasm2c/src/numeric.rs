//! The integer instructions, as C that has no undefined behaviour.

use crate::expression::{Expression, Type};

/// `None` for any other instruction. `name` is without its type, as in `Eqz`.
pub fn unary(name: &str, kind: Type, a: Expression) -> Option<Expression> {
    Some(match name {
        "Eqz" => a.prefixed("!", Type::I32).inexact(),
        "Popcnt" => Expression::call("CountOnes", &[a], kind).inexact(),
        "Ctz" | "Clz" => {
            Expression::call(name, &[a, Expression::constant(kind.bits(), Type::I32)], kind)
                .inexact()
        }
        "WrapI64" => a.cast(Type::I32),
        "ExtendI32U" => a.promoted_to(kind),
        "Extend8S" => sign_extended(&a, 1, kind),
        "Extend16S" => sign_extended(&a, 2, kind),
        "Extend32S" | "ExtendI32S" => sign_extended(&a, 4, kind),
        _ => return None,
    })
}

pub fn sign_extended(a: &Expression, bytes: u32, kind: Type) -> Expression {
    let narrow = match bytes {
        1 => "( signed char )",
        2 => "( short )",
        _ => "( Signed32 )",
    };
    a.prefixed(narrow, kind).cast(kind)
}

pub fn binary(name: &str, a: Expression, b: Expression) -> Option<Expression> {
    let kind = a.kind;
    // C works in the wider operand's type, so one of the two must be exact.
    let wrapping = |operator: &str, b: &Expression| {
        if b.is_exact { a.clone() } else { a.clone().exact() }.binary(operator, b)
    };
    let bitwise = |operator: &str| match a.is_exact || b.is_exact {
        true => a.binary(operator, &b),
        false => a.binary(operator, &b).inexact(),
    };
    let count = || match b.constant {
        Some(count) => Expression::constant(count % kind.bits(), Type::I32),
        None => b.binary("&", &Expression::constant(kind.bits() - 1, Type::I32)),
    };
    let negated = b.constant.map(|value| Expression::constant(value.wrapping_neg(), kind));
    let is_safe_divisor = b.constant.is_some_and(|value| value != 0);
    Some(match (name, negated) {
        ("Add", Some(negated)) if b.is_exact && !negated.is_exact => wrapping("-", &negated),
        ("Add", _) => wrapping("+", &b),
        ("Sub", _) if a.constant == Some(0) => b.exact().prefixed("-", kind),
        ("Sub", _) => wrapping("-", &b),
        ("Mul", _) => wrapping("*", &b),
        ("And", _) => bitwise("&"),
        ("Or", _) => bitwise("|"),
        ("Xor", Some(negated)) if negated.constant == Some(1) => a.exact().prefixed("~", kind),
        ("Xor", _) => bitwise("^"),
        ("Shl", _) => a.exact().binary("<<", &count()),
        ("ShrU", _) => a.exact().binary(">>", &count()),
        ("ShrS", _) => {
            a.prefixed(&format!("( {} )", kind.signed()), kind).binary(">>", &count()).cast(kind)
        }
        ("DivU", _) if is_safe_divisor => wrapping("/", &b),
        ("RemU", _) if is_safe_divisor => wrapping("%", &b),
        ("DivU" | "RemU" | "DivS" | "RemS" | "Rotl" | "Rotr", _) => {
            Expression::call(&format!("{name}{}", kind.bits()), &[a, b], kind)
        }
        _ => return comparison(name, &a, &b),
    })
}

fn comparison(name: &str, a: &Expression, b: &Expression) -> Option<Expression> {
    let operators =
        [("Eq", "=="), ("Ne", "!="), ("Lt", "<"), ("Le", "<="), ("Gt", ">"), ("Ge", ">=")];
    let (sign, operator) = operators
        .iter()
        .find_map(|&(stem, operator)| Some((name.strip_prefix(stem)?, operator)))?;
    let result = match sign {
        "" | "U" => a.binary(operator, b),
        "S" => a.signed().binary(operator, &b.signed()),
        _ => return None,
    };
    Some(result.promoted_to(Type::I32))
}
