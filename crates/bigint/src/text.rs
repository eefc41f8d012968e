//! Reading and printing.

use crate::Big;
use crate::limbs::{Limbs, trim};
use fastio::{Io, Printable, Readable};
use std::fmt;
use std::hint::select_unpredictable;
use std::str::FromStr;

/// The text was not an optional sign followed by digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseBigError;

impl fmt::Display for ParseBigError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad("expected an optional sign and digits")
    }
}

impl std::error::Error for ParseBigError {}

/// The value of each byte as a digit, with the top bit set if it is none.
const fn digit_values(radix: u64) -> [u8; 256] {
    let (mut values, mut byte) = ([128; 256], 0);
    while byte < 256 {
        if let Some(digit) = (byte as u8 as char).to_digit(radix as u32) {
            values[byte] = digit as u8;
        }
        byte += 1;
    }
    values
}

/// The two digits of each number below `radix²`.
const fn digit_pairs(radix: usize) -> [[u8; 2]; 36 * 36] {
    let digits = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let (mut pairs, mut i) = ([[0; 2]; _], 0);
    while i < radix * radix {
        pairs[i] = [digits[i / radix], digits[i % radix]];
        i += 1;
    }
    pairs
}

impl<const RADIX: u64> Big<RADIX> {
    #[inline(always)]
    fn from_text(text: &[u8]) -> Option<Self> {
        // Signs and lengths are often random, so no branch depends on them.
        let first = *text.first()?;
        let digits = &text[usize::from((first == b'-') | (first == b'+'))..];
        let last = digits.len().checked_sub(1)?;
        let (values, mut seen) = (&const { digit_values(RADIX) }, 0);
        let mut limb = |chunk: &[u8]| {
            chunk.iter().fold(0_u64, |limb, &byte| {
                let digit = values[usize::from(byte)];
                seen |= digit;
                limb.wrapping_mul(RADIX).wrapping_add(digit.into())
            })
        };
        let chunks = digits.rchunks_exact(Limbs::<RADIX>::DIGITS);
        let (mut padded, width) = ([b'0'; 60], Limbs::<RADIX>::DIGITS);
        for (i, byte) in padded[..width].iter_mut().enumerate() {
            let index = (chunks.remainder().len() + i).wrapping_sub(width);
            *byte = *select_unpredictable(index < width, &digits[index.min(last)], &b'0');
        }
        let top = limb(&padded[..width]);
        // One more for the top, and one for the carry of a sum.
        let mut limbs = Vec::with_capacity(chunks.len() + 2);
        limbs.extend(chunks.map(limb));
        limbs.push(top);
        trim(&mut limbs);
        (seen < 128).then(|| Self::signed(first == b'-', limbs))
    }

    /// Hands the digits to `emit`, some limbs at a time, after a minus sign if there is to be one.
    fn emit_digits(&self, minus: bool, mut emit: impl FnMut(&[u8])) {
        const BATCH: usize = 4;
        let (pairs, width) = (
            &const { digit_pairs(RADIX as usize) },
            Limbs::<RADIX>::DIGITS,
        );
        let limbs = if self.is_zero() {
            &[0]
        } else {
            &self.limbs[..]
        };
        let top = limbs[limbs.len() - 1];
        // The first pair is room for the sign.
        let mut room = [[0; 2]; 1 + BATCH * 30];
        let (mut start, mut power) = (2, 1);
        for _ in 1..width {
            power *= RADIX;
            start += usize::from(top < power);
        }
        let mut sign = usize::from(minus);
        for batch in limbs.rchunks(BATCH) {
            for (&limb, text) in batch
                .iter()
                .rev()
                .zip(room[1..].chunks_exact_mut(width / 2))
            {
                let mut rest = limb;
                for pair in text.iter_mut().rev() {
                    *pair = pairs[(rest % (RADIX * RADIX)) as usize];
                    rest /= RADIX * RADIX;
                }
            }
            let text = room.as_flattened_mut();
            text[start - 1] = b'-';
            emit(&text[start - sign..2 + batch.len() * width]);
            (start, sign) = (2, 0);
        }
    }
}

impl<const RADIX: u64> FromStr for Big<RADIX> {
    type Err = ParseBigError;

    fn from_str(text: &str) -> Result<Self, ParseBigError> {
        Self::from_text(text.as_bytes()).ok_or(ParseBigError)
    }
}

impl<const RADIX: u64> fmt::Display for Big<RADIX> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = Vec::new();
        self.emit_digits(false, |digits| text.extend(digits));
        f.pad_integral(!self.negative, "", &String::from_utf8_lossy(&text))
    }
}

impl<const RADIX: u64> fmt::Debug for Big<RADIX> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<const RADIX: u64> Readable for Big<RADIX> {
    #[inline(always)]
    fn read_from(io: &Io) -> Self {
        io.with_token(
            #[inline(always)]
            |token| {
                Self::from_text(token).unwrap_or_else(|| {
                    let shown = token[..token.len().min(60)].escape_ascii();
                    panic!("expected a big integer in the input, found \"{shown}\"")
                })
            },
        )
    }
}

impl<const RADIX: u64> Printable for Big<RADIX> {
    fn print_to(&self, io: &Io, end: Option<u8>) {
        self.emit_digits(self.negative, |digits| io.print_bytes(digits));
        io.print_bytes(end.as_slice());
    }
}
