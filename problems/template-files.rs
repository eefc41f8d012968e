use proconio::{input, source::once::OnceSource};
use std::{
    fs::File,
    io::{self, BufReader, BufWriter, Read, Write},
};

fn main() -> io::Result<()> {
    let source: Box<dyn Read> = match INPUT_FILE {
        Some(name) => Box::new(File::open(name)?),
        None => Box::new(io::stdin()),
    };
    let mut source = OnceSource::new(BufReader::new(source));
    let mut out: BufWriter<Box<dyn Write>> = BufWriter::new(match OUTPUT_FILE {
        Some(name) => Box::new(File::create(name)?),
        None => Box::new(io::stdout()),
    });

    input! {
        from &mut source,
        n: usize,
    }
    writeln!(out, "{n}")?;
    out.flush()
}
