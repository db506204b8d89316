use serde::de::{Error, Expected, Unexpected};
use std::fmt;

/// What is wrong with a value, and the keys that lead to it.
#[derive(Debug)]
pub struct Fault(Box<Parts>);

#[derive(Debug)]
struct Parts {
    path: Option<String>,
    message: String,
}

impl Fault {
    /// The same fault, as it is seen from the object that has `key`.
    pub fn under(mut self, key: &str) -> Self {
        self.0.path = Some(self.0.path.map_or_else(|| key.into(), |path| format!("{key}.{path}")));
        self
    }
}

impl Error for Fault {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(Box::new(Parts { path: None, message: message.to_string() }))
    }

    /// Unlike serde's own words, these print no float, which would be 5 KB more to download.
    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Unit => "null",
            Unexpected::Bool(_) => "true or false",
            Unexpected::Unsigned(_) | Unexpected::Signed(_) => "a number",
            Unexpected::Float(_) => "a number with a fraction, or too many digits",
            Unexpected::Str(_) => "text",
            Unexpected::Seq => "a list",
            _ => "an object",
        };
        Self::custom(format_args!("invalid type: {found}, expected {expected}"))
    }

    fn invalid_value(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::custom(format_args!("invalid value, expected {expected}"))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &*self.0 {
            Parts { path: Some(path), message } => write!(f, "{path}: {message}"),
            Parts { path: None, message } => f.write_str(message),
        }
    }
}

impl std::error::Error for Fault {}
