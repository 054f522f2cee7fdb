### Spanish wording for autoplay and scheduled matches. This translation is model-made.

## Autoplay

option_settings_autoplay = Mantener siempre un juego en marcha en este canal
option_settings_autoplay_game = El juego de autoplay, en el canal indicado o, si no, en todos (por defecto: mixed)
    .hangman = ahorcado
    .mixed = variado
autoplay_label = Juego continuo { $number }
autoplay_next = Próxima ronda { $when }.
autoplay_asleep = 💤 Me tomo un descanso. Escribe algo o toca **Jugar** para otra ronda.
autoplay_wake = Jugar
autoplay_awake = Hay una ronda en curso. ¡Únete!
autoplay_denied = Los juegos están desactivados en ese canal. Permítelos primero con `/settings allow:`.
autoplay_too_many = Un servidor puede tener { $limit } canales de juego continuo. Desactiva uno en el menú de `/settings`.
autoplay_fault = Se detuvo: { $why ->
        [denied] los juegos están desactivados ahí.
        [deleted] el canal se borró.
       *[closed] no puedo publicar ahí. Dame permiso y vuelve a poner `autoplay:`.
    }

## Scheduled matches

command_match_schedule = Anuncia un torneo en este canal, para que empiece más tarde
command_match_upcoming = Los torneos programados del servidor
option_event_when = Por ejemplo: 20:00, viernes 8pm, 2027-03-14 20:00 o en 30 minutos
option_event_repeat = Repetirlo cada día o cada semana
    .daily = cada día
    .weekly = cada semana
option_event_ping = Un rol al que mencionar cinco minutos antes
event_name = { $race ->
        [1] Carrera de { $game }
       *[other] Torneo de { $game }
    }
event_rounds = { $rounds } rondas
event_repeat = { $repeat ->
        [weekly] cada semana
       *[other] cada día
    }
event_will_ping = Avisaré a { $role } { $minutes } minutos antes.
event_how = Empieza aquí automáticamente, y cualquiera puede unirse.
event_soon = ⏰ **{ $name }** empieza aquí { $when }.
event_skipped = No se jugó: **{ $name }**, { $when }. { $why }
event_missed = Estuve fuera y llegué más de { $minutes } minutos tarde.
event_clashed = Aquí seguía en marcha otro torneo programado.
event_next = Próxima fecha: { $when }.
event_paused_now = Queda en pausa. Se puede reanudar en `/match upcoming`.
event_paused = En pausa: **{ $name }**, porque nadie jugó { $times } veces seguidas. Se puede reanudar en `/match upcoming`.
event_is_paused = ⏸ En pausa
event_cancel = Cancelar { $number }
event_cancelled = Se canceló: **{ $name }**, { $when }.
event_resume = Reanudar un torneo en pausa
events_title = Próximos torneos
events_none = No hay torneos programados. La moderación puede crear uno con `/match schedule`.
event_not_allowed = Para eso necesitas Gestionar eventos o Gestionar mensajes.
event_not_here = No puedo publicar por mi cuenta en un hilo privado. Prográmalo en un canal.
event_too_many = Un servidor puede tener { $limit } torneos programados. Cancela uno en `/match upcoming`.
event_gone = Esa lista ya no está al día. Mira `/match upcoming`.

## The words that `when:` understands, with spaces between them. A name can be cut short.

# From Monday to Sunday.
when_weekdays = lunes martes miércoles jueves viernes sábado domingo
when_today_tomorrow = hoy mañana
# What comes before a length of time.
when_from_now = en dentro
# These three, in this order.
when_units = minutos horas días
# Words that are passed over. Not "la", or "9:00 de la mañana" would mean tomorrow.
# Not "horas", which "en 2 horas" needs.
when_fillers = a las el este de y para hs

# Each at most 100 characters, since they also show as `when:` is typed.
when_error = { $why ->
        [no_time_of_day] Añade la hora, como en `viernes 20:00`.
        [morning_or_evening] ¿Antes o después del mediodía? Escríbelo como `8pm` o `20:00`.
        [day_or_month_first] Escribe la fecha como año-mes-día: `2027-03-14 20:00`.
        [which_day] Eso puede ser más de un día. Escríbelo completo.
        [clocks_change] Con el cambio de hora, esa hora se repite o no existe. Elige otra.
        [past] Esa hora ya pasó en la zona horaria del servidor.
        [too_far] Puedo programar con hasta { $days } días de antelación.
       *[unreadable] Escribe algo como `20:00`, `viernes 8pm`, `2027-03-14 20:00` o `en 30 minutos`.
    }
