// A Li Chao tree keeps the lower envelope of the segments.
use fastio::Io;
use structures::{LiChaoTree, Operation};

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let mut points = Vec::new();
    let operations = Vec::from_iter((0..n + q).map(|i| {
        if i < n || io.read::<u8>() == 0 {
            Operation::Update(io.read::<i64>()..io.read(), io.read())
        } else {
            points.push(io.read());
            Operation::Query(points[points.len() - 1])
        }
    }));
    let mut tree = LiChaoTree::for_min_at(points);
    for operation in operations {
        match operation {
            Operation::Update(xs, (a, b)) => tree.add_segment(xs, a, b),
            Operation::Query(x) => match tree.get(x) {
                Some(least) => io.println(least),
                None => io.println("INFINITY"),
            },
        }
    }
}
