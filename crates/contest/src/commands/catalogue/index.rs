//! The terms of every entry as numbers, worked out once so that a query only compares them.

use super::{Entry, Standing, words};
use crate::plumbing::order;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, HashMap};

pub type TermId = u32;

#[derive(Serialize, Deserialize)]
pub struct Index {
    /// A line for each term, whose number is its id.
    terms: String,
    /// A line for each word in a name or a first sentence: what a typo may stand for.
    spellings: String,
    /// In the order of the entries.
    pub fields: Vec<Fields>,
}

#[derive(Serialize, Deserialize)]
pub struct Fields {
    /// Its own name, and then its aliases.
    pub names: Vec<Phrase>,
    /// Its first sentence, and if it has no aliases, the people whom its docs name.
    pub job: Vec<TermId>,
    /// The part of `job` in which even one word says what it is.
    pub subject: Vec<TermId>,
    /// Its crate and module, or a method's type.
    pub context: Vec<TermId>,
    pub details: Vec<TermId>,
}

#[derive(Serialize, Deserialize)]
pub struct Phrase {
    pub joined: TermId,
    pub terms: Vec<TermId>,
}

#[derive(Default)]
struct Numbering {
    ids: HashMap<String, TermId>,
    terms: String,
    spellings: BTreeSet<String>,
}

impl Index {
    pub fn of(entries: &[Entry]) -> Self {
        let mut numbering = Numbering::default();
        let fields = entries.iter().map(|it| numbering.fields(it)).collect();
        (numbering.spellings).extend(words::common_spellings().map(str::to_owned));
        Self {
            fields,
            terms: numbering.terms,
            spellings: Vec::from_iter(numbering.spellings).join("\n"),
        }
    }

    pub fn terms(&self) -> impl Iterator<Item = &str> {
        self.terms.split_terminator('\n')
    }

    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        self.spellings.split('\n')
    }
}

impl Numbering {
    fn fields(&mut self, entry: &Entry) -> Fields {
        let names = [entry.name()]
            .into_iter()
            .chain(entry.aliases.iter().map(String::as_str));
        let job = entry.prose.job();
        let details = format!(
            "{} {}",
            &entry.prose.summary[job.len()..],
            entry.prose.details
        );
        let context = match entry.method {
            Some(_) => &entry.path,
            None => &entry.path[..entry.path.len() - entry.name().len()],
        };
        // Where there are aliases, what is only mentioned is not what it does.
        let (subject, people) = match entry.standing {
            Standing::Named => (job.split(": ").next().unwrap_or(job), String::new()),
            Standing::Job => (job, proper_names(&details)),
            _ => (job, String::new()),
        };
        Fields {
            names: names.map(|name| self.phrase(name)).collect(),
            job: self.spelled(&format!("{} {people}", without_variables(job))),
            subject: self.spelled(&format!("{} {people}", without_variables(subject))),
            context: self.spelled(&format!("{context} {}", entry.section)),
            details: self.numbered(&words::spellings(&details)),
        }
    }

    fn phrase(&mut self, name: &str) -> Phrase {
        let spellings = words::spellings(name);
        self.spellings.insert(spellings.concat());
        Phrase {
            joined: self.id(words::joined(&spellings)),
            terms: self.spelled(name),
        }
    }

    fn spelled(&mut self, text: &str) -> Vec<TermId> {
        let spellings = words::spellings(text);
        let ids = self.numbered(&spellings);
        self.spellings.extend(spellings);
        ids
    }

    fn numbered(&mut self, spellings: &[String]) -> Vec<TermId> {
        let terms = words::terms(spellings).into_iter();
        let mut ids: Vec<_> = terms.map(|term| self.id(term.text)).collect();
        order::sort(&mut ids);
        ids.dedup();
        ids
    }

    fn id(&mut self, term: String) -> TermId {
        let next = self.ids.len() as TermId;
        *self.ids.entry(term).or_insert_with_key(|term| {
            self.terms.extend([term, "\n"]);
            next
        })
    }
}

/// The `b` of a formula is not that of a B-tree.
fn without_variables(text: &str) -> String {
    let mut kept = Vec::new();
    for (place, part) in text.split('`').enumerate() {
        let words = part.split(|c: char| place % 2 == 1 && !c.is_alphanumeric());
        kept.extend(words.filter(|word| place % 2 == 0 || word.chars().count() > 1));
    }
    kept.join(" ")
}

/// The words outside code that have a capital within a sentence, such as `Tarjan`.
fn proper_names(text: &str) -> String {
    let prose = Vec::from_iter(text.split('`').step_by(2)).join("code");
    let words: Vec<_> = prose.split_whitespace().collect();
    let is_proper = |pair: &&[&str]| {
        !pair[0].ends_with(['.', ':', '-', '*', '|'])
            && pair[1].starts_with(char::is_uppercase)
            && pair[1].chars().nth(1).is_some_and(char::is_lowercase)
    };
    Vec::from_iter(words.windows(2).filter(is_proper).map(|pair| pair[1])).join(" ")
}
