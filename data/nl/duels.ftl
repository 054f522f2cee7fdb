### Duels, in Dutch. This translation is model-made.

## Commands and options, in at most 100 characters

command_duel = Daag iemand uit voor dezelfde puzzel; ieder speelt wanneer het uitkomt
option_duel_opponent = Tegen wie (standaard: wie het eerst op Spelen tikt)

## The invitation

duel_title = { $game }-duel
duel_between = **{ $challenger }** daagt **{ $opponent }** uit.
duel_open_to_anyone = **{ $challenger }** daagt de eerste uit die op Spelen tikt.
duel_how = { $minutes ->
        [0] Speel privé, wanneer je wilt.
       *[other] Ieder krijgt { $minutes } minuten, vanaf de tik op Spelen.
    } { $how_to_win }
duel_progress = { $done ->
        [1] ✅ { $name } heeft gespeeld.
       *[other] ⏳ { $name } is begonnen.
    }
duel_closes = Sluit { $when }
duel_button_decline = Weigeren
duel_button_result = Uitslag
duel_played = Beiden hebben gespeeld.
duel_declined = De uitdaging is geweigerd.
duel_lapsed = De tijd was om voordat beiden hadden gespeeld, dus het telt niet.
duel_wait = De uitslag komt als jullie allebei hebben gespeeld.
duel_result_follows = Dat duel is voorbij. Hier komt de uitslag.

## The result

duel_won = 🏆 **{ $name } wint!**
duel_drawn = 🤝 **Gelijkspel.**
duel_alone = Als enige gevonden: { $words }
duel_both = **Allebei gevonden**: { $words }
duel_answer = → **{ $answer }**
duel_head_to_head = Onderling: { $one } { $won }, { $other } { $lost }{ $drawn ->
        [0] {""}
       *[other] , { $drawn } gelijk
    }
duel_button_rematch = Revanche

## Mistakes

duel_nobody_here = Er is hier niemand om uit te dagen. Probeer het op een server, of in een DM met een vriend.
duel_yourself = Je kunt jezelf niet uitdagen. Kies een vriend, of laat `opponent` weg.
duel_bot = Bots duelleren niet. Kies een vriend, of laat `opponent` weg.
duel_barred = Wie geschorst is voor spellen op deze server, kan hier niet duelleren.
duel_too_many = Je hebt al { $limit } duels openstaan. Wacht tot er een voorbij is.
duel_one_already = Jullie hebben al een duel openstaan. Speel dat eerst uit.
duel_gone = Dat duel heb ik niet meer. Start een nieuw met `/duel`.
duel_not_yours = Dat duel is tussen twee anderen. Start er zelf een met `/duel`.
duel_not_yours_to_decline = Alleen wie is uitgedaagd, kan weigeren.
duel_already_opened = Je hebt de puzzel al gezien, dus weigeren kan niet meer.
