//! What players read: cards, their markup and their translations.

pub(crate) mod canvas;
mod card;
mod error;
pub(crate) mod fit;
mod fluent_tree;
mod form;
mod languages;
pub(crate) mod markup;
pub(crate) mod phone;
mod proofreading;
mod reply;
mod viewer;
mod wording;

pub(crate) use self::{
    card::{Button, Card, Draw, Menu, Picture, Ping, Shape, Tone},
    error::{Refusal, UserError},
    form::{Field, Form, GUESS_LINE, GUESS_OPTION, MAX_TEXT},
    languages::Languages,
    reply::{PuzzleUpdate, Redraw, Reply, ReplyKind},
    viewer::{FrontEnd, Viewer},
    wording::{Text, Wording, say, text},
};
