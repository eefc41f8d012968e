// The sieve yields the primes in order, and passes over the unwanted ones in bulk.
use fastio::Io;
use number_theory::{prime_count, primes};

fn main() {
    let io = Io::new();
    let (n, a, b): (u64, usize, usize) = io.read();
    let count = prime_count(n) as usize;
    io.println((count, (b..count).step_by(a).len()));
    io.println_all(primes(..=n).skip(b).step_by(a));
}
