//! `contest test`, `watch` and `stress` against the tools that they replace.
//!
//! Needs Linux, and `oj` (PyPI's online-judge-tools) on PATH. Arguments choose among `save`,
//! `stress`, `large` and `time`. The tool is `$CONTEST` if set, else a release build.

mod accuracy;
mod project;
mod save;
mod stress;

fn main() {
    let chosen: Vec<_> = std::env::args().skip(1).collect();
    let parts: [(_, fn() -> bench::Table); 4] = [
        ("save", save::table),
        ("stress", stress::table),
        ("large", accuracy::large_case),
        ("time", accuracy::reported_time),
    ];
    for (name, table) in parts {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            println!("{}", table());
        }
    }
}
