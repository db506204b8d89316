//! Whole-number parameters that an operator may change, level by level.
//!
//! A game lists its parameters once, in [`parameters!`](crate::parameters).
//! That list gives the typed struct, the defaults, the checks and the schema.

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use std::fmt;

/// The longest list of values that one parameter may have.
pub const MAX_LISTED_LEVELS: usize = 100;

/// One adjustable number.
#[derive(Debug, PartialEq, Eq)]
pub struct Parameter {
    pub name: &'static str,
    pub min: u32,
    pub max: u32,
    /// One value a level. The last holds for every later level.
    pub default: &'static [u32],
}

/// Parameters by name, as they were written, not yet checked against a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overrides(pub Vec<(String, Vec<u32>)>);

/// A checked value for each of a game's parameters at every level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tuning {
    parameters: &'static [Parameter],
    values: Vec<Vec<u32>>,
}

impl Tuning {
    /// The defaults.
    pub fn new(parameters: &'static [Parameter]) -> Self {
        let values = parameters.iter().map(|p| p.default.to_vec()).collect();
        Self { parameters, values }
    }

    /// This tuning with some parameters replaced. An error names the parameter.
    pub fn with(mut self, overrides: &Overrides) -> Result<Self, String> {
        for (name, values) in &overrides.0 {
            let Some(index) = self.parameters.iter().position(|p| p.name == name) else {
                return Err(format!("unknown parameter `{name}`"));
            };
            let Parameter { min, max, .. } = self.parameters[index];
            if !(1..=MAX_LISTED_LEVELS).contains(&values.len()) {
                return Err(format!("`{name}` needs from 1 to {MAX_LISTED_LEVELS} values"));
            }
            if let Some(value) = values.iter().find(|value| !(min..=max).contains(value)) {
                return Err(format!("`{name}` must be from {min} to {max}, not {value}"));
            }
            self.values[index].clone_from(values);
        }
        Ok(self)
    }

    /// Each parameter's value at `level`, counted from 1.
    pub fn at(&self, level: u32) -> impl Iterator<Item = u32> {
        let index = level.saturating_sub(1) as usize;
        self.values.iter().map(move |list| list[index.min(list.len() - 1)])
    }
}

/// Declares a struct of `u32` parameters, each as `name: min..=max = [defaults by level]`.
#[macro_export]
macro_rules! parameters {
    (
        $(#[$meta:meta])*
        pub struct $name:ident {
            $($(#[doc = $doc:literal])+ $field:ident: $min:literal..=$max:literal = [$($default:literal),+],)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct $name {
            $($(#[doc = $doc])+ pub $field: u32,)+
        }

        impl $name {
            pub const PARAMETERS: &[$crate::tuning::Parameter] = &[$($crate::tuning::Parameter {
                name: stringify!($field),
                min: $min,
                max: $max,
                default: &[$($default),+],
            }),+];

            /// What each parameter means. Apart from `PARAMETERS`, so that browsers do not download it.
            pub const DESCRIPTIONS: &[&str] = &[$(concat!($($doc),+)),+];

            /// In the order of `PARAMETERS`.
            pub fn values(&self) -> Vec<u32> {
                vec![$(self.$field),+]
            }

            fn from_tuning(tuning: &$crate::tuning::Tuning, level: u32) -> Self {
                let mut values = tuning.at(level);
                Self { $($field: values.next().unwrap_or($min)),+ }
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let names = Self::PARAMETERS.iter().map(|parameter| parameter.name);
                serializer.collect_map(names.zip([$(self.$field),+]))
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let overrides = serde::Deserialize::deserialize(deserializer)?;
                let tuning = $crate::tuning::Tuning::new(Self::PARAMETERS).with(&overrides);
                Ok(Self::from_tuning(&tuning.map_err(serde::de::Error::custom)?, 1))
            }
        }
    };
}

impl<'de> Deserialize<'de> for Overrides {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Overrides {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object of parameters")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(name) = map.next_key::<String>()? {
            self.0.push((name, map.next_value::<ByLevel>()?.0));
        }
        Ok(self)
    }
}

/// One number for every level, or a list with a number a level.
struct ByLevel(Vec<u32>);

impl<'de> Deserialize<'de> for ByLevel {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for ByLevel {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a whole number, or a list of them")
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Self, E> {
        match value.try_into() {
            Ok(value) => Ok(Self(vec![value])),
            Err(_) => Err(E::custom("the number is too large")),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(value) = list.next_element()? {
            self.0.push(value);
        }
        Ok(self)
    }
}
