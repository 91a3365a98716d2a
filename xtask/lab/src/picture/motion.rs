//! What makes a picture move: CSS animations, which play where scripts do not, as in a README's `<img>`.
//!
//! Without its style sheet a document is the finished picture. So that is what a viewer shows if it
//! does not animate, or if its reader asks for reduced motion.

use std::collections::BTreeSet;
use svg::node::element::Style;

/// A scene with more steps shows several at a time, so that a long search stays quick to render.
const MOST_FRAMES: usize = 150;
// In milliseconds.
const LONGEST_SCENE: usize = 15_000;
const PAUSE: usize = 600;
/// The finished picture stays for this long, and then it all starts again.
const REST: usize = 4_000;
/// It also comes first, for the viewers that show only an animation's first moment.
const DELAY: usize = 800;

/// When a shape is seen, in milliseconds from the start.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cue {
    from: usize,
    /// `None` if it stays, and so is part of the finished picture.
    pub(super) until: Option<usize>,
}

impl Cue {
    pub(super) fn class(self) -> String {
        let Self { from, until } = self;
        until.map_or(format!("from{from}"), |until| format!("from{from}to{until}"))
    }
}

/// A run of steps at one pace, such as a search or a walk. The default is the time before the first.
#[derive(Clone, Copy, Default)]
pub struct Scene {
    start: usize,
    steps: usize,
    frames: usize,
    frame_length: usize,
    is_brief: bool,
}

impl Scene {
    /// The scene after this one. Its `steps` take `pace` milliseconds each, or less if they are many.
    pub fn then(self, steps: usize, pace: usize) -> Self {
        let start = self.start + self.frames * self.frame_length + PAUSE;
        let frames = steps.min(MOST_FRAMES);
        let frame_length = pace.min(LONGEST_SCENE / frames.max(1));
        Self { start, steps, frames, frame_length, is_brief: false }
    }

    /// The same scene, in which what appears at one step is gone at the next.
    pub fn briefly(self) -> Self {
        Self { is_brief: true, ..self }
    }

    pub(super) fn cue(self, step: usize) -> Cue {
        let from = self.start + step * self.frames / self.steps * self.frame_length;
        Cue { from, until: self.is_brief.then_some(from + self.frame_length) }
    }
}

/// `None` for a still picture.
pub fn style_sheet(cues: &BTreeSet<Cue>) -> Option<Style> {
    let length = cues.iter().map(|cue| cue.until.unwrap_or(cue.from)).max()? + REST;
    let keyframe = |time: usize, visibility: &str| {
        format!("{:.2}%{{visibility:{visibility}}}", 100.0 * time as f32 / length as f32)
    };
    let animation = |&cue: &Cue| {
        let (name, hidden) = (cue.class(), keyframe(0, "hidden"));
        let shown = keyframe(cue.from, "visible");
        let gone = cue.until.map_or(String::new(), |until| keyframe(until, "hidden"));
        format!("g.{name}{{animation-name:{name}}}@keyframes {name}{{{hidden}{shown}{gone}}}\n")
    };
    let animations: String = cues.iter().map(animation).collect();
    Some(Style::new(format!(
        "@media (prefers-reduced-motion: no-preference) {{\n\
         g[class]{{animation:{length}ms step-end {DELAY}ms infinite}}\n{animations}}}"
    )))
}
