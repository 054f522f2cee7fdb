### Dutch wording that belongs to no one game. This translation is model-made.

## Pieces

someone = iemand
you = jij
computer = Computer
player_named_computer = { $name } (speler)
definition_of_base = { $base }: { $text }
either = { $one } of { $other }
range = { $first } t/m { $last }
decimal = { $whole },{ $tenth }
list_rest = en nog { $rest }
list_none_shown = { $rest } niet getoond
page_of = { $title } ({ $number }/{ $total })
count_points = { $points } { $points ->
        [one] punt
       *[other] punten
    }
count_words = { $words } { $words ->
        [one] woord
       *[other] woorden
    }
count_rounds = { $rounds } { $rounds ->
        [one] ronde
       *[other] rondes
    }

## Commands and options, in at most 100 characters

command_guess = Raad een letter of een woord; alleen jij ziet het antwoord
option_guess_text = Een letter, een woord of een lijst woorden
command_define = Wat een woord betekent
option_define_word = Het woord
command_leaderboard = De beste spelers van deze server
option_leaderboard_game = Welk spel (standaard: alle)
    .hangman = galgje
option_leaderboard_period = Welke periode (standaard: aller tijden)
    .week = deze week
    .last-week = vorige week
    .month = deze maand
    .all = aller tijden
command_profile = De prestaties van een speler op deze server
option_profile_player = Van wie (standaard: van jou)
command_settings = Waar en hoe er op deze server wordt gespeeld
option_settings_allow = Start spellen alleen hier en in andere toegestane kanalen
option_settings_deny = Start hier geen spellen
option_settings_everywhere = Sta spellen weer in elk kanaal toe
option_settings_reactions = Reageer op pogingen
option_settings_hints = Laat spelers om hints vragen
option_settings_turns = In spellen met levens raadt niemand binnen 10 s twee keer achter elkaar
option_settings_timezone = Tijdzone voor de dagen, weken en maanden van deze server, zoals Europe/Amsterdam
option_settings_language = De standaardtaal van de spellen op deze server
option_settings_daily = Plaats de dagpuzzels hier, met het podium van gisteren
option_settings_daily_off = Stop het dagelijkse bericht
command_daily = Elke dag een puzzel, voor iedereen dezelfde
command_daily_done = Rond de dagpuzzel af die je het laatst opende
command_daily_results = Hoe deze server het vandaag en gisteren deed
command_match = Meerdere rondes, met een puntenstand
command_match_start = Start een wedstrijd waarin de spelers het tegen elkaar opnemen
option_match_game = Welk spel
    .hangman = galgje
option_match_rounds = Hoeveel rondes (standaard: 3)
option_match_seconds = Tijd per ronde (standaard: 180; 0 = geen klok)
command_match_stop = Stop de wedstrijd bij de huidige stand
command_moderate = Schors spelers, corrigeer de ranglijst en beheer woordenlijsten
command_moderate_bar = Schors een speler voor de spellen en de ranglijst van deze server
command_moderate_unbar = Laat een geschorste speler weer toe
option_moderate_player = Wie
command_moderate_void = Haal de laatste meetellende ronde van dit kanaal uit de ranglijst
command_moderate_clear = Haal de resultaten van een speler uit de ranglijst
command_moderate_season = Plaats de eindstand en begin een nieuwe ranglijst
command_moderate_allow = Sta hier een woord toe dat niet in mijn woordenboek staat, of hef het verbod op
command_moderate_ban = Accepteer of toon een woord nooit op de borden van deze server
command_moderate_show = Wie er geschorst is, de woordenlijsten en de laatste acties
command_privacy = Wat er over je is opgeslagen en hoe je het verwijdert
command_help = Zo speel je
option_players = Wie mag raden (standaard: iedereen)
    .anyone = iedereen
    .me = alleen ik
option_language = Welke taal (standaard: de vaste taal hier)

## Cards

button_guess = Raden
button_hint = Hint
button_play = Speel { $game }
button_done = Klaar
button_share = Delen
button_previous = Vorige
button_next = Volgende
button_play_again = Nog een keer
form_guess_title = Raden
form_guess_label = Je poging
form_not_opened = Het formulier ging niet open. Probeer het opnieuw in Discord.
card_points = Punten: { $players }
hint_unranks = *Alleen jij ziet dit. Deze ronde telt voor jou niet meer mee.*
card_solo = Alleen { $host } speelt deze ronde.
card_flooded = Te veel berichten tegelijk: sommige zijn overgeslagen.
card_paused = ⏸️ **Gepauzeerd** door een storing bij mij. Pogingen staan in de wacht.
card_missed = Ik was even weg. Zie je je poging niet, stuur die dan opnieuw.
card_long_break = Ik was ruim een uur weg, dus wat daarna komt, telt niet mee voor de ranglijst.
clock_stopped = De klok staat stil.
clock_ends = Eindigt { $when }
clock_warning = ⏰ **Nog 30 seconden!** { $countdown }
clock_in = { $hours ->
        [0] over { $seconds } s
       *[other] over { $hours } uur
    }
clock_left = nog { $time }
verdict_by = { $name }: { $verdict }
verdicts_summed = { $hits } van de { $guesses } goed
ending_stopped = Deze ronde is gestopt. Dat is geen nederlaag.
ending_idle = Niemand raadde nog, dus de ronde is voorbij. Dat is geen nederlaag.
ending_replaced = Deze ronde is vervangen door een nieuwe. Dat is geen nederlaag.
ending_broken = Deze ronde kon niet verder. Dat is geen nederlaag.
ending_interrupted = Een storing bij mij brak deze ronde af. Dat is geen nederlaag.
reply_ended = De ronde is voorbij. Op de kaart zie je hoe het ging.
reply_follows = Komt eraan.

## Help

help_title = Zo speel je
help_daily = **Elke dag**: `/daily` heeft van elk spel één puzzel, voor iedereen dezelfde.
help_match = **Voor een spelavond**: `/match start` geeft je meerdere rondes, met een podium.
help_typing = Raad met een gewoon bericht, of gebruik `/guess`.
help_no_typing = Raad met `/guess` of de knop Raden.
help_also = Verder: `/define`, `/leaderboard`, `/profile`, `/privacy`
help_keys = Tab vult aan. Een lege regel stopt een beurt op tijd, `/again` speelt opnieuw en `/quit` sluit af.
greeting = Ik speel woordspellen. Kies er een, of bekijk `/help`.
welcome = **Welkom bij wordfiend.** Probeer:

## Definitions

define_only_link = **{ $word }** is een woord, maar ik heb er geen definitie van. Probeer de link.
define_unknown = **{ $word }** staat niet in mijn woordenboek.
define_not_one_word = Geef me één woord om op te zoeken.

## Standings

leaderboard_title = Ranglijst · { $period }
leaderboard_period = { $period ->
        [week] Deze week
        [last-week] Vorige week
        [month] Deze maand
       *[all] Aller tijden
    }
leaderboard_entry = #{ $rank } { $name }: { $score }
leaderboard_empty = De ranglijst is nog leeg.
leaderboard_unranked = Nog geen plaats: { $name }
season_title = Eindstand
season_begins = Er begint nu een nieuw seizoen.
podium_place = { $place ->
        [1] 🥇 Eerste: **{ $name }**
        [2] 🥈 Tweede: **{ $name }**
        [3] 🥉 Derde: **{ $name }**
       *[other] #{ $place } { $name }
    }, { $score }
profile_title = Profiel
profile_streak = **{ $name }** · reeks: { $days } { $days ->
        [one] dag
       *[other] dagen
    }
profile_game = **{ $game }**: { $rounds }, { $wins } { $wins ->
        [one] gewonnen
       *[other] gewonnen
    }
profile_none_own = Je hebt hier nog geen ronde uitgespeeld. Probeer { $starts }.
profile_none = Die speler heeft hier nog geen ronde uitgespeeld.

## Settings

settings_title = Serverinstellingen
settings_everywhere = Spellen kunnen in elk kanaal starten.
settings_nowhere = Spellen staan in elk kanaal uit.
settings_all_but =
    Spellen kunnen in elk kanaal starten, behalve in { $channels }
    Een thread volgt het kanaal waar hij in staat.
settings_only =
    Spellen kunnen alleen starten in { $channels }
    Een thread volgt het kanaal waar hij in staat.
settings_reactions_on = Reacties op pogingen staan **aan**.
settings_reactions_off = Reacties op pogingen staan **uit**.
settings_chosen = { $about }: **{ $value }**
settings_timezone = De dag begint om middernacht in { $zone }.
settings_language = De standaardtaal is **{ $language }**.
settings_no_hints = Hints staan **uit**.
settings_turns = Spelers raden **om de beurt** als er levens op het spel staan.
settings_daily = De dagpuzzels verschijnen in { $channel }
settings_how = Je wijzigt dit met de opties van `/settings`.
settings_servers_only = Die opdracht werkt alleen op een server waar ik in zit.
settings_managers_only = Dat kan alleen een lid met ‘Server beheren’. Vraag het aan zo iemand.
settings_too_many = Ik onthoud hooguit { $limit } kanalen. Begin opnieuw met `everywhere:true`.
settings_takes_no_messages = Daar kan ik niets plaatsen. Kies een tekstkanaal, geen forum of thread.
settings_not_here = Spellen staan uit in dit kanaal. Probeer een ander, of stuur me een DM.
settings_no_channel = Spellen mogen hier in geen enkel kanaal. Een beheerder kan er een kiezen met `/settings allow:`.
settings_unreadable = Ik kan de instellingen van deze server niet lezen, dus er kan geen spel starten. Een beheerder moet ze opnieuw kiezen met de opties van `/settings`.
settings_elsewhere = In dit kanaal start je geen spellen. Probeer { $channels }

## Daily puzzles

daily_title = { $game } van de dag #{ $number }
daily_streak = 🔥 Reeks: { $days }
daily_no_score = Geen score
daily_shared = **{ $name }**: { $result }
daily_in_terminal = Typ je pogingen. Met `/daily done` rond je af.
daily_button_play = { $game } van de dag
daily_button_results = Uitslag
daily_button_missed = Gemiste woorden
daily_button_catch_up = Red je reeks: #{ $number }
daily_button_go_back = Terug naar #{ $number }
daily_finish_question = **{ $title }** afronden? Je krijgt maar één kans. Tot nu toe: **{ $result }**.
daily_finish_yes = Ja, afronden
daily_missed_title = { $title } · gemiste woorden
daily_missed_later = De woorden van #{ $number } blijven geheim tot die dag overal voorbij is, { $when }.
daily_results_title = Daguitslag
daily_results_heading = { $title } · { $today ->
        [1] vandaag
       *[other] gisteren
    } · { $players } { $players ->
        [one] speler
       *[other] spelers
    }
daily_place = { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] #{ $place }
    } { $name }: { $score }{ $streak ->
        [one] {""}
       *[other] {" "}🔥{ $streak }
    }
daily_results_none = Niemand hier heeft vandaag of gisteren een puzzel geopend.
daily_announcement_title = Dagpuzzels #{ $number }
daily_announcement = De dagpuzzels staan klaar.
daily_not_opened = Je hebt zo’n puzzel niet open. Zie `/daily`.
daily_closed = Die puzzel is gesloten. `/daily` heeft die van vandaag.
daily_erased = Je hebt deze puzzel al gespeeld en je poging gewist. Kom terug voor de volgende.
daily_too_few_words = Mijn woordenboek is te klein voor deze puzzel.

## Matches

match_round_title = Wedstrijd { $round }/{ $rounds } · { $title }
match_table_title = Wedstrijd { $game } · na ronde { $played } van { $rounds }
match_final_title = Wedstrijd { $game } · eindstand
match_get_ready = **Maak je klaar!** Ronde { $round } begint { $when }. Iedereen mag meedoen.
match_nobody = Niemand heeft gescoord.
match_cut_short = { $idle ->
        [1] Niemand speelde nog, dus de wedstrijd stopte
       *[other] De wedstrijd stopte
    } na ronde { $played } van { $rounds }.
match_button_stop = Wedstrijd stoppen
match_button_leaderboard = Ranglijst
match_stopped = De wedstrijd is voorbij. De stand volgt.
match_none = Die wedstrijd is niet bezig. Probeer `/match start`.
match_running = Hier is een wedstrijd bezig. Doe mee, of vraag de spelleider om `/match stop`.
match_running_yours = Je wedstrijd is nog bezig. Speel door, of stop met `/match stop`.
match_between_rounds = De volgende ronde begint zo.
match_other_option = `{ $name }` is geen optie van { $game }. Laat die weg.

## Moderation

moderate_barred = { $player } is geschorst, kan hier niet spelen en staat in geen enkele uitslag.
moderate_unbarred = { $player } mag hier weer meespelen.
moderate_voided = Een moderator heeft de laatste ronde { $game } van dit kanaal uit de ranglijst gehaald.
moderate_clear_question = Alle resultaten van { $player } uit de ranglijst van deze server halen? Dit is definitief.
moderate_clear_yes = Ja, wissen
moderate_cleared = De resultaten van { $player } zijn uit de ranglijst.
moderate_season_question = De eindstand plaatsen en alle ranglijsten opnieuw beginnen? Profielen blijven. Dit is definitief.
moderate_season_yes = Ja, nieuw seizoen
moderate_allowed = **{ $word }** telt nu op de borden van deze server.
moderate_banned = Dat woord telt en verschijnt niet meer op de borden van deze server.
moderate_title = Moderatie
moderate_show_barred = Geschorst
moderate_show_allowed = Toegestane woorden
moderate_show_banned = Verboden woorden
moderate_show_log = Laatste acties
moderate_show_none = geen
moderate_logged = { $by } heeft { $when } { $measure ->
        [bar] { $player } geschorst
        [unbar] { $player } weer toegelaten
        [void] een ronde in <#{ $subject }> geschrapt
        [clear] { $player } uit de ranglijst gehaald
        [allow] **{ $subject }** toegestaan
        [ban] **{ $subject }** verboden
       *[season] een seizoen gestart
    }
moderate_moderators_only = Dat kan alleen een lid met ‘Berichten beheren’.
moderate_not_barred = Die speler is niet geschorst. `/moderate show` toont wie wel.
moderate_nothing_to_void = Geen enkele ronde van dit kanaal staat in de ranglijst.
moderate_season_has_begun = Sinds die vraag is er een nieuw seizoen begonnen.
moderate_not_one_word = Geef één woord, met alleen letters.
moderate_blocked = Dat woord is overal geblokkeerd, en dat blijft zo.
moderate_too_many = Die lijst is vol (maximaal { $limit }).

## Privacy

privacy_title = Wat ik bewaar
privacy_policy =
    Ik bewaar je Discord-ID en weergavenaam, met het resultaat van elke ronde die je speelt: waar en wanneer, je score en je beste woord.

    Ik bewaar je pogingen bij dagpuzzels, en die van een ronde zolang die bezig is. De chat sla ik nooit op. Per server bewaar ik ook wie de moderators hebben geschorst, en hun laatste acties.

    De gegevens van een server worden gewist 30 dagen nadat ik eruit ben verwijderd.
privacy_delete = Mijn gegevens wissen
privacy_confirm_title = Je gegevens wissen?
privacy_confirm =
    Dit wist je resultaten, dagpuzzels, reeksen en plaatsen op de ranglijst in elke server en DM, en je naam uit rondes die nog bezig zijn. Dit is definitief.

    Ben je op een server geschorst, dan blijft dat zo. Ook berichten die ik heb geplaatst, blijven staan.
privacy_kept = Heb je een dagpuzzel geopend die nog loopt, dan bewaar ik alleen je ID tot die sluit, zodat niemand een tweede poging krijgt.
privacy_confirm_yes = Ja, alles wissen
privacy_deleted = Je gegevens zijn gewist.

## Mistakes in a command

command_unknown = Die opdracht ken ik niet. Zie `/help`.
command_incomplete = Zet na `/{ $group }` een van deze: { $known }.
option_none_taken = Die opdracht heeft geen opties. Stuur hem zonder iets erbij.
option_unknown = De optie { $typed } bestaat niet. Gebruik { $known }.
option_repeated = Geef `{ $name }` maar één keer op.
option_missing = Die opdracht heeft `{ $name }:` nodig.
option_too_long = `{ $name }` mag hooguit { $max } tekens lang zijn.
option_not_a_number = `{ $name }` moet een heel getal van { $min } t/m { $max } zijn.
option_not_an_id = `{ $name }` moet een Discord-ID zijn.
option_not_a_channel = `{ $name }` moet een kanaal zijn, geen categorie.
option_not_a_zone = `{ $name }` moet een tijdzone zijn, zoals Europe/Amsterdam. Typ een stad en kies uit de lijst.
option_not_a_flag = `{ $name }` moet true of false zijn.
option_not_a_choice = Kies voor `{ $name }` uit { $known }.
language_unknown = Die taal heb ik niet. Kies uit { $known }.
line_too_long = Dat is te lang. Stuur hooguit { $limit } tekens.
line_was_chat = Dat is hier geen poging, dus het kost niets. Zie `/help`, of stop met `/quit`.

## Mistakes about a round

round_running = Hier is al een ronde bezig. Doe mee, of vraag de spelleider om `/{ $stop }`.
round_running_yours = Je ronde is nog bezig. Speel hem uit, of stop met `/{ $stop }`.
round_none = Er is geen ronde bezig. Probeer { $starts }, of bekijk `/help`.
round_just_ended = Die ronde is net afgelopen, dus je gok kostte niets.
round_other_game = Er is een ronde { $game } bezig. Probeer { $commands }.
round_earlier = Die kaart is van een eerdere ronde. Probeer { $starts }.
round_not_kept = Die kaart is van een eerdere ronde. Ik bewaar per spel alleen de laatste.
round_not_yours = Alleen { $host } of een lid met ‘Berichten beheren’ kan deze ronde stoppen. Na { $minutes } minuten zonder poging kan iedereen dat.
round_solo = Alleen { $host } speelt deze ronde. Start er zelf een in een thread, of in een DM met mij.
round_none_to_repeat = Nog geen ronde afgelopen. Probeer { $starts }.
round_none_finished = Speel hier eerst een ronde { $game } uit.
already_shared = Dat is hier al gedeeld.
already_confirmed = Dat is al gebeurd.
round_barred = Een moderator heeft je geschorst voor spellen op deze server.
round_hints_off = Hints staan uit in deze ronde.
round_you_set_it = Jij koos dit woord, dus de anderen mogen raden.
round_nobody_to_guess = Er is hier niemand anders om te raden. Probeer het op een server.
round_no_hint = Mijn hints zijn op. Blijf raden!
permission_missing = Ik mis hier de machtiging **{ $permission ->
        [view] Kanaal bekijken
        [connect] Verbinden
        [send_in_threads] Berichten verzenden in threads
       *[send] Berichten verzenden
    }**. Vraag een moderator erom, of probeer een ander kanaal.

## Faults

fault_busy = Ik heb het nu even te druk. Probeer het zo opnieuw.
fault_paused = Het spel ligt stil door een storing bij mij, dus ik heb niets gedaan. Probeer het zo opnieuw.
fault_unsaved = Er ging bij mij iets mis, dus er is niets opgeslagen. Probeer het zo opnieuw.
fault_unknown = Er ging bij mij iets mis. Probeer het zo opnieuw.
doctor_card = Ik test wat ik hier mag. Ik verwijder dit zo weer.
doctor_card_edited = Bewerken lukt ook.
doctor_card_picture = Een groen vinkje
