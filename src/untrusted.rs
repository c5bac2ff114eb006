//! Helps to refuse a value from another machine: a list that is too long, or parts that disagree.

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};
use std::fmt;
use std::marker::PhantomData;

/// Something that no honest sender could have made. It holds the name of the part at fault.
#[derive(Debug, thiserror::Error)]
#[error("impossible {0}")]
pub struct Impossible(pub &'static str);

/// Blames `part` unless it `is_possible`.
pub fn require(is_possible: bool, part: &'static str) -> Result<(), Impossible> {
    if is_possible {
        Ok(())
    } else {
        Err(Impossible(part))
    }
}

/// For `deserialize_with`: reads a list, and fails as soon as it is longer than `MAX`. An element
/// can take many times more memory than bytes, so a check afterwards would come too late.
pub fn at_most<'de, const MAX: usize, D, T>(deserializer: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    deserializer.deserialize_seq(BoundedListVisitor::<MAX, T>(PhantomData))
}

struct BoundedListVisitor<const MAX: usize, T>(PhantomData<T>);

impl<'de, const MAX: usize, T: Deserialize<'de>> Visitor<'de> for BoundedListVisitor<MAX, T> {
    type Value = Vec<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "a list of at most {MAX}")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<Vec<T>, A::Error> {
        let mut list = Vec::new();
        while let Some(element) = elements.next_element()? {
            if list.len() == MAX {
                return Err(Error::invalid_length(MAX + 1, &self));
            }
            list.push(element);
        }
        Ok(list)
    }
}
