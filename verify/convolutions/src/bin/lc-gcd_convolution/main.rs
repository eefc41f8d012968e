// d divides gcd(i, j) exactly when it divides both, so the sums over multiples multiply term by term.
// The input starts at index 1.

use ac_library::ModInt998244353 as Mint;
use convolution::gcd_convolution;
use fastio::Io;

fn main() {
    let io = Io::new();
    let n: usize = io.read();
    let read = || {
        let mut f = io.read_vec(n);
        f.insert(0, Mint::new(0));
        f
    };
    io.println(&gcd_convolution(read(), read())[1..]);
}
