// A range sum is the sum of the initial values plus that of the additions, which a Fenwick tree holds.
use ac_library::FenwickTree;
use fastio::Io;
use sequences::PrefixSums;

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let initial = PrefixSums::<u64>::new((0..n).map(|_| io.read()));
    let mut added = FenwickTree::new(n, 0_u64);
    for _ in 0..q {
        if io.read::<u8>() == 0 {
            added.add(io.read(), io.read::<u64>());
        } else {
            let range = io.read::<usize>()..io.read();
            io.println(initial.sum(range.clone()) + added.sum(range));
        }
    }
}
