//! Cues as CSS animations, which play where scripts do not: in a README's `<img>`.
//!
//! Without its style sheet a document is the finished picture. So that is what a viewer shows if it
//! does not animate, or if its reader asks for reduced motion.

use super::scene::Cue;
use std::collections::BTreeSet;
use svg::node::element::{Group, Style};

/// The finished picture stays for this many milliseconds, and then it all starts again.
const REST: usize = 4_000;
/// It also comes first, for the viewers that show only an animation's first moment.
const DELAY: usize = 800;

/// Puts `group` under the animation of `cue`.
pub fn cued(group: Group, cue: Cue) -> Group {
    let group = group.set("class", name(cue));
    if cue.until.is_some() {
        group.set("visibility", "hidden")
    } else {
        group
    }
}

/// `None` for a still picture.
pub fn style_sheet(cues: &BTreeSet<Cue>) -> Option<Style> {
    let length = cues.iter().map(|cue| cue.until.unwrap_or(cue.from)).max()? + REST;
    let keyframe = |time: usize, visibility: &str| {
        format!("{:.2}%{{visibility:{visibility}}}", 100.0 * time as f32 / length as f32)
    };
    let animation = |&cue: &Cue| {
        let (name, hidden) = (name(cue), keyframe(0, "hidden"));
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

fn name(Cue { from, until }: Cue) -> String {
    until.map_or(format!("from{from}"), |until| format!("from{from}to{until}"))
}
