// g generates the residues exactly if g^((p - 1) / q) is not 1 for any prime q that divides p - 1.
use fastio::Io;
use number_theory::primitive_root;

fn main() {
    let io = Io::new();
    for _ in 0..io.read::<usize>() {
        io.println(primitive_root(io.read()));
    }
}
