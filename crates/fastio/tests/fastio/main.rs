//! Reading against `str::parse` and printing against `{}`, however the stream is cut.

mod flushing;
mod printing;
mod reading;

use std::io::{Result, Write};
use std::sync::{Arc, Mutex};

/// A sink that the test can look into.
#[derive(Clone, Default)]
struct Capture(Arc<Mutex<Vec<u8>>>);

impl Capture {
    fn text(&self) -> String {
        String::from_utf8(self.0.lock().unwrap().clone()).unwrap()
    }
}

impl Write for Capture {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}

/// Integers of every length and sign, and those around each power of ten and of two.
fn awkward_integers() -> Vec<i128> {
    let mut rng = generators::Rng::new(1);
    let powers = (0..39)
        .map(|e| 10_i128.pow(e))
        .chain((0..127).map(|e| 1 << e));
    let mut values: Vec<i128> = powers.flat_map(|p| [p - 1, p, p + 1]).collect();
    values.extend((0..10_000).map(|_| i128::from(rng.bits() >> rng.range(0..64_u32))));
    let mut wide = || (i128::from(rng.bits()) << 63 | i128::from(rng.bits())) >> rng.index(64);
    values.extend((0..1000).map(|_| wide()).chain([i128::MAX]));
    values.into_iter().flat_map(|x| [x, -x]).collect()
}
