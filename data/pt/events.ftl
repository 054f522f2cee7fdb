### Brazilian Portuguese wording for autoplay and scheduled matches. This translation is model-made.

## Autoplay

option_settings_autoplay = Manter sempre um jogo rolando neste canal
option_settings_autoplay_game = O jogo do autoplay, no canal indicado ou, sem ele, em todos (padrão: mixed)
    .hangman = forca
    .mixed = variado
autoplay_label = Jogo contínuo { $number }
autoplay_next = Próxima rodada { $when }.
autoplay_asleep = 💤 Dei uma pausa. Escreva algo ou toque em **Jogar** para uma nova rodada.
autoplay_wake = Jogar
autoplay_awake = Tem uma rodada rolando. Entre!
autoplay_denied = Os jogos estão desativados nesse canal. Libere primeiro com `/settings allow:`.
autoplay_too_many = Um servidor pode ter { $limit } canais de jogo contínuo. Desative um no menu de `/settings`.
autoplay_fault = Parou: { $why ->
        [denied] os jogos estão desativados lá.
        [deleted] o canal foi apagado.
       *[closed] não consigo publicar lá. Me dê permissão e use `autoplay:` de novo.
    }

## Scheduled matches

command_match_schedule = Anuncie um torneio neste canal, para começar mais tarde
command_match_upcoming = Os torneios agendados deste servidor
option_event_when = Por exemplo: 20h, sexta 20h30, 2027-03-14 20:00 ou em 30 minutos
option_event_repeat = Repetir todo dia ou toda semana
    .daily = todo dia
    .weekly = toda semana
option_event_ping = Um cargo para mencionar cinco minutos antes
event_name = { $race ->
        [1] Corrida de { $game }
       *[other] Torneio de { $game }
    }
event_rounds = { $rounds } rodadas
event_repeat = { $repeat ->
        [weekly] toda semana
       *[other] todo dia
    }
event_will_ping = Vou avisar { $role } { $minutes } minutos antes.
event_how = Começa aqui automaticamente, e todo mundo pode entrar.
event_soon = ⏰ **{ $name }** começa aqui { $when }.
event_skipped = Não aconteceu: **{ $name }**, { $when }. { $why }
event_missed = Fiquei fora do ar e me atrasei mais de { $minutes } minutos.
event_clashed = Outro torneio agendado ainda estava rolando aqui.
event_next = Próxima data: { $when }.
event_paused_now = Agora está em pausa. Retome em `/match upcoming`.
event_paused = Em pausa: **{ $name }**, porque ninguém jogou { $times } vezes seguidas. Retome em `/match upcoming`.
event_is_paused = ⏸ Em pausa
event_cancel = Cancelar { $number }
event_cancelled = Cancelei: **{ $name }**, { $when }.
event_resume = Retomar um torneio em pausa
events_title = Próximos torneios
events_none = Nenhum torneio agendado. A moderação pode marcar um com `/match schedule`.
event_not_allowed = Para isso você precisa de Gerenciar eventos ou Gerenciar mensagens.
event_not_here = Não consigo publicar por conta própria num tópico privado. Agende em um canal.
event_too_many = Um servidor pode ter { $limit } torneios agendados. Cancele um em `/match upcoming`.
event_gone = Essa lista está desatualizada. Veja `/match upcoming`.

## The words that `when:` understands, with spaces between them. A name can be cut short.

# From Monday to Sunday.
when_weekdays = segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado domingo
when_today_tomorrow = hoje amanhã
# What comes before a length of time.
when_from_now = em daqui dentro
# These three, in this order.
when_units = minutos horas dias
# Words that are passed over. Not "noite", or "8h da noite" would mean 08:00.
# Not "horas", which "em 2 horas" needs.
when_fillers = às a na no nesta neste esta este de e feira hs

# Each at most 100 characters, since they also show as `when:` is typed.
when_error = { $why ->
        [no_time_of_day] Inclua o horário, como em `sexta 20h`.
        [morning_or_evening] De manhã ou à noite? Escreva como `8h` ou `20h`.
        [day_or_month_first] Escreva a data como ano-mês-dia: `2027-03-14 20:00`.
        [which_day] Isso pode ser mais de um dia. Escreva por extenso.
        [clocks_change] Com a mudança de horário, essa hora se repete ou não existe. Escolha outra.
        [past] Esse horário já passou no fuso deste servidor.
        [too_far] Posso agendar com até { $days } dias de antecedência.
       *[unreadable] Escreva algo como `20h`, `sexta 20h30`, `2027-03-14 20:00` ou `em 30 minutos`.
    }
