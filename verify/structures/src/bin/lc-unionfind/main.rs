// Each query joins two components or asks whether they are one.
use fastio::Io;
use structures::Dsu;

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let mut components = Dsu::new(n);
    for _ in 0..q {
        let (kind, u, v): (u8, usize, usize) = io.read();
        if kind == 0 {
            components.merge(u, v);
        } else {
            io.println(u8::from(components.same(u, v)));
        }
    }
}
