### Dutch wording for autoplay and scheduled matches. This translation is model-made.

## Autoplay

option_settings_autoplay = Houd in dit kanaal altijd een spel aan de gang
option_settings_autoplay_game = Wat autoplay speelt: in het kanaal dat je erbij opgeeft, anders overal (standaard: gemengd)
    .hangman = galgje
    .mixed = gemengd
autoplay_label = Autoplay { $number }
autoplay_next = Volgende ronde { $when }.
autoplay_asleep = 💤 Even pauze. Zeg iets of tik op **Spelen** voor een nieuwe ronde.
autoplay_wake = Spelen
autoplay_awake = Er is een ronde bezig. Doe mee!
autoplay_denied = Spellen staan uit in dat kanaal. Sta ze eerst toe met `/settings allow:`.
autoplay_too_many = Een server kan hooguit { $limit } autoplaykanalen hebben. Zet er een uit in het menu van `/settings`.
autoplay_fault = Gestopt: { $why ->
        [denied] spellen staan daar uit.
        [deleted] het kanaal is verwijderd.
       *[closed] ik kan daar niets plaatsen. Sta dat toe en stel `autoplay:` opnieuw in.
    }

## Scheduled matches

command_match_schedule = Kondig in dit kanaal een wedstrijd aan die later begint
command_match_upcoming = De geplande wedstrijden van deze server
option_event_when = Bijvoorbeeld 20:00, vrijdag om 20:00, 2027-03-14 20:00 of over 30 minuten
option_event_repeat = Herhaal de wedstrijd elke dag of elke week
    .daily = dagelijks
    .weekly = wekelijks
option_event_ping = Een rol om vijf minuten van tevoren te pingen
event_name = { $race ->
        [1] { $game }-race
       *[other] Wedstrijd { $game }
    }
event_rounds = { $rounds } rondes
event_repeat = { $repeat ->
        [weekly] elke week
       *[other] elke dag
    }
event_will_ping = { $minutes } minuten van tevoren ping ik { $role }.
event_how = Het begint hier vanzelf, en iedereen mag meedoen.
event_soon = ⏰ **{ $name }** begint hier { $when }.
event_skipped = Overgeslagen: **{ $name }**, { $when }. { $why }
event_missed = Ik was weg en kwam meer dan { $minutes } minuten te laat.
event_clashed = Hier liep nog een andere geplande wedstrijd.
event_next = De volgende is op { $when }.
event_paused_now = Hij is nu gepauzeerd. Hervatten kan bij `/match upcoming`.
event_paused = Gepauzeerd: **{ $name }**, want er deed { $times } keer op rij niemand mee. Hervatten kan bij `/match upcoming`.
event_is_paused = ⏸ Gepauzeerd
event_cancel = Annuleer { $number }
event_cancelled = Geannuleerd: **{ $name }**, { $when }.
event_resume = Hervat een gepauzeerde wedstrijd
events_title = Geplande wedstrijden
events_none = Er staat geen wedstrijd gepland. Moderators kunnen er een plannen met `/match schedule`.
event_not_allowed = Daarvoor heb je ‘Evenementen beheren’ of ‘Berichten beheren’ nodig.
event_not_here = In een privéthread kan ik niet uit mezelf iets plaatsen. Plan de wedstrijd in een kanaal.
event_too_many = Een server kan hooguit { $limit } geplande wedstrijden hebben. Annuleer er een bij `/match upcoming`.
event_gone = Die lijst is verouderd. Kijk bij `/match upcoming`.

## The words that `when:` understands, with spaces between them. A name can be cut short.

# From Monday to Sunday.
when_weekdays = maandag dinsdag woensdag donderdag vrijdag zaterdag zondag
when_today_tomorrow = vandaag morgen overmorgen
# What comes before a length of time.
when_from_now = over binnen
# These three, in this order. "uurtjes" also gives "uur" and "uurtje".
when_units = minuten uurtjes dagen
# Words that are passed over. "uur" is not one, or "over 2 uur" would lose its unit.
when_fillers = om op rond vanaf en u aanstaande a.s. komende

# Each at most 100 characters, since they also show as `when:` is typed.
when_error = { $why ->
        [no_time_of_day] Zet er een tijd bij, zoals `vrijdag 20:00`.
        [morning_or_evening] Ochtend of avond? Schrijf het als `8:00` of `20:00`.
        [day_or_month_first] Schrijf de datum met het jaar vooraan: `2027-03-14 20:00`.
        [which_day] Dat past bij meerdere dagen. Schrijf de dag voluit.
        [clocks_change] Dan wordt de klok verzet, dus die tijd komt twee keer of nooit voor. Kies een andere.
        [past] Die tijd is al voorbij in de tijdzone van deze server.
        [too_far] Ik kan hooguit { $days } dagen vooruit plannen.
       *[unreadable] Geef een tijd zoals `20:00`, `vrijdag om 20:00`, `2027-03-14 20:00` of `over 30 minuten`.
    }
