fn main() {
    let (mut rng, size) = generators::from_args();
    // The brute force doubles its work with every two black mice.
    let most = size.min(30);
    println!("{} {}", rng.range(0..=most), rng.range(0..=most));
}
