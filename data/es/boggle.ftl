### Boggle, in Spanish. This translation is model-made.

boggle_name = Boggle
boggle_summary = Boggle contra la máquina
boggle_help =
    Une casillas vecinas, también en diagonal, sin repetirlas. Cuatro letras valen 1 punto, y cada letra extra, 1 más. La máquina se lleva las que no veas; `computer:normal` te da una oportunidad.
    `/boggle hint`, `found`, `done`, `words`, `show`, `stats`, `reset`
boggle_contest = Boggle: puntos

## Commands and options, in at most 100 characters

boggle_command_start = Juega al Boggle contra la máquina
boggle_option_size = 4x4 (por defecto) o 5x5
boggle_option_board = Tu propio tablero, fila por fila, de 3x3 a 6x6
boggle_option_seconds = Tiempo para buscar (por defecto: 180; 0 para jugar sin reloj)
boggle_option_computer = Cuántas palabras sabe la máquina (por defecto: perfect)
    .perfect = perfecto
    .normal = medio
    .easy = fácil
boggle_option_secret = Las palabras son privadas, y se anulan las que encuentran dos personas
boggle_option_rules = classic: los puntos y longitudes del juego de mesa
    .default = habituales
    .classic = clásicas
boggle_setting_computer = Nivel habitual de la máquina en Boggle
    .perfect = perfecto
    .normal = medio
    .easy = fácil
boggle_setting_seconds = Segundos habituales en Boggle (0: sin reloj)
boggle_command_daily = El tablero de hoy, igual para todo el mundo
boggle_command_hint = El inicio de una palabra, solo para ti. La ronda ya no contará para tu clasificación
boggle_command_found = Las palabras encontradas hasta ahora
boggle_command_done = Termina la ronda y deja jugar a la máquina
boggle_command_words = Todas las palabras de la última ronda
boggle_command_show = Traza una palabra de la última ronda en su tablero
boggle_option_word = La palabra que trazar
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
boggle_classic = reglas clásicas
boggle_how_typing = Escribe palabras de { $letters }+ letras con casillas vecinas.
boggle_how_no_typing = Envía palabras de { $letters }+ letras con casillas vecinas. Usa `/guess` o el botón.
boggle_how_secret = Envía palabras de { $letters }+ letras con `/guess` o el botón. Si dos personas encuentran la misma, no vale para nadie.
boggle_board_has = El tablero tiene { $common } { $common ->
        [one] palabra común
       *[other] palabras comunes
    }.
boggle_progress = Encontradas: **{ $found } de { $common }{ $bonus ->
        [0] {""}
       *[other] , y { $bonus } extra
    }**
boggle_by_length = Por longitud: { $groups }
boggle_board_ragged = En ese tablero, la fila { $row } tiene { $letters } { $letters ->
        [one] letra
       *[other] letras
    }. Para { $side }x{ $side }, ¿querías decir { $board }?
boggle_word_counts = Palabras: { $players }
boggle_hints = Tus pistas: { $hints }
boggle_no_clock = Sin reloj: termina con `/boggle done`
boggle_form_board = El tablero
boggle_form_words = Tus palabras, en una línea o varias
boggle_found_so_far = Ya encontradas
boggle_found_none = Aún no hay nada que mostrar. ¡Sigue buscando!
boggle_found_own = Llevas { $words }.

## Verdicts

boggle_scored = **{ $guess }** +{ $points }
boggle_too_short = **{ $guess }** tiene menos de { $minimum } letras
boggle_not_a_word = **{ $guess }** no está en el diccionario
boggle_not_on_board = **{ $guess }** no está en el tablero
boggle_already_found = **{ $guess }** ya se encontró
boggle_pasted = eso parece la lista de un programa, así que tus palabras no cuentan en esta ronda
boggle_typed_in_secret = aquí no vale escribir en el chat; usa `/guess`
boggle_too_many_typed = no contó ninguna; envía hasta { $limit } palabras a la vez
boggle_hint = prueba **{ $guess }**…, { $length } letras, por la mitad de puntos

## The summary

boggle_first_place = 🥇 { $players ->
        [one] Primer puesto
       *[other] Primer puesto compartido
    }: { $names }.
boggle_nobody_scored = Nadie sumó puntos.
boggle_every_word = 🎉 **¡No faltó ni una palabra!**
boggle_best_word = Mejor palabra: **{ $word }** ({ $points }) · { $name }
boggle_computers_best_word = Mejor palabra: **{ $word }** ({ $points }) · la máquina
boggle_side = { $name }: { $points }, { $words }
boggle_cancelled = **Anuladas**: { $words }
boggle_result = Equipo { $players }, máquina { $computer }. **{ $outcome ->
        [won] ¡Gana el equipo!
        [lost] Gana la máquina.
       *[drawn] Hay empate.
    }**
boggle_my_result = Mi resultado
boggle_own_result = Quedaste **#{ $place }** de { $players }, con { $points } en { $words }.
boggle_rematch = Revancha: nivel { $level }
boggle_unranked = No clasifica: { $why ->
        [typed_board] tablero propio
       *[extra_time] tiempo extra
    }.
boggle_suspects = No cuenta, por palabras que parecen de un programa: { $names }.

## The daily puzzle

boggle_daily_how = Busca palabras de { $letters }+ letras con casillas vecinas. No hay reloj.
boggle_daily_score = { $percent }% ({ $found } de { $common }{ $bonus ->
        [0] {""}
       *[other] , y { $bonus } extra
    })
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
boggle_stats_final = { $rounds } en total. La próxima inicia una partida nueva.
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
boggle_no_words_given = Envía una o más palabras, separadas por espacios.
boggle_too_many_words = Envía hasta { $limit } palabras a la vez.
boggle_daily_board = Se parece demasiado al tablero de un reto diario con palabras aún ocultas. Prueba otro.
boggle_ranked_board = Se parece demasiado al tablero de una ronda clasificatoria que sigue en juego. Prueba otro.
boggle_board_blocked = Ese tablero forma una palabra bloqueada. Prueba otro.
boggle_no_result = Ninguna palabra tuya contó en esa ronda.
boggle_not_of_that_round = Esa palabra no es de la última ronda. Míralas en `/boggle words`.
boggle_reset_in_round = Primero termina esta ronda con `/boggle done`.
boggle_not_yours_to_reset = Solo puede reiniciar la partida quien la juega, o alguien con Gestionar mensajes.
