//! The plot of each problem's ratio against its rival's time, with both axes logarithmic.

use crate::Outcome;
use bench::svg::{GRID, dot, path, picture, text};

const LEFT: f64 = 70.0;
const RIGHT: f64 = 750.0;
const TOP: f64 = 50.0;
const BOTTOM: f64 = 380.0;
const MILLISECONDS: [f64; 5] = [1.0, 10.0, 100.0, 1000.0, 10000.0];
const RATIOS: [f64; 8] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0];

/// How far along an axis with these `marks` a value lies, from 0 to 1.
fn share(value: f64, marks: &[f64]) -> f64 {
    let (first, last) = (marks[0], marks[marks.len() - 1]);
    ((value / first).ln() / (last / first).ln()).clamp(0.0, 1.0)
}

pub fn svg(outcomes: &[Outcome]) -> String {
    let x = |milliseconds| LEFT + (RIGHT - LEFT) * share(milliseconds, &MILLISECONDS);
    let y = |ratio| BOTTOM - (BOTTOM - TOP) * share(ratio, &RATIOS);
    let title = "Times as fast as the best rival, one dot a problem (higher is faster)";
    let caption = "the rival's time on its slowest case, ms";
    let mut parts = vec![
        text(LEFT, 28.0, "start", "black", title),
        text((LEFT + RIGHT) / 2.0, 425.0, "middle", "black", caption),
    ];
    for mark in MILLISECONDS {
        parts.push(path([(x(mark), TOP), (x(mark), BOTTOM)], GRID, 1));
        parts.push(text(x(mark), BOTTOM + 20.0, "middle", "black", mark));
    }
    for mark in RATIOS {
        let (y, colour) = (y(mark), if mark == 1.0 { "black" } else { GRID });
        parts.push(path([(LEFT, y), (RIGHT, y)], colour, 1));
        parts.push(text(
            LEFT - 8.0,
            y + 4.0,
            "end",
            "black",
            format!("{mark}×"),
        ));
    }
    for outcome in outcomes {
        let milliseconds = outcome.rival.as_secs_f64() * 1e3;
        parts.push(dot(x(milliseconds), y(outcome.ratio()), "#0072b2"));
    }
    picture(780, 440, &parts)
}
