// A closer pair than those within two neighbouring slabs lies in a strip along their border.
use fastio::Io;
use geometry::{Point, closest_pair};

fn main() {
    let io = Io::new();
    for _ in 0..io.read::<usize>() {
        let points: Vec<Point> = io.read_vec(io.read());
        io.println(closest_pair(&points).expect("there are two points"));
    }
}
