use serde::de::{Expected, Unexpected};
use std::fmt::{self, Display};

/// A fault, and the keys that lead to it. It is boxed because it is in every `Result`.
#[derive(Debug)]
pub struct Error(Box<Fault>);

#[derive(Debug)]
struct Fault {
    path: String,
    message: String,
}

impl Error {
    pub fn new(message: fmt::Arguments) -> Self {
        Self(Box::new(Fault { path: String::new(), message: fmt::format(message) }))
    }

    pub fn under(mut self, key: &str) -> Self {
        let path = &mut self.0.path;
        *path = [key, if path.is_empty() { ": " } else { "." }, path].concat();
        self
    }

    pub fn into_message(self) -> String {
        self.0.path + &self.0.message
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.0.path, self.0.message)
    }
}

impl std::error::Error for Error {}

impl serde::ser::Error for Error {
    fn custom<T: Display>(message: T) -> Self {
        Self::new(format_args!("{message}"))
    }
}

/// What was found is left out of messages: printing an `Unexpected` can print a fraction.
impl serde::de::Error for Error {
    fn custom<T: Display>(message: T) -> Self {
        Self::new(format_args!("{message}"))
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::new(format_args!("invalid type, expected {expected}"))
    }

    fn invalid_value(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::new(format_args!("invalid value, expected {expected}"))
    }
}
