// Strassen's method, down to blocks that are summed in 64-bit lanes and reduced once an entry.
use ac_library::ModInt998244353 as Mint;
use fastio::Io;
use matrix::Matrix;

fn main() {
    let io = Io::new();
    let (n, m, k): (usize, usize, usize) = io.read();
    let a = Matrix::<Mint>::from_fn(n, m, |_, _| io.read());
    let b = Matrix::<Mint>::from_fn(m, k, |_, _| io.read());
    (&a * &b).iter_rows().for_each(|row| io.println(row));
}
