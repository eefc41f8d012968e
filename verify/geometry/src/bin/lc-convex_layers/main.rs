// The upper and the lower hull are kept in trees of bridges, which move inwards as layers are removed.
use fastio::Io;
use geometry::{Point, convex_layers};

fn main() {
    let io = Io::new();
    let points: Vec<Point> = io.read_vec(io.read());
    for layer in convex_layers(&points) {
        io.println(layer + 1);
    }
}
