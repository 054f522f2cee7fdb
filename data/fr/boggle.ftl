### Boggle, in French. This translation is model-made.

boggle_name = Boggle
boggle_summary = Boggle contre l'ordinateur
boggle_pitch = Trouve des mots en équipe, gagne des étoiles.
boggle_help =
    Forme des mots avec des cases voisines, même en diagonale, une fois chacune. Quatre lettres valent 1 point, puis 1 de plus par lettre. Trouve assez de mots courants pour gagner jusqu'à trois étoiles ; les rares sont en bonus. Ensuite, l'ordi prend ce que tu as raté. Pour une partie serrée, choisis `computer:rival`.
    `/boggle hint` `/boggle words` `/boggle stats`
boggle_contest = Boggle : points

## Commands and options, in at most 100 characters

boggle_command_start = Lance un Boggle contre l'ordinateur
boggle_option_size = 4x4 (par défaut) ou 5x5
boggle_option_board = Ta propre grille, ligne par ligne, de 3x3 à 6x6
boggle_option_seconds = Temps de recherche (par défaut : 180 ; 0 pour jouer sans chrono)
boggle_option_computer = Ton adversaire (par défaut : perfect). Le rival s'adapte au niveau de ce salon
    .perfect = parfait
    .rival = à ton niveau
    .normal = moyen
    .easy = facile
boggle_option_secret = Les mots restent secrets, et ceux que deux personnes trouvent s'annulent
boggle_option_rules = classic : les points et longueurs du jeu de société
    .default = par défaut
    .classic = classiques
boggle_setting_computer = Niveau habituel au Boggle
    .perfect = parfait
    .rival = à ton niveau
    .normal = moyen
    .easy = facile
boggle_setting_seconds = Secondes au Boggle (0 : sans chrono)
boggle_command_daily = La grille du jour, la même pour tout le monde
boggle_command_hint = Vois en privé le début d'un mot. La manche ne comptera pas pour ton classement
boggle_command_found = Les mots déjà trouvés
boggle_command_done = Termine la manche et laisse jouer l'ordinateur
boggle_command_words = Tous les mots de la dernière manche
boggle_command_show = Trace un mot de la dernière manche sur sa grille
boggle_option_word = Le mot à tracer
boggle_command_stats = Les scores de ce salon depuis la remise à zéro
boggle_command_reset = Publie les scores finaux et repars de zéro

## The running card

boggle_secret_name = Boggle secret
boggle_level = { $level ->
        [easy] facile
        [normal] moyen
       *[perfect] parfait
    }
boggle_opponent = niveau { $level }
boggle_against_rival = contre ton rival
boggle_classic = règles classiques
boggle_how_typing = Tape des mots de { $letters } lettres ou plus, en cases voisines.
boggle_how_no_typing = Envoie des mots de { $letters }+ lettres en cases voisines, avec `/guess` ou le bouton.
boggle_how_secret = Envoie des mots de { $letters }+ lettres avec `/guess` ou le bouton. Un mot trouvé par deux joueurs ne vaut rien.
boggle_board_has = La grille contient { $common } { $common ->
        [one] mot courant
       *[other] mots courants
    }.
boggle_theme_left = { $theme } · { $left ->
        [0] tout est trouvé !
       *[other] encore { $left } à trouver
    }
boggle_stars = { $stars } **{ $found } sur { $common }**
boggle_next_star = encore { $words } pour { $star ->
        [1] ⭐
        [2] ⭐⭐
       *[3] ⭐⭐⭐
    }
boggle_next_sweep = à { $words } du carton plein
boggle_swept = **carton plein !**
boggle_bonus = +{ $bonus } bonus
boggle_progress = Trouvés : **{ $found } sur { $common }{ $bonus ->
        [0] {""}
       *[other] , et { $bonus } bonus
    }**
boggle_by_length = Par longueur : { $groups }
boggle_left_by_length = Restants par longueur : { $groups }
boggle_board_ragged = Dans cette grille, la ligne { $row } a { $letters } { $letters ->
        [one] lettre
       *[other] lettres
    }. En { $side }x{ $side }, voulais-tu dire { $board } ?
boggle_word_counts = Mots : { $players }
boggle_hints = Tes indices : { $hints }
boggle_no_clock = Sans chrono : Fini, ou `/boggle done`
boggle_form_words = Tes mots, sur une ou plusieurs lignes
boggle_button_found = Mots
boggle_found_so_far = Déjà trouvés
boggle_found_none = Rien pour l'instant. Cherche encore !
boggle_found_own = Tu as trouvé { $words }.

## Verdicts

boggle_scored = **{ $guess }** +{ $points }
boggle_too_short = **{ $guess }** : { $minimum } lettres minimum
boggle_not_a_word = **{ $guess }**, je ne connais pas
boggle_not_on_board = **{ $guess }** n'est pas dans la grille
boggle_already_found = **{ $guess }** déjà trouvé
boggle_pasted = ça ressemble à la liste d'un solveur, donc tes mots ne comptent pas dans cette manche
boggle_typed_in_secret = ici, les mots tapés ne comptent pas ; utilise `/guess`
boggle_too_many_typed = aucun ne compte ; envoie au plus { $limit } mots à la fois
boggle_hint = essaie **{ $guess }**…, { $length } lettres, pour la moitié des points

## The summary

boggle_nobody_scored = Personne n'a marqué.
boggle_every_word = 🎉 **Carton plein !** Pas un mot ne manque.
boggle_clean_sweep = 🎉 **Carton plein !** Tu as tous les mots courants.
boggle_best_word = Meilleur mot : **{ $word }** +{ $points }, par { $name }
boggle_best_missed = Celui qui a filé : **{ $word }** +{ $points }
boggle_only_rare_left = 🤖 Tu n'as laissé à l'ordi que { $words } { $words ->
        [one] mot rare
       *[other] mots rares
    }.
boggle_cancelled = Annulés : { $words }
boggle_totals = Équipe { $players }, ordi { $computer }.
boggle_result = Équipe { $players }, ordi { $computer }. **{ $outcome ->
        [won] Gagné !
        [lost] L'ordi gagne.
       *[drawn] Égalité.
    }**
boggle_my_result = Mon résultat
boggle_own_result = Tu finis **#{ $place }** sur { $players }, avec { $points } en { $words }.
boggle_rematch = Revanche : { $level }
boggle_rematch_rival = Défier le rival
boggle_unranked = Hors classement : { $why ->
        [typed_board] grille perso
        [theme] partie à thème
       *[extra_time] temps en plus
    }.
boggle_suspects = Hors jeu, car les mots semblent venir d'un solveur : { $names }.

## The daily puzzle

boggle_daily_how = Trouve des mots de { $letters }+ lettres en cases voisines.
boggle_how_to_win = Le meilleur score gagne.
boggle_daily_score = { $percent } % ({ $found } sur { $common }{ $bonus ->
        [0] {""}
       *[other] , et { $bonus } bonus
    })
boggle_with_letters = { $score } 💡
boggle_daily_average = Moyenne : { $percent } % des mots
boggle_teaser = { $words } mots, le plus long en { $longest } lettres
boggle_lesson = personne ici n'a trouvé **{ $word }**.
boggle_suspect = Ça ressemble à la liste d'un solveur : trop de mots trop vite, ou trop de mots rares.

## The words of the last round

boggle_all_words = Tous les mots
boggle_all_words_bold = La grille contenait { $words }. Trouvés : { $found }, en gras.
boggle_all_words_capitals = La grille contenait { $words }. Trouvés : { $found }, en majuscules.
boggle_common = Courants
boggle_rare = Rares
boggle_of_length = { $length } lettres :
boggle_traced_title = Sur la dernière grille
boggle_traced = **{ $word }** : { $points }
boggle_picture = Une grille de Boggle avec les lignes { $rows }.
boggle_picture_path = Un trait forme { $word } à partir de la ligne { $row }, colonne { $column }.

## Statistics

boggle_stats_title = Le Boggle dans ce salon
boggle_stats_final_title = Boggle : scores finaux
boggle_stats_none = Pas encore de manche. Essaie `/boggle start`.
boggle_stats_played = { $rounds } au total.
boggle_stats_final = { $rounds } au total. Les scores repartent de zéro à la prochaine manche.
boggle_stats_together = Toute l'équipe
boggle_stats_entry =
    { $name } : { $points }, { $words }
    moyenne : { $average_points } points, { $average_words } mots
boggle_career_average = Moyenne : { $points } points, { $words } mots
boggle_career_best_round = Meilleure manche : { $points }
boggle_career_best_word = Meilleur mot : { $word }, { $points }

## Mistakes

boggle_board_stray = Une grille ne peut pas contenir { $character }. Utilise les lettres de { $first } à { $last }, avec espaces, virgules ou barres obliques si tu veux.
boggle_board_not_square = Cette grille a { $letters } { $letters ->
        [one] lettre
       *[other] lettres
    }. Tapes-en 9, 16, 25 ou 36, ligne par ligne, comme pers/latg/sine/ters.
boggle_board_not_square_with_qu = Cette grille a { $letters } lettres, ou { $tiles } si Qu compte pour une. Tapes-en 9, 16, 25 ou 36, ligne par ligne, comme pers/latg/sine/ters.
boggle_size_disagrees = Cette grille fait { $side }x{ $side }, pas { $size }x{ $size }. Retire `size`.
boggle_theme_and_board = La grille d'un thème, c'est moi qui la fais. Indique `theme` ou `board`, pas les deux.
boggle_too_few_theme_words = Ce thème a trop peu de mots qui conviennent : une grille { $side }x{ $side } demande { $least } mots simples de { $shortest } lettres ou un peu plus. Essaie-le avec `/hangman start`.
boggle_no_words_given = Envoie un ou plusieurs mots, séparés par des espaces.
boggle_too_many_words = Envoie au plus { $limit } mots à la fois.
boggle_puzzle_board = Ça ressemble trop à la grille d'un défi du jour, et ses mots sont encore secrets. Essaies-en une autre.
boggle_ranked_board = Ça ressemble trop à une grille sur laquelle quelqu'un joue encore. Essaies-en une autre.
boggle_board_blocked = Cette grille forme un mot bloqué. Essaies-en une autre.
boggle_no_result = Tu n'as pas marqué dans cette manche.
boggle_not_of_that_round = Ce mot n'était pas dans la dernière grille. `/boggle words` liste ceux qui y étaient.
boggle_reset_in_round = Termine d'abord cette manche, avec `/boggle done`.
boggle_not_yours_to_reset = Pour remettre les scores à zéro, il faut avoir joué ici ou pouvoir Gérer les messages.
