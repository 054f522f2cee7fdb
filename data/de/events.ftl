### German wording for autoplay and scheduled matches. This translation is model-made.

## Autoplay

option_settings_autoplay = In diesem Kanal immer ein Spiel laufen lassen
option_settings_autoplay_game = Was Autoplay spielt: im mit angegebenen Kanal, sonst in allen (Standard: gemischt)
    .hangman = Galgenmännchen
    .mixed = gemischt
autoplay_label = Autoplay { $number }
autoplay_next = Nächste Runde { $when }.
autoplay_asleep = 💤 Ich mache Pause. Schreib was oder tipp auf **Spielen**, dann geht's weiter.
autoplay_wake = Spielen
autoplay_awake = Es läuft eine Runde. Mach mit!
autoplay_denied = In dem Kanal sind Spiele ausgeschaltet. Erlaube sie erst mit `/settings allow:`.
autoplay_too_many = Ein Server kann höchstens { $limit } Autoplay-Kanäle haben. Schalte einen im Menü von `/settings` aus.
autoplay_fault = Gestoppt: { $why ->
        [denied] Dort sind Spiele ausgeschaltet.
        [deleted] Der Kanal wurde gelöscht.
       *[closed] Dort kann ich nichts posten. Erlaube es mir und setz `autoplay:` neu.
    }

## Scheduled matches

command_match_schedule = Ein Match in diesem Kanal ankündigen, das später startet
command_match_upcoming = Die geplanten Matches dieses Servers
option_event_when = Zum Beispiel 20:00, Freitag 20 Uhr, 2027-03-14 20:00 oder in 30 Minuten
option_event_repeat = Jeden Tag oder jede Woche wiederholen
    .daily = täglich
    .weekly = wöchentlich
option_event_ping = Eine Rolle, die ich fünf Minuten vorher pinge
event_name = { $race ->
        [1] { $game }-Rennen
       *[other] { $game }-Match
    }
event_rounds = { $rounds } Runden
event_repeat = { $repeat ->
        [weekly] jede Woche
       *[other] jeden Tag
    }
event_will_ping = { $minutes } Minuten vorher pinge ich { $role }.
event_how = Es startet hier von selbst, und alle dürfen mitmachen.
event_soon = ⏰ **{ $name }** startet hier { $when }.
event_skipped = Ausgefallen: **{ $name }**, { $when }. { $why }
event_missed = Ich war weg und kam über { $minutes } Minuten zu spät.
event_clashed = Hier lief noch ein anderes geplantes Match.
event_next = Das nächste ist am { $when }.
event_paused_now = Es ist jetzt pausiert. Fortsetzen kannst du es bei `/match upcoming`.
event_paused = Pausiert: **{ $name }**, weil { $times }-mal in Folge niemand mitgespielt hat. Fortsetzen kannst du es bei `/match upcoming`.
event_is_paused = ⏸ Pausiert
event_cancel = Nr. { $number } absagen
event_cancelled = Abgesagt: **{ $name }**, { $when }.
event_resume = Ein pausiertes Match fortsetzen
events_title = Geplante Matches
events_none = Es ist kein Match geplant. Die Moderation kann mit `/match schedule` eins ansetzen.
event_not_allowed = Dafür brauchst du das Recht „Events verwalten“ oder „Nachrichten verwalten“.
event_not_here = In einem privaten Thread kann ich nicht von selbst posten. Plane es in einem Kanal.
event_too_many = Ein Server kann höchstens { $limit } geplante Matches haben. Sag eins bei `/match upcoming` ab.
event_gone = Die Liste ist veraltet. Schau mal bei `/match upcoming`.

## The words that `when:` understands, with spaces between them. A name can be cut short.

# From Monday to Sunday.
when_weekdays = Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag
when_today_tomorrow = heute morgen übermorgen
# What comes before a length of time.
when_from_now = in
# These three, in this order. "Tagen" also gives "Tag" and "Tage".
when_units = Minuten Stunden Tagen
# Words that are passed over. "Abend" is not one, or "morgen Abend 8:30" would be in the morning.
when_fillers = um am ab gegen Uhr und den diesen kommenden nächsten

# Each at most 100 characters, since they also show as `when:` is typed.
when_error = { $why ->
        [no_time_of_day] Gib auch eine Uhrzeit an, etwa `Freitag 20:00`.
        [morning_or_evening] Morgens oder abends? Schreib es so: `8:00` oder `20:00`.
        [day_or_month_first] Schreib das Datum mit dem Jahr zuerst: `2027-03-14 20:00`.
        [which_day] Das passt auf mehrere Tage. Schreib den Tag aus.
        [clocks_change] Wegen der Zeitumstellung gibt es diese Uhrzeit zweimal oder gar nicht. Nimm eine andere.
        [past] Dieser Zeitpunkt ist in der Zeitzone des Servers schon vorbei.
        [too_far] Ich kann höchstens { $days } Tage im Voraus planen.
       *[unreadable] Gib eine Zeit an wie `20:00`, `Freitag 20 Uhr`, `2027-03-14 20:00` oder `in 30 Minuten`.
    }
