// At primes f is a + b p, which the count and the sum of primes give. Composites are then sieved back in.
use ac_library::ModInt as Mint;
use fastio::Io;
use number_theory::QuotientSums;

fn main() {
    let io = Io::new();
    Mint::set_modulus(469_762_049);
    for _ in 0..io.read::<usize>() {
        let (n, a, b): (u64, Mint, Mint) = io.read();
        let counts = QuotientSums::<i64>::ones(n).over_primes();
        let sums = QuotientSums::<i128>::naturals(n).over_primes();
        let at_primes = QuotientSums::from_fn(n, |v| a * counts.get(v) + b * sums.get(v));
        io.println(at_primes.multiplicative(|p, e| a * e + b * p).get(n));
    }
}
