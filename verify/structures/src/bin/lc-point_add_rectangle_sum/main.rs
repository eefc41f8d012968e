// Divide and conquer on time turns the queries into sweeps.
use fastio::Io;
use structures::{Operation, point_add_rectangle_sums};

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let operations = (0..n + q).map(|i| {
        if i < n || io.read::<u8>() == 0 {
            Operation::Update(io.read(), io.read::<u64>())
        } else {
            let (l, d, r, u) = io.read();
            Operation::Query((l..r, d..u))
        }
    });
    for sum in point_add_rectangle_sums(operations) {
        io.println(sum);
    }
}
