// Divide and conquer on time turns the queries into sweeps.
use fastio::Io;
use structures::{Operation, rectangle_add_point_gets};

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let operations = (0..n + q).map(|i| {
        if i < n || io.read::<u8>() == 0 {
            let (l, d, r, u) = io.read();
            Operation::Update((l..r, d..u), io.read::<i64>())
        } else {
            Operation::Query(io.read())
        }
    });
    for weight in rectangle_add_point_gets(operations) {
        io.println(weight);
    }
}
