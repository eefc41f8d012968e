//! The pieces of a plot, as SVG.

use itertools::Itertools;
use std::fmt::Display;

/// The colour of grid lines.
pub const GRID: &str = "#e0e0e0";

/// A whole picture on white.
pub fn picture(width: u32, height: u32, parts: &[String]) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13">
<rect width="{width}" height="{height}" fill="white"/>
{}
</svg>
"#,
        parts.join("\n")
    )
}

/// Words whose `start`, `middle` or `end`, as `anchor` says, is at the point.
pub fn text(x: f64, y: f64, anchor: &str, colour: &str, words: impl Display) -> String {
    format!(r#"<text x="{x:.0}" y="{y:.0}" text-anchor="{anchor}" fill="{colour}">{words}</text>"#)
}

/// A line through the points.
pub fn path(points: impl IntoIterator<Item = (f64, f64)>, colour: &str, width: u32) -> String {
    let points = points
        .into_iter()
        .map(|(x, y)| format!("{x:.1},{y:.1}"))
        .join(" ");
    format!(r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#)
}

/// A small disc.
pub fn dot(x: f64, y: f64, colour: &str) -> String {
    format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3.5" fill="{colour}" fill-opacity="0.7"/>"#)
}
