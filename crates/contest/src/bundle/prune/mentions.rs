//! Finding what a piece of code may refer to. It works on tokens, so that macros are no exception,
//! and errs towards too much.

use super::{
    model::{Form, Import, Mentions, Name, On, Path, PlainCall, Role},
    numbers,
    signs::Signs,
};
use crate::bundle::syntax::{
    REFUSAL, Tokens, captured_names,
    cfg::{arguments_of, split},
    for_each_token, has_macro_variable, inside, is_keyword, is_primitive, macro_rules,
    starts_statement, takes_plain_code,
};
use crate::plumbing::order;
use proc_macro2::{Delimiter, Group, TokenTree};

pub fn mentions(tokens: &[TokenTree]) -> Mentions {
    let mut found = Mentions::default();
    let last = tokens.len().wrapping_sub(1);
    let is_function = tokens.delimited(last, Delimiter::Brace).is_some()
        && (0..last).any(|at| tokens.is(at, "fn") && tokens.ident(at + 1).is_some());
    let (head, body) = tokens.split_at(if is_function { last } else { tokens.len() });
    scan(head, Context::Signature, &mut found);
    found.signature = is_function.then_some(found.signs);
    scan(body, Context::Signature, &mut found);
    numbers::settle(head, body, &mut found);
    order::sort(&mut found.paths);
    found.paths.dedup();
    order::sort(&mut found.members);
    found.members.dedup();
    order::sort(&mut found.plain_calls);
    found.plain_calls.dedup();
    found
}

/// The leaves of the tree between `use` and `;`. A segment that a macro fills in ends its leaf as `$`.
pub fn imports(tree: &[TokenTree]) -> Vec<Import> {
    let tree = without_invisible_groups(tree);
    let mut import = Import::default();
    import.segments.extend(tree.is(0, "::").then(String::new));
    for (index, token) in tree.iter().enumerate() {
        match token {
            TokenTree::Group(group) => {
                let group = inside(group);
                let nest = |mut leaf: Import| {
                    leaf.segments.splice(..0, import.segments.clone());
                    leaf
                };
                return split(&group).flat_map(imports).map(nest).collect();
            }
            TokenTree::Ident(word) if word == "as" => {
                import.alias = tree.last().map(ToString::to_string);
                break;
            }
            TokenTree::Ident(_) => import.segments.push(token.to_string()),
            _ if tree.is(index, "*") || tree.is(index, "$") && !tree.is(index + 1, "crate") => {
                import.segments.push(token.to_string());
                break;
            }
            _ => {}
        }
    }
    Vec::from_iter((!import.segments.is_empty()).then_some(import))
}

#[derive(Clone, Copy, PartialEq)]
enum Context {
    /// Outside all brackets of an item, where `fn name` is the item's own name.
    Signature,
    Code,
    /// The arguments of a macro like `println!`: code, with format strings.
    FormatArguments,
    /// The same for one like `panic!`, whose own strings go nowhere.
    Messages,
    /// Those of any other macro, which may use a word for anything.
    Arguments,
}

fn scan(tokens: &[TokenTree], context: Context, found: &mut Mentions) {
    let tokens = &without_invisible_groups(tokens)[..];
    let nested = match context {
        Context::Signature => Context::Code,
        Context::Messages => Context::FormatArguments,
        _ => context,
    };
    let mut index = 0;
    while index < tokens.len() {
        index += match &tokens[index] {
            TokenTree::Ident(_) => scan_word(tokens, index, context, found),
            TokenTree::Group(group) => {
                found.signs |= Signs::of_group(tokens, index, context == Context::Arguments);
                let calls_variable =
                    tokens.follows(index, "!") && tokens.follows(index.saturating_sub(2), "$");
                scan(
                    &inside(group),
                    if calls_variable {
                        Context::Arguments
                    } else {
                        nested
                    },
                    found,
                );
                1
            }
            TokenTree::Literal(literal) => {
                let is_message = context == Context::Messages;
                found.signs |= if is_message {
                    Signs::of_literal(literal).without(Signs::TEXT)
                } else {
                    Signs::of_literal(literal)
                };
                if !matches!(context, Context::Signature | Context::Code) {
                    let text = tokens.string(index).unwrap_or_default();
                    let path = |name| (Role::TypeOrValue, vec![Name::of(name)]);
                    found.paths.extend(captured_names(&text).map(path));
                }
                1
            }
            TokenTree::Punct(_) => scan_punctuation(tokens, index, context, found),
        };
    }
}

/// This and the next two return how many tokens they have dealt with.
fn scan_punctuation(
    tokens: &[TokenTree],
    index: usize,
    context: Context,
    found: &mut Mentions,
) -> usize {
    if let Some((attribute, end)) = tokens.attribute(index) {
        scan_attribute(&attribute, found);
        return end - index;
    }
    let len = tokens.glued_len(index);
    found.signs |= Signs::of_operator(tokens, index, context == Context::Arguments);
    let Some(next) = tokens.ident(index + len) else {
        return len;
    };
    if tokens.is(index, "$") && next != "crate" {
        return 2;
    }
    let is_dot = len == 1 && tokens.is(index, ".");
    if !is_dot && !tokens.is(index, "::") {
        return len;
    }
    let after = index + len + 1;
    let is_called =
        tokens.group(after).is_some() || tokens.is(after, "::") || tokens.is(after, "$");
    found.signs |= Signs::of_word(&next.to_string());
    let form = match (context, is_dot) {
        (Context::Arguments, _) => Some(Form::Unknown),
        (_, false) => Some(Form::Path),
        _ => is_called.then(|| Form::Method(arity(tokens, after))),
    };
    let on = own_receiver(tokens, index).or_else(|| numbers::receiver(tokens, index));
    match (form, on) {
        (Some(Form::Method(arity)), Some(on)) => found.plain_calls.push(PlainCall {
            on,
            method: next.into(),
            arity,
        }),
        _ => found.members.extend(form.map(|form| (next.into(), form))),
    }
    // The path of a macro outside the bundle says nothing, but its arguments do.
    if let Some((name, arguments)) = tokens.macro_call(index + len) {
        scan_arguments(&name, arguments, context, found);
        return len + 3;
    }
    len + 1
}

/// What the dot at `index` follows, if that is `self` or one of its named fields.
fn own_receiver(tokens: &[TokenTree], index: usize) -> Option<On> {
    let is_self_before = |at: usize| tokens.follows(at, "self") && !tokens.follows(at - 1, "$");
    if is_self_before(index) {
        return Some(On::Own);
    }
    let field = tokens.ident(index.checked_sub(1)?)?;
    (tokens.follows(index - 1, ".") && is_self_before(index - 2)).then(|| On::Field(field.into()))
}

/// How many arguments the parentheses at `index` hold, if their commas tell.
fn arity(tokens: &[TokenTree], index: usize) -> Option<u8> {
    let arguments = inside(tokens.delimited(index, Delimiter::Parenthesis)?);
    let has = |text| (0..arguments.len()).any(|at| arguments.is(at, text));
    let count = split(&arguments).count();
    let is_plain = !has("$") && !has("#") && (count < 2 || !has("|") && !has("<"));
    u8::try_from(count).ok().filter(|_| is_plain)
}

fn scan_word(tokens: &[TokenTree], index: usize, context: Context, found: &mut Mentions) -> usize {
    if let Some((_, rules)) = tokens.macro_definition(index) {
        for (_, transcriber) in macro_rules(&inside(rules)) {
            scan(&inside(transcriber), Context::Code, found);
        }
        return 4;
    }
    let word = tokens[index].to_string();
    if word == "use" && !tokens.is(index + 1, "<") {
        let end = (index..tokens.len())
            .find(|&end| tokens.is(end, ";"))
            .unwrap_or(tokens.len());
        let tree = &tokens[index + 1..end];
        for_each_token(tree, &mut |row, at| {
            let word = row.ident(at).map(ToString::to_string);
            found.signs |= Signs::of_word(&word.unwrap_or_default());
        });
        imports(tree)
            .iter()
            .for_each(|import| note_import(import, found));
        // A macro may assemble the tree, so it is then also read as plain words.
        return if has_macro_variable(tree) || context == Context::Arguments {
            1
        } else {
            end - index
        };
    }
    found.hides_module |= word == "mod" && context != Context::Signature;
    found.renames_types |= context != Context::Signature
        && (word == "type" || word == "impl" && !is_in_type(tokens, index));
    if !is_keyword(&word) {
        return scan_path(tokens, index, context, found);
    }
    let defines_member =
        word == "fn" || word == "const" && tokens.is(index + 2, ":") && !tokens.is(index + 2, "::");
    let Some(name) = tokens.ident(index + 1).filter(|_| defines_member) else {
        return 1;
    };
    // An impl that stays whole needs its trait to keep the same members.
    found
        .members
        .extend((context != Context::Signature).then(|| (name.into(), Form::Unknown)));
    2
}

fn is_in_type(tokens: &[TokenTree], index: usize) -> bool {
    !starts_statement(tokens, index)
        && [":", "&", "mut", "->", "<", "="]
            .iter()
            .any(|text| tokens.follows(index, text))
}

fn scan_path(tokens: &[TokenTree], start: usize, context: Context, found: &mut Mentions) -> usize {
    let (path, last) = path_at(tokens, start);
    let end = last + 1;
    // A variable, or a function of a module, may have the name of a method.
    let mut may_be_member = context == Context::Arguments;
    for word in (start..end).filter_map(|index| tokens.ident(index)) {
        let word = word.to_string();
        let is_type = word.starts_with(char::is_uppercase) || is_primitive(&word);
        let ignored = if may_be_member || is_type {
            Signs::default()
        } else {
            Signs::TRAITS
        };
        found.signs |= Signs::of_word(&word).without(ignored);
        may_be_member |= is_type;
    }
    if let Some((name, arguments)) = tokens.macro_call(last) {
        if name == REFUSAL {
            found.refusal = found.refusal.take().or(inside(arguments).string(0));
        }
        found.paths.push((Role::Macro, path));
        scan_arguments(&name, arguments, context, found);
        return end + 2 - start;
    }
    let is_binding = path.len() == 1
        && tokens.is(end, ":")
        && !tokens.is(end, "::")
        && tokens[start].to_string().starts_with(char::is_lowercase);
    if tokens.is(end, "::") && tokens.is(end + 2, "$") {
        found.paths.push((Role::Prefix, path));
    } else if context == Context::Arguments {
        found
            .members
            .extend(path.last().map(|&name| (name, Form::Unknown)));
        found.paths.push((Role::Anything, path));
    } else if !is_binding {
        found.paths.push((Role::TypeOrValue, path));
    }
    end - start
}

/// The path that starts at `start`, and the index of its last segment.
pub fn path_at(tokens: &[TokenTree], start: usize) -> (Path, usize) {
    let mut last = start;
    while tokens.is(last + 1, "::") && tokens.ident(last + 3).is_some() {
        last += 3;
    }
    let segments = (start..=last).filter_map(|index| tokens.ident(index));
    (segments.map(Name::from).collect(), last)
}

fn scan_arguments(name: &str, arguments: &Group, outer: Context, found: &mut Mentions) {
    // The one method that a macro of std calls by name on something of its caller's.
    if name == "write" || name == "writeln" {
        found.members.push((Name::of("write_fmt"), Form::Unknown));
    }
    let context = match takes_plain_code(name) && outer != Context::Arguments {
        true if ["assert", "panic", "todo", "unreachable"].contains(&name)
            || is_format(name, arguments) =>
        {
            Context::Messages
        }
        true => Context::FormatArguments,
        false => Context::Arguments,
    };
    scan(&inside(arguments), context, found);
}

/// Whether a macro like `println!` has a format with placeholders, as opposed to being another of
/// that name, which may treat its strings as values.
fn is_format(name: &str, arguments: &Group) -> bool {
    let has_placeholder = || {
        inside(arguments)
            .string(0)
            .is_some_and(|text| text.contains('{'))
    };
    (name.contains("print") || name == "format_args") && has_placeholder()
}

fn note_import(import: &Import, found: &mut Mentions) {
    let Some(mut path) = import.path() else {
        return;
    };
    if import.ends_in("$") {
        path.pop();
        found.imports_arguments |= path.is_empty();
        found
            .paths
            .extend((!path.is_empty()).then_some((Role::Prefix, path)));
    } else {
        found.paths.push((Role::Anything, path.clone()));
        found.imports.push((import.bound_name(), path));
    }
}

/// An attribute or a derive may be a macro.
fn scan_attribute(attribute: &[TokenTree], found: &mut Mentions) {
    let attribute = without_invisible_groups(attribute);
    if let Some(arguments) = arguments_of(&attribute, "cfg_attr") {
        split(&arguments)
            .skip(1)
            .for_each(|inner| scan_attribute(inner, found));
        return;
    }
    let derives = arguments_of(&attribute, "derive");
    for path in derives
        .as_deref()
        .map_or(vec![&attribute[..]], |list| split(list).collect())
    {
        let is_built_in = ["inline", "cfg", "allow", "repr", "default"]
            .iter()
            .any(|name| path.is(0, name));
        if path.ident(0).is_some() && !is_built_in {
            let (segments, last) = path_at(path, 0);
            found.signs |= Signs::of_word(&path[last].to_string());
            found.paths.push((Role::Macro, segments));
        }
    }
}

/// A macro's expansion wraps each argument in one, even in the middle of a path.
fn without_invisible_groups(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let mut plain = Vec::with_capacity(tokens.len());
    for (index, token) in tokens.iter().enumerate() {
        match tokens.delimited(index, Delimiter::None) {
            Some(group) => plain.extend(without_invisible_groups(&inside(group))),
            None => plain.push(token.clone()),
        }
    }
    plain
}
