### Boggle, in Spanish. This translation is model-made.

boggle_name = Boggle
boggle_summary = Boggle contra la máquina
boggle_pitch = Busca palabras en equipo y gana estrellas.
boggle_help =
    Forma palabras con casillas vecinas, también en diagonal, sin repetir casilla. Cuatro letras valen 1 punto, y cada letra extra, 1 más. Encuentra palabras comunes para ganar hasta tres estrellas; las raras son un extra. Luego la máquina se lleva las que no viste. Para una partida reñida, elige `computer:rival`.
    `/boggle hint` `/boggle words` `/boggle stats`
boggle_contest = Boggle: puntos

## Commands and options, in at most 100 characters

boggle_command_start = Juega al Boggle contra la máquina
boggle_option_size = 4x4 (por defecto) o 5x5
boggle_option_board = Tu propio tablero, fila por fila, de 3x3 a 6x6
boggle_option_seconds = Tiempo para buscar (por defecto: 180; 0 para jugar sin reloj)
boggle_option_computer = Contra quién juegas (por defecto: perfect). El rival se adapta al nivel de este canal
    .perfect = perfecto
    .rival = a tu medida
    .normal = medio
    .easy = fácil
boggle_option_secret = Nadie ve tus palabras, y si dos personas encuentran la misma, se anula
boggle_option_rules = classic: los puntos y longitudes del juego de mesa
    .default = habituales
    .classic = clásicas
boggle_setting_computer = Nivel habitual en Boggle
    .perfect = perfecto
    .rival = a tu medida
    .normal = medio
    .easy = fácil
boggle_setting_seconds = Segundos en Boggle (0: sin reloj)
boggle_command_daily = El tablero de hoy, igual para todo el mundo
boggle_command_hint = Mira en privado cómo empieza una palabra. La ronda no contará para tu clasificación
boggle_command_found = Las palabras encontradas hasta ahora
boggle_command_done = Termina la ronda y deja jugar a la máquina
boggle_command_words = Todas las palabras de la última ronda
boggle_command_show = Traza una palabra de la última ronda en su tablero
boggle_option_word = La palabra que quieres ver
boggle_command_stats = Los puntos de este canal desde el último reinicio
boggle_command_reset = Publica los puntos finales y empieza de cero

## The running card

boggle_secret_name = Boggle secreto
boggle_level = { $level ->
        [easy] fácil
        [normal] medio
       *[perfect] perfecto
    }
boggle_opponent = nivel { $level }
boggle_against_rival = contra tu rival
boggle_classic = reglas clásicas
boggle_how_typing = Escribe palabras de { $letters }+ letras con casillas vecinas.
boggle_how_no_typing = Envía palabras de { $letters }+ letras con casillas vecinas. Usa `/guess` o el botón.
boggle_how_secret = Envía palabras de { $letters }+ letras con `/guess` o el botón. Si dos dan con la misma, no vale para nadie.
boggle_board_has = Hay { $common } { $common ->
        [one] palabra común
       *[other] palabras comunes
    }.
boggle_theme_left = { $theme } · { $left ->
        [0] ¡todas encontradas!
        [one] falta { $left }
       *[other] faltan { $left }
    }
boggle_stars = { $stars } **{ $found } de { $common }**
boggle_next_star = { $words } más para { $star ->
        [1] ⭐
        [2] ⭐⭐
       *[3] ⭐⭐⭐
    }
boggle_next_sweep = { $words } más para arrasar
boggle_swept = **¡arrasaste!**
boggle_bonus = +{ $bonus } extra
boggle_progress = Encontradas: **{ $found } de { $common }{ $bonus ->
        [0] {""}
       *[other] , y { $bonus } extra
    }**
boggle_by_length = Por longitud: { $groups }
boggle_left_by_length = Faltan, por longitud: { $groups }
boggle_board_ragged = En ese tablero, la fila { $row } tiene { $letters } { $letters ->
        [one] letra
       *[other] letras
    }. Para { $side }x{ $side }, ¿querías decir { $board }?
boggle_word_counts = Palabras: { $players }
boggle_hints = Tus pistas: { $hints }
boggle_no_clock = Sin reloj: toca Fin o `/boggle done`
boggle_form_words = Tus palabras, en una línea o varias
boggle_button_found = Lista
boggle_found_so_far = Ya encontradas
boggle_found_none = Nada todavía. ¡Sigue buscando!
boggle_found_own = Llevas { $words }.

## Verdicts

boggle_scored = **{ $guess }** +{ $points }
boggle_too_short = **{ $guess }** es corta: mínimo { $minimum } letras
boggle_not_a_word = **{ $guess }** no me suena
boggle_not_on_board = **{ $guess }** no está en el tablero
boggle_already_found = **{ $guess }** ya salió
boggle_pasted = eso parece la lista de un programa, así que tus palabras no cuentan en esta ronda
boggle_typed_in_secret = aquí no vale escribir en el chat; usa `/guess`
boggle_too_many_typed = no contó ninguna; envía hasta { $limit } palabras a la vez
boggle_hint = prueba **{ $guess }**…, { $length } letras, por la mitad de puntos

## The summary

boggle_nobody_scored = Nadie sumó puntos.
boggle_every_word = 🎉 **¡Arrasaste!** No faltó ni una palabra.
boggle_clean_sweep = 🎉 **¡Arrasaste!** Salieron todas las comunes.
boggle_best_word = La mejor: **{ $word }** +{ $points } · { $name }
boggle_best_missed = La que se escapó: **{ $word }** +{ $points }
boggle_only_rare_left = 🤖 A la máquina solo le dejaste { $words } { $words ->
        [one] palabra rara
       *[other] palabras raras
    }.
boggle_cancelled = Anuladas: { $words }
boggle_totals = Equipo { $players }, máquina { $computer }.
boggle_result = Equipo { $players }, máquina { $computer }. **{ $outcome ->
        [won] ¡Ganaste!
        [lost] Gana la máquina.
       *[drawn] Empate.
    }**
boggle_my_result = Mi resultado
boggle_own_result = Quedaste **#{ $place }** de { $players }, con { $points } en { $words }.
boggle_rematch = Revancha: { $level }
boggle_rematch_rival = Retar al rival
boggle_unranked = No cuenta para la clasificación: { $why ->
        [typed_board] tablero propio
        [theme] con tema
       *[extra_time] tiempo extra
    }.
boggle_suspects = Sin contar, porque sus palabras parecen de un programa: { $names }.

## The daily puzzle

boggle_daily_how = Busca palabras de { $letters }+ letras con casillas vecinas.
boggle_how_to_win = Gana quien sume más puntos.
boggle_daily_score = { $percent }% ({ $found } de { $common }{ $bonus ->
        [0] {""}
       *[other] , y { $bonus } extra
    })
boggle_with_letters = { $score } 💡
boggle_daily_average = Promedio: { $percent }% de las palabras
boggle_teaser = { $words } palabras, la más larga de { $longest } letras
boggle_lesson = nadie de aquí encontró **{ $word }**.
boggle_suspect = Eso parece la lista de un programa: demasiadas palabras muy rápido, o demasiadas raras.

## The words of the last round

boggle_all_words = Todas las palabras
boggle_all_words_bold = El tablero tenía { $words }. Encontradas: { $found }, en negrita.
boggle_all_words_capitals = El tablero tenía { $words }. Encontradas: { $found }, en mayúsculas.
boggle_common = Comunes
boggle_rare = Raras
boggle_of_length = { $length } letras:
boggle_traced_title = En el último tablero
boggle_traced = **{ $word }**: { $points }
boggle_picture = Un tablero de Boggle con las filas { $rows }.
boggle_picture_path = Una línea traza { $word } desde la fila { $row }, columna { $column }.

## Statistics

boggle_stats_title = Boggle en este canal
boggle_stats_final_title = Boggle: puntos finales
boggle_stats_none = Aún no hay rondas. Prueba `/boggle start`.
boggle_stats_played = { $rounds } en total.
boggle_stats_final = { $rounds } en total. La próxima ronda empieza de cero.
boggle_stats_together = Todo el equipo
boggle_stats_entry =
    { $name }: { $points }, { $words }
    promedio: { $average_points } puntos, { $average_words } palabras
boggle_career_average = Promedio: { $points } puntos, { $words } palabras
boggle_career_best_round = Mejor ronda: { $points }
boggle_career_best_word = Mejor palabra: { $word }, { $points }

## Mistakes

boggle_board_stray = Un tablero no puede llevar { $character }. Usa letras de la { $first } a la { $last }, con espacios, comas o barras si quieres.
boggle_board_not_square = Ese tablero tiene { $letters } { $letters ->
        [one] letra
       *[other] letras
    }. Escribe 9, 16, 25 o 36, fila por fila, como en pers/latg/sine/ters.
boggle_board_not_square_with_qu = Ese tablero tiene { $letters } letras, o { $tiles } si Qu cuenta como una. Escribe 9, 16, 25 o 36, fila por fila, como en pers/latg/sine/ters.
boggle_size_disagrees = Ese tablero es de { $side }x{ $side }, no de { $size }x{ $size }. Quita `size`.
boggle_theme_and_board = El tablero de un tema lo hago yo. Pon `theme` o `board`, no los dos.
boggle_too_few_theme_words = Ese tema tiene pocas palabras que quepan: un tablero de { $side }x{ $side } necesita { $least } palabras sueltas de { $shortest } letras o algunas más. Pruébalo con `/hangman start`.
boggle_no_words_given = Envía una o más palabras, separadas por espacios.
boggle_too_many_words = Envía hasta { $limit } palabras a la vez.
boggle_puzzle_board = Se parece demasiado al tablero de un reto diario, y sus palabras aún son secretas. Prueba otro.
boggle_ranked_board = Se parece demasiado a un tablero que alguien sigue jugando. Prueba otro.
boggle_board_blocked = Ese tablero forma una palabra bloqueada. Prueba otro.
boggle_no_result = No sumaste puntos en esa ronda.
boggle_not_of_that_round = Esa palabra no estaba en el último tablero. Mira las que sí en `/boggle words`.
boggle_reset_in_round = Primero termina esta ronda con `/boggle done`.
boggle_not_yours_to_reset = Para reiniciar los puntos hay que haber jugado aquí o tener Gestionar mensajes.
