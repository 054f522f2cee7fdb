### Duels, in Spanish. This translation is model-made.

## Commands and options, in at most 100 characters

command_duel = Desafía a alguien al mismo reto, cada cual cuando quiera
option_duel_opponent = A quién (por defecto: quien toque Jugar primero)

## The invitation

duel_title = Duelo de { $game }
duel_between = **{ $challenger }** desafía a **{ $opponent }**.
duel_open_to_anyone = **{ $challenger }** desafía a quien toque Jugar primero.
duel_how = { $minutes ->
        [0] Juega en privado, cuando quieras.
        [one] Cada cual tiene { $minutes } minuto desde que toca Jugar.
       *[other] Cada cual tiene { $minutes } minutos desde que toca Jugar.
    } { $how_to_win }
duel_progress = { $done ->
        [1] ✅ { $name } ya jugó.
       *[other] ⏳ { $name } ya empezó.
    }
duel_closes = Cierra { $when }
duel_button_decline = Rechazar
duel_button_result = Resultado
duel_played = Ya jugaron los dos.
duel_declined = El desafío fue rechazado.
duel_lapsed = El tiempo se acabó antes de que jugaran los dos, así que no cuenta.
duel_wait = El resultado llega cuando hayan jugado los dos.
duel_result_follows = Ese duelo ya terminó. Aquí va el resultado.

## The result

duel_won = 🏆 **¡Gana { $name }!**
duel_drawn = 🤝 **Empate.**
duel_alone = Solo suyas: { $words }
duel_both = **En común**: { $words }
duel_answer = → **{ $answer }**
duel_head_to_head = Cara a cara: { $one } { $won }, { $other } { $lost }{ $drawn ->
        [0] {""}
        [one] , { $drawn } empate
       *[other] , { $drawn } empates
    }
duel_button_rematch = Revancha

## Mistakes

duel_nobody_here = Aquí no hay nadie más para un duelo. Pruébalo en un servidor, o por MD con alguien.
duel_yourself = No puedes desafiarte a ti. Elige a otra persona o quita `opponent`.
duel_bot = Los bots no aceptan duelos. Elige a una persona o quita `opponent`.
duel_barred = Una persona excluida de los juegos de este servidor no puede jugar duelos aquí.
duel_too_many = Ya tienes { $limit } duelos abiertos. Espera a que termine alguno.
duel_one_already = Ya tienes un duelo abierto con esa persona. Termínalo primero.
duel_gone = Ya no tengo ese duelo. Empieza otro con `/duel`.
duel_not_yours = Ese duelo es de otras dos personas. Empieza el tuyo con `/duel`.
duel_not_yours_to_decline = Solo puede rechazarlo quien recibió el desafío.
duel_already_opened = Ya viste el reto, así que es tarde para rechazarlo.
