//! Amounts as spreadsheets write them: `$1,200.50`, `1.200,50 €`, `USD 12k`, `(300)`.

use crate::words::has;
use arcade_rules::renewals::MAX_CURRENCY_CHARS;

const SIZES: [(&str, f64); 9] = [
    ("k", 1e3),
    ("K", 1e3),
    ("m", 1e6),
    ("M", 1e6),
    ("MM", 1e6),
    ("Mio", 1e6),
    ("B", 1e9),
    ("bn", 1e9),
    ("Mrd", 1e9),
];

/// A cell that holds an amount, before it is known which mark is the decimal one.
pub struct Amount<'a> {
    /// From the first digit to the last.
    figure: &'a str,
    pub currency: &'a str,
    factor: f64,
}

impl<'a> Amount<'a> {
    pub fn of(cell: &'a str) -> Option<Self> {
        let first = cell.find(|c: char| c.is_ascii_digit())?;
        let end = cell.rfind(|c: char| c.is_ascii_digit())? + 1;
        // `.50` has no digit before its mark.
        let is_bare = cell[..first]
            .strip_suffix(['.', ','])
            .is_some_and(|rest| !rest.ends_with(char::is_alphabetic));
        let start = first - usize::from(is_bare);
        let (before, figure, after) = (&cell[..start], &cell[start..end], &cell[end..]);
        let digits = figure
            .split_once(['E', 'e'])
            .filter(|(_, power)| power.parse::<i32>().is_ok())
            .map_or(figure, |(digits, _)| digits);
        if !digits.chars().all(|c| c.is_ascii_digit() || c == '.' || c == ',' || is_group_mark(c)) {
            return None;
        }
        let is_negative = before.contains(['-', '−', '(']) || after.trim() == "-";
        let bare = |side: &'a str| {
            side.trim_matches(|c: char| c.is_whitespace() || "+-−().,\u{fffd}".contains(c))
        };
        let (before, after) = (bare(before), bare(after));
        let size = SIZES.into_iter().find_map(|(letter, factor)| {
            Some((
                after.strip_prefix(letter).filter(|rest| !rest.starts_with(char::is_alphabetic))?,
                factor,
            ))
        });
        let (after, factor) = size.map_or((after, 1.0), |(rest, factor)| (rest.trim(), factor));
        let currency = if before.is_empty() { after } else { before };
        let is_sign = |side: &str| {
            side.chars().count() <= MAX_CURRENCY_CHARS && !side.contains(['%', '#', '/', '@'])
        };
        // With a sign in front, only a code such as USD or a period may follow.
        let is_known = before.is_empty()
            || after.bytes().all(|byte| byte.is_ascii_uppercase())
            || has(after, "p a|pa|pm|mo|yr");
        (is_sign(before) && is_sign(after) && is_known).then_some(Self {
            figure,
            currency,
            factor: if is_negative { -factor } else { factor },
        })
    }

    /// Whether its decimal mark is a comma, if it shows which.
    pub fn has_decimal_comma(&self) -> Option<bool> {
        let place = self.figure.rfind(['.', ','])?;
        let (before, mark, after) =
            (&self.figure[..place], &self.figure[place..=place], &self.figure[place + 1..]);
        if before.contains(mark) {
            return Some(mark == ".");
        }
        let may_be_thousands = after.len() == 3
            && (1..=3).contains(&before.len())
            && !before.starts_with('0')
            && self.factor.abs() == 1.0;
        (!may_be_thousands).then_some(mark == ",")
    }

    /// Its one mark, if that could be either kind, as in `1.234`.
    pub fn doubtful_mark(&self) -> Option<char> {
        self.figure
            .chars()
            .find(|c| matches!(c, '.' | ','))
            .filter(|_| self.has_decimal_comma().is_none())
    }

    pub fn value(&self, has_decimal_comma: bool) -> Option<f64> {
        let decimal = if self.has_decimal_comma().unwrap_or(has_decimal_comma) { ',' } else { '.' };
        // `15.03.2027` is no amount.
        let whole = self.figure.split(decimal).next()?;
        if whole.split(['.', ',']).skip(1).last().is_some_and(|group| group.len() != 3) {
            return None;
        }
        let (digits, power) = self.figure.split_once(['E', 'e']).unwrap_or((self.figure, "0"));
        let (whole, fraction) = digits.split_once(decimal).unwrap_or((digits, ""));
        let all = whole.chars().chain(fraction.chars()).filter_map(|digit| digit.to_digit(10));
        let power = power
            .parse::<i32>()
            .ok()?
            .saturating_sub(fraction.bytes().filter(u8::is_ascii_digit).count() as i32);
        let number = all.fold(0.0, |sum, digit| sum * 10.0 + f64::from(digit));
        let scale = 10_f64.powi(power.clamp(-99, 99).abs());
        let value = if power < 0 { number / scale } else { number * scale };
        (!fraction.contains(['.', ','])).then_some(value * self.factor)
    }
}

/// U+FFFD is what an old code page's no-break space is read as.
fn is_group_mark(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\'' | '’' | '\u{fffd}')
}

/// A number with no currency, as a quantity or a count of days is.
pub fn number(cell: &str) -> Option<f64> {
    Amount::of(cell).filter(|amount| amount.currency.is_empty())?.value(false)
}
