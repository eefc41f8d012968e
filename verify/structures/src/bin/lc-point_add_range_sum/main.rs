// A Fenwick tree keeps the sums.
use fastio::Io;
use structures::{FenwickTree, Operation};

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let mut tree: FenwickTree<u64> = (0..n).map(|_| io.read()).collect();
    let operations = (0..q).map(|_| match io.read::<(u8, usize, usize)>() {
        (0, i, x) => Operation::Update(i, x as u64),
        (_, l, r) => Operation::Query(l..r),
    });
    for sum in tree.batch(operations) {
        io.println(sum);
    }
}
