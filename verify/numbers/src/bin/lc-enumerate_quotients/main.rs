// The blocks of equal quotient come with the largest quotient first.
use fastio::Io;
use number_theory::quotient_ranges;

fn main() {
    let io = Io::new();
    let quotients = quotient_ranges(io.read()).map(|block| block.0);
    io.println(quotients.len());
    io.println_all(quotients.rev());
}
