// In a basis of companion blocks, a power of the matrix is one of x modulo a polynomial.
use ac_library::ModInt998244353 as Mint;
use fastio::Io;
use matrix::Matrix;

fn main() {
    let io = Io::new();
    let (n, exponent): (usize, u64) = io.read();
    let a = Matrix::<Mint>::from_fn(n, n, |_, _| io.read());
    a.pow(exponent).iter_rows().for_each(|row| io.println(row));
}
