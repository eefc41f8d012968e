use crate::awkward_integers;
use ac_library::ModInt998244353 as Mint;
use fastio::{Io, Readable};
use generators::Rng;
use std::fmt::Debug;
use std::io::{Cursor, ErrorKind, Read, Result, sink};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::str::FromStr;

/// Gives at most `most` bytes a call, and is sometimes interrupted, as a pipe may be.
struct Trickle {
    data: Cursor<Vec<u8>>,
    most: usize,
    rng: Rng,
}

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        match self.rng.range(0..=self.most).min(buffer.len()) {
            0 => Err(ErrorKind::Interrupted.into()),
            len => self.data.read(&mut buffer[..len]),
        }
    }
}

fn trickle(text: impl Into<Vec<u8>>, most: usize) -> Io {
    Io::with_streams(
        Trickle {
            data: Cursor::new(text.into()),
            most,
            rng: Rng::new(2),
        },
        sink(),
    )
}

fn check_integers<T: Readable + TryFrom<i128> + PartialEq + Debug>() {
    let mut rng = Rng::new(3);
    let (mut text, mut expected) = (String::new(), Vec::new());
    for value in awkward_integers() {
        if let Ok(fitting) = T::try_from(value) {
            text += [" ", "\n", "\r\n", " \t \n\n"][rng.range(0..4_usize)];
            text += &value.to_string();
            expected.push(fitting);
        }
    }
    for most in [3, 100, 1 << 30] {
        let io = trickle(text.clone(), most);
        assert_eq!(io.read_vec::<T>(expected.len()), expected);
        assert!(io.at_end());
    }
}

#[test]
fn integers_of_every_width() {
    check_integers::<u8>();
    check_integers::<i8>();
    check_integers::<u32>();
    check_integers::<i32>();
    check_integers::<u64>();
    check_integers::<i64>();
    check_integers::<i128>();
    check_integers::<u128>();
}

fn check_token<T: Readable + FromStr + PartialEq + Debug>(token: &str) {
    // The first value fills the buffer, so that the second meets the fast path.
    let io = Io::with_streams(Cursor::new(format!("0 {token}\n")), sink());
    io.read::<u8>();
    let read = catch_unwind(AssertUnwindSafe(|| io.read::<T>()));
    assert_eq!(read.ok(), token.parse().ok(), "{token}");
}

#[test]
fn a_token_is_accepted_exactly_when_std_accepts_it() {
    let odd = "- + -0 +7 --1 1- 1.5 1e9 12a /1 1: 1234567# 12345678x 1é 007 000000000000000000000000000001";
    let large = [7, 8, 31, 32, 63, 64, 65].map(|e| 1_i128 << e).into_iter();
    let large = large
        .flat_map(|p| [p - 1, p, -p, -p - 1, 10 * p])
        .map(|x| x.to_string());
    let huge = [i128::MIN.to_string(), u128::MAX.to_string(), "9".repeat(39)];
    for token in odd.split(' ').map(String::from).chain(large).chain(huge) {
        check_token::<u8>(&token);
        check_token::<i32>(&token);
        check_token::<u64>(&token);
        check_token::<i64>(&token);
        check_token::<i128>(&token);
        check_token::<u128>(&token);
    }
}

#[test]
fn other_types_with_a_byte_order_mark_and_no_last_newline() {
    for most in [1, 5, 1000] {
        let io = trickle(
            "\u{feff}2\r\n a  line \r\n-1 998244354 0.25 é #.# 1 2 last",
            most,
        );
        assert_eq!(io.read::<usize>(), 2);
        assert_eq!(io.read_line(), "a  line");
        assert_eq!(
            io.read::<(Mint, Mint, f64, char)>(),
            (Mint::new(-1), Mint::new(1), 0.25, 'é')
        );
        assert_eq!(io.read_bytes(), b"#.#");
        assert_eq!(io.read::<[u8; 2]>(), [1, 2]);
        assert!(!io.at_end());
        assert_eq!(io.read::<String>(), "last");
        assert!(io.at_end());
    }
}

#[test]
fn any_mix_of_reads_matches_splitting_the_text() {
    let mut rng = Rng::new(4);
    for most in (1..80).chain([1 << 30]) {
        let pieces = ["7", "-12", "x", " ", "  ", "\n", "\r\n", &"9".repeat(70)];
        let text: String = (0..200)
            .map(|_| pieces[rng.range(0..pieces.len())])
            .collect();
        let (io, mut rest) = (trickle(text.clone(), most), text.trim_start());
        while !rest.is_empty() {
            let (word, line) = (
                rest.split_whitespace().next().unwrap(),
                rest.lines().next().unwrap(),
            );
            let taken = match (rng.range(0..4_u8), word.parse::<i64>()) {
                (0, _) => (io.read_line() == line.trim_end()).then_some(line),
                (1, _) => (!io.at_end()).then_some(""),
                (2, Ok(number)) => (io.read::<i64>() == number).then_some(word),
                _ => (io.read_bytes() == word.as_bytes()).then_some(word),
            };
            rest = rest[taken.expect(rest).len()..].trim_start();
        }
        assert!(io.at_end() && io.at_end());
    }
}

#[test]
fn tokens_longer_than_the_buffer() {
    for len in [65_536, 131_071, 131_072, 131_073, 600_000] {
        let word = "x".repeat(len);
        let io = trickle(format!("{word} 5 {word}"), 1 << 30);
        assert_eq!(io.read::<(String, u8, String)>(), (word.clone(), 5, word));
    }
}

#[test]
#[should_panic(expected = "the input ended")]
fn missing_input_panics() {
    trickle("1 2\n", 100).read::<[u8; 3]>();
}

#[test]
#[should_panic(expected = "expected usize in the input, found \"-3\"")]
fn malformed_input_is_shown() {
    trickle("1 -3\n", 100).read::<[usize; 2]>();
}

#[test]
fn any_byte_at_any_place_in_a_number() {
    let places = [(1, 0), (9, 4), (16, 0), (16, 15), (17, 0), (19, 2), (19, 3)];
    for (len, at) in places {
        let tokens = (0..=u8::MAX).map(|byte| {
            let mut token = vec![b'7'; len];
            token[at] = byte;
            token
        });
        let text = Vec::from_iter(tokens).join(&b' ');
        let io = trickle(text.clone(), 1 << 30);
        for token in text.split(|&byte| byte <= b' ').filter(|t| !t.is_empty()) {
            let read = catch_unwind(AssertUnwindSafe(|| io.read::<u64>()));
            assert_eq!(read.ok(), String::from_utf8_lossy(token).parse().ok());
        }
        assert!(io.at_end());
    }
}
