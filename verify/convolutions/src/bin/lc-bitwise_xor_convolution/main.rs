// The sign (-1)^|s & i| is multiplicative under XOR, so Hadamard transforms multiply term by term.

use ac_library::ModInt998244353 as Mint;
use convolution::xor_convolution;
use fastio::Io;

fn main() {
    let io = Io::new();
    let n: usize = io.read();
    let a: Vec<Mint> = io.read_vec(1 << n);
    let b: Vec<Mint> = io.read_vec(1 << n);
    io.println(xor_convolution(a, b));
}
