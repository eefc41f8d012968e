// An edge of a spanning forest is a bridge unless another edge leaves the subtree below it.
use fastio::Io;
use graphs::two_edge_connected_components;

fn main() {
    let io = Io::new();
    let (n, m): (usize, usize) = io.read();
    let components = two_edge_connected_components(n, &io.read_vec::<(usize, usize)>(m));
    io.println(components.count());
    for group in components.groups() {
        io.println((group.len(), group));
    }
}
