//! Parsed JSON.

/// Past this, an `f64` may not be the number that was written.
const MAX_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

pub enum Value {
    Null,
    Bool(bool),
    Whole(u64),
    Negative(i64),
    Fraction(f64),
    Text(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
}

impl Value {
    /// Some back ends write every number with a fraction, as `45.0`.
    pub fn number(number: f64) -> Self {
        if number.fract() != 0.0 || number.abs() >= MAX_EXACT {
            Self::Fraction(number)
        } else if number < 0.0 {
            Self::Negative(number as i64)
        } else {
            Self::Whole(number as u64)
        }
    }
}
