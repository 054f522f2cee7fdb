### Hangman, in French. This translation is model-made.

hangman_name = Pendu
hangman_title = Pendu
hangman_summary = Le Pendu contre un bot qui triche
hangman_help =
    Propose une lettre à la fois, ou le mot entier. Je triche : je ne choisis aucun mot et j'esquive tant que je peux, sauf si tu demandes `mode:fair`. Le par, c'est le nombre d'erreurs qu'un tricheur parfait peut imposer.
    `/hangman challenge`, `hint`, `stop`, `review`, `stats`
hangman_contest = Pendu : mots différents gagnés

## Commands and options, in at most 100 characters

hangman_command_start = Lance un Pendu contre un bot qui triche
hangman_option_length = Lettres dans le mot (par défaut : 5 à 9)
hangman_option_lives = Erreurs qui terminent la partie
hangman_option_words = Mots courants (par défaut), ou aussi les rares
    .common = courants
    .all = tous
hangman_option_count = Afficher combien de mots il reste
hangman_option_mode = evil triche (par défaut), perfect triche sans faille, fair choisit un mot et s'y tient
    .evil = tricheur
    .perfect = tricheur parfait
    .fair = honnête
hangman_setting_gallows = Dessiner le bonhomme au Pendu
hangman_command_challenge = Choisis un mot à faire deviner aux autres
hangman_command_daily = Le Pendu du jour, le même pour tout le monde
hangman_command_hint = La meilleure lettre, rien que pour toi. La manche ne compte alors plus pour ton classement
hangman_command_stop = Abandonne et découvre le mot ; après un essai, c'est une défaite
hangman_command_review = Découvre comment le bot a triché à la dernière partie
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
hangman_par = par : { $par }{ $mode ->
        [fair] {" "}si je trichais
       *[other] {""}
    }
hangman_par_meaning = { $mode ->
        [fair] Le par est de { $par } : si je trichais, même un jeu parfait pourrait coûter { $misses }.
       *[other] Je triche, donc le par est de { $par } : même un jeu parfait peut coûter { $misses }.
    }
hangman_how_typing = Tape une lettre, ou le mot dès qu'une lettre apparaît.
hangman_how_no_typing = Propose une lettre ou le mot, avec `/guess` ou le bouton.
hangman_hopeless = Trop peu de vies pour battre un tricheur parfait.
hangman_lives = Vies : **{ $left }** sur { $lives }
hangman_words_left = encore { $words }
hangman_misses = { $misses } { $misses ->
        [one] erreur
       *[other] erreurs
    }
hangman_hits_listed = Trouvées : { $letters }
hangman_misses_listed = Erreurs : { $letters }
hangman_menu = Choisis une lettre, de { $first } à { $last }
hangman_form_word = Le mot pour l'instant
hangman_score = { $misses }, **{ $result }**
hangman_won = **Gagné !** Mot **{ $word }** complété par { $name } : { $score }.
hangman_lost = **Perdu.** Le mot était **{ $word }**.
hangman_time_up = **Temps écoulé.** Le mot était **{ $word }**.
hangman_unranked = Hors classement : { $why ->
        [challenge] quelqu'un a choisi le mot
        [extra_lives] vies en plus
       *[low_par] le par est inférieur à 4
    }.
hangman_given_up = **Tu as abandonné.** Le mot était **{ $word }**.
hangman_cut_short = { $why } Le mot était **{ $word }**.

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
hangman_never_had = je n'ai jamais eu **{ $guess }** (gratuit)
hangman_out_of_turn = **{ $guess }** non joué ; laisse jouer les autres, ou attends 10 s
hangman_misfit = pas **{ $guess }** : la lettre { $place } ne peut pas être { $letter } (gratuit)
hangman_written_as = **{ $letter }** s'écrit **{ $guess }** ici ; une lettre à la fois (gratuit)
hangman_hint = la meilleure lettre est **{ $guess }**
hangman_hint_inexact = la meilleure lettre trouvée est **{ $guess }**

## Challenges and the daily puzzle

hangman_challenge_title = Pendu entre amis
hangman_challenge_word = Ton mot
hangman_challenge_clue = Une piste, si tu veux
hangman_set_by = **{ $setter }** a choisi ce mot.
hangman_clue = **{ $setter }** donne une piste : { $clue }
hangman_not_a_word_to_set = Choisis un seul mot de mon dictionnaire. `/define` te dit si je le connais.
hangman_clue_holds_word = Cet indice révèle le mot. Essaies-en un autre.
hangman_clue_blocked = Cet indice cache un mot bloqué. Essaies-en un autre.
hangman_daily_standing = **{ $misses }** jusqu'ici · par { $par }
hangman_daily_how = Je triche à la perfection. Trouve le mot avec le moins d'erreurs possible ; le par est ce que coûte un jeu parfait.
hangman_daily_score = { $result } ({ $misses })

## The review

hangman_review = Comment j'ai triché
hangman_review_opening = Je n'ai rien choisi : j'ai jonglé avec { $words } mots. Le par était de { $par }, et tu avais { $lives } { $lives ->
        [one] vie
       *[other] vies
    }.
hangman_review_dodged = Ça aurait pu être { $words }.
hangman_review_better = La meilleure lettre était **{ $letter }**.
hangman_review_still_better = meilleure : **{ $letter }**
hangman_review_turning_point = **À partir d'ici, un tricheur parfait gagne.**
hangman_review_lost_at = Après l'essai { $number }, **{ $guess }**, il n'était plus possible de battre un tricheur parfait.
hangman_review_never = Avec ces vies, il était impossible de battre un tricheur parfait.
hangman_review_always = Même contre un tricheur parfait, la victoire est toujours restée possible.
hangman_review_slipped = { $verdict } J'ai gaffé, et tu as gagné.
hangman_review_inexact = Je n'ai pas pu analyser chaque position jusqu'au bout : c'est approximatif.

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
