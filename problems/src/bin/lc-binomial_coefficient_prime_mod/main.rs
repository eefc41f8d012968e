// n is below the prime modulus, so C(n, k) = n! / (k! (n - k)!) comes from two tables.
// The lookups get a loop of their own, where their cache misses overlap.
use ac_library::ModInt;
use binomial::Binomial;
use fastio::Io;

fn main() {
    let io = Io::new();
    let (count, modulus): (usize, u32) = io.read();
    ModInt::set_modulus(modulus);
    let queries: Vec<(u32, u32)> = io.read_vec(count);
    let binomial = Binomial::<ModInt>::precomputed(queries.iter().fold(0, |most, q| q.0.max(most)));
    for chunk in queries.chunks(1024) {
        let answers: Vec<_> = chunk.iter().map(|&(n, k)| binomial.choose(n, k)).collect();
        answers.iter().for_each(|answer| io.println(answer));
    }
}
