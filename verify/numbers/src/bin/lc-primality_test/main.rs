// No composite below 2^64 passes the Baillie–PSW test.
use fastio::Io;
use number_theory::is_prime;

fn main() {
    let io = Io::new();
    for _ in 0..io.read::<usize>() {
        io.println(if is_prime(io.read()) { "Yes" } else { "No" });
    }
}
