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
hangman_option_mode = evil triche (par défaut), perfect triche sans faille, fair choisit un mot et s'y tient
    .evil = tricheur
    .perfect = tricheur parfait
    .fair = honnête
hangman_setting_gallows = Dessiner le bonhomme au Pendu
hangman_command_challenge = Choisis un mot à faire deviner aux autres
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
hangman_par_explained = Le par était de { $par } : les erreurs que même un jeu parfait peut coûter.
hangman_how_typing = Tape une lettre.
hangman_how_no_typing = Avec `/guess` ou les boutons.
hangman_lives_left = **{ $lives } { $lives ->
        [one] vie
       *[other] vies
    }**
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
hangman_inflection = **{ $guess }** vient d'un autre mot, et je m'en tiens aux formes de base (gratuit)
hangman_out_of_turn = garde **{ $guess }** : laisse jouer les autres, ou attends 10 s
hangman_misfit = pas **{ $guess }** : la lettre { $place } ne peut pas être { $letter } (gratuit)
hangman_written_as = **{ $letter }** s'écrit **{ $guess }** ici ; une lettre à la fois (gratuit)
hangman_digraph = **{ $guess }** fait deux lettres ici ; une à la fois (gratuit)
hangman_hint = la meilleure lettre est **{ $guess }**
hangman_hint_inexact = la meilleure lettre trouvée est **{ $guess }**

## Challenges and the daily puzzle

hangman_challenge_title = Pendu entre amis
hangman_challenge_word = Ton mot
hangman_challenge_clue = Une piste, si tu veux
hangman_set_by = **{ $setter }** a choisi ce mot.
hangman_clue = **{ $setter }** donne une piste : { $clue }
hangman_clue_holds_word = Cette piste révèle le mot. Essaies-en une autre.
hangman_clue_blocked = Cette piste cache un mot bloqué. Essaies-en une autre.
hangman_misses_so_far = **{ $misses } { $misses ->
        [one] erreur
       *[other] erreurs
    }** jusqu'ici
hangman_daily_how = Finis le mot avec le moins d'erreurs possible.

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
