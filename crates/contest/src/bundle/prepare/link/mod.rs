//! Rewriting the paths that mean something else once every crate shares one file.

mod externs;
mod survey;

use crate::bundle::resolve::Home;
use crate::bundle::syntax::{
    Tokens, bytes_of,
    cfg::{Cfg, arguments_of, options_in, split},
    edits::Edits,
    inside, macro_rules, name_of, takes_plain_code,
};
use proc_macro2::{Delimiter, Group, TokenTree};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use survey::{called_macros, takes_conditions};

/// What a crate's code can see of other crates without importing it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Prelude {
    pub crates: BTreeMap<String, Home>,
    /// Those named in a `#[macro_use] extern crate` that the bundle cannot keep in place.
    pub macro_crates: Vec<Home>,
}

/// An exported macro whose meaning depends on the crate that calls it. A bundle can give it one
/// meaning only: that in its own crate, if it is called there, else that in the solution.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CallerBound {
    pub name: String,
    pub serves_own_crate: bool,
    /// Each `name` of a `crate::name` in it.
    pub root_names: BTreeSet<String>,
    /// The features that it tests, and other `cfg` options that cargo sets for its own crate.
    pub options: BTreeSet<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Linked {
    pub text: String,
    pub prelude: Prelude,
    pub caller_bound: Vec<CallerBound>,
    /// The `cfg` options that cargo sets for this crate alone.
    pub options: BTreeSet<String>,
    pub recursion_limit: Option<u32>,
}

/// Links `source`, lexed as `tokens`. `own` is its home, or `None` for the solution.
/// Every line keeps its number.
pub fn link(
    source: &str,
    tokens: &[TokenTree],
    own: Option<Home>,
    crates: BTreeMap<String, Home>,
    cfg: &Cfg,
) -> Linked {
    let mut linker = Linker {
        source,
        cfg,
        own,
        prelude: Prelude {
            crates,
            macro_crates: Vec::new(),
        },
        called_macros: called_macros(tokens),
        takes_conditions: takes_conditions(tokens),
        recursion_limit: None,
        caller_bound: Vec::new(),
        edits: Edits::default(),
    };
    linker.row(tokens, Place::Module(0), &mut None);
    Linked {
        text: linker.edits.apply(source),
        prelude: linker.prelude,
        caller_bound: linker.caller_bound,
        options: cfg.own.clone(),
        recursion_limit: linker.recursion_limit,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// Among the items of a module, this deep in the crate.
    Module(usize),
    /// Inside an item of such a module.
    Item(usize),
    /// In the rules of a macro that only its own crate calls, or in a module that is inside an item.
    Somewhere,
    /// In the arguments of a macro, or in the rules of one that is exported.
    Anywhere,
}

/// The exported macro whose rules are being linked.
struct Export {
    bound: CallerBound,
    has_local_inner_macros: bool,
}

struct Linker<'a> {
    source: &'a str,
    cfg: &'a Cfg,
    own: Option<Home>,
    prelude: Prelude,
    called_macros: BTreeSet<String>,
    takes_conditions: bool,
    recursion_limit: Option<u32>,
    caller_bound: Vec<CallerBound>,
    edits: Edits,
}

impl Linker<'_> {
    fn row(&mut self, tokens: &[TokenTree], place: Place, export: &mut Option<Export>) {
        // Where the attributes and the visibility before `index` start.
        let mut head = 0;
        let mut index = 0;
        while index < tokens.len() {
            if self.own.is_none()
                && let Some(end) = self.cfg.dead_until(tokens, index)
            {
                (head, index) = (end, end);
                continue;
            }
            let (is_head, len) = if let Some((attribute, end)) = tokens.attribute(index) {
                self.attribute(&attribute, export);
                if attribute.is(0, "recursion_limit") && self.own.is_some() {
                    self.recursion_limit = attribute.string(2).and_then(|limit| limit.parse().ok());
                    self.overwrite(&tokens[index..end], "");
                }
                (!tokens.is(index + 1, "!"), end - index)
            } else if tokens.is(index, "pub") {
                // A macro takes a method's visibility as it comes, but may match any other's by its tokens.
                let is_own_method =
                    place == Place::Anywhere && export.is_none() && tokens.is(index + 2, "fn");
                (
                    true,
                    self.visibility(
                        &tokens[index..],
                        if is_own_method {
                            Place::Somewhere
                        } else {
                            place
                        },
                    ),
                )
            } else {
                (false, self.construct(tokens, head, index, place, export))
            };
            index += len;
            head = if is_head { head } else { index };
        }
    }

    /// Links what starts at `index`, and returns how many tokens that was.
    fn construct(
        &mut self,
        tokens: &[TokenTree],
        head: usize,
        index: usize,
        place: Place,
        export: &mut Option<Export>,
    ) -> usize {
        if tokens.is(index, "extern") && tokens.is(index + 1, "crate") {
            return self.extern_crate(tokens, head, index, place);
        }
        if let Some((name, rules)) = tokens.macro_definition(index) {
            self.macro_definition(name_of(name), rules, &tokens[head..index], export);
            return 4;
        }
        if let Some((name, arguments)) = tokens.macro_call(index) {
            if let (
                Some(own),
                Some(Export {
                    has_local_inner_macros: true,
                    ..
                }),
            ) = (&self.own, &export)
                && !tokens.follows(index, "::")
                && !tokens.follows(index, "$")
            {
                self.edits.insert(
                    bytes_of(&tokens[index..]).start,
                    format!(" {}::", own.path()),
                );
            }
            if name == "cfg" {
                self.predicate(&inside(arguments), export);
            }
            let inner = match place {
                Place::Module(depth) | Place::Item(depth) if takes_plain_code(&name) => {
                    Place::Item(depth)
                }
                _ => Place::Anywhere,
            };
            self.row(&inside(arguments), inner, export);
            return 3;
        }
        if self.takes_conditions
            && place == Place::Anywhere
            && tokens.is(index, "feature")
            && tokens.string(index + 2).is_some()
        {
            self.predicate(&tokens[index..index + 3], export);
            return 3;
        }
        if tokens.is(index, "...")
            && place == Place::Anywhere
            && export.is_some()
            && matches!(tokens.get(index + 3), Some(TokenTree::Literal(_)))
        {
            // The lint for the old range pattern does not see a macro that its crate never calls.
            self.overwrite(&tokens[index..index + 3], "..=");
            return 3;
        }
        if let Some(group) = tokens.group(index) {
            let is_module = group.delimiter() == Delimiter::Brace
                && (tokens.follows(index.saturating_sub(1), "mod")
                    || tokens.follows(index.saturating_sub(2), "mod")
                        && tokens.follows(index - 1, "$"));
            let inner = match (place, is_module) {
                (Place::Module(depth), true) => Place::Module(depth + 1),
                (Place::Module(depth) | Place::Item(depth), false) => Place::Item(depth),
                (Place::Anywhere, _) => Place::Anywhere,
                _ => Place::Somewhere,
            };
            if is_module && !matches!(inner, Place::Module(_)) {
                self.import_into_hidden_module(group);
            }
            self.row(&inside(group), inner, export);
            return 1;
        }
        self.path_start(tokens, index, place, export)
    }

    fn path_start(
        &mut self,
        tokens: &[TokenTree],
        index: usize,
        place: Place,
        export: &mut Option<Export>,
    ) -> usize {
        if tokens.is(index, "::") {
            let name = tokens.ident(index + 2).map(name_of).unwrap_or_default();
            // After `>`, `<T>::name` goes on with a path, but `-> ::name::` starts one.
            let continues = tokens.continues_path(index)
                || tokens.follows(index, ">")
                    && (!tokens.is(index + 3, "::") || tokens.is(index + 5, "<"));
            if let Some(home) = self
                .prelude
                .crates
                .get(&name)
                .filter(|home| !continues && !home.answers_to(&name))
            {
                self.overwrite(&tokens[index..index + 3], &home.path());
                return 3;
            }
            return 2;
        }
        let Some(own) = self.own.as_ref().map(Home::path) else {
            return 1;
        };
        if tokens.is(index, "$") && tokens.is(index + 1, "crate") {
            self.overwrite(&tokens[index..index + 2], &own);
            return 2;
        }
        if tokens.is(index, "crate") && (tokens.is(index + 1, "::") || tokens.is(index + 1, "as")) {
            if let Some(Export { bound, .. }) = export {
                bound
                    .root_names
                    .insert(tokens.ident(index + 3).map(name_of).unwrap_or_default());
            }
            if export
                .as_ref()
                .is_none_or(|export| export.bound.serves_own_crate)
            {
                let shortest = match place {
                    Place::Module(0) | Place::Item(0) if tokens.is(index + 1, "::") => {
                        "self".to_owned()
                    }
                    Place::Module(depth @ 1..=2) | Place::Item(depth @ 1..=2)
                        if tokens.is(index + 1, "::") =>
                    {
                        vec!["super"; depth].join("::")
                    }
                    _ => own,
                };
                self.overwrite(&tokens[index..=index], &shortest);
            }
        }
        1
    }

    /// Keeps `pub(crate)` from opening an item to the whole bundle.
    fn visibility(&mut self, tokens: &[TokenTree], place: Place) -> usize {
        let scope = tokens
            .delimited(1, Delimiter::Parenthesis)
            .map(inside)
            .unwrap_or_default();
        let Some(own) = self.own.as_ref().map(Home::path) else {
            return 1;
        };
        if scope.is(0, "in") && scope.is(1, "crate") {
            self.overwrite(&scope[1..2], &own);
        } else if scope.is(0, "crate") && scope.len() == 1 {
            let narrowed = match place {
                Place::Module(0) | Place::Item(0) => "self".to_owned(),
                Place::Module(1) | Place::Item(1) => "super".to_owned(),
                Place::Module(_) | Place::Item(_) | Place::Somewhere => format!("in {own}"),
                Place::Anywhere => return 2,
            };
            self.overwrite(&scope, &narrowed);
        } else {
            return 1;
        }
        2
    }

    fn attribute(&mut self, attribute: &[TokenTree], export: &mut Option<Export>) {
        let condition = arguments_of(attribute, "cfg").or(arguments_of(attribute, "cfg_attr"));
        if let Some(predicate) = condition
            .as_deref()
            .and_then(|arguments| split(arguments).next())
        {
            self.predicate(predicate, export);
        }
        // A forbidden lint could not be allowed again for the libraries.
        if self.own.is_none() && attribute.is(0, "forbid") {
            self.overwrite(&attribute[..1], "deny");
        }
    }

    /// The judge sets no feature, so one that is on must be written as a condition that holds.
    fn predicate(&mut self, predicate: &[TokenTree], export: &mut Option<Export>) {
        for (option, tokens) in options_in(predicate) {
            let is_on = self.cfg.own.contains(&option);
            if let Some(Export { bound, .. }) = export
                .as_mut()
                .filter(|_| is_on || option.starts_with("feature="))
            {
                bound.options.insert(option);
            }
            if is_on
                && export
                    .as_ref()
                    .is_none_or(|export| export.bound.serves_own_crate)
            {
                // Unlike `true`, this also matches a macro's `meta` fragment.
                self.overwrite(&tokens, "all()");
            }
        }
    }

    fn macro_definition(
        &mut self,
        name: String,
        rules: &Group,
        head: &[TokenTree],
        outer: &mut Option<Export>,
    ) {
        let mut attributes = (0..head.len()).filter_map(|index| head.attribute(index));
        let attribute = attributes.find(|(attribute, _)| attribute.is(0, "macro_export"));
        let mut export = attribute
            .filter(|_| self.own.is_some())
            .map(|(attribute, _)| {
                if attribute.len() > 1 {
                    self.overwrite(&attribute[1..], "");
                }
                let bound = CallerBound {
                    serves_own_crate: self.called_macros.contains(&name),
                    name,
                    root_names: BTreeSet::new(),
                    options: BTreeSet::new(),
                };
                Export {
                    bound,
                    has_local_inner_macros: attribute.len() > 1,
                }
            });
        let innermost = if export.is_some() { &mut export } else { outer };
        let place = if innermost.is_some() {
            Place::Anywhere
        } else {
            Place::Somewhere
        };
        for (_, transcriber) in macro_rules(&inside(rules)) {
            self.row(&inside(transcriber), place, innermost);
        }
        let bound = export.map(|export| export.bound);
        self.caller_bound
            .extend(bound.filter(|b| !b.options.is_empty() || !b.root_names.is_empty()));
    }

    fn overwrite(&mut self, tokens: &[TokenTree], text: &str) {
        let range = bytes_of(tokens);
        let touches =
            self.source[..range.start].ends_with(|c: char| c.is_alphanumeric() || "_:".contains(c));
        let space = if touches && !text.is_empty() { " " } else { "" };
        self.edits
            .overwrite(self.source, range, &format!("{space}{text}"));
    }
}
