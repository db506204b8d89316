//! From a type to text.

use super::error::Error;
use serde::ser::{self, Impossible, Serialize};
use std::fmt::Write;

type Written<T = ()> = Result<T, Error>;

#[derive(Default)]
pub struct Writer {
    pub text: String,
}

impl Writer {
    /// Starts a value, after a comma unless it is the first in its place.
    fn start(&mut self, opening: &str) -> &mut Self {
        if !matches!(self.text.as_bytes().last(), None | Some(b'[' | b'{' | b':')) {
            self.text.push(',');
        }
        self.text.push_str(opening);
        self
    }

    fn end(&mut self, closing: char) -> Written {
        self.text.push(closing);
        Ok(())
    }

    fn word(&mut self, word: &str) -> Written {
        self.start(word);
        Ok(())
    }

    fn key(&mut self, key: &str) -> Written {
        ser::Serializer::serialize_str(&mut *self, key)?;
        self.end(':')
    }
}

fn unsupported<T>() -> Written<T> {
    Err(Error::new(format_args!("this kind of value is not written as JSON here")))
}

/// Defines several of `Serializer`'s methods from one pattern each.
macro_rules! methods {
    ($this:ident; $($method:ident($($name:tt: $type:ty),*) -> $output:ty = $body:expr;)+) => {$(
        fn $method($this, $($name: $type),*) -> Written<$output> {
            $body
        }
    )+};
}

impl ser::Serializer for &mut Writer {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeTupleStruct = Impossible<(), Error>;
    type SerializeTupleVariant = Impossible<(), Error>;
    type SerializeStructVariant = Impossible<(), Error>;

    methods! { self;
        serialize_bool(value: bool) -> () = self.word(if value { "true" } else { "false" });
        serialize_u8(value: u8) -> () = self.serialize_u64(value.into());
        serialize_u16(value: u16) -> () = self.serialize_u64(value.into());
        serialize_u32(value: u32) -> () = self.serialize_u64(value.into());
        serialize_u64(value: u64) -> () = self.word(&value.to_string());
        serialize_i8(value: i8) -> () = self.serialize_i64(value.into());
        serialize_i16(value: i16) -> () = self.serialize_i64(value.into());
        serialize_i32(value: i32) -> () = self.serialize_i64(value.into());
        serialize_i64(value: i64) -> () = self.word(&value.to_string());
        serialize_char(value: char) -> () = self.serialize_str(value.encode_utf8(&mut [0; 4]));
        serialize_none() -> () = self.word("null");
        serialize_unit() -> () = self.word("null");
        serialize_unit_struct(_: &str) -> () = self.word("null");
        serialize_unit_variant(_: &str, _: u32, name: &str) -> () = self.serialize_str(name);
        serialize_seq(_: Option<usize>) -> Self = Ok(self.start("["));
        serialize_tuple(_: usize) -> Self = Ok(self.start("["));
        serialize_map(_: Option<usize>) -> Self = Ok(self.start("{"));
        serialize_struct(_: &str, _: usize) -> Self = Ok(self.start("{"));
        serialize_f32(_: f32) -> () = unsupported();
        serialize_f64(_: f64) -> () = unsupported();
        serialize_bytes(_: &[u8]) -> () = unsupported();
        serialize_tuple_struct(_: &str, _: usize) -> Impossible<(), Error> = unsupported();
        serialize_tuple_variant(_: &str, _: u32, _: &str, _: usize) -> Impossible<(), Error> = unsupported();
        serialize_struct_variant(_: &str, _: u32, _: &str, _: usize) -> Impossible<(), Error> = unsupported();
    }

    fn serialize_str(self, text: &str) -> Written {
        self.start("\"");
        for character in text.chars() {
            match character {
                '"' | '\\' => self.text.extend(['\\', character]),
                '\n' => self.text.push_str("\\n"),
                ..' ' => _ = write!(self.text, "\\u{:04x}", u32::from(character)),
                _ => self.text.push(character),
            }
        }
        self.end('"')
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        name: &str,
        value: &T,
    ) -> Written {
        self.start("{").key(name)?;
        value.serialize(&mut *self)?;
        self.end('}')
    }
}

/// Implements one of serde's traits for the inside of a list or an object.
macro_rules! inside {
    ($trait:ident, $closing:literal, $($method:item)+) => {
        impl ser::$trait for &mut Writer {
            type Ok = ();
            type Error = Error;

            $($method)+

            fn end(self) -> Written {
                Writer::end(self, $closing)
            }
        }
    };
}

inside! { SerializeSeq, ']',
    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(&mut **self)
    }
}

inside! { SerializeTuple, ']',
    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(&mut **self)
    }
}

inside! { SerializeMap, '}',
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written {
        key.serialize(&mut **self)?;
        if self.text.ends_with('"') { Writer::end(self, ':') } else { unsupported() }
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(&mut **self)
    }
}

inside! { SerializeStruct, '}',
    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: &'static str, value: &T) -> Written {
        self.key(key)?;
        value.serialize(&mut **self)
    }
}
