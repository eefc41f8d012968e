//! The plot of speed against size, with both axes logarithmic.

use bench::svg::{GRID, path, picture, text};

/// Millions of result terms a second, by the length of each factor.
pub struct Line {
    pub name: &'static str,
    pub points: Vec<(f64, f64)>,
}

const COLOURS: [&str; 4] = ["#555555", "#0072b2", "#d55e00", "#009e73"];
const SPEEDS: [u32; 8] = [5, 10, 20, 50, 100, 200, 500, 1000];
const LEFT: f64 = 70.0;
const RIGHT: f64 = 660.0;
const TOP: f64 = 50.0;
const BOTTOM: f64 = 380.0;

fn x(len: f64) -> f64 {
    LEFT + (RIGHT - LEFT) * len.log2() / 22.0
}

fn y(speed: f64) -> f64 {
    BOTTOM - (BOTTOM - TOP) * (speed / 5.0).ln() / 200f64.ln()
}

pub fn svg(lines: &[Line]) -> String {
    let mut parts = vec![
        text(
            LEFT,
            28.0,
            "start",
            "black",
            "Convolution modulo 998244353: millions of result terms a second (higher is faster)",
        ),
        text(
            (LEFT + RIGHT) / 2.0,
            425.0,
            "middle",
            "black",
            "length of each factor",
        ),
    ];
    for speed in SPEEDS {
        let y = y(speed.into());
        parts.push(path([(LEFT, y), (RIGHT, y)], GRID, 1));
        parts.push(text(LEFT - 8.0, y + 4.0, "end", "black", speed));
    }
    for log in (0..=22).step_by(2) {
        let x = x((1 << log).into());
        let label = format!("{}{}", 1 << (log % 10), ["", "Ki", "Mi"][log / 10]);
        parts.push(path([(x, TOP), (x, BOTTOM)], GRID, 1));
        parts.push(text(x, BOTTOM + 20.0, "middle", "black", label));
    }
    for (line, colour) in lines.iter().zip(COLOURS) {
        let points: Vec<_> = line
            .points
            .iter()
            .map(|&(len, speed)| (x(len), y(speed)))
            .collect();
        parts.push(text(
            RIGHT + 8.0,
            points[points.len() - 1].1 + 4.0,
            "start",
            colour,
            line.name,
        ));
        parts.push(path(points, colour, 2));
    }
    picture(780, 440, &parts)
}
