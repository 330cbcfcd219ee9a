//! Writes a trace as `serde_json` does, byte for byte, in a fraction of the time.
//!
//! A trace is mostly the names of fields and variants. `serde_json` searches each of them for characters to
//! escape, whereas here they are constants to copy. Text that needs escaping, and numbers, are left to it.

use serde::ser::{self, Impossible, Serialize, Serializer};
use serde_json::{Error, Result};

/// Appends `value`, whose fields and variants have plain names, and whose maps have text for keys.
#[inline]
pub(super) fn write(out: &mut Vec<u8>, value: &(impl Serialize + ?Sized)) -> Result<()> {
    value.serialize(Writer(out))
}

#[inline(always)]
fn quote(out: &mut Vec<u8>, plain: &str) {
    out.push(b'"');
    out.extend_from_slice(plain.as_bytes());
    out.push(b'"');
}

#[inline(always)]
fn key(out: &mut Vec<u8>, name: &str) {
    out.push(b'"');
    out.extend_from_slice(name.as_bytes());
    out.extend_from_slice(b"\":");
}

/// It looks at every byte, as a loop with no early end can be vectorised.
#[inline]
fn needs_escaping(text: &str) -> bool {
    let is_special = |byte| (byte < b' ') | (byte == b'"') | (byte == b'\\');
    text.bytes().fold(false, |any, byte| any | is_special(byte))
}

struct Writer<'a>(&'a mut Vec<u8>);

impl<'a> Writer<'a> {
    #[inline(always)]
    fn open(self, opening: u8, closing: &'static str) -> Result<Group<'a>> {
        let Self(out) = self;
        out.push(opening);
        Ok(Group { out, closing })
    }
}

/// The methods of a serialiser for the types that `serde_json` writes.
macro_rules! left_to_serde_json {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, value: $type) -> Result<()> {
            serde_json::to_writer(self.0, &value)
        }
    )*};
}

impl<'a> Serializer for Writer<'a> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Group<'a>;
    type SerializeTuple = Group<'a>;
    type SerializeMap = Group<'a>;
    type SerializeStruct = Group<'a>;
    type SerializeStructVariant = Group<'a>;
    type SerializeTupleStruct = Impossible<(), Error>;
    type SerializeTupleVariant = Impossible<(), Error>;

    left_to_serde_json! {
        serialize_bool: bool, serialize_char: char, serialize_bytes: &[u8],
        serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64,
        serialize_u16: u16, serialize_u32: u32, serialize_u64: u64,
        serialize_f32: f32, serialize_f64: f64
    }

    #[inline]
    fn serialize_u8(self, value: u8) -> Result<()> {
        if value > 9 {
            return self.serialize_u64(value.into());
        }
        self.0.push(b'0' + value);
        Ok(())
    }

    #[inline(always)]
    fn serialize_str(self, text: &str) -> Result<()> {
        if needs_escaping(text) {
            return serde_json::to_writer(self.0, text);
        }
        quote(self.0, text);
        Ok(())
    }

    fn serialize_none(self) -> Result<()> {
        self.serialize_unit()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Result<()> {
        serde_json::to_writer(self.0, &())
    }

    fn serialize_unit_struct(self, _: &str) -> Result<()> {
        self.serialize_unit()
    }

    #[inline]
    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Result<()> {
        quote(self.0, variant);
        Ok(())
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &str,
        value: &T,
    ) -> Result<()> {
        let mut object = self.open(b'{', "}")?;
        object.field(variant, value)?;
        object.close()
    }

    #[inline(always)]
    fn serialize_seq(self, _: Option<usize>) -> Result<Group<'a>> {
        self.open(b'[', "]")
    }

    fn serialize_tuple(self, _: usize) -> Result<Group<'a>> {
        self.open(b'[', "]")
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Group<'a>> {
        self.open(b'{', "}")
    }

    #[inline(always)]
    fn serialize_struct(self, _: &str, _: usize) -> Result<Group<'a>> {
        self.open(b'{', "}")
    }

    #[inline]
    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        variant: &str,
        _: usize,
    ) -> Result<Group<'a>> {
        self.0.push(b'{');
        key(self.0, variant);
        self.open(b'{', "}}")
    }

    fn serialize_tuple_struct(self, name: &str, _: usize) -> Result<Impossible<(), Error>> {
        Err(unnamed_fields(name))
    }

    fn serialize_tuple_variant(
        self,
        name: &str,
        _: u32,
        _: &str,
        _: usize,
    ) -> Result<Impossible<(), Error>> {
        Err(unnamed_fields(name))
    }
}

fn unnamed_fields(name: &str) -> Error {
    ser::Error::custom(format_args!("the fields of {name} need names"))
}

/// An open list or object. Each member ends with a comma, and closing takes back the last.
struct Group<'a> {
    out: &'a mut Vec<u8>,
    closing: &'static str,
}

impl Group<'_> {
    #[inline(always)]
    fn member(&mut self, value: &(impl Serialize + ?Sized)) -> Result<()> {
        write(self.out, value)?;
        self.out.push(b',');
        Ok(())
    }

    #[inline(always)]
    fn field(&mut self, name: &str, value: &(impl Serialize + ?Sized)) -> Result<()> {
        key(self.out, name);
        self.member(value)
    }

    #[inline(always)]
    fn close(self) -> Result<()> {
        self.out.pop_if(|last| *last == b',');
        self.out.extend_from_slice(self.closing.as_bytes());
        Ok(())
    }
}

/// Implements one of serde's traits for a list or an object, given its methods for adding to it.
macro_rules! group {
    ($trait:ident, $($methods:tt)*) => {
        impl ser::$trait for Group<'_> {
            type Ok = ();
            type Error = Error;

            #[inline(always)]
            $($methods)*

            #[inline(always)]
            fn end(self) -> Result<()> {
                self.close()
            }
        }
    };
}

group! { SerializeSeq,
    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        self.member(value)
    }
}
group! { SerializeTuple,
    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        self.member(value)
    }
}
group! { SerializeStruct,
    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &str, value: &T) -> Result<()> {
        self.field(name, value)
    }
}
group! { SerializeStructVariant,
    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &str, value: &T) -> Result<()> {
        self.field(name, value)
    }
}
group! { SerializeMap,
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<()> {
        write(self.out, key)?;
        self.out.push(b':');
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        self.member(value)
    }
}
