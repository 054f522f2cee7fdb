//! The Fluent messages of the packs, which hold all that players read, in Discord's markdown.

use std::{
    fmt,
    sync::{LazyLock, OnceLock},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::words::{Language, PackFile};

pub(crate) const FLUENT: &str = ".ftl";

pub(crate) type Parts<'a> = (&'static str, FluentArgs<'a>);

pub(crate) trait Translatable {
    /// The message's name, and the values of its variables.
    fn parts(&self) -> Parts<'_>;
}

/// A message with no variables, as declarations hold it.
pub(crate) type Text = &'static (dyn Translatable + Sync);

/// Written by `build.rs`.
#[expect(non_camel_case_types, reason = "named as in the Fluent files")]
pub(crate) mod text {
    use super::{FluentValue, Parts, Translatable, parts};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

fn parts<'a>(name: &'static str, values: &[(&'static str, &FluentValue<'a>)]) -> Parts<'a> {
    let values = values.iter().map(|&(name, value)| (name, value.clone()));
    (name, values.collect())
}

/// `say!(viewer, name, variable = value, other)`. A user's text must have been made inert.
macro_rules! say {
    ($viewer:expr, $name:ident $(, $variable:ident $(= $value:expr)?)* $(,)?) => {
        $viewer.wording.say(&$crate::cards::text::$name {
            $($variable: $crate::cards::say!(@value $variable $($value)?).into()),*
        })
    };
    (@value $variable:ident) => { $variable };
    (@value $variable:ident $value:expr) => { $value };
}
pub(crate) use say;

/// One language's messages.
pub(crate) struct Wording {
    pub(crate) language: &'static Language,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Wording {
    pub(crate) fn of(language: &'static Language) -> Self {
        Self {
            language,
            bundle: OnceLock::new(),
        }
    }

    pub(crate) fn english() -> &'static Self {
        static ENGLISH: LazyLock<Wording> = LazyLock::new(|| Wording::of(Language::english()));
        &ENGLISH
    }

    /// In English, if the language lacks it.
    pub(crate) fn say(&self, message: &dyn Translatable) -> String {
        let said = self
            .translation(message)
            .or_else(|| Self::english().translation(message));
        said.unwrap_or_else(|| message.parts().0.to_owned())
    }

    pub(crate) fn translation(&self, message: &dyn Translatable) -> Option<String> {
        let ((name, values), bundle, mut errors) = (message.parts(), self.bundle(), Vec::new());
        let said = bundle.format_pattern(
            bundle.get_message(name)?.value()?,
            Some(&values),
            &mut errors,
        );
        debug_assert!(
            errors.is_empty() || !self.language.is_built_in(),
            "{name}: {errors:?}"
        );
        errors.is_empty().then(|| said.into())
    }

    /// What one of an option's choices means.
    pub(crate) fn gloss(&self, option: Text, choice: &str) -> Option<String> {
        let bundle = self.bundle();
        let pattern = bundle
            .get_message(option.parts().0)?
            .get_attribute(choice)?
            .value();
        Some(bundle.format_pattern(pattern, None, &mut Vec::new()).into())
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let plural_rules = self.language.code.as_str().parse().unwrap_or_default();
            let mut bundle = FluentBundle::new_concurrent(vec![plural_rules]);
            // The marks would break markdown, and show in a terminal.
            bundle.set_use_isolating(false);
            for file in self.language.pack.files_ending(FLUENT).flatten() {
                let resource = FluentResource::try_new(source(&file));
                bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            }
            bundle
        })
    }
}

fn source(file: &PackFile) -> String {
    file.text.trim_start_matches('\u{feff}').to_owned()
}

impl fmt::Debug for Wording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.language.fmt(f)
    }
}
