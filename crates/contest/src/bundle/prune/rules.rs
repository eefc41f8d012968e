//! Emptying the rules of a macro that no call reaches.
//!
//! The matcher of such a rule stays and its body becomes an error, so a call that rustc matches
//! otherwise than foreseen fails to compile instead of falling through to another rule.

use super::{
    mentions::path_at,
    model::{Id, Kind, Mentions, Model, Namespace, Site},
    names::Resolver,
    reach::spellings,
};
use crate::bundle::syntax::{
    Tokens, compact::compact, expand::Rules, for_each_token, inside, macro_rules, relex,
};
use proc_macro2::TokenTree;
use std::collections::{BTreeSet, HashMap, HashSet};

/// How many calls are followed from one item before its macros are kept whole.
const MAX_CALLS: usize = 2_000;

/// The rules of a model's macros, each parsed on first use.
#[derive(Default)]
pub struct RulesById(HashMap<Id, Option<Rules>>);

impl RulesById {
    pub fn get(&mut self, model: &Model, id: Id) -> Option<&Rules> {
        let parse = || {
            let tokens = relex(&model[id].text).ok()?;
            let (_, rules) = (0..tokens.len()).find_map(|index| tokens.macro_definition(index))?;
            Some(Rules::parse(rules))
        };
        self.0.entry(id).or_insert_with(parse).as_ref()
    }
}

/// Which rules of which macros are used.
#[derive(Default)]
pub struct LiveRules {
    rules: HashMap<Id, BTreeSet<usize>>,
    whole: HashSet<Id>,
}

impl LiveRules {
    /// `callers` are the kept items that may call macros, each followed by those macros.
    pub fn of(model: &Model, callers: &[Vec<Id>]) -> Self {
        let mut live = Self::default();
        let mut parsed = RulesById::default();
        for sources in callers {
            let item = &model[sources[0]];
            let mut tracer = Tracer {
                model,
                site: item.site,
                code: sources
                    .iter()
                    .map(|&source| &model[source].mentions)
                    .collect(),
                parsed: &mut parsed,
                live: &mut live,
                calls: 0,
            };
            let has_text = model.is_written(sources[0]) && !matches!(item.kind, Kind::Call);
            let tokens = relex(&item.text).ok().filter(|_| has_text);
            if tokens.and_then(|tokens| tracer.trace(&tokens)).is_none() {
                live.whole.extend(sources);
            }
        }
        live
    }

    /// `definition`, the text of the macro `id`, with only its live rules. `None` if all may be.
    pub fn cut(&self, id: Id, definition: &str) -> Option<String> {
        let tokens = relex(definition)
            .ok()
            .filter(|_| !self.whole.contains(&id))?;
        let start = (0..tokens.len()).find(|&index| tokens.macro_definition(index).is_some())?;
        let rules = inside(tokens.group(start + 3)?);
        let live = self.rules.get(&id);
        let last = live.and_then(BTreeSet::last).copied().unwrap_or(0);
        let kept: Vec<_> = (macro_rules(&rules).take(last + 1).enumerate())
            .map(|(index, (matcher, body))| {
                let (matcher, body) = (compact(&[matcher.clone().into()]), body.to_string());
                let error = "{compile_error!{\"pruned\"}}";
                let is_live = live.is_some_and(|live| live.contains(&index));
                format!(
                    "{matcher}=>{}",
                    if is_live || body.len() <= error.len() {
                        &body
                    } else {
                        error
                    }
                )
            })
            .collect();
        Some(format!(
            "{}{{{}}}",
            compact(&tokens[..start + 3]),
            kept.join(";")
        ))
    }
}

/// Expands every call in one item, and those in the expansions.
struct Tracer<'a> {
    model: &'a Model,
    site: Site,
    code: Vec<&'a Mentions>,
    parsed: &'a mut RulesById,
    live: &'a mut LiveRules,
    calls: usize,
}

impl Tracer<'_> {
    /// `None` if some call could not be followed.
    fn trace(&mut self, tokens: &[TokenTree]) -> Option<()> {
        let mut index = 0;
        while index < tokens.len() {
            if let Some((_, rules)) = tokens.macro_definition(index) {
                // A macro inside an item is not in the model, so it must leave those that are alone.
                let mut is_apart = self.macros_at(tokens, index + 2).0.is_empty();
                for_each_token(&inside(rules), &mut |row, at| {
                    let may_call = row.ident(at).is_some() && !row.follows(at, "::");
                    is_apart &=
                        !(row.is(at, "$") && row.is(at + 2, "!") && row.group(at + 3).is_some());
                    is_apart &= !may_call || self.macros_at(row, at).0.is_empty();
                });
                is_apart.then_some(())?;
                index += 4;
            } else if let Some(group) = tokens.group(index) {
                // An invisible group before `!` holds the path of a macro that was an argument.
                (!(tokens.is(index + 1, "!")
                    && tokens.group(index + 2).is_some()
                    && group.delimiter() == proc_macro2::Delimiter::None))
                    .then_some(())?;
                self.trace(&inside(group))?;
                index += 1;
            } else if tokens.ident(index).is_some() {
                index = self.path(tokens, index)?;
            } else {
                // A path that starts with `::` leads out of the bundle.
                index += if tokens.is(index, "::") && tokens.ident(index + 2).is_some() {
                    3
                } else {
                    1
                };
            }
        }
        Some(())
    }

    /// Follows the path at `start` if it is a call. Returns where to go on.
    fn path(&mut self, tokens: &[TokenTree], start: usize) -> Option<usize> {
        let (_, last) = path_at(tokens, start);
        let Some((_, arguments)) = tokens.macro_call(last) else {
            return Some(last + 1);
        };
        let (macros, is_outside) = self.macros_at(tokens, start);
        for &id in &macros {
            self.calls += 1;
            let rules: &Rules = self
                .parsed
                .get(self.model, id)
                .filter(|_| self.calls < MAX_CALLS)?;
            let (rule, expansion) = rules.expand(&inside(arguments))?;
            self.live.rules.entry(id).or_default().insert(rule);
            self.trace(&expansion)?;
        }
        Some(if macros.is_empty() || is_outside {
            last + 1
        } else {
            last + 3
        })
    }

    /// The macros that the path at `start` may name, and whether it may also name an outside one.
    fn macros_at(&self, tokens: &[TokenTree], start: usize) -> (BTreeSet<Id>, bool) {
        let (mut macros, mut is_outside) = (BTreeSet::new(), false);
        for path in spellings(&path_at(tokens, start).0, &self.code) {
            let found = Resolver::new(self.model).resolve(self.site, &path, Namespace::Macro);
            macros.extend(found.items);
            is_outside |= found.is_outside;
        }
        (macros, is_outside)
    }
}
