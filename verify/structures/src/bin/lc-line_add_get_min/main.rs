// A Li Chao tree keeps the lower envelope of the lines.
use fastio::Io;
use structures::{LiChaoTree, Operation};

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let operations = (0..n + q).map(|i| {
        if i < n || io.read::<u8>() == 0 {
            Operation::Update(.., io.read())
        } else {
            Operation::Query(io.read())
        }
    });
    for least in LiChaoTree::for_min(-1_000_000_000..=1_000_000_000).batch(operations) {
        io.println(least.expect("n is at least 1"));
    }
}
