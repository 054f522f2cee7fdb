### Dutch wording that belongs to no one game. This translation is model-made.

## Pieces

someone = iemand
you = jij
computer = Computer
player_named_computer = { $name } (speler)
definition_of_base = { $base }: { $text }
either = { $one } of { $other }
both = { $one } en { $other }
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
option_leaderboard_game = Welke ranglijst (standaard: beide spellen)
    .hangman = galgje
    .daily-boggle = Boggle van de dag
    .daily-hangman = galgje van de dag
    .matches = wedstrijden
option_leaderboard_period = Welke periode (standaard: aller tijden)
    .week = deze week
    .last-week = vorige week
    .month = deze maand
    .last-month = vorige maand
    .all = aller tijden
command_profile = De prestaties van een speler op deze server
command_seasons = Eerdere seizoenen en hun kampioenen
option_seasons_number = De eindstand van één seizoen
option_profile_player = Van wie (standaard: van jou)
command_settings = Waar en hoe er op deze server wordt gespeeld
option_settings_allow = Sta spellen hier toe; ze kunnen dan alleen nog in toegestane kanalen
option_settings_deny = Sta hier geen spellen toe
option_settings_everywhere = Sta spellen weer in elk kanaal toe
option_settings_reactions = Reageer op pogingen
option_settings_hints = Laat spelers om hints vragen
option_settings_turns = Om de beurt: in spellen met levens raadt niemand binnen 10 s twee keer achter elkaar
option_settings_timezone = De tijdzone voor dagen, weken en maanden, zoals Europe/Amsterdam
option_settings_language = De standaardtaal van de spellen op deze server
option_settings_daily = Plaats de dagpuzzels hier, met het podium van gisteren
option_settings_daily_off = Stop het dagelijkse bericht
option_settings_daily_ping = Een rol om te pingen bij het dagelijkse bericht
option_settings_crown = Een rol voor de winnaar van de dagpuzzels van gisteren. We hebben allebei ‘Rollen beheren’ nodig
option_settings_match_role = Sta /match start alleen toe voor deze rol en voor moderators
command_daily = Elke dag een puzzel, voor iedereen dezelfde
option_daily_number = Een eerdere puzzel om te oefenen; die telt niet mee
command_daily_done = Rond de dagpuzzel af die je het laatst opende
command_daily_results = Hoe deze server het vandaag en gisteren deed
command_match = Meerdere rondes, met een tussenstand
command_match_start = Start een wedstrijd en speel tegen elkaar
option_match_game = Welk spel
    .hangman = galgje
option_match_games = Welk spel. mixed: alle spellen om de beurt, met punten volgens je plaats
    .hangman = galgje
    .mixed = gemengd
option_match_rounds = Hoeveel rondes (standaard: 3, of 4 bij mixed)
option_match_seconds = Tijd per ronde (standaard: 180; 0 = geen klok)
option_match_style = shared: één ronde voor het hele kanaal (standaard). race: iedereen speelt privé
    .shared = gezamenlijk
    .race = ieder voor zich
command_match_stop = Stop de wedstrijd bij de huidige stand
command_moderate = Schors spelers, corrigeer de ranglijst, en sta woorden toe of verbied ze
command_moderate_bar = Schors een speler voor de spellen en de ranglijst van deze server
command_moderate_unbar = Laat een geschorste speler weer toe
option_moderate_player = Wie
command_moderate_void = Haal de laatste meetellende ronde van dit kanaal uit de ranglijst
command_moderate_clear = Haal de resultaten van een speler uit de ranglijst
command_moderate_season = Plaats de eindstand en begin een nieuw seizoen
command_moderate_allow = Laat een woord dat ik niet ken hier meetellen, of hef het verbod erop op
command_moderate_ban = Verbied een woord op de borden van deze server: het telt niet en ik toon het niet
command_moderate_show = Wie er geschorst is, de toegestane en verboden woorden en de laatste acties
command_privacy = Wat er over je is opgeslagen en hoe je het verwijdert
command_help = Zo speel je
option_players = Wie mag raden (standaard: iedereen)
    .anyone = iedereen
    .me = alleen ik
option_language = Welke taal (standaard: de vaste taal hier)
option_theme = Een thema, zoals animals (dieren), of een woordenlijst van deze server
command_wordlist = Eigen woorden van deze server, om als thema te spelen
command_wordlist_edit = Maak of wijzig een woordenlijst
command_wordlist_show = De woordenlijsten van deze server, of wat er in één lijst staat
command_wordlist_delete = Verwijder een woordenlijst
option_wordlist_name = De naam van de lijst
option_wordlist_language = De taal van de lijst (standaard: ongewijzigd, of de vaste taal hier)

## Cards

button_guess = Raden
button_hint = Hint
button_play = Speel { $game }
button_play_own = Spelen
button_done = Klaar
button_share = Delen
button_previous = Vorige
button_next = Volgende
button_play_again = Nog een keer
form_guess_title = Raden
form_guess_label = Je poging
form_not_opened = Het formulier ging niet open. Probeer het opnieuw in Discord.
card_points = Punten: { $players }
card_theme = Thema: **{ $theme }**
hint_unranks = *Alleen jij ziet dit. Deze ronde telt niet voor je ranking.*
card_solo = Alleen { $host } speelt deze ronde.
card_spelling = {""}
card_flooded = Dat was te veel tegelijk, dus ik heb wat berichten overgeslagen.
card_paused = ⏸️ **Pauze**: ik loop even vast. Je pogingen blijven staan.
card_missed = Ik was even weg. Mis je een poging? Stuur hem opnieuw.
card_long_break = Ik was ruim een uur weg, dus pogingen daarna tellen niet voor de ranglijst.
clock_stopped = De klok staat stil.
clock_ends = Eindigt { $when }
clock_warning = ⏰ **Nog 30 seconden!** { $countdown }
clock_last_call = **Nog iemand?** { $countdown }
clock_in = { $hours ->
        [0] over { $seconds } s
       *[other] over { $hours } uur
    }
clock_left = nog { $time }
verdict_by = { $name }: { $verdict }
verdicts_summed = { $hits } van de { $guesses } goed
verdicts_repeated = { $repeats } dubbel
place_and_name = { $place ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $name }
ending_stopped = De ronde is gestopt en telt niet als verlies.
ending_idle = Niemand raadde meer, dus ik ben gestopt. Dit telt niet als verlies.
ending_replaced = Er is een nieuwe ronde gestart. Deze telt niet als verlies.
ending_broken = Deze ronde kon niet verder. Dit telt niet als verlies.
ending_interrupted = Sorry, ik brak de ronde af. Dit telt niet als verlies.
reply_ended = De ronde is voorbij. Op de kaart zie je hoe het ging.
reply_follows = Komt eraan.

## Help

help_title = Zo speel je
help_puzzles = **Elke dag**: { $commands }
help_match = **Tegen vrienden**: `/duel` `/match start`
help_typing = Raden doe je gewoon in de chat.
help_no_typing = Raad met `/guess` of de knop Raden.
help_also = Verder: `/define` `/leaderboard` `/profile` `/privacy`
help_rules = Spelregels
help_credits = Bronnen
help_keys = Tab vult aan. Een lege regel stopt een ronde met klok, `/again` speelt opnieuw en `/quit` sluit af.
greeting = Zin in een woordspel? Kies er een, of kijk bij `/help`.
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
        [last-month] Vorige maand
       *[all] Aller tijden
    }
leaderboard_menu = Andere ranglijst
leaderboard_entry = #{ $rank } { $name }: { $score }
leaderboard_empty = De ranglijst is nog leeg.
leaderboard_unranked = Nog geen plaats: { $name }
season_title = Eindstand
season_begins = Er begint nu een nieuw seizoen. Het oude vind je bij `/seasons`.
season_heading = Seizoen { $number }, tot { $date }
season_champions = 🏆 { $contest }: { $names }
season_list_title = Eerdere seizoenen
season_list_how = `/seasons number:` toont er een helemaal.
season_unknown = { $seasons ->
        [0] Hier is nog geen seizoen afgelopen. Een moderator sluit er een af met `/moderate season`.
        [one] Hier is pas één seizoen afgelopen.
       *[other] Hier zijn pas { $seasons } seizoenen afgelopen.
    }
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
profile_matches = **Wedstrijden**: { $wins } van de { $matches } gewonnen
profile_duels = **Duels**: { $won } gewonnen, { $drawn } gelijk, { $lost } verloren
profile_none_own = Je hebt hier nog geen ronde uitgespeeld. Probeer { $starts }.
profile_none = Die speler heeft hier nog geen ronde uitgespeeld.

## Settings

settings_title = Serverinstellingen
settings_row = { $label }: { $value }
settings_label = { $name ->
        [channels] Waar je kunt spelen
        [language] Taal
        [timezone] Tijdzone
        [daily] Dagelijks bericht
        [daily_ping] Dagelijkse ping
        [crown] Kroon
        [match_role] Wedstrijdrol
        [reactions] Reacties op pogingen
        [hints] Hints
       *[turns] Om de beurt
    }
settings_on = aan
settings_off = uit
settings_channels_all = **in elk kanaal**
settings_channels_none = **nergens**
settings_channels_all_but = overal behalve in { $channels }
settings_channels_only = alleen in { $channels }
settings_how = Pas dit aan met de opties van `/settings`. Voor een thread geldt hetzelfde als voor het kanaal.
settings_reset_menu = Zet een instelling terug op standaard
settings_servers_only = Dat werkt alleen in een server waar ik in zit.
settings_managers_only = Daarvoor heb je ‘Server beheren’ nodig. Vraag het iemand die dat heeft.
settings_too_many = Ik onthoud hooguit { $limit } kanalen. Begin opnieuw met `everywhere:true`.
settings_takes_no_messages = Daar kan ik niets plaatsen. Kies een tekstkanaal, geen forum of thread.
settings_not_here = Spellen staan uit in dit kanaal. Probeer een ander, of stuur me een DM.
settings_no_channel = Spellen mogen hier in geen enkel kanaal. Een beheerder kan er een kiezen met `/settings allow:`.
settings_unreadable = Ik kan de instellingen van deze server niet lezen, dus er kan geen spel starten. Een beheerder moet ze opnieuw kiezen met de opties van `/settings`.
settings_elsewhere = In dit kanaal kun je geen spel starten. Probeer { $channels }
role_error = { $why ->
        [deleted] Die rol is verwijderd. Kies een andere.
        [everyone] Die rol heeft iedereen. Kies een andere.
        [managed] Die rol hoort bij een bot of een integratie. Kies een andere.
        [powerful] Die rol kan modereren of beheren, dus een spel mag hem niet uitdelen. Kies er een zonder zulke machtigingen.
        [bot_lacks_permission] Ik heb ‘Rollen beheren’ nodig om die rol te geven. Zet dat aan voor mijn rol, in Serverinstellingen.
        [above_bot] Die rol staat boven de mijne. Sleep de mijne omhoog, in Serverinstellingen → Rollen.
        [caller_lacks_permission] Daarvoor heb je ‘Rollen beheren’ nodig.
        [above_caller] Die rol staat niet onder je hoogste rol, dus ik kan hem niet namens jou geven.
       *[not_mentionable] Ik kan die rol niet pingen. Sta in Serverinstellingen → Rollen toe dat iedereen hem kan @vermelden.
    }

## Daily puzzles

daily_title = { $game } van de dag #{ $number }
daily_practice_title = { $title } · oefenen
daily_plain_title = wordfiend · { $title }
daily_streak = 🔥 Reeks: { $days }
daily_next = Volgende puzzel { $when }
daily_no_score = Geen score
daily_shared = **{ $name }**: { $result }
daily_in_terminal = Typ je pogingen. Met `/daily done` rond je af.
daily_button_play = { $game } van de dag
daily_button_results = Uitslag
daily_button_found = Gevonden
daily_button_letters = Letters
daily_button_missed = Gemiste woorden
daily_button_catch_up = Red je reeks: #{ $number }
daily_button_go_back = Terug naar #{ $number }
daily_finish_question = **{ $title }** afronden? Je krijgt maar één kans. Tot nu toe: **{ $result }**.
daily_finish_practice = **{ $title }** afronden? Tot nu toe: **{ $result }**.
attempt_finish_yes = Ja, afronden
attempt_finish_question = Nu afronden? Je krijgt maar één kans.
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
daily_post_streak = { $days ->
        [0] Speel vandaag en start een reeks voor deze server!
        [one] 🔥 **Serverreeks: { $days } dag**
       *[other] 🔥 **Serverreeks: { $days } dagen**
    }
daily_post_yesterday = **Gisteren** · { $players } { $players ->
        [one] speler
       *[other] spelers
    }
daily_post_best = Beste in { $game }: { $names } · { $score }
daily_post_today = **Vandaag**
daily_post_lesson = 💡 In #{ $number } { $lesson }
daily_contest = { $title }: punten
daily_profile = **{ $game } van de dag**: { $games } { $games ->
        [one] potje
       *[other] potjes
    }, reeks { $streak }, record { $best }
daily_profile_picture = Gespeeld op { $days } van de laatste { $all } dagen.
daily_not_opened = Die puzzel heb je niet openstaan. Kijk bij `/daily`.
daily_closed = Die puzzel is voorbij. Die van vandaag vind je bij `/daily`.
daily_not_closed = { $last ->
        [0] Er is nog geen puzzel voorbij.
       *[other] Je kunt de puzzels t/m #{ $last } oefenen.
    } Laat `number` weg voor die van vandaag.
daily_no_help = De beginletters krijg je zodra je de helft van de woorden hebt.
daily_erased = Je hebt deze puzzel al gespeeld en je poging gewist. Tot de volgende!
puzzle_too_few_words = Mijn woordenboek is te klein voor deze puzzel.

## Matches

match_round_title = Wedstrijd { $round }/{ $rounds } · { $title }
games_mixed = Mix
match_table_title = Wedstrijd { $game } · na ronde { $played } van { $rounds }
match_final_title = Wedstrijd { $game } · eindstand
match_get_ready = **Klaar voor de start?** Ronde { $round } begint { $when }. Iedereen mag meedoen.
match_nobody = Niemand heeft gescoord.
match_cut_short = { $idle ->
        [1] Niemand speelde meer, dus de wedstrijd stopte
       *[other] De wedstrijd stopte
    } na ronde { $played } van { $rounds }.
match_button_stop = Stop wedstrijd
match_button_leaderboard = Ranglijst
match_stopped = De wedstrijd is voorbij. Hier komt de eindstand.
match_none = Die wedstrijd is niet bezig. Probeer `/match start`.
match_running = Hier is een wedstrijd bezig. Doe mee! Wie hem startte, kan hem stoppen met `/match stop`.
match_running_yours = Je wedstrijd is nog bezig. Speel door, of stop met `/match stop`.
match_between_rounds = De volgende ronde begint zo.
match_other_option = `{ $name }` werkt niet bij { $game }. Laat het weg.
match_kept_for = Op deze server kunnen alleen { $role } en moderators een wedstrijd starten.
match_contest = Wedstrijden: spelers verslagen
match_contest_title = Wedstrijden
race_title = { $game }-race
race_how = Tik op **Spelen** voor je eigen kaart. { $how_to_win }
race_place = { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] #{ $place }
    } { $name }: { $score }
race_answer = Het woord was **{ $answer }**.
race_winners_answer = Het woord van de winnaar was **{ $answer }**. Ik speelde vals, dus het jouwe kan anders zijn.
race_lone_word = Alleen { $name } vond **{ $word }** +{ $points }
race_wait = De uitslag komt als de ronde voorbij is.
race_needs_clock = Een race heeft een klok nodig. Zet `seconds` boven 0, of laat het weg.
race_suggestion = Wat een drukte! Met `/match start style:race` scoort iedereen.

## Moderation

moderate_barred = { $player } is geschorst, kan hier niet spelen en staat in geen enkele uitslag.
moderate_unbarred = { $player } mag hier weer meespelen.
moderate_voided = Een moderator heeft de laatste ronde { $game } van dit kanaal uit de ranglijst gehaald.
moderate_clear_question = Alle resultaten van { $player } uit de ranglijst van deze server halen? Dit is definitief.
moderate_clear_yes = Ja, wissen
moderate_cleared = De resultaten van { $player } zijn uit de ranglijst gehaald.
moderate_season_question = De eindstand bewaren en plaatsen, en een nieuw seizoen beginnen? Profielen blijven. Dit is definitief.
moderate_season_yes = Ja, nieuw seizoen
moderate_allowed = **{ $word }** telt nu op de borden van deze server.
moderate_banned = Dat woord is nu verboden: het levert hier geen punten op en ik laat het niet zien.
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
        [schedule] een wedstrijd in <#{ $subject }> gepland
        [cancel_event] een wedstrijd in <#{ $subject }> geannuleerd
        [edit_list] de lijst **{ $subject }** bewerkt
        [delete_list] de lijst **{ $subject }** verwijderd
       *[season] een seizoen gestart
    }
moderate_moderators_only = Daarvoor heb je ‘Berichten beheren’ nodig.
moderate_not_barred = Die speler is niet geschorst. `/moderate show` toont wie wel.
moderate_nothing_to_void = Er staat geen ronde van dit kanaal in de ranglijst.
moderate_season_has_begun = Het nieuwe seizoen is al begonnen.
moderate_not_one_word = Geef me één woord, met alleen letters.
moderate_blocked = Dat woord is overal geblokkeerd, dus ik kan het niet toestaan.
moderate_too_many = Die lijst is vol (maximaal { $limit }).

## Privacy

privacy_title = Wat ik bewaar
privacy_policy =
    Ik bewaar je Discord-ID en weergavenaam, met het resultaat van al je rondes, wedstrijden en duels: waar en wanneer, je score en je beste woord.
    Ik bewaar je pogingen bij dagpuzzels, die van een duel 30 dagen, en die van een ronde zolang die bezig is. De chat sla ik nooit op. Per server bewaar ik ook de woordenlijsten, wie de moderators hebben geschorst, en hun laatste acties, met namen.
    De gegevens van een server, ook de woordenlijsten, worden gewist 30 dagen nadat ik eruit ben verwijderd.
privacy_delete = Mijn gegevens wissen
privacy_confirm_title = Je gegevens wissen?
privacy_confirm =
    Dit wist je resultaten, dagpuzzels, duels, reeksen en plaatsen op de ranglijst in elke server en DM, en je naam uit rondes die nog bezig zijn. Dit is definitief.
    Ben je op een server geschorst, dan blijft dat zo. Ook berichten die ik heb geplaatst, blijven staan.
privacy_kept = Heb je een dagpuzzel geopend die nog loopt, dan bewaar ik alleen je ID tot die sluit, zodat niemand een tweede poging krijgt.
privacy_confirm_yes = Ja, alles wissen
privacy_deleted = Je gegevens zijn gewist.

## Mistakes in a command

command_unknown = Die opdracht ken ik niet. Kijk bij `/help`.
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
option_not_a_name = `{ $name }` moet 1 t/m { $max } tekens lang zijn.
option_not_a_flag = `{ $name }` moet true of false zijn.
option_not_a_choice = Kies voor `{ $name }` uit { $known }.
language_unknown = Die taal heb ik niet. Kies uit { $known }.
line_too_long = Dat is te lang. Stuur hooguit { $limit } tekens.
line_was_chat = Dat is geen poging, dus het kost niks. Kijk bij `/help`, of stop met `/quit`.

## Mistakes about a round

round_running = Hier is al een ronde bezig. Doe mee! Wie hem startte, kan hem stoppen met `/{ $stop }`.
round_running_yours = Je ronde is nog bezig. Speel hem uit, of stop met `/{ $stop }`.
round_none = Er is geen ronde bezig. Probeer { $starts }, of bekijk `/help`.
round_just_ended = Die ronde is net afgelopen, dus je gok kostte niets.
round_other_game = We spelen nu { $game }. Probeer { $commands }.
round_earlier = Die kaart is van een eerdere ronde. Probeer { $starts }.
round_not_kept = Die kaart is van een eerdere ronde, en ik onthoud alleen de laatste.
round_not_yours = Alleen { $host } of iemand met ‘Berichten beheren’ kan deze ronde stoppen. Na { $minutes } minuten zonder poging kan iedereen dat.
round_no_host = Ik leid hier een spel. Doe mee! Alleen een moderator kan het stoppen.
round_solo = Alleen { $host } speelt deze ronde. Start er zelf een in een thread, of in een DM met mij. Op een server kan iedereen de ronde na { $minutes } minuten stoppen.
round_none_to_repeat = Er is nog geen ronde uitgespeeld. Probeer { $starts }.
round_none_finished = Speel hier eerst een ronde { $game } uit.
already_shared = Dat is hier al gedeeld.
already_confirmed = Dat is al gebeurd.
round_barred = Een moderator heeft je geschorst voor spellen op deze server.
round_hints_off = Hints staan uit in deze ronde.
round_you_set_it = Jij koos dit woord, dus laat de anderen maar raden!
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
fault_paused = Het spel ligt stil terwijl ik iets oplos, dus ik heb niks gedaan. Probeer het zo opnieuw.
fault_unsaved = Er ging bij mij iets mis, dus er is niets opgeslagen. Probeer het zo opnieuw.
fault_unknown = Er ging bij mij iets mis. Probeer het zo opnieuw.
doctor_card = Ik test wat ik hier mag. Ik verwijder dit zo weer.
doctor_card_edited = Bewerken lukt ook.
doctor_card_picture = Een groen vinkje
