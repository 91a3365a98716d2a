//! Stands in for anyhow in a one-file submission: an error is a list of messages.

use std::fmt::{self, Debug, Display, Formatter};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The outermost message comes first.
pub struct Error(Vec<String>);

impl Error {
    pub fn msg(message: impl Display) -> Self {
        Self(vec![message.to_string()])
    }

    pub fn new(error: impl Into<Self>) -> Self {
        error.into()
    }

    pub fn context(mut self, context: impl Display) -> Self {
        self.0.insert(0, context.to_string());
        self
    }
}

impl<E: std::error::Error> From<E> for Error {
    fn from(error: E) -> Self {
        Self::msg(error)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&self.0[..if f.alternate() { self.0.len() } else { 1 }].join(": "))
    }
}

impl Debug for Error {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{self:#}")
    }
}

pub trait Context<T>: Sized {
    fn with_context<C: Display>(self, context: impl FnOnce() -> C) -> Result<T>;

    fn context(self, context: impl Display) -> Result<T> {
        self.with_context(|| context)
    }
}

impl<T, E: Into<Error>> Context<T> for Result<T, E> {
    fn with_context<C: Display>(self, context: impl FnOnce() -> C) -> Result<T> {
        self.map_err(|error| error.into().context(context()))
    }
}

impl<T> Context<T> for Option<T> {
    fn with_context<C: Display>(self, context: impl FnOnce() -> C) -> Result<T> {
        self.ok_or_else(|| Error::msg(context()))
    }
}

macro_rules! anyhow {
    ($format:literal $($rest:tt)*) => { $crate::anyhow::Error::msg(format!($format $($rest)*)) };
    ($message:expr) => { $crate::anyhow::Error::msg($message) };
}

macro_rules! bail {
    ($($message:tt)*) => { return Err($crate::anyhow::anyhow!($($message)*)) };
}

macro_rules! ensure {
    ($holds:expr) => { $crate::anyhow::ensure!($holds, "Condition failed: `{}`", stringify!($holds)) };
    ($holds:expr, $($message:tt)*) => { if !$holds { $crate::anyhow::bail!($($message)*) } };
}

pub(crate) use {anyhow, bail, ensure};
