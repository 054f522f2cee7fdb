### Hangman, in Spanish. This translation is model-made.

hangman_name = Ahorcado
hangman_title = Ahorcado
hangman_summary = Ahorcado contra un bot que hace trampa
hangman_help =
    Prueba letra por letra, o la palabra entera. Hago trampa: no elijo palabra y esquivo mientras puedo, salvo que pidas `mode:fair`. El par son los fallos que puede forzar un tramposo perfecto.
    `/hangman challenge`, `hint`, `stop`, `review`, `stats`
hangman_contest = Ahorcado: palabras distintas ganadas

## Commands and options, in at most 100 characters

hangman_command_start = Juega al Ahorcado contra un bot que hace trampa
hangman_option_length = Letras de la palabra (por defecto: 5 a 9)
hangman_option_lives = Fallos que terminan la partida
hangman_option_words = Palabras comunes (por defecto), o también raras
    .common = comunes
    .all = todas
hangman_option_count = Mostrar cuántas palabras quedan
hangman_option_mode = evil hace trampa (por defecto), perfect la hace sin errores, fair elige una palabra y la mantiene
    .evil = tramposo
    .perfect = tramposo perfecto
    .fair = limpio
hangman_setting_gallows = Dibujar el muñeco en el Ahorcado
hangman_command_challenge = Elige una palabra para que la adivinen los demás
hangman_command_daily = El Ahorcado de hoy, igual para todo el mundo
hangman_command_hint = La mejor letra, solo para ti. La ronda ya no contará para tu clasificación
hangman_command_stop = Ríndete y mira la palabra; si ya hubo un intento, es una derrota
hangman_command_review = Mira cómo hizo trampa el bot en la última partida
hangman_command_stats = Victorias y derrotas de este canal

## The card

hangman_card_title = Ahorcado { $mode ->
        [perfect] perfecto
        [fair] limpio
       *[evil] tramposo
    }
hangman_setting = { $length } { $length ->
        [one] letra
       *[other] letras
    } · { $pool ->
        [all] todas las palabras
       *[common] palabras comunes
    }
hangman_par = par { $par }{ $mode ->
        [fair] {" "}si hiciera trampa
       *[other] {""}
    }
hangman_par_meaning = { $mode ->
        [fair] El par es { $par }: si hiciera trampa, hasta un juego perfecto podría costar { $misses }.
       *[other] Hago trampa, así que el par es { $par }: hasta un juego perfecto puede costar { $misses }.
    }
hangman_how_typing = Escribe una letra, o la palabra cuando ya se vea alguna letra.
hangman_how_no_typing = Prueba una letra o la palabra con `/guess` o el botón.
hangman_hopeless = Estas vidas no bastan contra un tramposo perfecto.
hangman_lives = Vidas: **{ $left }** de { $lives }
hangman_words_left = { $words } en juego
hangman_misses = { $misses } { $misses ->
        [one] fallo
       *[other] fallos
    }
hangman_hits_listed = Aciertos: { $letters }
hangman_misses_listed = Fallos: { $letters }
hangman_menu = Elige una letra, de { $first } a { $last }
hangman_form_word = La palabra hasta ahora
hangman_score = { $misses }, **{ $result }**
hangman_won = **¡Victoria!** Era **{ $word }**: { $score }. Último acierto: { $name }.
hangman_lost = **Derrota.** La palabra era **{ $word }**.
hangman_time_up = **Se acabó el tiempo.** La palabra era **{ $word }**.
hangman_unranked = No clasifica: { $why ->
        [challenge] alguien eligió la palabra
        [extra_lives] vidas extra
       *[low_par] el par es menor que 4
    }.
hangman_given_up = **Te rendiste.** La palabra era **{ $word }**.
hangman_cut_short = { $why } La palabra era **{ $word }**.

## Verdicts

hangman_hit = **{ $guess }** está{ $times ->
        [1] {""}
        [2] {" "}dos veces
       *[other] {" "}{ $times } veces
    }
hangman_miss = **{ $guess }** no está
hangman_repeat = **{ $guess }** ya se probó (no cuenta)
hangman_solved = **{ $guess }** es la palabra
hangman_struck = **{ $guess }** no es la palabra
hangman_never_had = nunca tuve **{ $guess }** (no cuenta)
hangman_out_of_turn = **{ $guess }** no se jugó; cede el turno o espera 10 s
hangman_misfit = no es **{ $guess }**: la letra { $place } no puede ser { $letter } (no cuenta)
hangman_written_as = **{ $letter }** aquí se escribe **{ $guess }**; prueba letra por letra (no cuenta)
hangman_hint = la mejor letra es **{ $guess }**
hangman_hint_inexact = la mejor letra que encontré es **{ $guess }**

## Challenges and the daily puzzle

hangman_challenge_title = Desafío de Ahorcado
hangman_challenge_word = Tu palabra
hangman_challenge_clue = Una pista, si quieres
hangman_set_by = **{ $setter }** eligió esta palabra.
hangman_clue = Pista de **{ $setter }**: { $clue }
hangman_not_a_word_to_set = Elige una sola palabra de mi diccionario. `/define` te dice si la conozco.
hangman_clue_holds_word = Esa pista revela la palabra. Prueba otra.
hangman_clue_blocked = Esa pista esconde una palabra bloqueada. Prueba otra.
hangman_daily_standing = **{ $misses }** por ahora · par { $par }
hangman_daily_how = Mis trampas son perfectas. Completa la palabra fallando lo menos posible; el par es lo que cuesta un juego perfecto.
hangman_daily_score = { $result } ({ $misses })

## The review

hangman_review = Cómo hice trampa
hangman_review_opening = Nunca elegí palabra: me guardé todas ({ $words }) y fui esquivando. El par era de { $par } y tenías { $lives } { $lives ->
        [one] vida
       *[other] vidas
    }.
hangman_review_dodged = Podría haber sido { $words }.
hangman_review_better = La mejor letra era **{ $letter }**.
hangman_review_still_better = mejor: **{ $letter }**
hangman_review_turning_point = **Desde aquí, un tramposo perfecto gana.**
hangman_review_lost_at = Tras el intento { $number }, **{ $guess }**, ya no se podía ganar contra un tramposo perfecto.
hangman_review_never = Con estas vidas, era imposible ganar contra un tramposo perfecto.
hangman_review_always = Incluso contra un tramposo perfecto, siempre fue posible ganar.
hangman_review_slipped = { $verdict } Me despisté y ganaste.
hangman_review_inexact = No pude analizar cada posición hasta el final, así que esto no es exacto.

## Statistics

hangman_button_stats = Estadísticas
hangman_stats_title = Ahorcado en este canal
hangman_stats_none = Aún no hay partidas. Prueba `/hangman start`.
hangman_stats_games = **{ $games } { $games ->
        [one] partida
       *[other] partidas
    }**: { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    }, { $losses } { $losses ->
        [one] derrota
       *[other] derrotas
    }
hangman_stats_misses = Promedio de fallos: { $average }
hangman_stats_streak = Racha de victorias: { $streak }
hangman_stats_hints = Pistas usadas: { $hints }
hangman_best_game = Mejor partida: { $word }, { $result }
hangman_at_par = en el par
hangman_over_par = { $by } sobre par
hangman_under_par = { $by } bajo par

## Mistakes

hangman_no_such_length = No tengo palabras de esa longitud. Opciones: { $lengths }.
hangman_not_one_guess = Prueba una letra de la { $first } a la { $last }, o una palabra entera.
hangman_does_not_fit = Eso no encaja en el patrón, así que no pierdes nada. Prueba una letra.
hangman_no_cheating = Esa partida fue limpia: no tengo nada que confesar. Prueba `mode:evil`.
