use polynomial::*;

for_each_prime!(
    stirling_and_bell_numbers_match_their_triangles,
    partitions_match_the_knapsack
);

fn stirling_and_bell_numbers_match_their_triangles<M: Residue>() {
    let (mut cycles, mut groups, mut bell) = (vec![M::new(1)], vec![M::new(1)], Vec::new());
    for n in 0..70 {
        bell.push(groups.iter().fold(M::raw(0), |sum, &x| sum + x));
        assert_eq!(stirling_first_row::<M>(n), cycles);
        assert_eq!(stirling_second_row::<M>(n), groups);
        assert_eq!(bell_numbers::<M>(n), bell);
        cycles.insert(0, M::raw(0));
        groups.insert(0, M::raw(0));
        for k in 0..=n {
            cycles[k] = cycles[k] + cycles[k + 1] * M::new(n);
            groups[k] = groups[k] + groups[k + 1] * M::new(k);
        }
    }
}

fn partitions_match_the_knapsack<M: Residue>() {
    let mut ways = crate::resized(&[M::new(1)], 130);
    for part in 1..130 {
        (part..130).for_each(|i| ways[i] = ways[i] + ways[i - part]);
    }
    for n in 0..130 {
        assert_eq!(partition_numbers::<M>(n), ways[..=n]);
    }
}
