//! Choosing the macro calls among items to replace by the items that are needed of them.

use super::Cuts;
use crate::bundle::prune::{
    model::{Call, Id, Kind, Model, Role, SOLUTION},
    reach::Reached,
    tables::{HashMap, HashSet},
};
use crate::bundle::syntax::{Tokens, any_token, inside, relex, spacing::is_marked};
use proc_macro2::TokenTree;
use std::collections::BTreeSet;

/// The kept calls of libraries whose every item has a text that can stand in the call's place.
pub fn with_text(model: &Model, reached: &Reached, cuts: &Cuts) -> HashSet<Id> {
    let has_text = |&call: &Id| {
        let mut all = true;
        for_each_part(model, call, &mut |id| {
            let item = &model[id];
            all &= match &item.kind {
                Kind::Call(call) => {
                    call.rule.is_some() && !item.is_conditional && !item.text.starts_with('#')
                }
                Kind::Module(_) | Kind::Import(_) | Kind::Macro(_) => false,
                Kind::Fixture => {
                    item.text.starts_with("type ")
                        && item
                            .mentions
                            .paths
                            .iter()
                            .all(|(role, _)| *role != Role::Macro)
                }
                // Its value would depend on the spaces in the call.
                _ => !item.text.is_empty() && !shows_spaces(&item.text) || cuts.is_dead(id),
            };
        });
        all
    };
    outermost_calls(model, reached).filter(has_text).collect()
}

/// The spelled-out calls of each macro whose kept calls take more bytes so than as calls, with it.
pub fn longer_spelled_out(model: &Model, reached: &Reached, cuts: &Cuts) -> HashSet<Id> {
    let mut by_macro = HashMap::<Id, Vec<Id>>::default();
    for id in (0..model.items.len()).filter(|id| cuts.spelled_out.contains(id)) {
        if let Kind::Call(Call {
            rule: Some((definition, _)),
            ..
        }) = model[id].kind
        {
            by_macro.entry(definition).or_default().push(id);
        }
    }
    let mut longer = HashSet::default();
    for (definition, all) in by_macro {
        let calls = Vec::from_iter(all.iter().copied().filter(|&call| reached.kept[call]));
        let (mut as_items, mut macros) = (0, BTreeSet::new());
        for &call in &calls {
            for_each_part(model, call, &mut |id| match &model[id].kind {
                Kind::Call(call) => macros.extend(call.rule.map(|(definition, _)| definition)),
                _ if reached.kept[id] => as_items += cuts.text(model, id).len() + 1,
                _ => {}
            });
        }
        // A macro that is kept for other calls costs nothing more.
        let definitions = (macros.iter().filter(|&&id| !reached.kept[id]))
            .map(|&id| reached.macro_text(cuts.text(model, id)).len());
        let name_len = model
            .macro_rules(definition)
            .map_or(0, |called| called.name.len());
        let as_calls = calls.iter().enumerate().map(|(index, &id)| {
            let is_joined = index > 0
                && model[calls[index - 1]].site.position == model[id].site.position
                && matches!(&model[id].kind, Kind::Call(call) if call.separator.is_some());
            model[id]
                .text
                .len()
                .saturating_sub(if is_joined { name_len + 2 } else { 0 })
        });
        if as_items > definitions.chain(as_calls).sum() {
            longer.extend(all);
        }
    }
    longer
}

/// Whether `text` has a marked call of more than one token, which has the spaces of its own place.
fn shows_spaces(text: &str) -> bool {
    let has_spaces = |row: &[TokenTree], at| {
        row.group(at).map(inside).is_some_and(|arguments| {
            is_marked(row, at) && (arguments.len() > 1 || arguments.group(0).is_some())
        })
    };
    text.contains(" !") && relex(text).is_ok_and(|tokens| any_token(&tokens, &has_spaces))
}

fn outermost_calls<'a>(model: &'a Model, reached: &'a Reached) -> impl Iterator<Item = Id> + 'a {
    reached.ids().filter(|&id| {
        matches!(model[id].kind, Kind::Call(_))
            && model.outermost_call(id) == Some(id)
            && model.crate_of(model[id].site.module) != SOLUTION
    })
}

/// Visits `id` and what would be printed inside it.
fn for_each_part(model: &Model, id: Id, visit: &mut impl FnMut(Id)) {
    visit(id);
    if matches!(model[id].kind, Kind::Call(_) | Kind::Impl(_) | Kind::Trait) {
        for &child in &model[id].children {
            for_each_part(model, child, visit);
        }
    }
}
