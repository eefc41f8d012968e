// The nodes may come in any order that has each parent before its children.
use checkers::{check, ensure};

fn main() {
    check(|_, output, answer| {
        let count: usize = answer.read();
        ensure!(
            output.read::<usize>() == count,
            "the tree has {count} nodes"
        );
        let [found, expected] = [output, answer].map(|text| {
            let mut nodes: Vec<((usize, usize), String, _)> = Vec::new();
            for index in 0..count as i64 {
                let parent = usize::try_from(text.read_in(-1..index)).ok();
                let above = parent.map(|parent| nodes[parent].0);
                nodes.push(((text.read(), text.read()), text.read(), above));
            }
            nodes.sort_unstable();
            nodes
        });
        ensure!(found == expected, "the tree is not that of the permutation");
    });
}
