//! The sets of states that a search can number, and so keep in an array.

use crate::{Cell, Size};
use alloc::{collections::BTreeMap, vec::Vec};
use core::ops::Range;

/// All the states that a [`Search`](crate::Search) may meet, numbered from 0.
///
/// | States | A state is |
/// |---|---|
/// | `board.size()` | A [`Cell`] of the board |
/// | `0..n` | A `usize` in that range, such as a node or a set of keys |
/// | `Direction::ALL`, `[false, true]` or any short array | One of its items |
/// | A tuple of up to four of these, such as `(board.size(), Direction::ALL, 0..64)` | A tuple |
pub trait States {
    /// What the moves take and give.
    type State: Clone;

    /// Whether [`States::insert`] may add a state.
    const GROWS: bool = false;

    /// How many states there are.
    fn total(&self) -> usize;

    /// The number of `state`, if it is one of these.
    fn number(&self, state: &Self::State) -> Option<usize>;

    /// The state that has this number.
    fn state(&self, number: usize) -> Self::State;

    /// The number of a state that the search has reached. A set that can grow gives the next one.
    fn insert(&mut self, state: Self::State) -> usize {
        self.number(&state).expect("a start or a move is outside the states of the search")
    }
}

impl States for Size {
    type State = Cell;

    fn total(&self) -> usize {
        self.width * self.height
    }

    fn number(&self, cell: &Cell) -> Option<usize> {
        self.contains(*cell).then(|| cell.row * self.width + cell.column)
    }

    fn state(&self, number: usize) -> Cell {
        Cell::new(number / self.width, number % self.width)
    }
}

impl States for Range<usize> {
    type State = usize;

    fn total(&self) -> usize {
        self.len()
    }

    fn number(&self, state: &usize) -> Option<usize> {
        self.contains(state).then(|| state - self.start)
    }

    fn state(&self, number: usize) -> usize {
        self.start + number
    }
}

impl<T: Clone + PartialEq, const N: usize> States for [T; N] {
    type State = T;

    fn total(&self) -> usize {
        N
    }

    fn number(&self, state: &T) -> Option<usize> {
        self.iter().position(|item| item == state)
    }

    fn state(&self, number: usize) -> T {
        self[number].clone()
    }
}

/// A tuple's number has one digit for each part, in the base of that part's total.
macro_rules! tuple_of_states {
    ($($Part:ident $at:tt),*) => {
        impl<$($Part: States),*> States for ($($Part),*) {
            type State = ($($Part::State),*);

            fn total(&self) -> usize {
                [$(self.$at.total()),*].into_iter().fold(1, usize::saturating_mul)
            }

            fn number(&self, state: &Self::State) -> Option<usize> {
                let digits = [$((self.$at.number(&state.$at)?, self.$at.total())),*];
                Some(digits.iter().rfold(0, |number, (digit, base)| number * base + digit))
            }

            fn state(&self, mut number: usize) -> Self::State {
                let mut digit = |base| {
                    let lowest = number % base;
                    number /= base;
                    lowest
                };
                ($(self.$at.state(digit(self.$at.total()))),*)
            }
        }
    };
}

tuple_of_states!(A 0, B 1);
tuple_of_states!(A 0, B 1, C 2);
tuple_of_states!(A 0, B 1, C 2, D 3);

/// The states of [`Search::over_any`](crate::Search::over_any), numbered as they are met.
pub struct AnyStates<T> {
    numbers: BTreeMap<T, usize>,
    states: Vec<T>,
}

impl<T> AnyStates<T> {
    pub(super) fn new() -> Self {
        Self { numbers: BTreeMap::new(), states: Vec::new() }
    }
}

impl<T: Ord + Clone> States for AnyStates<T> {
    type State = T;

    const GROWS: bool = true;

    fn total(&self) -> usize {
        self.states.len()
    }

    fn number(&self, state: &T) -> Option<usize> {
        self.numbers.get(state).copied()
    }

    fn state(&self, number: usize) -> T {
        self.states[number].clone()
    }

    fn insert(&mut self, state: T) -> usize {
        *self.numbers.entry(state).or_insert_with_key(|state| {
            self.states.push(state.clone());
            self.states.len() - 1
        })
    }
}
