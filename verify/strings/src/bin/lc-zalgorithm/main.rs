// Inside the match that reaches furthest, a suffix repeats an earlier one.
use fastio::Io;
use strings::z_algorithm;

fn main() {
    let io = Io::new();
    io.println(z_algorithm(io.read_bytes()));
}
