// A palindromic tree that records the palindromes which no longer one covers at either end.
use fastio::Io;
use strings::PalindromeDeque;

fn main() {
    let io = Io::new();
    let mut s = PalindromeDeque::new();
    for _ in 0..io.read::<usize>() {
        match io.read::<u8>() {
            0 => s.push_front(io.read::<char>() as u8),
            1 => s.push_back(io.read::<char>() as u8),
            2 => _ = s.pop_front(),
            _ => _ = s.pop_back(),
        }
        io.println((s.distinct_count(), s.longest_prefix(), s.longest_suffix()));
    }
}
