// A range sum is the difference of two prefix sums.
use fastio::Io;
use sequences::PrefixSums;

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let sums = PrefixSums::<u64>::new((0..n).map(|_| io.read()));
    for sum in sums.sum_each((0..q).map(|_| io.read()..io.read())) {
        io.println(sum);
    }
}
