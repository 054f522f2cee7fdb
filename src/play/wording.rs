//! The Fluent messages of `i18n/`, which hold all that players read, in Discord's markdown.

use std::{fmt, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

pub(crate) type Parts<'a> = (&'static str, FluentArgs<'a>);

pub(crate) trait Message {
    /// The message's name, and the values of its variables.
    fn parts(&self) -> Parts<'_>;
}

/// A message with no variables, as declarations hold it.
pub(crate) type Text = &'static (dyn Message + Sync);

/// Written by `build.rs`.
#[expect(non_camel_case_types, reason = "named as in the Fluent files")]
pub(crate) mod text {
    use super::{FluentValue, Message, Parts, parts};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

fn parts<'a>(name: &'static str, values: &[(&'static str, &FluentValue<'a>)]) -> Parts<'a> {
    let values = values.iter().map(|&(name, value)| (name, value.clone()));
    (name, values.collect())
}

/// `say!(look, name, variable = value, other)`. A user's text must have been made inert.
macro_rules! say {
    ($look:expr, $name:ident $(, $variable:ident $(= $value:expr)?)* $(,)?) => {
        $look.wording.say(&$crate::play::text::$name {
            $($variable: $crate::play::say!(@value $variable $($value)?).into()),*
        })
    };
    (@value $variable:ident) => { $variable };
    (@value $variable:ident $value:expr) => { $value };
}
pub(crate) use say;

pub(crate) struct Wording(FluentBundle<FluentResource>);

impl Wording {
    pub(crate) fn english() -> &'static Self {
        static ENGLISH: LazyLock<Wording> = LazyLock::new(|| {
            let source = include_str!(concat!(env!("OUT_DIR"), "/en.ftl")).to_owned();
            let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
            let mut bundle = FluentBundle::new_concurrent("en".parse().into_iter().collect());
            // The marks would break markdown, and show in a terminal.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(resource);
            Wording(bundle)
        });
        &ENGLISH
    }

    pub(crate) fn say(&self, message: &dyn Message) -> String {
        let (name, values) = message.parts();
        let pattern = self.0.get_message(name).and_then(|found| found.value());
        let mut errors = Vec::new();
        let said =
            pattern.map(|pattern| self.0.format_pattern(pattern, Some(&values), &mut errors));
        debug_assert!(errors.is_empty(), "{name}: {errors:?}");
        said.map_or_else(|| name.to_owned(), String::from)
    }
}

impl fmt::Debug for Wording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.locales.fmt(f)
    }
}
