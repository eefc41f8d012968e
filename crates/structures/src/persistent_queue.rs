use crate::arena;

/// One state of a [`PersistentQueue`], good only for the one that gave it. The default is empty.
#[derive(Clone, Copy, Debug, Default)]
pub struct QueueVersion {
    /// The link of the last item.
    back: u32,
    len: u32,
}

impl QueueVersion {
    /// The number of items.
    ///
    /// Complexity: O(1).
    pub fn len(self) -> usize {
        self.len as usize
    }

    /// Whether there are no items.
    ///
    /// Complexity: O(1).
    pub fn is_empty(self) -> bool {
        self.len == 0
    }
}

/// An item's place in the tree of all pushes. Jumps have skew-binary lengths.
#[derive(Clone, Copy, Debug, Default)]
struct Link {
    parent: u32,
    jump: u32,
    jump_len: u32,
}

/// A persistent queue or stack: each push or pop makes a new version, and all stay usable.
///
/// Complexity: O(1) at the back, and O(log n) to reach any other item.
///
/// ```
/// let mut queues = structures::PersistentQueue::new();
/// let one = queues.push(Default::default(), 'a');
/// let two = queues.push(one, 'b');
/// let (rest, &first) = queues.pop(two).unwrap();
/// assert_eq!((first, queues.get(rest, 0), queues.get(one, 0)), ('a', Some(&'b'), Some(&'a')));
/// ```
#[doc(alias("persistent queue", "persistent stack", "versioned list"))]
#[derive(Clone, Debug)]
pub struct PersistentQueue<T> {
    /// Link 0 is the root, and link i is that of item i − 1.
    links: Vec<Link>,
    items: Vec<T>,
}

impl<T> PersistentQueue<T> {
    /// A store of versions, of which `QueueVersion::default()` is the first.
    ///
    /// Complexity: O(1).
    pub fn new() -> Self {
        Self {
            links: vec![Link::default()],
            items: Vec::new(),
        }
    }

    /// A version like `version`, with `item` at the back.
    ///
    /// Complexity: O(1) amortized.
    #[must_use]
    pub fn push(&mut self, version: QueueVersion, item: T) -> QueueVersion {
        let (parent, near) = (version.back, self.links[version.back as usize]);
        let far = self.links[near.jump as usize];
        let (jump, jump_len) = if near.jump_len == far.jump_len {
            (far.jump, 2 * far.jump_len + 1)
        } else {
            (parent, 1)
        };
        let back = arena::push(
            &mut self.links,
            Link {
                parent,
                jump,
                jump_len,
            },
        );
        arena::push(&mut self.items, item);
        QueueVersion {
            back,
            len: version.len + 1,
        }
    }

    /// The item of `version` at `position`, counted from the front.
    ///
    /// Complexity: O(log n).
    pub fn get(&self, version: QueueVersion, position: usize) -> Option<&T> {
        let (mut at, mut steps) = (
            version.back,
            version.len().checked_sub(position)?.checked_sub(1)? as u32,
        );
        while steps > 0 {
            let link = self.links[at as usize];
            let (jump, step) = ((link.jump, link.jump_len), (link.parent, 1));
            let (next, len) = std::hint::select_unpredictable(link.jump_len <= steps, jump, step);
            (at, steps) = (next, steps - len);
        }
        Some(&self.items[at as usize - 1])
    }

    /// `version` without its front item, and that item; `None` if it is empty.
    ///
    /// Complexity: O(log n).
    pub fn pop(&self, version: QueueVersion) -> Option<(QueueVersion, &T)> {
        let len = version.len.checked_sub(1)?;
        Some((QueueVersion { len, ..version }, self.get(version, 0)?))
    }

    /// `version` without its back item, and that item; `None` if it is empty.
    ///
    /// Complexity: O(1).
    pub fn pop_back(&self, version: QueueVersion) -> Option<(QueueVersion, &T)> {
        let (len, back) = (
            version.len.checked_sub(1)?,
            self.links[version.back as usize].parent,
        );
        Some((
            QueueVersion { back, len },
            &self.items[version.back as usize - 1],
        ))
    }
}

impl<T> Default for PersistentQueue<T> {
    fn default() -> Self {
        Self::new()
    }
}
