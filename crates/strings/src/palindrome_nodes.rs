//! The nodes of a palindromic tree, apart from the text that they come from.

use crate::edges::{EdgePool, Edges};

pub(crate) const ODD: usize = 0;
pub(crate) const EVEN: usize = 1;

#[derive(Clone, Debug)]
pub(crate) struct PalindromeNodes {
    pub(crate) nodes: Vec<Node>,
    pool: EdgePool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Node {
    edges: Edges,
    pub(crate) length: u32,
    pub(crate) parent: u32,
    pub(crate) link: u32,
    pub(crate) series_link: u32,
}

impl PalindromeNodes {
    #[inline]
    pub(crate) fn roots() -> Self {
        Self {
            nodes: vec![Node::default(); 2],
            pool: EdgePool::default(),
        }
    }

    #[inline]
    pub(crate) fn child(&self, node: usize, byte: u8) -> Option<usize> {
        Some(self.pool.target(self.nodes[node].edges, byte)? as usize)
    }

    /// The longest palindrome at an end of the text once `byte` is added there, given the `longest`
    /// before. `fits(len)` tells whether `byte` comes after `len` letters, counted from that end.
    pub(crate) fn extend(
        &mut self,
        longest: usize,
        byte: u8,
        fits: impl Fn(usize) -> bool,
    ) -> usize {
        let parent = self.extendable(longest, &fits);
        if let Some(node) = self.child(parent, byte) {
            return node;
        }
        let (length, link) = if parent == ODD {
            (1, EVEN)
        } else {
            let Node { length, link, .. } = self.nodes[parent];
            let link = self.child(self.extendable(link as usize, &fits), byte);
            (
                length + 2,
                link.expect("a palindrome's suffix is its prefix too"),
            )
        };
        let shorter = self.nodes[link];
        let is_in_series = length + self.nodes[shorter.link as usize].length == 2 * shorter.length;
        let node = self.nodes.len();
        self.nodes.push(Node {
            edges: Edges::default(),
            length,
            parent: parent as u32,
            link: link as u32,
            series_link: if is_in_series {
                shorter.series_link
            } else {
                link as u32
            },
        });
        self.pool
            .add(&mut self.nodes[parent].edges, byte, node as u32);
        node
    }

    /// The first node that fits, from `node` down the links.
    fn extendable(&self, mut node: usize, fits: impl Fn(usize) -> bool) -> usize {
        let is_found = |node: usize| node == ODD || fits(self.nodes[node].length as usize);
        while !is_found(node) {
            let Node {
                link, series_link, ..
            } = self.nodes[node];
            if is_found(link as usize) {
                return link as usize;
            }
            // The rest of the series has the same letter next to it.
            node = series_link as usize;
        }
        node
    }
}
