use crate::{Capture, awkward_integers};
use ac_library::ModInt998244353 as Mint;
use fastio::{Io, Printable};
use std::io::empty;

fn printed(print: impl FnOnce(&Io)) -> String {
    let capture = Capture::default();
    print(&Io::with_streams(empty(), capture.clone()));
    capture.text()
}

fn check_integers<T: Printable + TryFrom<i128> + ToString>(values: &[i128]) {
    let values: Vec<T> = values.iter().flat_map(|&x| T::try_from(x)).collect();
    let expected: Vec<String> = values.iter().map(T::to_string).collect();
    assert_eq!(printed(|io| io.print(&values)), expected.join(" "));
}

#[test]
fn integers_of_every_width() {
    let values = awkward_integers();
    check_integers::<i8>(&values);
    check_integers::<u32>(&values);
    check_integers::<u64>(&values);
    check_integers::<i64>(&values);
    check_integers::<i128>(&values);
    check_integers::<u128>(&values);
    let extremes = printed(|io| io.print((i128::MIN, u128::MAX)));
    assert_eq!(extremes, format!("{} {}", i128::MIN, u128::MAX));
}

#[test]
fn every_group_of_four_digits_in_both_halves() {
    let groups = (0..10_000).flat_map(|x| [x, x * 10_000, x * 10_000 + 9999]);
    check_integers::<u32>(&groups.collect::<Vec<_>>());
}

#[test]
fn compound_values_are_spaced() {
    let text = printed(|io| {
        io.println((1, 'é', "two", [Mint::new(-1)], vec![(0.5, -2)]));
        io.println(Vec::<u8>::new());
        io.println_all((1..4).map(|x| x * x));
        io.print_bytes(b"raw ");
        writeln!(io, "{:.2}", 1.0 / 3.0);
    });
    assert_eq!(text, "1 é two 998244352 0.5 -2\n\n1 4 9\nraw 0.33\n");
}

#[test]
fn text_longer_than_the_buffer() {
    for len in [65_535, 65_536, 65_537, 200_000] {
        let word = "x".repeat(len);
        let text = printed(|io| io.print((&word, i64::MIN, &word)));
        assert_eq!(text, format!("{word} {} {word}", i64::MIN));
    }
}
