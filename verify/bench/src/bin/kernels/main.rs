//! The modular kernels against ac-library-rs and plain loops, and the bytes that they take.
//!
//! In `verify`, `cargo run --release -p bench --bin kernels [section…]` runs all sections, or the
//! named ones. ac-library-rs has no series, so their time is a share of its 524,288² convolution.

mod bytes;
#[allow(dead_code)]
#[path = "../../../../../crates/contest/tests/tool/bundling/catalogue.rs"]
mod catalogue;
mod convolution;
mod figures;
mod inputs;
mod memory;
mod numbers;
mod plain;
mod plot;
mod processes;
mod project;
mod series;
mod sizes;
mod tiny;

use figures::Figures;

/// A section adds rows to the main table, and may print tables of its own.
type Section = (&'static str, fn(&mut Figures));

const SECTIONS: &[Section] = &[
    ("convolution", convolution::kernel),
    ("process", processes::convolution),
    ("series", series::shares),
    ("tables", numbers::tables),
    ("binomials", processes::binomials),
    ("lean", processes::lean),
    ("matrix", numbers::matrix_product),
    ("bulk", numbers::bulk),
    ("others", convolution::other_products),
    ("polynomials", series::polynomials),
    ("shapes", sizes::shapes),
    ("tiny", tiny::all),
    ("memory", memory::peaks),
    ("plot", sizes::plot),
    ("snippets", bytes::snippets),
    ("mixes", bytes::random_mixes),
    ("worst", bytes::worst_mixes),
];

fn main() {
    let chosen: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, job @ ..] = &chosen[..]
        && flag == memory::CHILD
    {
        return memory::child(job);
    }
    let names: Vec<_> = SECTIONS.iter().map(|section| section.0).collect();
    if let Some(unknown) = chosen.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("no section {unknown:?}; there are {}", names.join(", "));
        std::process::exit(2);
    }
    let mut figures = Figures::default();
    for (name, section) in SECTIONS {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            section(&mut figures);
        }
    }
    figures.print();
}
