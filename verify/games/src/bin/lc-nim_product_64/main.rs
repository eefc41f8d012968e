// As polynomials in one nimber, two nimbers are multiplied by a single instruction.
use fastio::Io;
use game::nim_product;

fn main() {
    let io = Io::new();
    for _ in 0..io.read::<usize>() {
        io.println(nim_product(io.read(), io.read()));
    }
}
