// Adding to a vertex adds to the sum from the root for its whole subtree, a range of positions.
use fastio::Io;
use trees::{PathOperation, PathSums, Tree};

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let values: Vec<i64> = io.read_vec(n);
    let tree = Tree::new(n, &io.read_vec::<(usize, usize)>(n - 1), 0);
    let operations = (0..q).map(|_| match io.read::<u8>() {
        0 => PathOperation::Update(io.read(), io.read()),
        _ => PathOperation::Query(io.read(), io.read()),
    });
    for sum in PathSums::new(&tree, &values).batch(operations) {
        io.println(sum);
    }
}
