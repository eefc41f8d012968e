// The squared differences of the letters, summed at each start, are three convolutions.
use convolution::wildcard_matches;
use fastio::Io;

fn main() {
    let io = Io::new();
    let matches = wildcard_matches(&io.read_bytes(), &io.read_bytes(), b'*');
    let digits = matches.into_iter().map(|found| b'0' + u8::from(found));
    io.print_bytes(&Vec::from_iter(digits));
    io.println("");
}
