//! Prints the results of judging, for people or as JSON.

use crate::{
    commands::{
        cli::Outcome,
        ui::{self, Stream, Text},
    },
    judge::{
        CaseResult, Place, Summary, Verdict,
        excerpt::{Excerpt, clip},
        process::{Speaker, Transcript},
        scores::Standing,
    },
    plumbing::{order, show},
};
use serde::Serialize;
use std::{cmp::Ordering, fs, time::Duration};

/// Later failures get their line and message only, so that the first stay on the screen.
const FAILURES_IN_FULL: usize = 3;
/// How many lines are shown from each end of a dialogue that passed, and of one that failed.
const DIALOGUE_LINES: [usize; 2] = [3, 12];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text(Stream),
    /// One object a line on standard output.
    Json,
}

pub struct Reporter {
    format: Format,
    /// Whether to show every failure and dialogue in full.
    pub is_verbose: bool,
    failures: usize,
    /// Of the hundreds of cases of a scored problem, only the first shows its debug output.
    has_scored: bool,
}

#[derive(Serialize)]
struct JsonLine<'a> {
    case: &'a str,
    verdict: String,
    time_ms: u128,
    memory_kb: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_score: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    location: Option<String>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    notes: &'a [String],
}

impl Reporter {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            is_verbose: false,
            failures: 0,
            has_scored: false,
        }
    }

    pub fn case(&mut self, result: &CaseResult) {
        self.case_with_standing(result, None);
    }

    pub fn case_with_standing(&mut self, result: &CaseResult, standing: Option<Standing>) {
        let Format::Text(stream) = self.format else {
            return print_json(result, standing);
        };
        self.failures += usize::from(!result.passed());
        let in_full = self.is_verbose
            || match result.passed() {
                true => !self.has_scored,
                false => self.failures <= FAILURES_IN_FULL,
            };
        self.has_scored |= result.score.is_some();
        let mut lines = vec![with_score(headline(result), result.score, standing)];
        let comment = result.comment.iter().filter(|_| self.is_verbose);
        for line in result
            .message
            .iter()
            .chain(comment)
            .flat_map(|message| message.lines())
        {
            lines.push(margin("").plain(line));
        }
        lines.extend(result.places.iter().flat_map(place));
        if in_full {
            for (label, part) in &result.excerpts {
                lines.extend(excerpt(label, part));
            }
            for transcript in &result.transcripts {
                let each_end = DIALOGUE_LINES[usize::from(!result.passed())];
                lines.extend(dialogue(
                    transcript,
                    if self.is_verbose {
                        usize::MAX
                    } else {
                        each_end
                    },
                ));
            }
            lines.extend(
                result
                    .notes
                    .iter()
                    .map(|note| Text::headed(ui::INFO, "note").plain(note)),
            );
        }
        lines.iter().for_each(|line| line.print(stream));
    }

    /// The last lines, about a run of at least one case.
    pub fn summary(&self, id: &str, summary: &Summary) {
        let stream = self.summary_stream();
        let head = match summary.failures().next() {
            None => Text::headed(ui::GOOD, "Passed"),
            Some(_) => Text::headed(ui::BAD, "Failed"),
        };
        head.plain(format!("{id}: {}", tally(summary)))
            .print(stream);
        let (count, total) = (summary.scores().count(), summary.scores().sum::<f64>());
        if count > 0 {
            let (cases, mean) = (show::count(count, "case"), number(total / count as f64, 2));
            let line = format!("{} on {cases}, {mean} on average", number(total, 9));
            Text::headed(ui::INFO, "Score").plain(line).print(stream);
        }
    }

    /// How the scores compare with the best of earlier runs, if there were any.
    pub fn standings(&self, standings: &[Standing]) {
        if standings.is_empty() {
            return;
        }
        let count = |order| {
            standings
                .iter()
                .filter(|standing| standing.order == order)
                .count()
        };
        let [better, same, worse] = [Ordering::Greater, Ordering::Equal, Ordering::Less].map(count);
        let mut line = format!("{better} better, {same} the same, {worse} worse");
        if let Some(sum) = standings
            .iter()
            .map(|standing| standing.ratio)
            .sum::<Option<f64>>()
        {
            line += &format!("; {:.2}% on average", 100.0 * sum / standings.len() as f64);
        }
        (Text::headed(ui::INFO, "Against best").plain(line)).print(self.summary_stream());
    }

    fn summary_stream(&self) -> Stream {
        match self.format {
            Format::Text(stream) => stream,
            Format::Json => Stream::Stderr,
        }
    }
}

/// A pass only if cases ran and all passed.
impl From<&Summary> for Outcome {
    fn from(summary: &Summary) -> Self {
        match summary.failures().map(|result| result.verdict).max() {
            None if !summary.is_empty() => Self::Passed,
            Some(Verdict::BrokenHelper) => Self::BadSetup,
            _ => Self::Failed,
        }
    }
}

/// `3 cases, at most 12 ms and 2.1 MB`, or `1 of 3 cases (1 WA)`.
pub fn tally(summary: &Summary) -> String {
    let cases = show::count(summary.results.len(), "case");
    let mut failures = Vec::from_iter(summary.failures().map(|result| result.verdict));
    order::sort(&mut failures);
    if failures.is_empty() {
        let usages = || summary.results.iter().map(CaseResult::usage);
        let time = usages().map(|usage| usage.wall).max().unwrap_or_default();
        let memory = usages()
            .map(|usage| usage.memory_kb)
            .max()
            .unwrap_or_default();
        return format!(
            "{cases}, at most {} ms and {}",
            milliseconds(time),
            megabytes(memory)
        );
    }
    let kinds: Vec<_> = failures
        .chunk_by(Verdict::eq)
        .map(|alike| format!("{} {}", alike.len(), alike[0]))
        .collect();
    format!("{} of {cases} ({})", failures.len(), kinds.join(", "))
}

fn print_json(result: &CaseResult, standing: Option<Standing>) {
    let usage = result.usage();
    let line = JsonLine {
        case: &result.name,
        verdict: result.verdict.to_string(),
        time_ms: milliseconds(usage.wall),
        memory_kb: usage.memory_kb,
        score: result.score,
        best_score: standing.map(|standing| standing.best),
        comment: result.comment.as_deref(),
        message: result.message.as_deref(),
        location: result.places.last().map(location),
        notes: &result.notes,
    };
    let json = serde_json::to_string(&line).unwrap_or_default();
    // JSON escapes only the first 32 control characters by itself.
    let escaped = |c: char| {
        if c.is_control() {
            format!("\\u{:04x}", u32::from(c))
        } else {
            c.into()
        }
    };
    ui::write_data(json.chars().map(escaped).collect::<String>() + "\n").ok();
}

fn headline(result: &CaseResult) -> Text {
    let style = match result.verdict {
        Verdict::Accepted => ui::GOOD,
        Verdict::Partial | Verdict::BadCase | Verdict::BrokenHelper => ui::WARN,
        _ => ui::BAD,
    };
    let line = Text::headed(style, &result.verdict.to_string());
    let name = result.name.replace('\n', "\\n");
    match result.run {
        None => line.plain(name),
        Some(run) => {
            let (time, memory) = (milliseconds(run.usage.wall), megabytes(run.usage.memory_kb));
            line.plain(format!("{name:<20} {time:>5} ms {memory:>9}"))
        }
    }
}

fn with_score(line: Text, score: Option<f64>, standing: Option<Standing>) -> Text {
    let Some(score) = score else {
        return line;
    };
    let line = line.plain(format!("  score {}", number(score, 9)));
    let Some(Standing { best, order, ratio }) = standing else {
        return line;
    };
    let share = ratio.map(|ratio| format!(" ({:.2}%)", 100.0 * ratio));
    let (best, share) = (number(best, 9), share.unwrap_or_default());
    match order {
        Ordering::Greater => line.styled(ui::GOOD, format!("  new best, was {best}{share}")),
        Ordering::Equal => line.styled(ui::FAINT, "  equals the best"),
        Ordering::Less => line.styled(ui::WARN, format!("  the best is {best}{share}")),
    }
}

/// With at most `decimals`, so that the rounding in a sum does not show.
fn number(value: f64, decimals: usize) -> String {
    let text = format!("{value:.decimals$}");
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

fn milliseconds(time: Duration) -> u128 {
    (time.as_micros() + 500) / 1000
}

fn megabytes(kb: u64) -> String {
    format!("{:.1} MB", kb as f64 / 1024.0)
}

fn margin(label: &str) -> Text {
    Text::headed(ui::FAINT, label)
}

fn location(place: &Place) -> String {
    format!(
        "{}:{}:{}",
        show::path(&place.file),
        place.line,
        place.column
    )
}

fn place(place: &Place) -> Vec<Text> {
    // A relative path is a library's, from wherever that was compiled.
    let source = fs::read_to_string(&place.file)
        .ok()
        .filter(|_| place.file.is_absolute());
    let code = source
        .as_ref()
        .and_then(|text| text.lines().nth(place.line.checked_sub(1)?));
    let code = code.map(|code| margin("").styled(ui::FAINT, clip(code.trim(), 96)));
    [margin("at").plain(location(place))]
        .into_iter()
        .chain(code)
        .collect()
}

fn excerpt(label: &str, excerpt: &Excerpt) -> Vec<Text> {
    let mut label = Some(label);
    let mut start = || margin(label.take().unwrap_or_default());
    if excerpt.lines.is_empty() {
        return vec![start().styled(ui::FAINT, "(empty)")];
    }
    let mut lines = Vec::new();
    if excerpt.omits_start && excerpt.first_number.is_none() {
        lines.push(start().styled(ui::FAINT, "…"));
    }
    let last_number = excerpt.first_number.unwrap_or_default() + excerpt.lines.len() as u64 - 1;
    let width = last_number.to_string().len();
    for (line, index) in excerpt.lines.iter().zip(0..) {
        let mut text = start();
        if let Some(first) = excerpt.first_number {
            let bar = if line.marked.is_some() { '>' } else { '|' };
            text = text.styled(ui::FAINT, format!("{:>width$} {bar} ", first + index));
        }
        let marked = line.marked.as_deref().unwrap_or_default();
        lines.push(
            text.plain(&line.before)
                .styled(ui::WARN, marked)
                .plain(&line.after),
        );
    }
    if excerpt.omits_end {
        lines.push(start().styled(ui::FAINT, "…"));
    }
    lines
}

fn dialogue(transcript: &Transcript, each_end: usize) -> Vec<Text> {
    let kept = transcript.lines.len();
    let mut lines: Vec<_> = (transcript.lines.iter())
        .map(|(speaker, words)| {
            let label = match speaker {
                Speaker::Solution => "solution >",
                Speaker::Interactor => "judge <",
            };
            margin(label).plain(clip(String::from_utf8_lossy(words).trim_end(), 96))
        })
        .collect();
    let each_end = each_end.min(kept.div_ceil(2));
    if transcript.line_count > 2 * each_end {
        let omitted = show::count(transcript.line_count - 2 * each_end, "more line");
        lines.splice(
            each_end..kept - each_end,
            [margin("").styled(ui::FAINT, format!("… {omitted}"))],
        );
    }
    lines
}
