// Trial division, Pollard's rho and elliptic curves split each number until every part is prime.
use fastio::Io;
use number_theory::factorize;
use std::iter::{once, repeat_n};

fn main() {
    let io = Io::new();
    for _ in 0..io.read::<usize>() {
        let factors = factorize(io.read());
        let repeated = |&(prime, exponent): &(u64, u32)| repeat_n(prime, exponent as usize);
        let primes: Vec<u64> = factors.iter().flat_map(repeated).collect();
        io.println_all(once(primes.len() as u64).chain(primes));
    }
}
