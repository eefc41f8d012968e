// Each query asks for the lower envelope of a prefix of the lines, and all are known in advance.
use fastio::Io;
use structures::line_minima;

fn main() {
    let io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let (mut lines, mut queries) = (io.read_vec(n), Vec::with_capacity(q));
    for _ in 0..q {
        match io.read::<u8>() {
            0 => lines.push(io.read()),
            _ => queries.push((lines.len(), io.read())),
        }
    }
    for least in line_minima(&lines, &queries) {
        io.println(least.expect("n is at least 1"));
    }
}
