//! A command's options as a struct, which one declaration both describes and parses.

use super::spec::OptionSpec;

/// The options of a command. Implemented by [`options!`]. Every list here is in the order of the
/// declaration.
pub(crate) trait Options: Sized + Send + 'static {
    fn specs() -> Vec<OptionSpec>;

    /// Parses the options from one value for each option, as [`CommandSpec::check`] returns them.
    fn from_values(values: &mut dyn Iterator<Item = Option<String>>) -> Option<Self>;

    fn values(&self) -> Vec<Option<String>>;

    /// The options that have a value.
    fn given(&self) -> Vec<(OptionSpec, String)> {
        let all = Self::specs().into_iter().zip(self.values());
        all.filter_map(|(option, value)| Some((option, value?)))
            .collect()
    }

    /// The command line that runs a command with these options, for a button to carry.
    fn line(&self, path: &str) -> String {
        let given = self
            .given()
            .into_iter()
            .map(|(option, value)| format!(" {}:{value}", option.name));
        path.to_owned() + &String::from_iter(given)
    }

    /// The same options, with no value for the one of this name.
    fn without(self, name: &str) -> Self {
        let all = Self::specs().into_iter().zip(self.values());
        Self::from_values(&mut all.map(|(option, value)| value.filter(|_| option.name != name)))
            .unwrap_or(self)
    }

    /// Fills in, from `earlier`, the options that have no value.
    fn or(self, earlier: &Self) -> Self {
        let mut merged = self
            .values()
            .into_iter()
            .zip(earlier.values())
            .map(|(new, old)| new.or(old));
        Self::from_values(&mut merged).unwrap_or(self)
    }
}

/// The options of a command that takes none.
impl Options for () {
    fn specs() -> Vec<OptionSpec> {
        Vec::new()
    }

    fn from_values(_: &mut dyn Iterator<Item = Option<String>>) -> Option<Self> {
        Some(())
    }

    fn values(&self) -> Vec<Option<String>> {
        Vec::new()
    }
}

/// Declares a struct of options. Each field gives its kind, and the message that describes it. A
/// field is required unless it is an `Option`, and `..name: Type` takes in another such struct.
///
/// ```text
/// options! {
///     struct DefineOptions {
///         word: String = (OptionKind::Text { max: 100 }, option_define_word),
///         language: Option<Code> = (OptionKind::Language, option_language),
///     }
/// }
/// ```
macro_rules! options {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $Name:ident {
            $($field:ident: $Type:ident $(<$Inner:ty>)? = ($kind:expr, $about:ident),)*
            $(..$part:ident: $Part:ty,)*
        }
    ) => {
        $(#[$attribute])*
        $visibility struct $Name {
            $($visibility $field: $Type $(<$Inner>)?,)*
            $($visibility $part: $Part,)*
        }

        impl $crate::play::Options for $Name {
            fn specs() -> Vec<$crate::play::OptionSpec> {
                let own = vec![$($crate::play::OptionSpec {
                    name: stringify!($field).replace('_', "-"),
                    about: &$crate::cards::text::$about,
                    kind: $kind,
                    required: stringify!($Type) != "Option",
                },)*];
                [own, $(<$Part as $crate::play::Options>::specs(),)*].concat()
            }

            fn from_values(values: &mut dyn Iterator<Item = Option<String>>) -> Option<Self> {
                Some(Self {
                    $($field: $crate::play::options!(@parse $Type, values.next()?),)*
                    $($part: $crate::play::Options::from_values(values)?,)*
                })
            }

            fn values(&self) -> Vec<Option<String>> {
                let own = vec![$($crate::play::options!(@show $Type, self.$field),)*];
                [own, $($crate::play::Options::values(&self.$part),)*].concat()
            }
        }
    };
    (@parse Option, $text:expr) => { $text.map(|text| text.parse()).transpose().ok()? };
    (@parse $Required:ident, $text:expr) => { $text?.parse().ok()? };
    (@show Option, $value:expr) => { $value.as_ref().map(ToString::to_string) };
    (@show $Required:ident, $value:expr) => { Some($value.to_string()) };
}
pub(crate) use options;

/// `None` if the value is the default, so that a button's command line can leave it out.
pub(crate) fn unless_default<T: Default + PartialEq>(value: T) -> Option<T> {
    (value != T::default()).then_some(value)
}
