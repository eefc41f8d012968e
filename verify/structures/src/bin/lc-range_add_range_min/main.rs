// Adding to a range adds to its minimum, so the update can be lazy.
use ac_library::Min;
use fastio::Io;
use structures::{LazySegtree, Operation, RangeAdd};

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let mut tree = LazySegtree::<RangeAdd<Min<i64>>>::new((0..n).map(|_| io.read()));
    let operations = (0..q).map(|_| match io.read::<(u8, usize, usize)>() {
        (0, l, r) => Operation::Update(l..r, io.read()),
        (_, l, r) => Operation::Query(l..r),
    });
    for least in tree.batch(operations) {
        io.println(least);
    }
}
