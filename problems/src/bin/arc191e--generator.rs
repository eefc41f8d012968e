fn main() {
    let (mut rng, size) = generators::from_args();
    // The brute force searches every position of all the bags together.
    let n = rng.range(1..=size.min(4));
    let coins = size.min(7 - n);
    let [x, y] = [(); 2].map(|()| rng.range(1..=(size + 1).min(4)));
    println!("{n} {x} {y}");
    for _ in 0..n {
        println!("{} {}", rng.range(0..coins.max(2)), rng.range(0..=coins));
    }
}
