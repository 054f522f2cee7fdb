### French wording for autoplay and scheduled matches. This translation is model-made.

## Autoplay

option_settings_autoplay = Toujours avoir un jeu en cours dans ce salon
option_settings_autoplay_game = Le jeu d'autoplay, dans le salon indiqué ou sinon dans tous (par défaut : mixed)
    .hangman = pendu
    .mixed = varié
autoplay_label = Jeu en continu { $number }
autoplay_next = Prochaine manche { $when }.
autoplay_asleep = 💤 Je fais une pause. Écris quelque chose ou appuie sur **Jouer** pour relancer.
autoplay_wake = Jouer
autoplay_awake = Une manche est en cours. Rejoins-la !
autoplay_denied = Les jeux sont désactivés dans ce salon. Autorise-les d'abord avec `/settings allow:`.
autoplay_too_many = Un serveur peut avoir { $limit } salons de jeu en continu. Désactives-en un dans le menu de `/settings`.
autoplay_fault = Arrêté : { $why ->
        [denied] les jeux y sont désactivés.
        [deleted] le salon a été supprimé.
       *[closed] je ne peux pas y publier. Donne-moi la permission, puis remets `autoplay:`.
    }

## Scheduled matches

command_match_schedule = Annonce un match dans ce salon, qui commencera plus tard
command_match_upcoming = Les matchs prévus sur ce serveur
option_event_when = Par exemple 20h, vendredi 20h30, 2027-03-14 20:00 ou dans 30 minutes
option_event_repeat = Le répéter chaque jour ou chaque semaine
    .daily = chaque jour
    .weekly = chaque semaine
option_event_ping = Un rôle à mentionner cinq minutes avant
event_name = { $race ->
        [1] Course de { $game }
       *[other] Match de { $game }
    }
event_rounds = { $rounds } manches
event_repeat = { $repeat ->
        [weekly] chaque semaine
       *[other] chaque jour
    }
event_will_ping = Je préviendrai { $role } { $minutes } minutes avant.
event_how = Ça démarre ici tout seul, et c'est ouvert à tout le monde.
event_soon = ⏰ **{ $name }** commence ici { $when }.
event_skipped = N'a pas eu lieu : **{ $name }**, { $when }. { $why }
event_missed = J'étais absent, et j'ai eu plus de { $minutes } minutes de retard.
event_clashed = Un autre match programmé était encore en cours ici.
event_next = Prochaine date : { $when }.
event_paused_now = Il est maintenant en pause. Pour reprendre, va dans `/match upcoming`.
event_paused = En pause : **{ $name }**, car personne n'est venu { $times } fois de suite. Pour reprendre, va dans `/match upcoming`.
event_is_paused = ⏸ En pause
event_cancel = Annuler { $number }
event_cancelled = C'est annulé : **{ $name }**, { $when }.
event_resume = Reprendre un match en pause
events_title = Matchs à venir
events_none = Aucun match n'est prévu. La modération peut en programmer un avec `/match schedule`.
event_not_allowed = Il te faut la permission Gérer les événements ou Gérer les messages.
event_not_here = Je ne peux pas publier de moi-même dans un fil privé. Programme-le dans un salon.
event_too_many = Un serveur peut avoir { $limit } matchs prévus. Annules-en un dans `/match upcoming`.
event_gone = Cette liste n'est plus à jour. Regarde `/match upcoming`.

## The words that `when:` understands, with spaces between them. A name can be cut short.

# From Monday to Sunday.
when_weekdays = lundi mardi mercredi jeudi vendredi samedi dimanche
when_today_tomorrow = aujourd'hui demain
# What comes before a length of time.
when_from_now = dans
# These three, in this order.
when_units = minutes heures jours
# Words that are passed over. Not "soir", or "demain soir 8h" would mean 08:00.
# Not "heures", which "dans 2 heures" needs.
when_fillers = à le ce et vers pour

# Each at most 100 characters, since they also show as `when:` is typed.
when_error = { $why ->
        [no_time_of_day] Ajoute une heure, comme dans `vendredi 20h`.
        [morning_or_evening] Le matin ou le soir ? Écris par exemple `8h` ou `20h`.
        [day_or_month_first] Écris la date en année-mois-jour : `2027-03-14 20:00`.
        [which_day] Ça peut désigner plusieurs jours. Écris-le en entier.
        [clocks_change] Avec le changement d'heure, cette heure existe deux fois ou pas du tout. Choisis-en une autre.
        [past] Cette heure est déjà passée dans le fuseau de ce serveur.
        [too_far] Je peux programmer jusqu'à { $days } jours à l'avance.
       *[unreadable] Écris par exemple `20h`, `vendredi 20h30`, `2027-03-14 20:00` ou `dans 30 minutes`.
    }
