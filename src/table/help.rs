//! `/help`, and the terminal's opening lines.

use crate::{
    cards::{
        Button, Front, Look, Page,
        markup::{bold, code, escaped, italic},
        say,
    },
    games::GameKind,
    words::Language,
};

/// It credits the words of the place's usual language.
pub(super) fn page(language: &Language, look: Look) -> Page {
    let paragraph = |game: &GameKind| {
        let [title, help] =
            [game.about().title, game.about().help].map(|text| look.wording.say(text));
        format!(
            "{} {}\n{help}",
            bold(&title),
            code(&format!("/{} start", game.name()))
        )
    };
    let mut paragraphs: Vec<String> = GameKind::ALL.iter().map(paragraph).collect();
    paragraphs.push([say!(look, help_daily), say!(look, help_match)].join("\n"));
    let guessing = match look.hears_typing {
        true => say!(look, help_typing),
        false => say!(look, help_no_typing),
    };
    paragraphs.push(format!("{guessing}\n{}", say!(look, help_also)));
    paragraphs.extend((look.front == Front::Terminal).then(|| say!(look, help_keys)));
    paragraphs.extend((!language.credit.is_empty()).then(|| italic(&escaped(&language.credit))));
    Page {
        buttons: starts(look),
        ..Page::titled(say!(look, help_title), paragraphs.join("\n\n"))
    }
}

/// For somebody who speaks to the bot.
pub(super) fn greeting(look: Look) -> Page {
    Page {
        buttons: starts(look),
        ..Page::remark(say!(look, greeting))
    }
}

fn starts(look: Look) -> Vec<Button> {
    let button = |game: &GameKind| {
        let label = say!(
            look,
            button_play,
            game = look.wording.say(game.about().name)
        );
        Button::new(label, game.about().first_start)
    };
    GameKind::ALL.iter().map(button).collect()
}

pub(crate) fn welcome(look: Look) -> Page {
    let tries = GameKind::ALL
        .iter()
        .map(|game| game.about().first_start)
        .chain(["help"]);
    let mut lines = vec![say!(look, welcome)];
    lines.extend(tries.map(|line| format!("  {}", code(&format!("/{line}")))));
    lines.push(say!(look, help_keys));
    Page::remark(lines.join("\n"))
}
