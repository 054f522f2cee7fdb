### Duels, in German. This translation is model-made.

## Commands and options, in at most 100 characters

command_duel = Fordere jemanden zum selben Rätsel heraus; ihr spielt, wann es euch passt
option_duel_opponent = Gegen wen (Standard: wer zuerst auf „Spielen“ tippt)

## The invitation

duel_title = { $game }-Duell
duel_between = **{ $challenger }** fordert **{ $opponent }** heraus.
duel_open_to_anyone = **{ $challenger }** spielt gegen die erste Person, die auf „Spielen“ tippt.
duel_how = { $minutes ->
        [0] Spiel für dich, wann du willst.
       *[other] Ihr habt je { $minutes } Minuten, sobald ihr auf „Spielen“ tippt.
    } { $how_to_win }
duel_progress = { $done ->
        [1] ✅ { $name } hat gespielt.
       *[other] ⏳ { $name } hat angefangen.
    }
duel_closes = Endet { $when }
duel_button_decline = Ablehnen
duel_button_result = Ergebnis
duel_played = Beide haben gespielt.
duel_declined = Das Duell wurde abgelehnt.
duel_lapsed = Die Zeit war um, bevor beide gespielt hatten. Das Duell zählt nicht.
duel_wait = Das Ergebnis kommt, wenn ihr beide gespielt habt.
duel_result_follows = Das Duell ist vorbei. Hier kommt das Ergebnis.

## The result

duel_won = 🏆 **{ $name } gewinnt!**
duel_drawn = 🤝 **Unentschieden.**
duel_alone = Allein gefunden: { $words }
duel_both = **Von beiden gefunden**: { $words }
duel_answer = → **{ $answer }**
duel_head_to_head = Bilanz: { $one } { $won }, { $other } { $lost }{ $drawn ->
        [0] {""}
       *[other] , { $drawn } unentschieden
    }
duel_button_rematch = Revanche

## Mistakes

duel_nobody_here = Hier ist sonst niemand für ein Duell. Probier es auf einem Server oder in einer DM mit Freunden.
duel_yourself = Gegen dich selbst geht das nicht. Wähl jemand anderen oder lass `opponent` weg.
duel_bot = Bots duellieren sich nicht. Wähl einen Menschen oder lass `opponent` weg.
duel_barred = Wer für Spiele auf diesem Server gesperrt ist, kann sich hier nicht duellieren.
duel_too_many = Du hast schon { $limit } offene Duelle. Warte, bis eins endet.
duel_one_already = Ihr zwei habt schon ein offenes Duell. Spielt das erst zu Ende.
duel_gone = Das Duell habe ich nicht mehr. Starte ein neues mit `/duel`.
duel_not_yours = Das ist das Duell von zwei anderen. Starte dein eigenes mit `/duel`.
duel_not_yours_to_decline = Ablehnen kann nur, wer herausgefordert wurde.
duel_already_opened = Du hast das Rätsel schon gesehen, zum Ablehnen ist es zu spät.
