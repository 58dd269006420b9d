//! What can stand in a phrase.

use std::borrow::Cow;

use fluent_bundle::FluentValue;

use super::Phrase;

pub(crate) type Values<'a> = &'a [(&'static str, &'a dyn Value)];

/// Text goes in as it is. A whole number is a count: it picks a plural form, and is written as 1,234.
///
/// Fractions are left out, so that each is rounded on purpose.
pub(crate) trait Value {
    fn to_fluent(&self) -> FluentValue<'_>;
}

impl<T: Value + ?Sized> Value for &T {
    fn to_fluent(&self) -> FluentValue<'_> {
        (**self).to_fluent()
    }
}

macro_rules! written_as {
    ($($kind:ty),+ => |$value:ident| $written:expr) => {$(
        impl Value for $kind {
            fn to_fluent(&self) -> FluentValue<'_> {
                let $value = self;
                $written.into()
            }
        }
    )+};
}

written_as!(str => |text| text);
written_as!(String, Cow<'_, str> => |text| &**text);
written_as!(char => |letter| letter.to_string());
written_as!(u8, u16, u32, u64, usize => |count| *count as f64);
written_as!(bool => |holds| if *holds { "yes" } else { "no" });
written_as!(Phrase => |phrase| phrase.text());
