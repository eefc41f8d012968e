//! The everyday helpers against what a contestant would write by hand.
//!
//! `cargo run --release -p bench --bin everyday [-- helpers | hashed | io]`

mod hashed;
mod helpers;
mod io;

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    match arguments.first().map(String::as_str) {
        Some(hashed::CHILD) => hashed::child(&arguments[1..]),
        Some("helpers") => helpers::print(),
        Some("hashed") => hashed::print(),
        Some("io") => io::print(),
        Some(other) => panic!("expected `helpers`, `hashed` or `io`, found {other:?}"),
        None => {
            helpers::print();
            hashed::print();
            io::print();
        }
    }
}
