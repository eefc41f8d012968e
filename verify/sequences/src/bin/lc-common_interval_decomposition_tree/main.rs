// A stack keeps the starts from which the values may yet become consecutive.
use fastio::Io;
use sequences::permutation_tree;

fn main() {
    let io = Io::new();
    let tree = permutation_tree(&io.read_vec(io.read()));
    io.println(tree.len());
    for node in tree {
        let parent = node.parent.map_or(-1, |parent| parent as i64);
        let kind = if node.is_linear { "linear" } else { "prime" };
        io.println((parent, node.range.start, node.range.end - 1, kind));
    }
}
