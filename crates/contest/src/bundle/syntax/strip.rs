//! Dropping what has no effect on the judge: switched-off code, docs and lint settings.

use super::{
    Tokens,
    cfg::{Cfg, arguments_of, split},
    for_each_token, has_macro_variable, inside, refill,
    spacing::marked,
    starts_statement, stream, takes_plain_code,
};
use proc_macro2::{Delimiter, Group, TokenTree};
use quote::quote;

/// Attributes that change no behaviour, or that only a crate root may have.
const IDLE_ATTRIBUTES: &str = "clippy crate_name crate_type deny deprecated diagnostic doc forbid \
    must_use no_std rustfmt type_length_limit warn";

/// How the names of lints start that are at most warnings, which the bundle silences as a whole.
const MILD_LINTS: &str = "clippy dead_code deprecated missing_ non_ private_ rustdoc unsafe_ \
    unknown_lints unreachable_ unstable_ unused warnings";

/// The code that counts for names, where the text itself stays as it is.
pub fn strip(tokens: &[TokenTree], cfg: &Cfg) -> Vec<TokenTree> {
    Stripper {
        cfg,
        in_exported_macro: false,
        in_repetition: false,
        is_output: false,
    }
    .code(tokens)
}

/// The code to put in a bundle in place of `tokens`.
pub fn strip_for_output(tokens: &[TokenTree], cfg: &Cfg) -> Vec<TokenTree> {
    Stripper {
        cfg,
        in_exported_macro: false,
        in_repetition: false,
        is_output: true,
    }
    .code(tokens)
}

#[derive(Clone, Copy)]
struct Stripper<'a> {
    cfg: &'a Cfg,
    /// There a condition is the caller's to evaluate.
    in_exported_macro: bool,
    in_repetition: bool,
    is_output: bool,
}

impl Stripper<'_> {
    fn code(self, tokens: &[TokenTree]) -> Vec<TokenTree> {
        let mut kept = Vec::with_capacity(tokens.len());
        let (mut index, mut is_exported) = (0, false);
        while index < tokens.len() {
            if tokens.attribute(index).is_some() {
                (index, is_exported) = self.attributes(tokens, index, &mut kept);
            } else if let Some((_, rules)) = tokens.macro_definition(index) {
                let in_exported_macro = self.in_exported_macro || is_exported;
                kept.extend_from_slice(&tokens[index..index + 3]);
                kept.push(
                    Self {
                        in_exported_macro,
                        ..self
                    }
                    .rules(rules),
                );
                (index, is_exported) = (index + 4, false);
            } else if self.is_output
                && !self.cfg.judge.contains("debug_assertions")
                && is_idle_assertion(tokens, index)
            {
                index += 4;
            } else if let Some(holds) = self.decided_test(tokens, index) {
                kept.extend(quote!(#holds));
                index += 3;
            } else if let Some((name, arguments)) = tokens.macro_call(index)
                && !takes_plain_code(&name)
            {
                let call = &tokens[index..index + 2];
                kept.extend(if self.is_output {
                    marked(call)
                } else {
                    call.to_vec()
                });
                kept.push(blank_docs(arguments));
                index += 3;
            } else {
                kept.push(match &tokens[index] {
                    TokenTree::Group(group) => Self {
                        in_repetition: self.in_repetition || tokens.follows(index, "$"),
                        ..self
                    }
                    .group(group),
                    token => token.clone(),
                });
                index += 1;
            }
        }
        kept
    }

    /// The value of a `cfg!(…)` at `index`.
    fn decided_test(self, tokens: &[TokenTree], index: usize) -> Option<bool> {
        let is_test = self.is_output && !self.in_exported_macro && tokens.is(index, "cfg");
        let is_plain = !tokens.follows(index, "::") && !tokens.follows(index, "$");
        let predicate = inside((is_test && is_plain).then(|| tokens.macro_call(index))??.1);
        (!has_macro_variable(&predicate)).then(|| self.cfg.evaluate(&predicate))?
    }

    fn group(self, group: &Group) -> TokenTree {
        let mut contents = self.code(&inside(group));
        if group.delimiter() == Delimiter::Brace && contents.follows(contents.len(), ",") {
            contents.pop();
        }
        refill(group, contents)
    }

    /// Matchers stay as they are: what looks like an attribute there is a pattern.
    fn rules(self, rules: &Group) -> TokenTree {
        let tokens = inside(rules);
        let rule = |(index, token): (usize, &TokenTree)| match token {
            TokenTree::Group(body) if tokens.follows(index, "=>") => {
                refill(body, self.code(&inside(body)))
            }
            token => token.clone(),
        };
        refill(rules, tokens.iter().enumerate().map(rule))
    }

    /// Keeps the attributes at `index` that matter. Returns where to go on, and whether they
    /// export a macro.
    fn attributes(
        self,
        tokens: &[TokenTree],
        index: usize,
        kept: &mut Vec<TokenTree>,
    ) -> (usize, bool) {
        let (attributes, end) = self.cfg.attributes(tokens, index);
        let is_conditional =
            |at| (tokens.attribute(at)).is_some_and(|(a, _)| self.cfg.depends_on_crate(&a));
        if self.in_exported_macro && (index..end).any(is_conditional) {
            kept.extend_from_slice(&tokens[index..end]);
            return (end, false);
        }
        if let Some(end) = self.cfg.dead_until(tokens, index) {
            // Its variables may be the only ones that drive the repetition.
            if self.in_repetition && has_macro_variable(&tokens[index..end]) {
                let variables = super::transcriber::variables(&tokens[index..end]);
                kept.extend(quote!(
                    #[cfg(any())]
                    m! {#(#variables)*}
                ));
            }
            return (end, false);
        }
        let bang = tokens.is(index + 1, "!").then(|| quote!(!));
        for attribute in attributes
            .iter()
            .filter(|attribute| self.matters(attribute))
        {
            match arguments_of(attribute, "cfg").filter(|predicate| !has_macro_variable(predicate))
            {
                Some(predicate) => {
                    let predicate = self.simplified(&predicate);
                    kept.extend(quote!(# #bang [cfg(#(#predicate)*)]));
                }
                None => kept.extend(quote!(# #bang [#(#attribute)*])),
            }
        }
        (end, attributes.iter().any(|a| a.is(0, "macro_export")))
    }

    /// `predicate` without the operands that are known, unless they decide it.
    fn simplified(self, predicate: &[TokenTree]) -> Vec<TokenTree> {
        let operands = ["all", "any"]
            .iter()
            .find_map(|name| arguments_of(predicate, name));
        let Some(operands) = operands.filter(|_| self.cfg.evaluate(predicate).is_none()) else {
            return predicate.to_vec();
        };
        let open = split(&operands).filter(|operand| self.cfg.evaluate(operand).is_none());
        match &Vec::from_iter(open.map(|operand| self.simplified(operand)))[..] {
            [only] => only.clone(),
            open => {
                let (name, open) = (&predicate[0], open.iter().map(|operand| stream(operand)));
                quote!(#name(#(#open),*)).into_iter().collect()
            }
        }
    }

    fn matters(self, attribute: &[TokenTree]) -> bool {
        // A `$name` may be what drives a repetition around the attribute.
        if has_macro_variable(attribute) {
            return true;
        }
        if let Some(arguments) = arguments_of(attribute, "cfg_attr") {
            return split(&arguments).skip(1).any(|inner| self.matters(inner));
        }
        if let Some(predicate) = arguments_of(attribute, "cfg") {
            return self.cfg.evaluate(&predicate) != Some(true);
        }
        if let Some(lints) = arguments_of(attribute, "allow").or(arguments_of(attribute, "expect"))
        {
            return split(&lints).any(|lint| {
                let name = lint[0].to_string();
                name != "reason" && !MILD_LINTS.split(' ').any(|mild| name.starts_with(mild))
            });
        }
        !IDLE_ATTRIBUTES.split(' ').any(|idle| attribute.is(0, idle))
    }
}

/// Whether the statement at `index` is a `debug_assert!` that names no variable. One that does may
/// be what settles the variable's type.
fn is_idle_assertion(tokens: &[TokenTree], index: usize) -> bool {
    let call = (starts_statement(tokens, index) && tokens.is(index + 3, ";"))
        .then(|| tokens.macro_call(index));
    let Some((_, arguments)) = call.flatten().filter(|(name, _)| name == "debug_assert") else {
        return false;
    };
    let mut names_variable = false;
    for_each_token(&inside(arguments), &mut |row, at| {
        let is_part = row.is(at + 1, "::")
            || row.follows(at, "::")
            || row.follows(at, ".") && !row.follows(at, "..");
        names_variable |= row.is(at, "$") || row.ident(at).is_some() && !is_part;
    });
    !names_variable
}

/// A macro may demand its doc comments, so each run of them leaves an empty one behind.
fn blank_docs(arguments: &Group) -> TokenTree {
    let tokens = inside(arguments);
    let is_doc = |index| {
        (tokens.attribute(index))
            .is_some_and(|(a, end)| a.is(0, "doc") && a.string(2).is_some() && end == index + 2)
    };
    let mut kept = Vec::new();
    let mut index = 0;
    while index < tokens.len() {
        if is_doc(index) {
            index += 2;
            if !is_doc(index) {
                kept.extend(quote!(#[doc = ""]));
            }
        } else {
            kept.push(
                tokens
                    .group(index)
                    .map_or_else(|| tokens[index].clone(), blank_docs),
            );
            index += 1;
        }
    }
    refill(arguments, kept)
}
