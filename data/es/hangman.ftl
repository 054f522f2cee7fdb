### Hangman, in Spanish. This translation is model-made.

hangman_name = Ahorcado
hangman_title = Ahorcado
hangman_summary = Ahorcado contra un bot que hace trampa
hangman_pitch = Adivina mi palabra. Ojo: hago trampa.
hangman_help =
    Prueba letra por letra, o la palabra entera. Hago trampa: voy cambiando a cualquier palabra que aún encaje, salvo que elijas `mode:fair`. El par son los fallos que puedo forzar si los dos jugamos perfecto, así que igualarlo es excelente.
    `/hangman hint` `/hangman review` `/hangman challenge` `/hangman stats`
hangman_contest = Ahorcado: palabras distintas acertadas

## Commands and options, in at most 100 characters

hangman_command_start = Juega al Ahorcado contra un bot que hace trampa
hangman_option_length = Cuántas letras tiene la palabra (por defecto: elijo yo)
hangman_option_lives = Con cuántos fallos pierdes
hangman_option_words = Palabras comunes en su forma básica (por defecto), o todas, con raras y plurales
    .common = comunes
    .all = todas
hangman_option_count = Mostrar cuántas palabras me quedan para elegir
hangman_option_mode = evil hace trampa (por defecto), perfect la hace sin errores, fair no la hace (por defecto con tema)
    .evil = tramposo
    .perfect = tramposo perfecto
    .fair = limpio
hangman_option_explain = Mostrar cómo cada intento divide mis palabras en familias
hangman_setting_gallows = Dibujar el muñeco en el Ahorcado
hangman_command_challenge = Elige una palabra o una frase para que la adivinen los demás
hangman_command_daily = El Ahorcado de hoy, igual para todo el mundo
hangman_command_hint = Mira en privado la mejor letra. La ronda no contará para tu clasificación
hangman_command_stop = Ríndete y mira la palabra. Si ya probaste algo, cuenta como derrota
hangman_command_review = Mira cómo hice trampa en la última partida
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
        [all] cualquier palabra
       *[common] palabras comunes
    }
hangman_switching = Cambio de palabra para esquivarte.
hangman_switching_par = Voy cambiando de palabra. { $par ->
        [0] Puedes ganar sin fallos.
        [one] Un solo fallo es excelente.
       *[other] Hasta { $par } fallos es excelente.
    }
hangman_switching_hopeless = Voy cambiando de palabra. Con tan pocas vidas, solo ganas si me despisto.
hangman_fair_play = Ya elegí palabra y no la voy a cambiar.
hangman_fair_for_clues = Esta lista trae pistas, así que juego limpio.
hangman_par_explained = El par era { $par }: los fallos que puedo forzar aunque juegues perfecto.
hangman_how_typing = Escribe una letra.
hangman_how_no_typing = Usa `/guess` o los botones.
hangman_lives_left = **{ $lives } { $lives ->
        [one] vida
       *[other] vidas
    }**
hangman_misses_each = **{ $misses } { $misses ->
        [one] fallo
       *[other] fallos
    } por persona**
hangman_out = En el banquillo: { $names }
hangman_words_left = { $words } en juego
hangman_misses = { $misses } { $misses ->
        [one] fallo
       *[other] fallos
    }
hangman_missed = fallos: { $guesses }
hangman_menu = Toca una letra, de { $first } a { $last }
hangman_picture = Una horca, con { $parts } de las { $all } partes del muñeco.
hangman_score = { $misses }, **{ $result }**
hangman_won = **¡Ganaste!** Era **{ $word }** ({ $name }), con { $score }.
hangman_lost = **¡Sin vidas!** Era **{ $word }**.
hangman_time_up = **¡Se acabó el tiempo!** Era **{ $word }**.
hangman_unranked = No cuenta para la clasificación: { $why ->
        [challenge] alguien puso la palabra
        [theme] con tema
        [explained] trampa explicada
        [extra_lives] vidas extra
       *[low_par] palabra muy fácil
    }.
hangman_given_up = **Te rendiste.** Era **{ $word }**.
hangman_cut_short = { $why } La palabra era **{ $word }**.
hangman_word_was = La palabra era **{ $word }**.

## Verdicts

hangman_hit = **{ $guess }** está{ $times ->
        [1] {""}
        [2] {" "}dos veces
       *[other] {" "}{ $times } veces
    }
hangman_miss = **{ $guess }** no está
hangman_repeat = **{ $guess }** ya salió (gratis)
hangman_solved = **{ $guess }** es la palabra
hangman_struck = **{ $guess }** no es la palabra
hangman_never_had = **{ $guess }** no está en mi lista (gratis)
hangman_too_early = no es **{ $guess }** (gratis hasta que salga una letra)
hangman_inflection = **{ $guess }** viene de otra palabra, y solo uso formas básicas (gratis)
hangman_out_of_turn = guárdate **{ $guess }**: cede el turno o espera 10 s
hangman_sitting_out = agotaste tus fallos, así que espera a la próxima ronda
hangman_leave_lives = gastaste la mitad de las vidas; deja el resto a los demás, salvo que pasen un minuto sin jugar
hangman_misfit = no es **{ $guess }**: la letra { $place } no puede ser { $letter } (gratis)
hangman_written_as = **{ $letter }** aquí se escribe **{ $guess }**; prueba letra por letra (gratis)
hangman_digraph = **{ $guess }** aquí son dos letras; prueba una por una (gratis)
hangman_hint = la mejor letra es **{ $guess }**
hangman_hint_inexact = la mejor letra que encontré es **{ $guess }**

## Challenges and the daily puzzle

hangman_challenge_title = Desafío de Ahorcado
hangman_challenge_word = Tu palabra o frase
hangman_challenge_clue = Una pista, si quieres
hangman_set_by = **{ $setter }** eligió esta palabra.
hangman_clue = Pista de **{ $setter }**: { $clue }
hangman_list_clue = Pista: **{ $clue }**
hangman_not_in_dictionary = No está en el diccionario.
hangman_cannot_set = No puedo jugar con eso: { $cause }.
hangman_clue_holds_word = Esa pista revela la palabra. Prueba otra.
hangman_clue_blocked = Esa pista esconde una palabra bloqueada. Prueba otra.
hangman_misses_so_far = Llevas **{ $misses } { $misses ->
        [one] fallo
       *[other] fallos
    }**
hangman_daily_how = Completa la palabra fallando lo menos posible.
hangman_attempt_par = Voy cambiando de palabra. Lo perfecto es { $par } { $par ->
        [one] fallo
       *[other] fallos
    }, y con { $great } aún es genial.
hangman_daily_result = { $over ->
        [0] Perfecto
        [1] Excelente
        [2] Genial
        [3] Bien
        [4] Bien
       *[other] Resuelto
    }: { $misses }, par { $par }
hangman_daily_average = Promedio: { $over } sobre par
hangman_teaser = { $length } letras, par { $par }
hangman_how_to_win = Gana quien complete la palabra con menos fallos.
hangman_attempt_solved = resuelto con { $misses }
hangman_attempt_unfinished = sin resolver
hangman_attempt_going = { $hidden ->
        [one] falta
       *[other] faltan
    } { $hidden }, { $misses }

## The review

hangman_review = Cómo hice trampa
hangman_review_began = Empecé con **{ $words }** { $words ->
        [one] palabra
       *[other] palabras
    } y nunca elegí ninguna.
hangman_moment_dodge = Esquivé { $words }.
hangman_moment_last_escape = Esquivé { $words }, mi última escapada.
hangman_moment_plain_miss = Fallaste, y yo aún tenía { $left } para elegir.
hangman_moment_hit = Esa te la tuve que dar, y me quedé con { $left }.
hangman_moment_caught = Me acorralaste.
hangman_chart = Un gráfico de las palabras que me quedaban tras cada intento: { $counts }.
hangman_every_guess = Paso a paso
hangman_dodged = esquivé { $words }
hangman_review_better = La mejor letra era **{ $letter }**.
hangman_review_still_better = mejor: **{ $letter }**
hangman_review_turning_point = **Desde aquí podía ganarte seguro.**
hangman_review_lost_at = Tras el intento { $number }, **{ $guess }**, podía ganarte hicieras lo que hicieras.
hangman_review_never = Con tan pocas vidas, podía ganarte seguro desde el principio.
hangman_review_always = Pudiste ganar en todo momento, por mucha trampa que yo hiciera.
hangman_review_slipped = { $verdict } Me despisté y ganaste.
hangman_review_inexact = No pude revisar todas las jugadas, así que es un cálculo aproximado.
hangman_costliest = Lo que más te costó fue **{ $guess }**: { $misses } { $misses ->
        [one] fallo
       *[other] fallos
    }. Ahí la mejor letra era **{ $letter }**.
hangman_no_costly_guess = **Ningún intento te costó nada.** Yo forcé todos los fallos.
hangman_split = **{ $guess }** dividió { $words } { $words ->
        [one] palabra
       *[other] palabras
    } en { $families } { $families ->
        [one] familia
       *[other] familias
    }:
hangman_family = { $kept ->
        [1] { $pattern } **{ $members }** ◀ elegida
       *[other] { $pattern } { $members }
    }
hangman_family_listed = { $size }: { $words }
hangman_split_reason = { $reason ->
        [only] No tenía otra opción.
        [largest] Elegí la más grande.
        [tie] Empate: elegí la del hueco más al principio.
        [most_misses] Elegí la más difícil para ti.
        [not_named] Me quedé con todas las palabras menos la que dijiste.
       *[holds_word] Elegí la que tiene mi palabra.
    }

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
hangman_does_not_fit = Eso no encaja, así que no pierdes nada. Prueba una letra.
hangman_no_cheating = Esa partida fue limpia: no tengo nada que confesar. Prueba `mode:evil`.
