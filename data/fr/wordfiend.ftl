### French wording that belongs to no one game. This translation is model-made.

## Pieces

someone = quelqu'un
you = toi
computer = Ordinateur
player_named_computer = { $name } (membre)
definition_of_base = { $base } : { $text }
either = { $one } ou { $other }
both = { $one } et { $other }
range = { $first } à { $last }
decimal = { $whole },{ $tenth }
list_rest = et { $rest } de plus
list_none_shown = { $rest } hors liste
page_of = { $title } ({ $number }/{ $total })
count_points = { $points } { $points ->
        [one] point
       *[other] points
    }
count_words = { $words } { $words ->
        [one] mot
       *[other] mots
    }
count_rounds = { $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }

## Commands and options, in at most 100 characters

command_guess = Propose une lettre ou un mot, et reçois le verdict en privé
option_guess_text = Une lettre, un mot ou une liste de mots
command_define = Le sens d'un mot
option_define_word = Le mot
command_leaderboard = Le classement de ce serveur
option_leaderboard_game = Quel classement (par défaut : les deux jeux)
    .hangman = pendu
    .daily-boggle = Boggle du jour
    .daily-hangman = pendu du jour
    .matches = matchs
option_leaderboard_period = Quelle période (par défaut : depuis le début)
    .week = cette semaine
    .last-week = semaine dernière
    .month = ce mois-ci
    .last-month = mois dernier
    .all = depuis le début
command_profile = Le palmarès d'un membre sur ce serveur
command_seasons = Les saisons passées et leurs vainqueurs
option_seasons_number = Le classement final d'une saison
option_profile_player = De qui (par défaut : le tien)
command_settings = Où et comment on joue sur ce serveur
option_settings_allow = Autoriser les jeux ici, et seulement dans les salons autorisés
option_settings_deny = Interdire les jeux ici
option_settings_everywhere = Autoriser de nouveau les jeux dans tous les salons
option_settings_reactions = Réagir aux essais
option_settings_hints = Autoriser les indices
option_settings_turns = Chacun son tour : personne ne joue deux fois de suite en 10 s, dans les jeux avec des vies
option_settings_timezone = Le fuseau des jours, semaines et mois de ce serveur, comme Europe/Paris
option_settings_language = La langue habituelle des jeux de ce serveur
option_settings_daily = Publier ici les défis du jour, avec le podium de la veille
option_settings_daily_off = Ne plus publier les défis
option_settings_daily_ping = Un rôle à mentionner dans l'annonce du jour
option_settings_crown = Un rôle pour qui a gagné les défis d'hier. Il nous faut Gérer les rôles, à toi et à moi
option_settings_match_role = Réserver /match start à ce rôle et à la modération
command_daily = Un défi par jour, le même pour tout le monde
option_daily_number = Un ancien défi pour t'entraîner, qui ne compte pas
command_daily_done = Termine le dernier défi du jour que tu as ouvert
command_daily_results = Les résultats du serveur, aujourd'hui et hier
command_match = Plusieurs manches, avec des scores cumulés
command_match_start = Lance un match : c'est chacun pour soi
option_match_game = Quel jeu
    .hangman = pendu
option_match_games = Quel jeu. mixed : chaque jeu à tour de rôle, avec des points selon le rang
    .hangman = pendu
    .mixed = varié
option_match_rounds = Combien de manches (par défaut : 3, ou 4 avec mixed)
option_match_seconds = Temps par manche (par défaut : 180 ; 0 pour jouer sans chrono)
option_match_style = shared : une manche pour tout le salon (par défaut). race : chacun joue en privé
    .shared = en commun
    .race = course
command_match_stop = Arrête le match sur les scores actuels
command_moderate = Exclure des membres, corriger le classement, autoriser ou interdire des mots
command_moderate_bar = Exclure un membre des jeux et du classement de ce serveur
command_moderate_unbar = Réintégrer un membre exclu
option_moderate_player = Qui
command_moderate_void = Retirer du classement la dernière manche classée de ce salon
command_moderate_clear = Retirer du classement les résultats d'un membre
command_moderate_season = Publier le classement final et lancer une nouvelle saison
command_moderate_allow = Accepter ici un mot que je ne connais pas, ou lever son interdiction
command_moderate_ban = Ne jamais accepter ni montrer un mot sur les grilles de ce serveur
command_moderate_show = Les exclusions, les mots autorisés et interdits, et les dernières actions
command_privacy = Ce qui est gardé sur toi, et comment l'effacer
command_help = Comment jouer
option_players = Qui peut jouer (par défaut : tout le monde)
    .anyone = tout le monde
    .me = juste moi
option_language = Quelle langue (par défaut : la langue habituelle ici)
option_theme = Un thème, comme animals, ou une liste de mots de ce serveur
command_wordlist = Les mots de ce serveur, à jouer comme thème
command_wordlist_edit = Crée une liste de mots, ou modifies-en une
command_wordlist_show = Les listes de mots de ce serveur, ou les entrées de l'une d'elles
command_wordlist_delete = Supprime une liste de mots
option_wordlist_name = Le nom de la liste
option_wordlist_language = La langue de ses entrées (par défaut : inchangée, ou la langue habituelle ici)

## Cards

button_guess = Proposer
button_hint = Indice
button_play = Jouer au { $game }
button_play_own = Jouer
button_done = Fini
button_share = Partager
button_previous = Précédent
button_next = Suivant
button_play_again = Rejouer
form_guess_title = Proposer
form_guess_label = Ton essai
form_not_opened = Je n'ai pas pu ouvrir le formulaire. Réessaie, sur Discord.
card_points = Points : { $players }
card_theme = Thème : **{ $theme }**
hint_unranks = *Rien que pour toi. Cette manche ne comptera pas pour ton classement.*
card_solo = Manche réservée à { $host }.
card_spelling = {""}
card_flooded = Ça faisait trop d'un coup, j'ai sauté quelques messages.
card_paused = ⏸️ **En pause** : j'ai un pépin. Tes essais attendront.
card_missed = J'ai eu une coupure. Si un essai n'apparaît pas, renvoie-le.
card_long_break = J'ai été absent plus d'une heure, donc la suite est hors classement.
clock_stopped = Le chrono est arrêté.
clock_ends = Fin { $when }
clock_warning = ⏰ **Plus que 30 secondes !** { $countdown }
clock_last_call = **Quelqu'un d'autre ?** { $countdown }
clock_in = { $hours ->
        [0] dans { $seconds } s
       *[other] dans { $hours } h
    }
clock_left = encore { $time }
verdict_by = { $name } : { $verdict }
verdicts_summed = { $hits } { $hits ->
        [one] bon
       *[other] bons
    } sur { $guesses }
verdicts_repeated = { $repeats } { $repeats ->
        [one] doublon
       *[other] doublons
    }
place_and_name = { $place ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $name }
ending_stopped = Manche arrêtée, donc ce n'est pas une défaite.
ending_idle = Personne ne jouait, alors j'ai arrêté. Ce n'est pas une défaite.
ending_replaced = Une autre manche a remplacé celle-ci. Ce n'est pas une défaite.
ending_broken = Cette manche n'a pas pu continuer. Ce n'est pas une défaite.
ending_interrupted = Désolé, j'ai coupé cette manche. Ce n'est pas une défaite.
reply_ended = La manche est finie. Le résultat est sur sa carte.
reply_follows = Ça arrive.

## Help

help_title = Comment jouer
help_puzzles = **Chaque jour** : { $commands }
help_match = **Contre tes amis** : `/duel` `/match start`
help_typing = Pour jouer, écris dans le salon.
help_no_typing = Joue avec `/guess` ou le bouton Proposer.
help_also = Aussi : `/define` `/leaderboard` `/profile` `/privacy`
help_rules = Règles
help_credits = Crédits
help_keys = Tab complète. Une ligne vide termine une manche chronométrée, `/again` rejoue et `/quit` quitte.
greeting = Un jeu de lettres ? Choisis, ou regarde `/help`.
welcome = **Bienvenue dans wordfiend.** Essaie :

## Definitions

define_only_link = **{ $word }** existe, mais je n'ai pas sa définition. Essaie le lien.
define_unknown = **{ $word }** n'est pas dans mon dictionnaire.
define_not_one_word = Donne-moi un seul mot à définir.

## Standings

leaderboard_title = Classement · { $period }
leaderboard_period = { $period ->
        [week] Cette semaine
        [last-week] Semaine dernière
        [month] Ce mois-ci
        [last-month] Mois dernier
       *[all] Depuis le début
    }
leaderboard_menu = Autre classement
leaderboard_entry = #{ $rank } { $name } : { $score }
leaderboard_empty = Personne n'est encore classé.
leaderboard_unranked = Pas encore au classement : { $name }
season_title = Classement final
season_begins = Une nouvelle saison commence. Celle-ci reste dans `/seasons`.
season_heading = Saison { $number }, jusqu'au { $date }
season_champions = 🏆 { $contest } : { $names }
season_list_title = Saisons passées
season_list_how = `/seasons number:` en montre une en entier.
season_unknown = { $seasons ->
        [0] Aucune saison n'est encore terminée ici. La modération y met fin avec `/moderate season`.
        [one] Une seule saison est terminée ici.
       *[other] Seules { $seasons } saisons sont terminées ici.
    }
podium_place = { $place ->
        [1] 🥇 Or : **{ $name }**
        [2] 🥈 Argent : **{ $name }**
        [3] 🥉 Bronze : **{ $name }**
       *[other] #{ $place } { $name }
    }, { $score }
profile_title = Profil
profile_streak = **{ $name }** · série : { $days } { $days ->
        [one] jour
       *[other] jours
    }
profile_game = **{ $game }** : { $rounds }, { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }
profile_matches = **Matchs** : { $wins } { $wins ->
        [one] gagné
       *[other] gagnés
    } sur { $matches }
profile_duels = **Duels** : { $won } { $won ->
        [one] gagné
       *[other] gagnés
    }, { $drawn } { $drawn ->
        [one] nul
       *[other] nuls
    }, { $lost } { $lost ->
        [one] perdu
       *[other] perdus
    }
profile_none_own = Tu n'as pas encore fini de manche ici. Essaie { $starts }.
profile_none = Cette personne n'a pas encore fini de manche ici.

## Settings

settings_title = Réglages du serveur
settings_row = { $label } : { $value }
settings_label = { $name ->
        [channels] Où on peut jouer
        [language] Langue
        [timezone] Fuseau horaire
        [daily] Annonce du jour
        [daily_ping] Mention du jour
        [crown] Couronne
        [match_role] Rôle des matchs
        [reactions] Réactions aux essais
        [hints] Indices
       *[turns] Chacun son tour
    }
settings_on = oui
settings_off = non
settings_channels_all = **partout**
settings_channels_none = **nulle part**
settings_channels_all_but = partout sauf dans { $channels }
settings_channels_only = seulement dans { $channels }
settings_how = Tout se règle avec les options de `/settings`. Un fil suit son salon.
settings_reset_menu = Remettre un réglage par défaut
settings_servers_only = Ça ne marche que sur un serveur où je suis.
settings_managers_only = Il te faut la permission Gérer le serveur. Demande à quelqu'un qui l'a.
settings_too_many = Je peux lister { $limit } salons au plus. Repars de zéro avec `everywhere:true`.
settings_takes_no_messages = Je ne peux pas publier là. Choisis un salon textuel, pas un forum ni un fil.
settings_not_here = Les jeux sont désactivés dans ce salon. Essaie ailleurs, ou en MP avec moi.
settings_no_channel = Aucun salon n'autorise les jeux ici. Un admin peut en choisir un avec `/settings allow:`.
settings_unreadable = Je n'arrive pas à lire les réglages de ce serveur, donc aucun jeu ne peut commencer. Un admin doit les refaire avec les options de `/settings`.
settings_elsewhere = On ne peut pas jouer dans ce salon. Essaie { $channels }
role_error = { $why ->
        [deleted] Ce rôle a été supprimé. Choisis-en un autre.
        [everyone] Tout le monde a ce rôle. Choisis-en un autre.
        [managed] Ce rôle appartient à un bot ou à une intégration. Choisis-en un autre.
        [powerful] Ce rôle permet de modérer ou de gérer, donc aucun jeu ne doit le donner. Choisis-en un sans ces permissions.
        [bot_lacks_permission] Il me faut la permission Gérer les rôles pour le donner. Ajoute-la à mon rôle, dans Paramètres du serveur.
        [above_bot] Ce rôle est au-dessus du mien. Remonte le mien dans Paramètres du serveur → Rôles.
        [caller_lacks_permission] Il te faut la permission Gérer les rôles.
        [above_caller] Ce rôle n'est pas en dessous de ton plus haut rôle, donc tu ne peux pas me demander de le donner.
       *[not_mentionable] Je ne peux pas mentionner ce rôle. Dans Paramètres du serveur → Rôles, active « Permettre à tout le monde de @mentionner ce rôle ».
    }

## Daily puzzles

daily_title = { $game } du jour #{ $number }
daily_practice_title = { $title } · entraînement
daily_plain_title = wordfiend · { $title }
daily_streak = 🔥 Série : { $days }
daily_next = Prochain défi { $when }
daily_no_score = Aucun score
daily_shared = **{ $name }** : { $result }
daily_in_terminal = Tape tes essais. Termine avec `/daily done`.
daily_button_play = { $game } du jour
daily_button_results = Résultats
daily_button_found = Mots
daily_button_letters = Lettres
daily_button_missed = Mots manqués
daily_button_catch_up = Sauve ta série : #{ $number }
daily_button_go_back = Reprendre le #{ $number }
daily_finish_question = Terminer **{ $title }** ? Tu n'as qu'une chance. Pour l'instant : **{ $result }**.
daily_finish_practice = Terminer **{ $title }** ? Pour l'instant : **{ $result }**.
attempt_finish_yes = Oui, terminer
attempt_finish_question = Terminer maintenant ? Tu n'as qu'une chance.
daily_missed_title = { $title } · mots manqués
daily_missed_later = Les mots du #{ $number } restent secrets jusqu'à ce que la journée soit finie partout, { $when }.
daily_results_title = Résultats du jour
daily_results_heading = { $title } · { $today ->
        [1] aujourd'hui
       *[other] hier
    } · { $players } { $players ->
        [one] personne
       *[other] personnes
    }
daily_place = { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] #{ $place }
    } { $name } : { $score }{ $streak ->
        [one] {""}
       *[other] {" "}🔥{ $streak }
    }
daily_results_none = Personne ici n'a ouvert de défi, ni aujourd'hui ni hier.
daily_announcement_title = Défis du jour #{ $number }
daily_post_streak = { $days ->
        [0] Joue aujourd'hui pour lancer la série du serveur !
        [one] 🔥 **Série du serveur : { $days } jour**
       *[other] 🔥 **Série du serveur : { $days } jours**
    }
daily_post_yesterday = **Hier** · { $players } { $players ->
        [one] personne
       *[other] personnes
    }
daily_post_best = En tête au { $game } : { $names } · { $score }
daily_post_today = **Aujourd'hui**
daily_post_lesson = 💡 Dans le #{ $number }, { $lesson }
daily_contest = { $title } : points
daily_profile = **{ $game } du jour** : { $games } { $games ->
        [one] partie
       *[other] parties
    }, série { $streak }, record { $best }
daily_profile_picture = A joué { $days } des { $all } derniers jours.
daily_not_opened = Tu n'as pas ce défi en cours. Regarde `/daily`.
daily_closed = Ce défi est terminé. Celui du jour est dans `/daily`.
daily_not_closed = { $last ->
        [0] Aucun défi n'est encore terminé.
       *[other] Tu peux t'entraîner sur les défis jusqu'au #{ $last }.
    } Retire `number` pour celui du jour.
daily_no_help = Les initiales apparaissent quand tu as trouvé la moitié des mots.
daily_erased = Tu as déjà tenté ce défi, puis effacé ta partie. Reviens pour le prochain !
puzzle_too_few_words = Mon dictionnaire a trop peu de mots pour ce défi.

## Matches

match_round_title = Match { $round }/{ $rounds } · { $title }
games_mixed = Jeux variés
match_table_title = Match de { $game } · après la manche { $played } sur { $rounds }
match_final_title = Match de { $game } · scores finaux
match_get_ready = **Prépare-toi !** Manche { $round } { $when }. C'est ouvert à tout le monde.
match_nobody = Personne n'a marqué.
match_cut_short = { $idle ->
        [1] Personne ne jouait, le match a donc pris fin
       *[other] Le match a pris fin
    } après la manche { $played } sur { $rounds }.
match_button_stop = Arrêter le match
match_button_leaderboard = Classement
match_stopped = Le match est fini. Voici les scores.
match_none = Ce match n'est pas en cours. Essaie `/match start`.
match_running = Un match est en cours ici. Rejoins-le, ou demande `/match stop` à la personne qui l'a lancé.
match_running_yours = Ton match est toujours en cours. Continue, ou arrête-le avec `/match stop`.
match_between_rounds = La prochaine manche arrive dans un instant.
match_other_option = `{ $name }` n'est pas une option du { $game }. Retire-la.
match_kept_for = Sur ce serveur, seuls { $role } et la modération peuvent lancer un match.
match_contest = Matchs : adversaires battus
match_contest_title = Matchs
race_title = Course de { $game }
race_how = Appuie sur **Jouer** pour avoir ta carte. { $how_to_win }
race_place = { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] #{ $place }
    } { $name } : { $score }
race_answer = Le mot était **{ $answer }**.
race_winners_answer = Le mot gagnant était **{ $answer }**. J'ai triché, donc le tien peut être différent.
race_lone_word = Personne sauf { $name } n'a trouvé **{ $word }** +{ $points }
race_wait = Le classement arrive à la fin de la manche.
race_needs_clock = Une course a besoin d'un chrono. Mets plus de 0 dans `seconds`, ou retire l'option.
race_suggestion = Il y a du monde ! Avec `/match start style:race`, chacun marque.

## Moderation

moderate_barred = { $player } ne peut plus jouer ici et n'apparaît plus dans les résultats.
moderate_unbarred = { $player } peut de nouveau jouer ici.
moderate_voided = La modération a retiré du classement la dernière manche de { $game } de ce salon.
moderate_clear_question = Retirer tous les résultats de { $player } du classement de ce serveur ? C'est définitif.
moderate_clear_yes = Oui, les retirer
moderate_cleared = Les résultats de { $player } sont retirés du classement.
moderate_season_question = Archiver et publier le classement final, puis lancer une nouvelle saison ? Les profils restent. C'est définitif.
moderate_season_yes = Oui, nouvelle saison
moderate_allowed = **{ $word }** compte désormais sur les grilles de ce serveur.
moderate_banned = Ce mot est interdit : il ne rapporte plus rien ici, et je ne le montrerai plus.
moderate_title = Modération
moderate_show_barred = Exclusions
moderate_show_allowed = Mots autorisés
moderate_show_banned = Mots interdits
moderate_show_log = Dernières actions
moderate_show_none = rien
moderate_logged = { $by } { $measure ->
        [bar] a exclu { $player }
        [unbar] a réintégré { $player }
        [void] a annulé une manche dans <#{ $subject }>
        [clear] a retiré les résultats de { $player }
        [allow] a autorisé **{ $subject }**
        [ban] a interdit **{ $subject }**
        [schedule] a programmé un match dans <#{ $subject }>
        [cancel_event] a annulé un match dans <#{ $subject }>
        [edit_list] a modifié la liste **{ $subject }**
        [delete_list] a supprimé la liste **{ $subject }**
       *[season] a lancé une saison
    } { $when }
moderate_moderators_only = Il te faut la permission Gérer les messages.
moderate_not_barred = Cette personne n'est pas exclue. La liste est dans `/moderate show`.
moderate_nothing_to_void = Ce salon n'a aucune manche au classement.
moderate_season_has_begun = Une nouvelle saison a déjà commencé.
moderate_not_one_word = Donne-moi un seul mot, avec juste des lettres.
moderate_blocked = Ce mot est bloqué partout, je ne peux pas l'autoriser.
moderate_too_many = Liste pleine : { $limit } au plus.

## Privacy

privacy_title = Ce que je garde
privacy_policy =
    Je garde ton identifiant Discord et ton nom d'affichage, avec le résultat de chaque manche, match et duel que tu joues : où et quand, ton score et ton meilleur mot.
    Je garde tes essais aux défis du jour, ceux d'un duel pendant 30 jours, et ceux d'une manche tant qu'elle dure. Les discussions ne sont jamais enregistrées. Un serveur garde aussi ses listes de mots, la liste des personnes exclues par sa modération, et les dernières actions de celle-ci, avec les noms.
    Les données d'un serveur, listes de mots comprises, sont effacées 30 jours après qu'on m'en a retiré.
privacy_delete = Effacer mes données
privacy_confirm_title = Effacer tes données ?
privacy_confirm =
    Cela efface tes résultats, défis du jour, duels, séries et rangs sur tous les serveurs et en MP, ainsi que ton nom dans les manches en cours. C'est définitif.
    Ton exclusion d'un serveur, s'il y en a une, reste en place. Les messages que j'ai publiés aussi.
privacy_kept = Si tu as ouvert un défi du jour encore en cours, je garde juste ton ID jusqu'à sa fin, pour que personne n'ait de deuxième chance.
privacy_confirm_yes = Oui, tout effacer
privacy_deleted = Tes données sont effacées.

## Mistakes in a command

command_unknown = Je ne connais pas cette commande. Regarde `/help`.
command_incomplete = Après `/{ $group }`, ajoute au choix : { $known }.
option_none_taken = Cette commande n'a pas d'options. Envoie-la seule.
option_unknown = L'option { $typed } n'existe pas. Utilise { $known }.
option_repeated = Indique `{ $name }` une seule fois.
option_missing = Cette commande a besoin de `{ $name }:`.
option_too_long = `{ $name }` doit faire { $max } caractères au plus.
option_not_a_number = `{ $name }` doit être un nombre entier de { $min } à { $max }.
option_not_an_id = `{ $name }` doit être un identifiant Discord.
option_not_a_channel = `{ $name }` doit être un salon, pas une catégorie.
option_not_a_zone = `{ $name }` doit être un fuseau comme Europe/Paris. Tape le début d'une ville, puis choisis dans la liste.
option_not_a_name = `{ $name }` doit faire de 1 à { $max } caractères.
option_not_a_flag = `{ $name }` doit être true ou false.
option_not_a_choice = `{ $name }` doit être au choix : { $known }.
language_unknown = Je n'ai pas cette langue. Choisis parmi { $known }.
line_too_long = C'est trop long. Envoie { $limit } caractères au plus.
line_was_chat = Ce n'est pas un essai, donc ça ne coûte rien. Regarde `/help`, ou quitte avec `/quit`.

## Mistakes about a round

round_running = Une manche est déjà en cours ici. Rejoins-la, ou demande `/{ $stop }` à la personne qui l'a lancée.
round_running_yours = Ta manche est toujours en cours. Finis-la, ou arrête-la avec `/{ $stop }`.
round_none = Aucune manche en cours. Essaie { $starts }, ou regarde `/help`.
round_just_ended = La manche vient de se terminer, donc ton essai n'a rien coûté.
round_other_game = Là, on joue au { $game }. Essaie { $commands }.
round_earlier = Cette carte date d'une ancienne manche. Essaie { $starts }.
round_not_kept = Cette carte date d'une ancienne manche, et je ne me souviens que de la dernière.
round_not_yours = Pour arrêter cette manche, il faut être { $host } ou pouvoir Gérer les messages. Après { $minutes } minutes sans essai, tout le monde le peut.
round_no_host = C'est moi qui anime cette partie. Rejoins-la ! Seule la modération peut l'arrêter.
round_solo = Cette manche est réservée à { $host }. Lance la tienne dans un fil, ou en MP avec moi. Sur un serveur, tout le monde peut l'arrêter après { $minutes } minutes.
round_none_to_repeat = Aucune manche terminée. Essaie { $starts }.
round_none_finished = Termine d'abord une manche de { $game } ici.
already_shared = Ça a déjà été partagé ici.
already_confirmed = C'est déjà fait.
round_barred = La modération t'a retiré l'accès aux jeux de ce serveur.
round_hints_off = Pas d'indices dans cette manche.
round_you_set_it = C'est toi qui as choisi ce mot, laisse les autres deviner !
round_nobody_to_guess = Il n'y a personne d'autre ici pour deviner. Essaie sur un serveur.
round_no_hint = Je n'ai plus d'indice. Continue de chercher !
permission_missing = Il me manque la permission **{ $permission ->
        [view] Voir le salon
        [connect] Se connecter
        [send_in_threads] Envoyer des messages dans les fils
       *[send] Envoyer des messages
    }** ici. Demande à la modération de me l'accorder, ou essaie un autre salon.

## Faults

fault_busy = Là, je suis débordé. Réessaie dans un instant.
fault_paused = Le jeu est en pause, le temps que je règle un souci, donc je n'ai rien fait. Réessaie dans un instant.
fault_unsaved = J'ai eu un souci, rien n'a été enregistré. Réessaie dans un instant.
fault_unknown = J'ai eu un souci. Réessaie dans un instant.
doctor_card = Je teste ce que je peux faire ici. J'efface ça dans un instant.
doctor_card_edited = Je peux aussi modifier.
doctor_card_picture = Une coche verte
