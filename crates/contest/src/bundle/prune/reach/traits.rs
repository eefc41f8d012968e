//! The traits in scope, which code uses by calling their methods and never names.

use super::Marker;
use crate::bundle::prune::{
    model::{Id, Item, Kind, Name, Namespace, Role},
    names::Opened,
};

impl Marker<'_> {
    /// Notes the traits that `opened` has or imports as in scope for the code of `user`.
    pub(super) fn open_traits(&mut self, opened: Id, user: Id) {
        if !self.scope(user).opened.insert(opened) {
            return;
        }
        let model = self.model;
        for Opened {
            module,
            route,
            viewer,
        } in self.resolver.opened_modules(opened, user)
        {
            let bindings = model
                .module(module)
                .into_iter()
                .flat_map(|module| module.bindings.values());
            let opaque_globs = self
                .resolver
                .globs(module, viewer)
                .filter(|(_, glob, _)| glob.is_opaque);
            let candidates = bindings
                .flatten()
                .copied()
                .chain(opaque_globs.map(|(id, ..)| id));
            for id in candidates.filter(|&id| model.is_within(viewer, model[id].visible_in)) {
                let providers = || [&route[..], &[id]].concat();
                let Some(names) = self.trait_members(id) else {
                    self.keep_providers(providers());
                    continue;
                };
                for name in names {
                    let needed = self.scope(user).traits.wait_for(name, &providers());
                    self.keep_providers(needed);
                }
            }
        }
    }

    /// The methods that the binding `id` makes callable, or `None` if they are unknown.
    fn trait_members(&mut self, id: Id) -> Option<Vec<Name>> {
        let model = self.model;
        let traits = match model.import(id) {
            Some(import) if import.is_glob() => return None,
            Some(import) => {
                let found = self.resolver.follow(id, import, Namespace::Type);
                if found.is_outside && import.target().next_back().is_some_and(may_be_trait) {
                    return None;
                }
                found.items
            }
            None => vec![id],
        };
        let traits = traits
            .into_iter()
            .filter(|&id| matches!(model[id].kind, Kind::Trait));
        let name_if_known = |member: Id| {
            let Item {
                kind,
                name,
                mentions,
                ..
            } = &model[member];
            let calls_macro = mentions.paths.iter().any(|(role, _)| *role == Role::Macro);
            (matches!(kind, Kind::Member) || !calls_macro).then_some(*name)
        };
        traits
            .flat_map(|id| model.members(id))
            .map(name_if_known)
            .collect()
    }
}

/// Whether an import from outside the bundle may be there for its methods alone.
fn may_be_trait(name: &str) -> bool {
    const NEEDLESS_FOR_METHODS: &str = "Arc AtomicBool AtomicU32 AtomicU64 AtomicUsize BTreeMap BTreeSet \
        BinaryHeap Bound Box BufReader BufWriter Cell Entry Formatter FromIterator Fuse HashMap \
        HashSet Infallible LocalKey ManuallyDrop MaybeUninit Mutex MutexGuard NonNull OnceLock \
        Ordering Peekable PhantomData Range RangeInclusive Rc RefCell Reverse Stdin Stdout String \
        TryFrom TryInto Vec VecDeque Wrapping";
    name.starts_with(char::is_uppercase)
        && !NEEDLESS_FOR_METHODS.split(' ').any(|known| known == name)
}
