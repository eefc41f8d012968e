// i & j contains s exactly when both do, so the sums over supersets multiply term by term.

use ac_library::ModInt998244353 as Mint;
use convolution::and_convolution;
use fastio::Io;

fn main() {
    let io = Io::new();
    let n: usize = io.read();
    let a: Vec<Mint> = io.read_vec(1 << n);
    let b: Vec<Mint> = io.read_vec(1 << n);
    io.println(and_convolution(a, b));
}
