### Spanish wording that belongs to no one game. This translation is model-made.

## Pieces

someone = alguien
you = tú
computer = Máquina
player_named_computer = { $name } (persona)
definition_of_base = { $base }: { $text }
either = { $one } o { $other }
both = { $one } y { $other }
range = { $first } a { $last }
decimal = { $whole },{ $tenth }
list_rest = y { $rest } más
list_none_shown = { $rest } sin mostrar
page_of = { $title } ({ $number }/{ $total })
count_points = { $points } { $points ->
        [one] punto
       *[other] puntos
    }
count_words = { $words } { $words ->
        [one] palabra
       *[other] palabras
    }
count_rounds = { $rounds } { $rounds ->
        [one] ronda
       *[other] rondas
    }

## Commands and options, in at most 100 characters

command_guess = Prueba una letra o una palabra y mira el resultado en privado
option_guess_text = Una letra, una palabra o varias palabras
command_define = Qué significa una palabra
option_define_word = La palabra
command_leaderboard = La clasificación del servidor
option_leaderboard_game = Qué clasificación (por defecto: los dos juegos)
    .hangman = ahorcado
    .daily-boggle = Boggle del día
    .daily-hangman = ahorcado del día
    .matches = torneos
option_leaderboard_period = Qué periodo (por defecto: histórico)
    .week = esta semana
    .last-week = semana pasada
    .month = este mes
    .last-month = mes pasado
    .all = histórico
command_profile = El historial de alguien en este servidor
command_seasons = Temporadas anteriores y quién las ganó
option_seasons_number = La clasificación final de una temporada
option_profile_player = De quién (por defecto: el tuyo)
command_settings = Dónde y cómo se juega en este servidor
option_settings_allow = Permitir juegos aquí, y solo en los canales permitidos
option_settings_deny = No permitir juegos aquí
option_settings_everywhere = Volver a permitir juegos en todos los canales
option_settings_reactions = Reaccionar a los intentos
option_settings_hints = Permitir que se pidan pistas
option_settings_turns = Por turnos: nadie juega dos veces seguidas en 10 s, en los juegos con vidas
option_settings_timezone = Zona horaria de los días, semanas y meses del servidor, como America/Mexico_City
option_settings_language = El idioma habitual de las partidas del servidor
option_settings_daily = Publicar aquí los retos del día, con el podio de ayer
option_settings_daily_off = Dejar de publicar los retos
option_settings_daily_ping = Un rol al que mencionar en la publicación diaria
option_settings_crown = Un rol para quien ganó los retos de ayer. Tú y yo necesitamos Gestionar roles
option_settings_match_role = Reservar /match start para este rol y la moderación
command_daily = Un reto al día, igual para todo el mundo
option_daily_number = Un reto anterior para practicar, que no cuenta para nada
command_daily_done = Termina el último reto diario que abriste
command_daily_results = Cómo le fue al servidor hoy y ayer
command_match = Varias rondas, con marcador acumulado
command_match_start = Empieza un torneo, todos contra todos
option_match_game = Qué juego
    .hangman = ahorcado
option_match_games = Qué juego. mixed: se van alternando, con puntos según el puesto
    .hangman = ahorcado
    .mixed = variado
option_match_rounds = Cuántas rondas (por defecto: 3, o 4 con mixed)
option_match_seconds = Tiempo por ronda (por defecto: 180; 0 para jugar sin reloj)
option_match_style = shared: una ronda para todo el canal (por defecto). race: cada cual juega en privado
    .shared = compartida
    .race = carrera
command_match_stop = Termina el torneo con el marcador como está
command_moderate = Excluye a alguien, corrige la clasificación y permite o prohíbe palabras
command_moderate_bar = Excluye a alguien de los juegos y la clasificación del servidor
command_moderate_unbar = Readmite a una persona excluida
option_moderate_player = Quién
command_moderate_void = Quita de la clasificación la última ronda que contó en este canal
command_moderate_clear = Quita de la clasificación los resultados de alguien
command_moderate_season = Publica la clasificación final y empieza otra temporada
command_moderate_allow = Acepta aquí una palabra que no conozco, o deja de prohibirla
command_moderate_ban = Prohíbe una palabra: no vale ni se muestra en los tableros del servidor
command_moderate_show = Exclusiones, palabras permitidas y prohibidas, y últimas acciones
command_privacy = Qué se guarda sobre ti y cómo borrarlo
command_help = Cómo jugar
option_players = Quién puede jugar (por defecto: cualquiera)
    .anyone = cualquiera
    .me = solo yo
option_language = Qué idioma (por defecto: el habitual aquí)
option_theme = Un tema, como animals, o una lista de palabras del servidor
command_wordlist = Las palabras propias del servidor, para jugarlas como tema
command_wordlist_edit = Crea una lista de palabras, o cambia una
command_wordlist_show = Las listas de palabras del servidor, o las entradas de una
command_wordlist_delete = Borra una lista de palabras
option_wordlist_name = El nombre de la lista
option_wordlist_language = El idioma de sus entradas (por defecto: el que ya tiene, o el habitual aquí)

## Cards

button_guess = Adivinar
button_hint = Pista
button_play = Jugar { $game }
button_play_own = Jugar
button_done = Fin
button_share = Compartir
button_previous = Anterior
button_next = Siguiente
button_play_again = Otra vez
form_guess_title = Adivinar
form_guess_label = Tu intento
form_not_opened = No pude abrir el formulario. Prueba otra vez, en Discord.
card_points = Puntos: { $players }
card_theme = Tema: **{ $theme }**
hint_unranks = *Solo tú ves esto. Esta ronda no contará para tu clasificación.*
card_solo = Ronda en solitario: { $host }.
card_spelling = {""}
card_flooded = Eran demasiados mensajes a la vez y me salté algunos.
card_paused = ⏸️ **En pausa**: tuve un problema. Tus intentos quedan en espera.
card_missed = Me desconecté. Si no ves tu intento, envíalo otra vez.
card_long_break = Estuve fuera más de una hora: lo jugado después no cuenta para la clasificación.
clock_stopped = El reloj se detuvo.
clock_ends = Termina { $when }
clock_warning = ⏰ **¡Últimos 30 segundos!** { $countdown }
clock_last_call = **¿Alguien más?** { $countdown }
clock_in = { $hours ->
        [0] en { $seconds } s
       *[other] en { $hours } h
    }
clock_left = quedan { $time }
verdict_by = { $name }: { $verdict }
verdicts_summed = aciertos: { $hits } de { $guesses }
verdicts_repeated = { $repeats } ya { $repeats ->
        [one] salió
       *[other] salieron
    }
place_and_name = { $place ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $name }
ending_stopped = La ronda se paró, así que no es una derrota.
ending_idle = Nadie jugaba, así que cerré la ronda. No es una derrota.
ending_replaced = Una ronda nueva reemplazó a esta. No es una derrota.
ending_broken = Esta ronda no pudo continuar. No es una derrota.
ending_interrupted = Perdón, corté la ronda sin querer. No es una derrota.
reply_ended = Se acabó la ronda. Mira en su tarjeta cómo quedó.
reply_follows = Aquí va.

## Help

help_title = Cómo jugar
help_puzzles = **Cada día**: { $commands }
help_match = **Contra tus amigos**: `/duel` `/match start`
help_typing = Para jugar, escribe en el chat.
help_no_typing = Juega con `/guess` o el botón Adivinar.
help_also = Y más: `/define` `/leaderboard` `/profile` `/privacy`
help_rules = Reglas
help_credits = Créditos
help_keys = Tab autocompleta. Una línea vacía termina una ronda con reloj, `/again` repite y `/quit` sale.
greeting = Lo mío son los juegos de palabras. Elige uno o mira `/help`.
welcome = **¡Hola! Esto es wordfiend.** Prueba:

## Definitions

define_only_link = **{ $word }** existe, pero no tengo su definición. Prueba el enlace.
define_unknown = **{ $word }** no está en mi diccionario.
define_not_one_word = Dame una sola palabra para definir.

## Standings

leaderboard_title = Clasificación · { $period }
leaderboard_period = { $period ->
        [week] Esta semana
        [last-week] Semana pasada
        [month] Este mes
        [last-month] Mes pasado
       *[all] Histórico
    }
leaderboard_menu = Otra clasificación
leaderboard_entry = #{ $rank } { $name }: { $score }
leaderboard_empty = Aún no hay nadie clasificado.
leaderboard_unranked = Aún sin clasificar: { $name }
season_title = Clasificación final
season_begins = Empieza una nueva temporada. Esta queda en `/seasons`.
season_heading = Temporada { $number }, hasta el { $date }
season_champions = 🏆 { $contest }: { $names }
season_list_title = Temporadas anteriores
season_list_how = `/seasons number:` muestra una completa.
season_unknown = { $seasons ->
        [0] Aquí aún no ha terminado ninguna temporada. La moderación las cierra con `/moderate season`.
        [one] Aquí solo ha terminado una temporada.
       *[other] Aquí solo han terminado { $seasons } temporadas.
    }
podium_place = { $place ->
        [1] 🥇 Oro: **{ $name }**
        [2] 🥈 Plata: **{ $name }**
        [3] 🥉 Bronce: **{ $name }**
       *[other] #{ $place } { $name }
    }, { $score }
profile_title = Perfil
profile_streak = **{ $name }** · racha: { $days } { $days ->
        [one] día
       *[other] días
    }
profile_game = **{ $game }**: { $rounds }, { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    }
profile_matches = **Torneos**: ganó { $wins } de { $matches }
profile_duels = **Duelos**: ganó { $won }, empató { $drawn }, perdió { $lost }
profile_none_own = Aún no has terminado una ronda aquí. Prueba { $starts }.
profile_none = Esa persona aún no ha terminado una ronda aquí.

## Settings

settings_title = Ajustes del servidor
settings_row = { $label }: { $value }
settings_label = { $name ->
        [channels] Dónde se juega
        [language] Idioma
        [timezone] Zona horaria
        [daily] Publicación diaria
        [daily_ping] Mención diaria
        [crown] Corona
        [match_role] Rol de torneos
        [reactions] Reacciones a los intentos
        [hints] Pistas
       *[turns] Por turnos
    }
settings_on = sí
settings_off = no
settings_channels_all = **en todos los canales**
settings_channels_none = **en ningún canal**
settings_channels_all_but = en todas partes menos { $channels }
settings_channels_only = solo en { $channels }
settings_how = Cámbialos con las opciones de `/settings`. Cada hilo sigue a su canal.
settings_reset_menu = Restablecer un ajuste
settings_servers_only = Eso solo funciona en un servidor donde yo esté.
settings_managers_only = Para eso necesitas Gestionar servidor. Pídeselo a quien tenga ese permiso.
settings_too_many = Puedo listar hasta { $limit } canales. Empieza de cero con `everywhere:true`.
settings_takes_no_messages = No puedo publicar ahí. Elige un canal de texto, no un foro ni un hilo.
settings_not_here = Los juegos están desactivados en este canal. Prueba en otro, o envíame un MD.
settings_no_channel = Ningún canal de aquí permite juegos. Un admin puede elegir uno con `/settings allow:`.
settings_unreadable = No puedo leer los ajustes de este servidor, así que no puede empezar ningún juego. Un admin debe volver a elegirlos con las opciones de `/settings`.
settings_elsewhere = No se puede jugar en este canal. Prueba en { $channels }
role_error = { $why ->
        [deleted] Ese rol se borró. Elige otro.
        [everyone] Ese rol lo tiene todo el mundo. Elige otro.
        [managed] Ese rol es de un bot o una integración. Elige otro.
        [powerful] Ese rol puede moderar o gestionar, así que ningún juego debe darlo. Elige uno sin esos permisos.
        [bot_lacks_permission] Necesito Gestionar roles para dar ese rol. Añade el permiso a mi rol en Ajustes del servidor.
        [above_bot] Ese rol está por encima del mío. Sube el mío en Ajustes del servidor → Roles.
        [caller_lacks_permission] Para eso necesitas Gestionar roles.
        [above_caller] Ese rol no está por debajo de tu rol más alto, así que no puedes pedirme que lo dé.
       *[not_mentionable] No puedo mencionar ese rol. En Ajustes del servidor → Roles, activa «Permitir que cualquiera @mencione este rol».
    }

## Daily puzzles

daily_title = { $game } del día #{ $number }
daily_practice_title = { $title } · práctica
daily_plain_title = wordfiend · { $title }
daily_streak = 🔥 Racha: { $days }
daily_next = Próximo reto { $when }
daily_no_score = Sin puntos
daily_shared = **{ $name }**: { $result }
daily_in_terminal = Escribe tus intentos. Termina con `/daily done`.
daily_button_play = { $game } del día
daily_button_results = Resultados
daily_button_found = Lista
daily_button_letters = Letras
daily_button_missed = Las que faltaron
daily_button_catch_up = Salva tu racha: #{ $number }
daily_button_go_back = Volver al #{ $number }
daily_finish_question = ¿Terminar **{ $title }**? Solo tienes una oportunidad. Hasta ahora: **{ $result }**.
daily_finish_practice = ¿Terminar **{ $title }**? Hasta ahora: **{ $result }**.
attempt_finish_yes = Sí, terminar
attempt_finish_question = ¿Terminar ya? Solo tienes una oportunidad.
daily_missed_title = { $title } · las que faltaron
daily_missed_later = Las palabras del #{ $number } son secretas hasta que acabe el día en todo el mundo, { $when }.
daily_results_title = Resultados del día
daily_results_heading = { $title } · { $today ->
        [1] hoy
       *[other] ayer
    } · { $players } { $players ->
        [one] persona
       *[other] personas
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
daily_results_none = Nadie de aquí abrió un reto hoy ni ayer.
daily_announcement_title = Retos del día #{ $number }
daily_post_streak = { $days ->
        [0] ¡Juega hoy y empieza una racha para el servidor!
        [one] 🔥 **Racha del servidor: { $days } día**
       *[other] 🔥 **Racha del servidor: { $days } días**
    }
daily_post_yesterday = **Ayer** · { $players } { $players ->
        [one] persona
       *[other] personas
    }
daily_post_best = Mejor en { $game }: { $names } · { $score }
daily_post_today = **Hoy**
daily_post_lesson = 💡 En el #{ $number }, { $lesson }
daily_contest = { $title }: puntos
daily_profile = **{ $game } del día**: { $games } { $games ->
        [one] partida
       *[other] partidas
    }, racha { $streak }, récord { $best }
daily_profile_picture = Jugó { $days } de los últimos { $all } días.
daily_not_opened = No tienes abierto ese reto. Mira `/daily`.
daily_closed = Ese reto ya cerró. El de hoy está en `/daily`.
daily_not_closed = { $last ->
        [0] Aún no ha cerrado ningún reto.
       *[other] Puedes practicar los retos hasta el #{ $last }.
    } Quita `number` para jugar el de hoy.
daily_no_help = Las iniciales aparecen cuando encuentras la mitad de las palabras.
daily_erased = Ya jugaste este reto y borraste tu partida. ¡Vuelve para el siguiente!
puzzle_too_few_words = A mi diccionario le faltan palabras para este reto.

## Matches

match_round_title = Torneo { $round }/{ $rounds } · { $title }
games_mixed = Juegos variados
match_table_title = Torneo de { $game } · tras la ronda { $played } de { $rounds }
match_final_title = Torneo de { $game } · marcador final
match_get_ready = **¡Prepárate!** La ronda { $round } empieza { $when }. Cualquiera puede unirse.
match_nobody = Nadie sumó puntos.
match_cut_short = { $idle ->
        [1] Nadie jugaba, así que el torneo terminó
       *[other] El torneo terminó
    } tras la ronda { $played } de { $rounds }.
match_button_stop = Parar torneo
match_button_leaderboard = Clasificación
match_stopped = Se acabó el torneo. Aquí va el marcador.
match_none = Ese torneo no está en curso. Prueba `/match start`.
match_running = Ya hay un torneo aquí. Únete, o pide `/match stop` a quien lo inició.
match_running_yours = Tu torneo sigue en curso. Sigue jugando o termínalo con `/match stop`.
match_between_rounds = La próxima ronda empieza enseguida.
match_other_option = `{ $name }` no es una opción de { $game }. Quítala.
match_kept_for = En este servidor, solo { $role } y la moderación pueden empezar un torneo.
match_contest = Torneos: rivales superados
match_contest_title = Torneos
race_title = Carrera de { $game }
race_how = Toca **Jugar** para abrir tu tarjeta. { $how_to_win }
race_place = { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] #{ $place }
    } { $name }: { $score }
race_answer = La palabra era **{ $answer }**.
race_winners_answer = La palabra de quien ganó era **{ $answer }**. Hice trampa, así que la tuya puede ser otra.
race_lone_word = Solo { $name } encontró **{ $word }** +{ $points }
race_wait = Los puestos salen al acabar la ronda.
race_needs_clock = Una carrera necesita reloj. Pon más de 0 en `seconds`, o quita esa opción.
race_suggestion = ¡Cuánta gente! Con `/match start style:race`, todo el mundo suma.

## Moderation

moderate_barred = { $player } ya no puede jugar aquí ni saldrá en los resultados.
moderate_unbarred = { $player } puede volver a jugar aquí.
moderate_voided = La moderación quitó de la clasificación la última ronda de { $game } de este canal.
moderate_clear_question = ¿Quitar todos los resultados de { $player } de la clasificación del servidor? No se puede deshacer.
moderate_clear_yes = Sí, quitarlos
moderate_cleared = Los resultados de { $player } ya no están en la clasificación.
moderate_season_question = ¿Guardar y publicar la clasificación final y empezar otra temporada? Los perfiles se conservan. No se puede deshacer.
moderate_season_yes = Sí, nueva temporada
moderate_allowed = **{ $word }** ya vale en los tableros del servidor.
moderate_banned = Palabra prohibida: aquí no dará puntos y no la mostraré.
moderate_title = Moderación
moderate_show_barred = Exclusiones
moderate_show_allowed = Palabras permitidas
moderate_show_banned = Palabras prohibidas
moderate_show_log = Últimas acciones
moderate_show_none = ninguna
moderate_logged = { $by } { $measure ->
        [bar] excluyó a { $player }
        [unbar] readmitió a { $player }
        [void] anuló una ronda en <#{ $subject }>
        [clear] quitó los resultados de { $player }
        [allow] permitió **{ $subject }**
        [ban] prohibió **{ $subject }**
        [schedule] programó un torneo en <#{ $subject }>
        [cancel_event] canceló un torneo en <#{ $subject }>
        [edit_list] editó la lista **{ $subject }**
        [delete_list] borró la lista **{ $subject }**
       *[season] inició una temporada
    } { $when }
moderate_moderators_only = Para eso necesitas Gestionar mensajes.
moderate_not_barred = Esa persona no está excluida. Mira la lista en `/moderate show`.
moderate_nothing_to_void = Este canal no tiene rondas en la clasificación.
moderate_season_has_begun = Ya empezó una temporada nueva.
moderate_not_one_word = Dame una palabra, solo con letras.
moderate_blocked = Esa palabra está bloqueada en todas partes y no puedo permitirla.
moderate_too_many = Lista llena: el límite es { $limit }.

## Privacy

privacy_title = Qué guardo
privacy_policy =
    Guardo tu ID de Discord y tu nombre visible, con el resultado de cada ronda, torneo y duelo que juegas: dónde y cuándo, tus puntos y tu mejor palabra.
    Conservo tus intentos en los retos diarios, los de un duelo durante 30 días y los de una ronda mientras dura. El chat nunca se guarda. Cada servidor también conserva sus listas de palabras, a quién excluyó su moderación y las últimas acciones de esta, con nombres.
    Los datos de un servidor, incluidas sus listas de palabras, se borran 30 días después de que me quiten de él.
privacy_delete = Borrar mis datos
privacy_confirm_title = ¿Borrar tus datos?
privacy_confirm =
    Esto borra tus resultados, retos diarios, duelos, rachas y puestos en todos los servidores y MD, y tu nombre de las rondas en curso. No se puede deshacer.
    Si un servidor te excluyó, la exclusión se mantiene. Los mensajes que publiqué también.
privacy_kept = Si abriste un reto diario que sigue abierto, guardo solo tu ID hasta que cierre, para que nadie tenga un segundo intento.
privacy_confirm_yes = Sí, borrar todo
privacy_deleted = Tus datos se borraron.

## Mistakes in a command

command_unknown = No conozco ese comando. Mira `/help`.
command_incomplete = Tras `/{ $group }`, escribe uno de estos: { $known }.
option_none_taken = Ese comando no tiene opciones. Envíalo solo.
option_unknown = No existe la opción { $typed }. Usa { $known }.
option_repeated = Pon `{ $name }` una sola vez.
option_missing = Ese comando necesita `{ $name }:`.
option_too_long = `{ $name }` admite hasta { $max } caracteres.
option_not_a_number = `{ $name }` debe ser un número entero de { $min } a { $max }.
option_not_an_id = `{ $name }` debe ser un ID de Discord.
option_not_a_channel = `{ $name }` debe ser un canal, no una categoría.
option_not_a_zone = `{ $name }` debe ser una zona como America/Mexico_City. Empieza a escribir una ciudad y elige de la lista.
option_not_a_name = `{ $name }` debe tener de 1 a { $max } caracteres.
option_not_a_flag = `{ $name }` debe ser true o false.
option_not_a_choice = `{ $name }` debe ser uno de estos: { $known }.
language_unknown = No tengo ese idioma. Elige entre { $known }.
line_too_long = Es demasiado largo. Envía hasta { $limit } caracteres.
line_was_chat = Eso no es un intento, así que no pierdes nada. Mira `/help` o sal con `/quit`.

## Mistakes about a round

round_running = Ya hay una ronda aquí. Únete, o pide `/{ $stop }` a quien la inició.
round_running_yours = Tu ronda sigue en curso. Acábala o córtala con `/{ $stop }`.
round_none = No hay ninguna ronda en curso. Prueba { $starts }, o mira `/help`.
round_just_ended = Esa ronda acaba de terminar, así que no pierdes nada.
round_other_game = Ahora estamos jugando al { $game }. Prueba { $commands }.
round_earlier = Esa tarjeta es de una ronda anterior. Prueba { $starts }.
round_not_kept = Esa tarjeta es de una ronda anterior, y solo recuerdo la última.
round_not_yours = Solo { $host } o alguien con Gestionar mensajes puede terminar esta ronda. Tras { $minutes } minutos sin intentos, puede cualquiera.
round_no_host = Esta partida la organizo yo. ¡Únete! Solo la moderación puede terminarla.
round_solo = Esta ronda es solo para { $host }. Empieza la tuya en un hilo o por MD conmigo. En un servidor, cualquiera puede terminarla tras { $minutes } minutos.
round_none_to_repeat = Aún no ha terminado ninguna ronda. Prueba { $starts }.
round_none_finished = Primero termina una ronda de { $game } aquí.
already_shared = Eso ya se compartió aquí.
already_confirmed = Eso ya está hecho.
round_barred = La moderación te excluyó de los juegos de este servidor.
round_hints_off = Esta ronda no tiene pistas.
round_you_set_it = Tú pusiste la palabra, ¡deja que adivinen los demás!
round_nobody_to_guess = Aquí no hay nadie más que adivine. Pruébalo en un servidor.
round_no_hint = No me quedan pistas. ¡Sigue probando!
permission_missing = Me falta el permiso **{ $permission ->
        [view] Ver canal
        [connect] Conectar
        [send_in_threads] Enviar mensajes en hilos
       *[send] Enviar mensajes
    }** aquí. Pide a la moderación que me lo dé, o prueba en otro canal.

## Faults

fault_busy = Ahora mismo no doy abasto. Prueba de nuevo en un momento.
fault_paused = Pausé el juego mientras arreglo un problema, así que no hice nada. Prueba de nuevo en un momento.
fault_unsaved = Algo me salió mal y no se guardó nada. Prueba de nuevo en un momento.
fault_unknown = Algo me salió mal. Prueba de nuevo en un momento.
doctor_card = Estoy probando qué puedo hacer aquí. Lo borro enseguida.
doctor_card_edited = También puedo editar.
doctor_card_picture = Una marca verde
