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
    error::{Refusal, UserError},
    form::{Field, Form, GUESS_LINE, GUESS_OPTION, MAX_TEXT},
    languages::Languages,
    page::{Button, Card, Draw, Menu, Picture, Tone},
    reply::{Reply, ReplyKind},
    viewer::{FrontEnd, Viewer},
    wording::{Text, Wording, say, text},
};
