// A subtree is a range of preorder positions.
use fastio::Io;
use structures::{FenwickTree, Operation};
use trees::Tree;

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let values: Vec<u64> = io.read_vec(n);
    let tree = Tree::from_parents(&io.read_vec(n - 1));
    let mut sums = FenwickTree::from_iter(tree.preorder().map(|v| values[v]));
    let operations = (0..q).map(|_| match io.read::<u8>() {
        0 => Operation::Update(tree.position(io.read()), io.read()),
        _ => Operation::Query(tree.subtree(io.read())),
    });
    for sum in sums.batch(operations) {
        io.println(sum);
    }
}
