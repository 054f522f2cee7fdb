### Hangman, in French. This translation is model-made.

hangman_name = Pendu
hangman_title = Pendu
hangman_summary = Le Pendu contre un bot qui triche
hangman_pitch = Devine mon mot. Je triche, alors coince-moi.
hangman_help =
    Propose une lettre à la fois, ou le mot entier. Je triche : je change de mot tant qu'il y en a un qui colle, sauf si tu choisis `mode:fair`. Le par, c'est le nombre d'erreurs que je peux t'imposer si on joue tous les deux parfaitement : l'égaler, c'est excellent.
    `/hangman hint` `/hangman review` `/hangman challenge` `/hangman stats`
hangman_contest = Pendu : mots différents trouvés

## Commands and options, in at most 100 characters

hangman_command_start = Lance un Pendu contre un bot qui triche
hangman_option_length = Nombre de lettres du mot (par défaut : je choisis)
hangman_option_lives = Au bout de combien d'erreurs tu perds
hangman_option_words = Mots courants sous leur forme de base (par défaut), ou tous, rares et pluriels compris
    .common = courants
    .all = tous
hangman_option_count = Afficher combien de mots je peux encore choisir
hangman_option_mode = evil triche (par défaut), perfect triche sans faille, fair garde son mot (par défaut avec un thème)
    .evil = tricheur
    .perfect = tricheur parfait
    .fair = honnête
hangman_option_explain = Montrer comment chaque essai répartit mes mots en familles
hangman_setting_gallows = Dessiner le bonhomme au Pendu
hangman_command_challenge = Choisis un mot ou une expression à faire deviner aux autres
hangman_command_daily = Le Pendu du jour, le même pour tout le monde
hangman_command_hint = Vois en privé la meilleure lettre. La manche ne comptera pas pour ton classement
hangman_command_stop = Abandonne et découvre le mot. Si tu as déjà joué, c'est une défaite
hangman_command_review = Découvre comment j'ai triché à la dernière partie
hangman_command_stats = Les victoires et défaites de ce salon

## The card

hangman_card_title = Pendu { $mode ->
        [perfect] parfait
        [fair] honnête
       *[evil] tricheur
    }
hangman_setting = { $length } { $length ->
        [one] lettre
       *[other] lettres
    } · { $pool ->
        [all] tous les mots
       *[common] mots courants
    }
hangman_switching = Je change de mot pour t'échapper.
hangman_switching_par = Je change de mot en route. { $par ->
        [0] Le sans-faute est possible.
        [one] Une erreur, c'est excellent.
       *[other] { $par } erreurs max, c'est top.
    }
hangman_switching_hopeless = Je change de mot en route. Avec si peu de vies, il faudra que je gaffe.
hangman_fair_play = J'ai choisi un mot, et je m'y tiens.
hangman_fair_for_clues = Cette liste donne des pistes, alors je ne triche pas.
hangman_par_explained = Le par était de { $par } : les erreurs que même un jeu parfait peut coûter.
hangman_how_typing = Tape une lettre.
hangman_how_no_typing = Avec `/guess` ou les boutons.
hangman_lives_left = **{ $lives } { $lives ->
        [one] vie
       *[other] vies
    }**
hangman_misses_each = **{ $misses } { $misses ->
        [one] erreur
       *[other] erreurs
    } chacun**
hangman_out = Sur la touche : { $names }
hangman_words_left = encore { $words }
hangman_misses = { $misses } { $misses ->
        [one] erreur
       *[other] erreurs
    }
hangman_missed = raté : { $guesses }
hangman_menu = Choisis une lettre, de { $first } à { $last }
hangman_picture = Une potence, avec { $parts } des { $all } parties du bonhomme.
hangman_score = { $misses }, **{ $result }**
hangman_won = **Gagné !** **{ $word }** trouvé par { $name }, avec { $score }.
hangman_lost = **Plus de vies !** C'était **{ $word }**.
hangman_time_up = **Temps écoulé !** C'était **{ $word }**.
hangman_unranked = Hors classement : { $why ->
        [challenge] quelqu'un a choisi le mot
        [theme] partie à thème
        [explained] triche expliquée
        [extra_lives] vies en plus
       *[low_par] mot trop facile
    }.
hangman_given_up = **Tu as abandonné.** C'était **{ $word }**.
hangman_cut_short = { $why } Le mot était **{ $word }**.
hangman_word_was = Le mot était **{ $word }**.

## Verdicts

hangman_hit = **{ $guess }** y est{ $times ->
        [1] {""}
        [2] {" "}deux fois
       *[other] {" "}{ $times } fois
    }
hangman_miss = **{ $guess }** n'y est pas
hangman_repeat = **{ $guess }** déjà proposé (gratuit)
hangman_solved = **{ $guess }** est le bon mot
hangman_struck = **{ $guess }** n'est pas le mot
hangman_never_had = **{ $guess }** n'est pas dans ma liste (gratuit)
hangman_too_early = pas **{ $guess }** (gratuit tant qu'aucune lettre n'est visible)
hangman_inflection = **{ $guess }** vient d'un autre mot, et je m'en tiens aux formes de base (gratuit)
hangman_out_of_turn = garde **{ $guess }** : laisse jouer les autres, ou attends 10 s
hangman_sitting_out = tu n'as plus droit à l'erreur, attends la prochaine manche
hangman_leave_lives = tu as usé la moitié des vies : laisse le reste aux autres, sauf s'ils ne jouent pas pendant une minute
hangman_misfit = pas **{ $guess }** : la lettre { $place } ne peut pas être { $letter } (gratuit)
hangman_written_as = **{ $letter }** s'écrit **{ $guess }** ici ; une lettre à la fois (gratuit)
hangman_digraph = **{ $guess }** fait deux lettres ici ; une à la fois (gratuit)
hangman_hint = la meilleure lettre est **{ $guess }**
hangman_hint_inexact = la meilleure lettre trouvée est **{ $guess }**

## Challenges and the daily puzzle

hangman_challenge_title = Pendu entre amis
hangman_challenge_word = Ton mot ou ton expression
hangman_challenge_clue = Une piste, si tu veux
hangman_set_by = **{ $setter }** a choisi ce mot.
hangman_clue = **{ $setter }** donne une piste : { $clue }
hangman_list_clue = Piste : **{ $clue }**
hangman_not_in_dictionary = Ce n'est pas dans le dictionnaire.
hangman_cannot_set = Je ne peux pas jouer ça : { $cause }.
hangman_clue_holds_word = Cette piste révèle le mot. Essaies-en une autre.
hangman_clue_blocked = Cette piste cache un mot bloqué. Essaies-en une autre.
hangman_misses_so_far = **{ $misses } { $misses ->
        [one] erreur
       *[other] erreurs
    }** jusqu'ici
hangman_daily_how = Finis le mot avec le moins d'erreurs possible.
hangman_attempt_par = Je change de mot en route. Un jeu parfait coûte { $par } { $par ->
        [one] erreur
       *[other] erreurs
    }, et { $great }, c'est encore très bien.
hangman_daily_result = { $over ->
        [0] Parfait
        [1] Superbe
        [2] Très bien
        [3] Bien
        [4] Bien
       *[other] Trouvé
    } : { $misses }, par { $par }
hangman_daily_average = Moyenne : { $over } au-dessus du par
hangman_teaser = { $length } lettres, par { $par }
hangman_how_to_win = Finis le mot avec le moins d'erreurs.
hangman_attempt_solved = trouvé avec { $misses }
hangman_attempt_unfinished = pas trouvé
hangman_attempt_going = { $hidden } à trouver, { $misses }

## The review

hangman_review = Ma triche
hangman_review_began = J'avais **{ $words }** { $words ->
        [one] mot
       *[other] mots
    } au départ, sans jamais en choisir un.
hangman_moment_dodge = J'ai esquivé { $words }.
hangman_moment_last_escape = J'ai esquivé { $words }, ma dernière pirouette.
hangman_moment_plain_miss = Raté, et il m'en restait { $left } au choix.
hangman_moment_hit = Là, j'ai dû céder, et il m'en restait { $left }.
hangman_moment_caught = Tu m'as coincé.
hangman_chart = Un graphique des mots qu'il me restait après chaque essai : { $counts }.
hangman_every_guess = Coup par coup
hangman_dodged = j'ai esquivé { $words }
hangman_review_better = La meilleure lettre était **{ $letter }**.
hangman_review_still_better = mieux : **{ $letter }**
hangman_review_turning_point = **Là, je pouvais gagner à coup sûr.**
hangman_review_lost_at = Après l'essai { $number }, **{ $guess }**, je pouvais gagner à coup sûr.
hangman_review_never = Avec si peu de vies, je pouvais gagner à coup sûr dès le début.
hangman_review_always = Tu pouvais gagner du début à la fin, même si je trichais au mieux.
hangman_review_slipped = { $verdict } J'ai gaffé, et tu as gagné.
hangman_review_inexact = Je n'ai pas pu tout vérifier, donc c'est une estimation.
hangman_costliest = **{ $guess }** t'a coûté le plus cher : { $misses } { $misses ->
        [one] erreur
       *[other] erreurs
    }. La meilleure lettre était alors **{ $letter }**.
hangman_no_costly_guess = **Aucun essai ne t'a rien coûté.** J'ai forcé chaque erreur.
hangman_split = **{ $guess }** a réparti { $words } { $words ->
        [one] mot
       *[other] mots
    } en { $families } { $families ->
        [one] famille
       *[other] familles
    } :
hangman_family = { $kept ->
        [1] { $pattern } **{ $members }** ◀ gardée
       *[other] { $pattern } { $members }
    }
hangman_family_listed = { $size } : { $words }
hangman_split_reason = { $reason ->
        [only] Je n'avais pas le choix.
        [largest] J'ai gardé la plus grande.
        [tie] Égalité : j'ai gardé celle dont la case vide vient en premier.
        [most_misses] J'ai gardé la plus dure pour toi.
        [not_named] J'ai gardé tous les mots sauf le tien.
       *[holds_word] J'ai gardé celle qui contient mon mot.
    }

## Statistics

hangman_button_stats = Stats
hangman_stats_title = Le Pendu dans ce salon
hangman_stats_none = Pas encore de partie. Essaie `/hangman start`.
hangman_stats_games = **{ $games } { $games ->
        [one] partie
       *[other] parties
    }** : { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }, { $losses } { $losses ->
        [one] défaite
       *[other] défaites
    }
hangman_stats_misses = Erreurs en moyenne : { $average }
hangman_stats_streak = Série de victoires : { $streak }
hangman_stats_hints = Indices utilisés : { $hints }
hangman_best_game = Meilleure partie : { $word }, { $result }
hangman_at_par = dans le par
hangman_over_par = { $by } au-dessus du par
hangman_under_par = { $by } sous le par

## Mistakes

hangman_no_such_length = Je n'ai aucun mot de cette longueur. Au choix : { $lengths }.
hangman_not_one_guess = Propose une lettre de { $first } à { $last }, ou un mot entier.
hangman_does_not_fit = Ça ne colle pas au mot affiché, donc ça ne coûte rien. Essaie une lettre.
hangman_no_cheating = Cette partie était honnête : je n'ai rien à avouer. Essaie `mode:evil`.
