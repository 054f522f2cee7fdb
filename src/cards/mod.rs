//! What players read: cards, their markup and their translations.

mod error;
pub(crate) mod fit;
mod form;
mod languages;
pub(crate) mod markup;
mod page;
mod proofreading;
mod reply;
mod viewer;
mod wording;

pub(crate) use self::{
    error::{Mistake, Refusal},
    form::{Field, Form, GUESS_LINE, GUESS_OPTION, MAX_TEXT},
    languages::Languages,
    page::{Button, Draw, Menu, Page, Picture, Tone},
    reply::{Reply, ReplyKind},
    viewer::{Front, Look},
    wording::{Text, Wording, say, text},
};
