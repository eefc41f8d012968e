//! rustc builds for the user's system, so where a `cfg` may pick other code on the judge, it cannot
//! tell what runs there.

use crate::bundle::{
    prune::{
        cuts::Cuts,
        merge::split_head,
        model::{Id, Kind, Model, SOLUTION},
        reach::{Reached, upstream},
        tables::HashSet,
    },
    syntax::{Tokens, any_token, cfg::split, inside, relex},
};

/// The crates that must not be trimmed, or `None` if none may be. Code for another system can call
/// all that its crate depends on, and if it is generic or no function, it can reach anything.
pub fn pinned_crates(
    model: &Model,
    reached: &Reached,
    cuts: &Cuts,
    is_x86_64: bool,
) -> Option<HashSet<usize>> {
    let (mut pinned, mut uncertain) = (HashSet::from_iter([SOLUTION]), HashSet::default());
    for id in reached.ids() {
        let (item, text) = (&model[id], cuts.text(model, id));
        let krate = model.crate_of(item.site.module);
        let is_own = depends_on_system(text, is_x86_64);
        if is_own || uncertain.contains(&item.parent) {
            let is_confined = match item.kind {
                // Where it is absent, so is all code that names it, and that code is judged by itself.
                Kind::Value | Kind::Type
                    if model.bindings(item.site.module, item.name) == [id]
                        && split_head(text).0.contains("[cfg(")
                        && !depends_on_system(split_head(text).2, is_x86_64) =>
                {
                    true
                }
                Kind::Module(_) => true,
                Kind::Import(_) => item.visible_in == item.site.module && !is_own,
                Kind::Value | Kind::Member => is_confined(model, id, text),
                _ => false,
            };
            (is_confined && krate != SOLUTION).then_some(())?;
            uncertain.insert(id);
            pinned.extend(upstream(model, krate));
        }
    }
    Some(pinned)
}

/// Every judge is x86-64, and every user's machine has the same words and the same byte order.
fn depends_on_system(text: &str, is_x86_64: bool) -> bool {
    let options = "$ unix windows panic target_os target_family target_env target_vendor target_abi target_feature";
    text.match_indices("cfg").any(|(start, _)| {
        let mut depth = 0;
        let end = text[start..].find(|c| {
            depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
            depth == 0 && ")]};".contains(c)
        });
        let test = &text[start..start + end.unwrap_or(0)];
        options.split(' ').any(|option| test.contains(option))
            || !is_x86_64 && test.contains("target_arch")
    })
}

/// Whether `id` is a function that can call nothing of its caller's, but a closure that it ends by
/// calling on every system.
fn is_confined(model: &Model, id: Id, text: &str) -> bool {
    let holder = &model[model[id].parent];
    let tokens = relex(split_head(text).2).unwrap_or_default();
    let Some(keyword) = (0..tokens.len()).find(|&at| tokens.is(at, "fn")) else {
        return false;
    };
    let Some(open) = (keyword..tokens.len()).find(|&at| tokens.group(at).is_some()) else {
        return false;
    };
    let is_plain = |parameter: &[_]| {
        !any_token(parameter, &|row, at| row.is(at, "impl"))
            || parameter.is(3, "FnOnce")
                && [';', '}']
                    .iter()
                    .any(|end| text.ends_with(&format!("{end}{}()}}", parameter[0])))
    };
    !matches!(holder.kind, Kind::Trait)
        && !holder.text.contains("impl<")
        && !(0..keyword).any(|at| tokens.is(at, "const") || tokens.is(at, "static"))
        && !(keyword..open).any(|at| tokens.is(at, ":"))
        && !(open..tokens.len()).any(|at| tokens.is(at, "where") || tokens.is(at, "impl"))
        && tokens
            .group(open)
            .is_some_and(|group| split(&inside(group)).all(is_plain))
}
