// A wavelet matrix finds the k-th smallest value of a range one bit at a time.
use fastio::Io;
use structures::WaveletMatrix;

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let matrix = WaveletMatrix::new(&io.read_vec::<u32>(n));
    for value in matrix.nth_each((0..q).map(|_| (io.read()..io.read(), io.read()))) {
        io.println(value.expect("k is below r - l"));
    }
}
