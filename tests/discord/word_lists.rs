//! A server's word lists, through Discord's forms.

use crate::*;

#[tokio::test]
async fn a_list_outlives_a_kill_and_its_form_holds_it_as_it_stands() {
    let (_discord, mut bot, channel) = connected("").await;
    let form = channel.slash("admin", "/wordlist edit name:class language:es");
    let reply = channel
        .fill_in("admin", &form, "1. por favor\tplease\r\n2. 42")
        .await
        .privately("Line 2")
        .await;
    bot.kill().await;
    bot.start().await;
    for (form, text) in [
        (
            channel.press("admin", &reply, "Edit my text"),
            "1. por favor\tplease\r\n2. 42",
        ),
        (
            channel.slash("admin", "/wordlist edit name:CLASS"),
            "1. por favor\tplease",
        ),
    ] {
        assert_eq!(
            form.callback().await["data"]["components"][1]["components"][0]["value"],
            text
        );
    }
    let choices = channel
        .complete("ann", "/hangman start theme:cla")
        .callback()
        .await;
    assert_eq!(choices["data"]["choices"][0]["value"], "class");
    channel
        .slash("ann", "/hangman start theme:class")
        .publicly("please")
        .await;
    channel.say("bob", "¡Por favor!");
    channel.sees("**por favor**").await;
}
