//! What linking must know of a whole crate before it starts.

use crate::bundle::resolve::closure;
use crate::bundle::syntax::{
    Tokens, cfg::split, for_each_token, has_macro_variable, inside, name_of,
};
use proc_macro2::TokenTree;
use std::collections::{BTreeSet, HashMap};

/// The macros that a crate calls for itself: not those that only its unused exported macros call.
pub fn called_macros(tokens: &[TokenTree]) -> BTreeSet<String> {
    fn collect(tokens: &[TokenTree], caller: &str, calls: &mut HashMap<String, Vec<String>>) {
        for index in 0..tokens.len() {
            if let Some((name, _)) = tokens.macro_call(index) {
                calls.entry(caller.to_owned()).or_default().push(name);
            }
            if let Some(group) = tokens.group(index) {
                let defined = tokens
                    .macro_definition(index.wrapping_sub(3))
                    .map(|(name, _)| name_of(name));
                collect(&inside(group), defined.as_deref().unwrap_or(caller), calls);
            }
        }
    }
    let mut calls = HashMap::new();
    collect(tokens, "", &mut calls);
    closure(String::new(), |caller| {
        calls.get(&caller).cloned().unwrap_or_default()
    })
}

/// Whether a macro of the crate makes a `cfg` of its arguments.
pub fn takes_conditions(tokens: &[TokenTree]) -> bool {
    let mut found = false;
    for_each_token(tokens, &mut |row, index| {
        let predicate = row.group(index + 1 + usize::from(row.is(index + 1, "!")));
        if let Some(predicate) =
            predicate.filter(|_| row.is(index, "cfg") || row.is(index, "cfg_attr"))
        {
            found |= has_macro_variable(split(&inside(predicate)).next().unwrap_or_default());
        }
    });
    found
}
