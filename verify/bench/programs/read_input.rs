//! The least that any solution must do: read the input, and find where its tokens end.

use std::io::{self, Read};

fn main() -> io::Result<()> {
    let (mut block, mut separators) = (vec![0; 1 << 16], 0);
    loop {
        let len = io::stdin().read(&mut block)?;
        if len == 0 {
            println!("{separators}");
            return Ok(());
        }
        // Counting in bytes lets the loop use whole vectors.
        let count = |run: &[u8]| run.iter().map(|&byte| u8::from(byte <= b' ')).sum::<u8>();
        separators += (block[..len].chunks(128).map(count).map(usize::from)).sum::<usize>();
    }
}
