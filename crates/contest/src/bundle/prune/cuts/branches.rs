//! Dropping the branches of an `if` that never run: where the condition is `true`, `false`, or an
//! associated constant to which every kept impl gives one value, as in `if T::EXACT`.

use super::Cuts;
use crate::bundle::{
    prune::{
        model::{Form, Kind, Model, Name, SOLUTION},
        reach::Reached,
        tables::{HashMap, HashSet},
    },
    syntax::{
        Tokens, any_token, for_each_token, inside, is_keyword, is_macro_input, refill, relex,
        starts_statement,
    },
};
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

/// `sees_all` says that no impl can be added to those that are kept.
pub fn cut(model: &Model, reached: &Reached, sees_all: bool, cuts: &mut Cuts) {
    let constants = if sees_all {
        constants(model, reached, cuts)
    } else {
        HashMap::default()
    };
    for id in reached.ids() {
        let (item, text) = (&model[id], cuts.text(model, id));
        let is_function = matches!(item.kind, Kind::Value | Kind::Member)
            && model.crate_of(item.site.module) != SOLUTION
            && model.is_written(id);
        if !is_function || !text.contains("if") {
            continue;
        }
        let mentions = cuts.mentions(model, id);
        let mut names = (mentions.paths.iter()).filter_map(|(_, path)| path.get(1));
        let may_fold = names.any(|name| constants.contains_key(name))
            || ["if true", "if false", "if!true", "if!false"]
                .iter()
                .any(|test| text.contains(test));
        if let Some(tokens) = may_fold
            .then(|| fold_function(&relex(text).ok()?, &constants))
            .flatten()
        {
            cuts.revise(id, &tokens);
        }
    }
}

/// The associated constants that are `true` wherever they are defined, or `false`.
fn constants(model: &Model, reached: &Reached, cuts: &Cuts) -> HashMap<Name, bool> {
    let mut values = HashMap::<Name, Option<bool>>::default();
    for id in reached
        .ids()
        .filter(|&id| matches!(model[id].kind, Kind::Member))
    {
        let text = cuts.text(model, id);
        if !text.ends_with(":bool;") {
            let value = [true, false]
                .into_iter()
                .find(|value| text.ends_with(&format!(":bool={value};")));
            let known = values.entry(model[id].name).or_insert(value);
            *known = known.filter(|_| *known == value);
        }
    }
    // An impl inside a function, or one that a macro writes there.
    let members = reached.uses.values().flat_map(|uses| &uses.members);
    for (name, _) in members.filter(|(_, form)| *form == Form::Unknown) {
        values.remove(name);
    }
    values
        .into_iter()
        .filter_map(|(name, value)| Some((name, value?)))
        .collect()
}

/// `None` if nothing can go. Dead code still takes part in inference, so it goes only if it cannot
/// settle a type, or if no literal is left to fall back to `i32` in silence.
fn fold_function(tokens: &[TokenTree], constants: &HashMap<Name, bool>) -> Option<Vec<TokenTree>> {
    let (body, head) = tokens.split_last()?;
    let body = std::slice::from_ref(body).delimited(0, Delimiter::Brace)?;
    let mut folder = Folder {
        constants,
        has_folded: false,
        may_settle_types: (0..head.len()).any(|at| head.is(at, "impl")),
    };
    let folded = folder.row(&inside(body), true);
    let is_open_literal = |row: &[TokenTree], at: usize| {
        let is_field = row.follows(at, ".") && !row.follows(at, "..");
        matches!(&row[at], TokenTree::Literal(literal) if !is_field && match syn::Lit::new(literal.clone()) {
            syn::Lit::Int(number) => number.suffix().is_empty(),
            syn::Lit::Float(number) => number.suffix().is_empty(),
            _ => false,
        }) || row.group(at).is_some() && is_macro_input(row, at)
    };
    (folder.has_folded && !(folder.may_settle_types && any_token(&folded, &is_open_literal)))
        .then(|| [head, &[refill(body, folded)]].concat())
}

struct Folder<'a> {
    constants: &'a HashMap<Name, bool>,
    has_folded: bool,
    may_settle_types: bool,
}

impl Folder<'_> {
    /// `is_body` says that `tokens` are the statements of the function itself.
    fn row(&mut self, tokens: &[TokenTree], is_body: bool) -> Vec<TokenTree> {
        let (mut output, mut index) = (Vec::new(), 0);
        while index < tokens.len() {
            if let Some(end) = self.fold_if(tokens, index, is_body, &mut output) {
                index = end;
                continue;
            }
            // What a closure captures depends on its dead code too.
            let is_apart = is_macro_input(tokens, index) || may_be_in_closure(tokens, index);
            output.push(match tokens.group(index).filter(|_| !is_apart) {
                Some(group) => refill(group, self.row(&inside(group), false)),
                None => tokens[index].clone(),
            });
            index += 1;
        }
        output
    }

    /// Appends what is left of the `if` at `start`, and returns where to go on.
    fn fold_if(
        &mut self,
        row: &[TokenTree],
        start: usize,
        is_body: bool,
        output: &mut Vec<TokenTree>,
    ) -> Option<usize> {
        (row.is(start, "if") && !may_be_in_closure(row, start)).then_some(())?;
        let is_statement = starts_statement(output, output.len());
        let then = block_of(row, start)?;
        let holds = self.value(&row[start + 1..then])?;
        let end = end_of_chain(row, then)?;
        let block = inside(row.group(then)?);
        let last = (0..block.len()).rfind(|&at| starts_statement(&block, at));
        let returns =
            holds && is_body && is_statement && last.is_some_and(|at| block.is(at, "return"));
        let dead = match holds {
            true if returns && !has_items(&row[end..]) => then + 1..row.len(),
            true => then + 1..end,
            false => start..(then + 2).min(end),
        };
        let dropped = [&row[start + 1..then], &row[dead.clone()]].concat();
        (!has_items(&dropped)).then_some(())?;
        self.has_folded = true;
        self.may_settle_types |=
            !is_body || !is_statement || shares_variables(&row[..start], &dropped);
        let is_rest = output.is_empty() && dead.end == row.len() && is_body;
        match (holds, end > then + 1) {
            (true, _) if is_rest => output.extend(self.row(&block, true)),
            (true, _) => output.push(refill(row.group(then)?, self.row(&block, false))),
            (false, false) if !is_statement || row.is(end, ".") => {
                output.push(Group::new(Delimiter::Brace, TokenStream::new()).into());
            }
            (false, _) => {}
        }
        Some(dead.end)
    }

    fn value(&self, condition: &[TokenTree]) -> Option<bool> {
        let start = usize::from(condition.is(0, "!"));
        let first = condition.ident(start)?.to_string();
        let (value, end) = match first.parse() {
            Ok(value) => (value, start + 1),
            Err(_) => {
                (first.starts_with(char::is_uppercase) && condition.is(start + 1, "::"))
                    .then_some(())?;
                (
                    *self.constants.get(&condition.ident(start + 3)?.into())?,
                    start + 4,
                )
            }
        };
        let value = value != (start == 1);
        let has = |text| (end..condition.len()).any(|at| condition.is(at, text));
        let decides = match value {
            true => condition.is(end, "||"),
            false => condition.is(end, "&&") && !has("||"),
        };
        (end == condition.len() || decides).then_some(value)
    }
}

/// The index of the block of the `if` at `start`, unless its condition may have braces of its own.
pub fn block_of(row: &[TokenTree], start: usize) -> Option<usize> {
    let then = (start..row.len()).find(|&at| row.delimited(at, Delimiter::Brace).is_some())?;
    let is_odd = |at: usize| {
        let is_word = |word: &proc_macro2::Ident| {
            is_keyword(&word.to_string())
                && !["as", "true", "false", "mut"]
                    .iter()
                    .any(|plain| word == plain)
        };
        row.ident(at).is_some_and(is_word) || row.is(at, "=>") || row.is(at, ";")
    };
    let follows_operator =
        matches!(&row[then - 1], TokenTree::Punct(punct) if punct.as_char() != '?');
    (!(start + 1..then).any(is_odd) && !follows_operator).then_some(then)
}

/// The index after the last `else` block that follows the block at `then`.
fn end_of_chain(row: &[TokenTree], then: usize) -> Option<usize> {
    match (row.is(then + 1, "else"), row.is(then + 2, "if")) {
        (false, _) => Some(then + 1),
        (true, false) => Some(then + 3),
        (true, true) => end_of_chain(row, block_of(row, then + 2)?),
    }
}

fn may_be_in_closure(row: &[TokenTree], index: usize) -> bool {
    let start = (0..index).rfind(|&at| row.is(at, ";")).unwrap_or(0);
    (start..index).any(|at| row.is(at, "|") && !row.is(at, "|=") || row.is(at, "async"))
}

/// Whether `tokens` may hold what counts even where it never runs.
pub fn has_items(tokens: &[TokenTree]) -> bool {
    let keywords = [
        "impl", "fn", "struct", "enum", "trait", "type", "use", "static", "const", "mod", "#",
    ];
    any_token(tokens, &|row, at| {
        keywords.iter().any(|word| row.is(at, word))
            || row.group(at).is_some() && is_macro_input(row, at)
    })
}

/// Whether `dead` may use a variable that the statements `before` define.
fn shares_variables(before: &[TokenTree], dead: &[TokenTree]) -> bool {
    let mut names = HashSet::default();
    for_each_token(before, &mut |row, at| {
        names.extend(
            row.ident(at)
                .filter(|_| !row.follows(at, "."))
                .map(ToString::to_string),
        );
    });
    names.retain(|name| name != "self" && !is_keyword(name));
    any_token(dead, &|row, at| {
        row.string(at).is_some_and(|text| text.contains('{')) && !names.is_empty()
            || row
                .ident(at)
                .is_some_and(|name| !row.is(at + 1, "::") && names.contains(&name.to_string()))
    })
}
