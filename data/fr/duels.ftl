### Duels, in French. This translation is model-made.

## Commands and options, in at most 100 characters

command_duel = Défie quelqu'un sur la même partie, chacun quand il veut
option_duel_opponent = Qui (par défaut : la première personne à appuyer sur Jouer)

## The invitation

duel_title = Duel de { $game }
duel_between = **{ $challenger }** défie **{ $opponent }**.
duel_open_to_anyone = **{ $challenger }** défie qui appuiera sur Jouer en premier.
duel_how = { $minutes ->
        [0] Joue en privé, quand tu veux.
        [one] Chacun a { $minutes } minute, dès qu'il appuie sur Jouer.
       *[other] Chacun a { $minutes } minutes, dès qu'il appuie sur Jouer.
    } { $how_to_win }
duel_progress = { $done ->
        [1] ✅ { $name } a joué.
       *[other] ⏳ { $name } a commencé.
    }
duel_closes = Fin { $when }
duel_button_decline = Refuser
duel_button_result = Résultat
duel_played = Les deux ont joué.
duel_declined = Le duel a été refusé.
duel_lapsed = Le délai a expiré avant que les deux aient joué, donc ça ne compte pas.
duel_wait = Le résultat arrive quand vous aurez joué tous les deux.
duel_result_follows = Ce duel est fini. Voici le résultat.

## The result

duel_won = 🏆 **{ $name } gagne !**
duel_drawn = 🤝 **Égalité.**
duel_alone = En exclusivité : { $words }
duel_both = **En commun** : { $words }
duel_answer = → **{ $answer }**
duel_head_to_head = Face-à-face : { $one } { $won }, { $other } { $lost }{ $drawn ->
        [0] {""}
        [one] , { $drawn } nul
       *[other] , { $drawn } nuls
    }
duel_button_rematch = Revanche

## Mistakes

duel_nobody_here = Il n'y a personne d'autre ici à défier. Essaie sur un serveur, ou en MP avec quelqu'un.
duel_yourself = Tu ne peux pas te défier toi-même. Choisis quelqu'un d'autre, ou retire `opponent`.
duel_bot = Les bots ne font pas de duel. Choisis une personne, ou retire `opponent`.
duel_barred = Une personne exclue des jeux de ce serveur ne peut pas faire de duel ici.
duel_too_many = Tu as déjà { $limit } duels en cours. Attends que l'un d'eux se termine.
duel_one_already = Vous avez déjà un duel en cours. Finissez-le d'abord.
duel_gone = Je n'ai plus ce duel. Lances-en un autre avec `/duel`.
duel_not_yours = Ce duel oppose deux autres personnes. Lance le tien avec `/duel`.
duel_not_yours_to_decline = Seule la personne défiée peut refuser.
duel_already_opened = Tu as déjà vu la partie, il est trop tard pour refuser.
