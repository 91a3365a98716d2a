//! What makes a picture move: shapes, each with the step at which it appears.

use super::shape::Shape;
use std::collections::BTreeMap;

/// A scene with more steps shows several at a time, so that a long search stays quick to render.
const MOST_FRAMES: usize = 150;
// In milliseconds.
const LONGEST_SCENE: usize = 15_000;
const PAUSE: usize = 600;

/// When a shape is seen, in milliseconds from the start.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cue {
    pub(super) from: usize,
    /// `None` if it stays, and so is part of the finished picture.
    pub(super) until: Option<usize>,
}

/// A run of steps at one pace, such as a search or a walk.
#[derive(Clone, Copy)]
pub struct Scene {
    start: usize,
    steps: usize,
    frames: usize,
    frame_length: usize,
}

impl Scene {
    /// The time before the first scene.
    pub const OPENING: Self = Self { start: 0, steps: 0, frames: 0, frame_length: 0 };

    /// The scene after this one. Its `steps` take `pace` milliseconds each, or less if they are many.
    pub fn then(self, steps: usize, pace: usize) -> Self {
        let frames = steps.min(MOST_FRAMES);
        let frame_length = pace.min(LONGEST_SCENE / frames.max(1));
        Self { start: self.time(self.frames) + PAUSE, steps, frames, frame_length }
    }

    /// Each item appears at its step, and stays. `draw` gets the items that appear together.
    pub fn keep<T>(
        self,
        items: impl IntoIterator<Item = (usize, T)>,
        draw: impl Fn(Vec<T>) -> Shape,
    ) -> Vec<Shape> {
        self.cued(items, draw, true)
    }

    /// As [`Scene::keep`], but each item is gone at the next step.
    pub fn flash<T>(
        self,
        items: impl IntoIterator<Item = (usize, T)>,
        draw: impl Fn(Vec<T>) -> Shape,
    ) -> Vec<Shape> {
        self.cued(items, draw, false)
    }

    fn cued<T>(
        self,
        items: impl IntoIterator<Item = (usize, T)>,
        draw: impl Fn(Vec<T>) -> Shape,
        stays: bool,
    ) -> Vec<Shape> {
        let mut frames = BTreeMap::<usize, Vec<T>>::new();
        for (step, item) in items {
            frames.entry(step * self.frames / self.steps).or_default().push(item);
        }
        let shape = |(frame, items)| {
            let cue = Cue { from: self.time(frame), until: (!stays).then(|| self.time(frame + 1)) };
            Shape::Cued(cue, Box::new(draw(items)))
        };
        frames.into_iter().map(shape).collect()
    }

    fn time(self, frame: usize) -> usize {
        self.start + frame * self.frame_length
    }
}
