//! Cutting each macro down to what its calls need: the rules that they take, or if that is shorter,
//! one rule for each call with its whole expansion. A macro with a call that cannot be followed
//! for certain stays whole.

use super::{
    Cuts, tailored,
    trace::{Traced, trace},
};
use crate::bundle::{
    prune::{
        model::{Id, Kind, Model, SOLUTION},
        reach::Reached,
        rules::RulesById,
        tables::{HashMap, HashSet},
    },
    syntax::{cfg::Cfg, inside, macro_rules, relex},
};
use crate::plumbing::order;
use proc_macro2::Group;
use std::collections::BTreeSet;

/// A macro must have a rule, even if it is only imported.
const NO_RULES: &str = "(pruned)=>{}";

pub fn cut(model: &Model, reached: &Reached, cfg: &Cfg, cuts: &mut Cuts) {
    let mut parsed = RulesById::default();
    let (mut whole, mut live) = (HashSet::<Id>::default(), BTreeSet::new());
    let mut calls = HashMap::<Id, Vec<Traced>>::default();
    // In the order of the text, which then is the order of tailored rules.
    let mut callers: Vec<_> = reached
        .callers
        .iter()
        .filter(|sources| !cuts.is_dead(sources[0]))
        .collect();
    order::sort(&mut callers);
    for sources in callers {
        if let Kind::Call(call) = &model[sources[0]].kind {
            match call.rule {
                Some(rule) => _ = live.insert(rule),
                None => whole.extend(sources),
            }
            continue;
        }
        let Some(traced) = trace(model, cuts, cfg, &mut parsed, sources) else {
            whole.extend(sources);
            continue;
        };
        for call in traced {
            calls.entry(call.definition).or_default().push(call);
        }
    }
    let is_cut = |&id: &Id| {
        model.macro_rules(id).is_some()
            && model.is_written(id)
            && model.crate_of(model[id].site.module) != SOLUTION
            && !whole.contains(&id)
            && !cuts.is_dead(id)
    };
    let definitions: HashMap<Id, Definition> = (reached.ids().filter(is_cut))
        .filter_map(|id| {
            let text = cuts.text(model, id);
            Some((id, Definition::of(text, parsed.of_text(id, text)?.source())))
        })
        .collect();
    let mut tailored: HashMap<Id, String> = (calls.iter())
        .filter(|(id, _)| definitions.contains_key(id))
        .filter_map(|(&id, calls)| {
            let taken: HashSet<_> = calls.iter().flat_map(|call| &call.rules).collect();
            let rule_len =
                |(id, rule): &(Id, usize)| Some(definitions.get(id)?.rules.get(*rule)?.len());
            let rules = tailored::rules(calls)?;
            (rules.len() < taken.into_iter().filter_map(rule_len).sum()).then_some((id, rules))
        })
        .collect();
    // A macro that another still calls by its own rules must keep them.
    loop {
        let plain = calls.iter().filter(|(id, _)| !tailored.contains_key(id));
        live.extend(
            plain
                .flat_map(|(_, calls)| calls)
                .flat_map(|call| &call.rules),
        );
        let count = tailored.len();
        tailored.retain(|&id, _| live.range((id, 0)..(id + 1, 0)).next().is_none());
        if tailored.len() == count {
            break;
        }
    }
    for (id, Definition { head, rules }) in definitions {
        if !tailored.contains_key(&id) && live.range((id, 0)..(id + 1, 0)).count() == rules.len() {
            continue;
        }
        let taken = || {
            let taken = live.range((id, 0)..(id + 1, 0));
            Vec::from_iter(taken.filter_map(|&(_, rule)| rules.get(rule).map(String::as_str)))
                .join(";")
        };
        let rules = tailored.remove(&id).unwrap_or_else(taken);
        let rules = if rules.is_empty() { NO_RULES } else { &rules };
        if let Ok(tokens) = relex(&format!("{head}{{{rules}}}")) {
            cuts.revise(id, &tokens);
        }
    }
}

/// The text of a `macro_rules!`, in pieces.
struct Definition {
    head: String,
    rules: Vec<String>,
}

impl Definition {
    /// `braces` are those around the rules of `text`.
    fn of(text: &str, braces: &Group) -> Self {
        let source = |group: &Group| &text[group.span().byte_range()];
        Self {
            head: text[..braces.span().byte_range().start].to_owned(),
            rules: macro_rules(&inside(braces))
                .map(|(matcher, body)| format!("{}=>{}", source(matcher), source(body)))
                .collect(),
        }
    }
}
