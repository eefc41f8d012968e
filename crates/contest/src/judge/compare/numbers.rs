//! Whether two numbers are near enough, and what would make them so.

use crate::project::{Settings, cases::tolerance::STRICTEST};

/// What statements allow, strictest first. A larger error is a wrong number.
const USUAL_TOLERANCES: [f64; 7] = [STRICTEST, 1e-8, 1e-7, 1e-6, 1e-5, 1e-4, 1e-3];

/// A finite number that was expected, and one that was printed.
pub struct Numbers {
    distance: f64,
    /// The size of the expected one.
    scale: f64,
    /// Where both are written as integers, whether they are the same one.
    same_integer: Option<bool>,
}

impl Numbers {
    pub fn parse(expected: &[u8], printed: &[u8]) -> Option<Self> {
        let (x, y) = (finite(expected)?, finite(printed)?);
        Some(Self {
            distance: (x - y).abs(),
            scale: x.abs(),
            same_integer: integer(expected).and_then(|a| Some(a == integer(printed)?)),
        })
    }

    fn match_under(&self, settings: &Settings) -> bool {
        self.same_integer.unwrap_or_else(|| self.are_near(settings))
    }

    /// Why they do not match, and the line of problem.toml under which they would.
    pub fn hint(&self, settings: &Settings) -> Option<String> {
        if self.same_integer.is_some() {
            let hint = "two integers must be equal, whatever the tolerance";
            return (settings.has_tolerance() && self.are_near(settings)).then(|| hint.into());
        }
        let kinds = [
            (
                "relative_tolerance",
                self.scale,
                settings.relative_tolerance,
            ),
            ("absolute_tolerance", 1.0, settings.absolute_tolerance),
        ];
        let set = kinds
            .into_iter()
            .filter(|kind| kind.2.is_some() && kind.1 > 0.0);
        let (key, unit, value) = (set.max_by(|a, b| a.1.total_cmp(&b.1))).unwrap_or((
            "tolerance",
            self.scale.max(1.0),
            settings.tolerance,
        ));
        let error = format!("the error is {:.1e}", self.distance / unit);
        let enough = (USUAL_TOLERANCES.into_iter()).find(|usual| self.is_within(usual * unit));
        let advice = enough.map(|enough| {
            format!("; if the statement allows that, set `{key} = {enough:e}` in problem.toml")
        });
        match value {
            Some(value) => Some(format!(
                "{error}, and `{key}` is {value:e}{}",
                advice.unwrap_or_default()
            )),
            None if self.distance == 0.0 => Some(format!(
                "the values are equal; if the statement allows an error, \
                 set `{key} = {STRICTEST:e}` in problem.toml"
            )),
            None => Some(error + &advice?),
        }
    }

    fn are_near(&self, settings: &Settings) -> bool {
        let relative = limit(settings.relative_tolerance, settings) * self.scale;
        self.is_within(limit(settings.absolute_tolerance, settings).max(relative))
    }

    /// Allows for what comes from reading decimals as binary fractions.
    fn is_within(&self, distance: f64) -> bool {
        self.distance <= distance + f64::EPSILON * (self.scale + distance)
    }
}

/// Whether both words are numbers, and near enough.
pub fn are_matching(expected: &[u8], printed: &[u8], settings: &Settings) -> bool {
    share_enough_places(expected, printed, settings)
        || Numbers::parse(expected, printed).is_some_and(|pair| pair.match_under(settings))
}

fn finite(word: &[u8]) -> Option<f64> {
    match str::from_utf8(word).map(|text| text.parse::<f64>()) {
        Ok(Ok(number)) if number.is_finite() => Some(number),
        _ => None,
    }
}

/// Whether both are plain decimals that share enough places to match. Most right answers do, which spares parsing them.
fn share_enough_places(expected: &[u8], printed: &[u8], settings: &Settings) -> bool {
    let (mut a, mut b) = (expected, printed);
    let mut allowed = limit(settings.absolute_tolerance, settings);
    let (mut is_past_point, mut has_places) = (false, false);
    while let ([x, after_x @ ..], [y, after_y @ ..]) = (a, b)
        && *x == *y
    {
        match x {
            b'-' if a.len() == expected.len() => {}
            b'.' if !is_past_point => is_past_point = true,
            b'0'..=b'9' if is_past_point => (allowed, has_places) = (allowed * 10.0, true),
            b'0'..=b'9' => {}
            _ => return false,
        }
        (a, b) = (after_x, after_y);
    }
    // `allowed` is now in units of the last shared place, and the two differ by less than one of those.
    has_places && allowed >= 1.0 - 4.0 * f64::EPSILON && are_digits(a) && are_digits(b)
}

fn limit(own: Option<f64>, settings: &Settings) -> f64 {
    own.or(settings.tolerance).unwrap_or(0.0)
}

/// Whether it is negative, and its digits without leading zeros.
fn integer(word: &[u8]) -> Option<(bool, &[u8])> {
    let mut digits = match word {
        [b'-' | b'+', unsigned @ ..] => unsigned,
        _ => word,
    };
    while let [b'0', rest @ ..] = digits {
        digits = rest;
    }
    are_digits(digits).then(|| (word.starts_with(b"-") && !digits.is_empty(), digits))
}

fn are_digits(mut bytes: &[u8]) -> bool {
    while let [b'0'..=b'9', rest @ ..] = bytes {
        bytes = rest;
    }
    bytes.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_that_share_enough_places_are_numbers_that_match() {
        let mut words = vec![String::new()];
        for at in 0..1 + 5 + 25 + 125 {
            words.extend(
                "-.09e"
                    .chars()
                    .map(|last| format!("{}{last}", words[at]))
                    .collect::<Vec<_>>(),
            );
        }
        let mut spared = 0;
        for tolerance in [0.0, 0.01, 0.08, 0.1, 1.0] {
            let settings = Settings {
                tolerance: Some(tolerance),
                ..Settings::default()
            };
            for (a, b) in words.iter().flat_map(|a| words.iter().map(move |b| (a, b))) {
                if share_enough_places(a.as_bytes(), b.as_bytes(), &settings) {
                    let numbers = Numbers::parse(a.as_bytes(), b.as_bytes());
                    let is_match = numbers.is_some_and(|pair| pair.match_under(&settings));
                    assert!(is_match, "{a} and {b} within {tolerance}");
                    spared += usize::from(a != b);
                }
            }
        }
        assert!(spared > 100);
    }
}
