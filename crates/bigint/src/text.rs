//! Reading and printing.

use crate::Big;
use crate::limbs::{Limbs, trim};
use fastio::{Io, Printable, Readable};
use std::fmt;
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
    fn from_text(text: &[u8]) -> Option<Self> {
        let digits = &text[usize::from(matches!(text, [b'-' | b'+', ..]))..];
        let (values, mut seen) = (&const { digit_values(RADIX) }, 0);
        let mut limb = |chunk: &[u8]| {
            chunk.iter().fold(0_u64, |limb, &byte| {
                let digit = values[usize::from(byte)];
                seen |= digit;
                limb.wrapping_mul(RADIX).wrapping_add(digit.into())
            })
        };
        let chunks = digits.rchunks_exact(Limbs::<RADIX>::DIGITS);
        let top = limb(chunks.remainder());
        // One more for the top, and one for the carry of a sum.
        let mut limbs = Vec::with_capacity(chunks.len() + 2);
        limbs.extend(chunks.map(limb));
        limbs.push(top);
        trim(&mut limbs);
        (seen < 128 && !digits.is_empty()).then(|| Self::signed(text[0] == b'-', limbs))
    }

    /// Hands the digits of the magnitude to `emit`, some limbs at a time.
    fn emit_digits(&self, mut emit: impl FnMut(&[u8])) {
        const BATCH: usize = 8;
        let (pairs, width) = (
            &const { digit_pairs(RADIX as usize) },
            Limbs::<RADIX>::DIGITS,
        );
        let mut room = [[0; 2]; BATCH * 30];
        let shown = self.limbs.last().and_then(|top| top.checked_ilog(RADIX));
        let mut skipped = width - 1 - shown.unwrap_or(0) as usize;
        for batch in if self.is_zero() {
            &[0]
        } else {
            &self.limbs[..]
        }
        .rchunks(BATCH)
        {
            for (&limb, text) in batch.iter().rev().zip(room.chunks_exact_mut(width / 2)) {
                let mut rest = limb;
                for pair in text.iter_mut().rev() {
                    *pair = pairs[(rest % (RADIX * RADIX)) as usize];
                    rest /= RADIX * RADIX;
                }
            }
            emit(&room.as_flattened()[skipped..batch.len() * width]);
            skipped = 0;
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
        self.emit_digits(|digits| text.extend(digits));
        f.pad_integral(!self.negative, "", &String::from_utf8_lossy(&text))
    }
}

impl<const RADIX: u64> fmt::Debug for Big<RADIX> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<const RADIX: u64> Readable for Big<RADIX> {
    fn read_from(io: &Io) -> Self {
        io.with_token(|token| {
            Self::from_text(token).unwrap_or_else(|| {
                let shown = token[..token.len().min(60)].escape_ascii();
                panic!("expected a big integer in the input, found \"{shown}\"")
            })
        })
    }
}

impl<const RADIX: u64> Printable for Big<RADIX> {
    fn print_to(&self, io: &Io, end: Option<u8>) {
        io.print_bytes(&b"-"[..self.negative.into()]);
        self.emit_digits(|digits| io.print_bytes(digits));
        io.print_bytes(end.as_slice());
    }
}
