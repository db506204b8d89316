//! From text to a tree.

const MAX_DEPTH: u32 = 64;

pub enum Value {
    Null,
    Bool(bool),
    Natural(u64),
    Negative(i64),
    /// A fraction, or too large. It is an error only where it is read.
    OtherNumber,
    Text(String),
    List(Vec<Value>),
    /// Keys and values in turn, as they were written.
    Object(Vec<Value>),
}

pub fn parse(text: &str) -> Result<Value, String> {
    let mut parser = Parser { text, at: 0 };
    let value = parser
        .value(0)
        .and_then(|value| parser.peek().map_or(Ok(value), |_| Err("trailing characters")));
    value.map_err(|fault| {
        let read = &text.as_bytes()[..parser.at.min(text.len())];
        let line = read.iter().filter(|&&byte| byte == b'\n').count() + 1;
        let column = read.iter().rev().take_while(|&&byte| byte != b'\n').count() + 1;
        let fault = if parser.at < text.len() { fault } else { "EOF before the value ends" };
        format!("{fault} at line {line} column {column}")
    })
}

type Parsed<T> = Result<T, &'static str>;

struct Parser<'a> {
    text: &'a str,
    at: usize,
}

impl Parser<'_> {
    fn byte(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    /// The next byte that is not white space.
    fn peek(&mut self) -> Option<u8> {
        while matches!(self.byte(), Some(b' ' | b'\t' | b'\r' | b'\n')) {
            self.at += 1;
        }
        self.byte()
    }

    fn eat(&mut self, word: &str) -> bool {
        let found = self.text.get(self.at..self.at + word.len()) == Some(word);
        self.at += if found { word.len() } else { 0 };
        found
    }

    fn value(&mut self, depth: u32) -> Parsed<Value> {
        match self.peek() {
            _ if depth > MAX_DEPTH => Err("values are nested too deeply"),
            Some(b'"') => self.string().map(Value::Text),
            Some(b'[') => self.items("]", depth).map(Value::List),
            Some(b'{') => self.items("}", depth).map(Value::Object),
            Some(b'-' | b'0'..=b'9') => self.number().ok_or("invalid number"),
            _ if self.eat("null") => Ok(Value::Null),
            _ if self.eat("true") => Ok(Value::Bool(true)),
            _ if self.eat("false") => Ok(Value::Bool(false)),
            _ => Err("expected value"),
        }
    }

    fn items(&mut self, end: &str, depth: u32) -> Parsed<Vec<Value>> {
        let mut items = Vec::new();
        self.at += 1;
        while !(self.peek().is_some() && self.eat(end)) {
            if !items.is_empty() && !self.eat(",") {
                return Err("expected a comma or a closing bracket");
            }
            if end == "}" {
                self.peek()
                    .filter(|&byte| byte == b'"')
                    .ok_or("expected a key in double quotes")?;
                items.push(Value::Text(self.string()?));
                self.peek().filter(|_| self.eat(":")).ok_or("expected a colon")?;
            }
            items.push(self.value(depth + 1)?);
        }
        Ok(items)
    }

    /// One or more digits, and their value if it fits.
    fn digits(&mut self) -> Option<Option<u64>> {
        let (start, mut value) = (self.at, Some(0_u64));
        while let Some(digit @ b'0'..=b'9') = self.byte() {
            value =
                value.and_then(|value| value.checked_mul(10)?.checked_add((digit - b'0').into()));
            self.at += 1;
        }
        (self.at > start).then_some(value)
    }

    fn number(&mut self) -> Option<Value> {
        let is_negative = self.eat("-");
        let mut whole = if self.eat("0") { Some(0) } else { self.digits()? };
        // Some back ends write every number as `45.0`.
        if self.eat(".") && self.digits()? != Some(0) {
            whole = None;
        }
        if self.eat("e") || self.eat("E") {
            let _sign = self.eat("+") || self.eat("-");
            whole = self.digits()?.and(None);
        }
        let number = match whole {
            Some(whole) if is_negative => 0_i64.checked_sub_unsigned(whole).map(Value::Negative),
            _ => whole.map(Value::Natural),
        };
        Some(number.unwrap_or(Value::OtherNumber))
    }

    fn string(&mut self) -> Parsed<String> {
        let mut string = String::new();
        self.at += 1;
        while !self.eat("\"") {
            let character = self
                .character()
                .filter(|&character| character >= ' ')
                .ok_or("a string is not closed")?;
            string.push(if character == '\\' {
                self.escape().ok_or("invalid escape")?
            } else {
                character
            });
        }
        Ok(string)
    }

    fn character(&mut self) -> Option<char> {
        let character = self.text.get(self.at..)?.chars().next()?;
        self.at += character.len_utf8();
        Some(character)
    }

    fn escape(&mut self) -> Option<char> {
        Some(match self.character()? {
            'b' => '\u{8}',
            'f' => '\u{c}',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'u' => match self.code_unit()? {
                high @ 0xd800..0xdc00 if self.eat("\\u") => {
                    let low = self.code_unit().filter(|low| (0xdc00..0xe000).contains(low))?;
                    char::from_u32(0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00))?
                }
                unit => char::from_u32(unit)?,
            },
            plain @ ('"' | '\\' | '/') => plain,
            _ => return None,
        })
    }

    fn code_unit(&mut self) -> Option<u32> {
        (0..4).try_fold(0, |unit, _| Some(unit * 16 + self.character()?.to_digit(16)?))
    }
}
