//! The buttons, menus and forms, and the commands that only Discord has.

use sqlx::{AnyPool, AssertSqlSafe, Executor};
use wordfiend::{boggle::measure::common_words, words::Dictionary};

use super::timer::Timer;
use crate::{grid_on, standin::user_id};

pub async fn press_all(timer: &mut Timer, repeat: u64, list: &str, database: &AnyPool) {
    let (ann, bob) = (&format!("ann{repeat}"), &format!("bob{repeat}"));
    // Opened early, so that half of its words are not taken for a solver's.
    timer.slash(ann, "/daily boggle", "Daily Boggle").await;
    help(timer, ann).await;
    hangman(timer, ann, bob).await;
    boggle(timer, ann).await;
    duels(timer, ann, bob).await;
    race(timer, ann).await;
    word_lists(timer, ann, list).await;
    events(timer, database).await;
    autoplay(timer, ann).await;
    dailies(timer, ann, database).await;
    moderation(timer, ann).await;
}

async fn help(timer: &mut Timer, ann: &str) {
    timer.move_to_new_channel();
    let help = timer.slash(ann, "/help", "How to play").await;
    timer.press(ann, &help, "help rules", "Rules").await;
    timer.press(ann, &help, "help credits", "Credits").await;
    let board = timer
        .slash(ann, "/leaderboard game:daily-boggle", "All time")
        .await;
    timer.press(ann, &board, "standings *week", "week").await;
    timer.slash(ann, "/profile player:1077", "round").await;
    timer.slash(ann, "/seasons", "season").await;
    timer
        .complete(ann, "/settings timezone:ber", "Berlin")
        .await;
}

async fn hangman(timer: &mut Timer, ann: &str, bob: &str) {
    timer.move_to_new_channel();
    let card = timer.slash(ann, "/hangman start", "lives").await;
    timer.choose(ann, &card, "guess q", "**q**").await;
    let form = timer.press_for_form(ann, &card, "guess@").await;
    timer.submit(ann, &form, &["z"], "**z**").await;
    timer.press(ann, &card, "hangman hint", "best letter").await;
    let summary = timer.slash(ann, "/hangman stop", "The word was").await;
    let review = timer
        .press(ann, &summary, "hangman review", "How I cheated")
        .await;
    timer
        .press(ann, &review, "hangman guesses", "Every guess")
        .await;
    timer
        .press(ann, &review, "hangman share", "How I cheated")
        .await;
    timer.move_to_new_channel();
    let form = timer.open_form(ann, "/hangman challenge").await;
    timer
        .submit(ann, &form, &["ice cream", "cold"], "cold")
        .await;
    timer.slash(bob, "/guess text:ice cream", "ice cream").await;
}

async fn boggle(timer: &mut Timer, ann: &str) {
    timer.move_to_new_channel();
    let card = timer
        .slash(ann, "/boggle start board:pers/latg/sine/ters", "for a star")
        .await;
    timer.slash(ann, "/guess text:plates", "+3").await;
    timer.press(ann, &card, "boggle hint", "half points").await;
    timer.press(ann, &card, "boggle found", "plates").await;
    let summary = timer.press(ann, &card, "boggle done", "got away").await;
    let words = timer
        .press(ann, &summary, "boggle words", "All words")
        .await;
    timer.press(ann, &words, "boggle page", "All words").await;
    timer
        .press_instead(ann, &summary, ["boggle words", "boggle result"], "plates")
        .await;
    timer
        .press(ann, &summary, "boggle start", "for a star")
        .await;
}

async fn dailies(timer: &mut Timer, ann: &str, database: &AnyPool) {
    timer.move_to_new_channel();
    let card = timer.slash(ann, "/daily hangman", "Daily hangman").await;
    timer
        .choose(ann, &card, "daily guess *text: q", "**q**")
        .await;
    timer
        .press_instead(ann, &card, ["daily ask", "daily open"], "Daily hangman")
        .await;
    let question = timer.press(ann, &card, "daily ask", "Finish").await;
    let finished = timer
        .press(ann, &question, "daily finish", "Next puzzle")
        .await;
    timer
        .press(ann, &finished, "daily review", "How I cheated")
        .await;
    timer
        .press(ann, &finished, "daily table", "Daily results")
        .await;
    timer
        .press(ann, &finished, "daily share", "Daily hangman")
        .await;

    let card = timer.slash(ann, "/daily boggle", "Daily Boggle").await;
    let words = common_words(&grid_on(&card).unwrap(), &Dictionary::built_in());
    let form = timer.press_for_form(ann, &card, "daily form").await;
    let card = timer
        .submit(
            ann,
            &form,
            &[&words[..words.len().div_ceil(2)].join(" ")],
            "✅",
        )
        .await;
    timer.press(ann, &card, "daily found", "Found").await;
    timer.press(ann, &card, "daily letters", "…").await;

    let practice = timer.slash(ann, "/daily boggle number:1", "practice").await;
    let question = timer.press(ann, &practice, "daily ask", "Finish").await;
    timer
        .press(ann, &question, "daily finish", "practice")
        .await;
    // As if it had been played on its day.
    let columns = "player, game, day, language, revision, opened_at, state, format";
    let copy = format!(
        "INSERT INTO attempts ({columns}, played) SELECT {columns}, 0 FROM practice WHERE player = {}",
        user_id(ann)
    );
    database.execute(AssertSqlSafe(copy)).await.unwrap();
    timer
        .press_instead(
            ann,
            &practice,
            ["daily ask", "daily missed"],
            "missed words",
        )
        .await;
}

async fn duels(timer: &mut Timer, ann: &str, bob: &str) {
    for (game, guess) in [("boggle", "zzzz"), ("hangman", "z")] {
        timer.move_to_new_channel();
        let invitation = timer
            .slash(
                ann,
                &format!("/duel game:{game} opponent:{}", user_id(bob)),
                "duel",
            )
            .await;
        for player in [ann, bob] {
            let card = timer.press(player, &invitation, "duel move", "##").await;
            let form = timer.press_for_form(player, &card, "duel move *form").await;
            timer.submit(player, &form, &[guess], "**z").await;
            let question = timer.press(player, &card, "duel move *ask", "Finish").await;
            timer
                .press(player, &question, "duel move *finish", "duel")
                .await;
        }
        let result = timer.channel.sees("Head to head").await;
        let rematch = timer.press(ann, &result, "duel rematch", "duel").await;
        timer.press(bob, &rematch, "duel decline", "declined").await;
    }
}

async fn race(timer: &mut Timer, ann: &str) {
    timer.move_to_new_channel();
    let public = timer
        .slash(ann, "/match start game:boggle style:race", "race")
        .await;
    let card = timer.press(ann, &public, "race play", "##").await;
    let form = timer.press_for_form(ann, &card, "race move *form").await;
    timer.submit(ann, &form, &["zzzz"], "zzzz").await;
    timer.slash(ann, "/match stop", "over").await;
}

async fn word_lists(timer: &mut Timer, ann: &str, list: &str) {
    timer.move_to_new_channel();
    let form = timer.open_form("admin", "/wordlist edit name:mine").await;
    let saved = timer
        .submit("admin", &form, &[&format!("123\n{}", &list[10..])], "Saved")
        .await;
    timer
        .press_for_form("admin", &saved, "wordlist reopen")
        .await;
    timer.slash("admin", "/wordlist show", "mine").await;
    timer
        .slash("admin", "/wordlist show name:mine", "mine")
        .await;
    timer.complete(ann, "/hangman start theme:m", "mine").await;
    timer.slash(ann, "/hangman start theme:mine", "mine").await;
    timer.slash(ann, "/hangman stop", "The word was").await;
    timer.slash(ann, "/boggle start theme:mine", "mine").await;
    timer.slash(ann, "/boggle done", "got away").await;
    let question = timer
        .slash("admin", "/wordlist delete name:mine", "mine")
        .await;
    timer
        .press("admin", &question, "wordlist deleted", "deleted")
        .await;
}

async fn events(timer: &mut Timer, database: &AnyPool) {
    timer.move_to_new_channel();
    timer
        .complete(
            "admin",
            "/match schedule game:mixed when:friday 8pm",
            "20:00",
        )
        .await;
    timer
        .slash(
            "admin",
            "/match schedule game:mixed repeat:weekly when:friday 8pm",
            "Mixed match",
        )
        .await;
    // As three weeks with no player would.
    let pause = r#"UPDATE events SET due_at = NULL, state = REPLACE(state, '"is_paused":false', '"is_paused":true')"#;
    database.execute(pause).await.unwrap();
    let paused = timer.slash("admin", "/match upcoming", "Paused").await;
    timer
        .choose("admin", &paused, "events resume", "Mixed match")
        .await;
    let upcoming = timer.slash("admin", "/match upcoming", "Mixed match").await;
    timer
        .press("admin", &upcoming, "events cancel", "Cancelled")
        .await;
}

async fn autoplay(timer: &mut Timer, ann: &str) {
    timer.move_to_new_channel();
    let line = format!(
        "/settings autoplay-game:boggle autoplay:{}",
        timer.channel.id
    );
    let settings = timer.slash("admin", &line, "Autoplay").await;
    timer.channel.sees("for a star").await;
    let asleep = timer.slash("admin", "/boggle done", "Taking a break").await;
    timer
        .press(ann, &asleep, "autoplay wake", "for a star")
        .await;
    timer
        .choose(
            "admin",
            &settings,
            "settings reset *autoplay",
            "Server settings",
        )
        .await;
    timer.slash("admin", "/boggle done", "got away").await;
}

async fn moderation(timer: &mut Timer, ann: &str) {
    timer.move_to(1);
    for (line, expected) in [
        (format!("/moderate bar player:{}", user_id(ann)), "barred"),
        (format!("/moderate unbar player:{}", user_id(ann)), "again"),
        ("/moderate ban word:tree".into(), "banned"),
        ("/moderate allow word:tree".into(), "scores"),
        ("/moderate void".into(), "standings"),
        ("/moderate show".into(), "Barred"),
        ("/settings".into(), "Server settings"),
    ] {
        timer.slash("admin", &line, expected).await;
    }
}

pub async fn erase(timer: &mut Timer, repeat: u64) {
    timer.move_to_new_channel();
    let player = if repeat == 0 {
        "keen".to_owned()
    } else {
        format!("ann{repeat}")
    };
    let question = timer
        .slash(
            "admin",
            &format!("/moderate clear player:{}", user_id(&player)),
            "?",
        )
        .await;
    timer
        .press("admin", &question, "moderate cleared", "out of")
        .await;
    let question = timer.slash("admin", "/moderate season", "season").await;
    timer
        .press("admin", &question, "moderate renewed", "Final")
        .await;
    let privacy = timer.slash(&player, "/privacy", "I store").await;
    let question = timer.press(&player, &privacy, "privacy confirm", "?").await;
    timer
        .press(&player, &question, "privacy delete", "deleted")
        .await;
}
