### Brazilian Portuguese wording that belongs to no one game. This translation is model-made.

## Pieces

someone = alguém
you = você
computer = Computador
player_named_computer = { $name } (pessoa)
definition_of_base = { $base }: { $text }
either = { $one } ou { $other }
both = { $one } e { $other }
range = { $first } a { $last }
decimal = { $whole },{ $tenth }
list_rest = e mais { $rest }
list_none_shown = { $rest } fora da lista
page_of = { $title } ({ $number }/{ $total })
count_points = { $points } { $points ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }
count_words = { $words } { $words ->
        [0] palavras
        [one] palavra
       *[other] palavras
    }
count_rounds = { $rounds } { $rounds ->
        [0] rodadas
        [one] rodada
       *[other] rodadas
    }

## Commands and options, in at most 100 characters

command_guess = Tente uma letra ou palavra e veja o resultado em particular
option_guess_text = Uma letra, uma palavra ou várias palavras
command_define = O que uma palavra significa
option_define_word = A palavra
command_leaderboard = O ranking deste servidor
option_leaderboard_game = Qual ranking (padrão: os dois jogos)
    .hangman = forca
    .daily-boggle = Boggle do dia
    .daily-hangman = forca do dia
    .matches = torneios
option_leaderboard_period = Qual período (padrão: geral)
    .week = esta semana
    .last-week = semana passada
    .month = este mês
    .last-month = mês passado
    .all = geral
command_profile = O histórico de alguém neste servidor
command_seasons = As temporadas anteriores e quem venceu
option_seasons_number = O ranking final de uma temporada
option_profile_player = De quem (padrão: o seu)
command_settings = Onde e como se joga neste servidor
option_settings_allow = Permitir jogos aqui, e só nos canais permitidos
option_settings_deny = Não permitir jogos aqui
option_settings_everywhere = Voltar a permitir jogos em todos os canais
option_settings_reactions = Reagir aos palpites
option_settings_hints = Permitir pedidos de dica
option_settings_turns = Um de cada vez: ninguém joga duas vezes seguidas em 10 s, nos jogos com vidas
option_settings_timezone = Fuso dos dias, semanas e meses deste servidor, como America/Sao_Paulo
option_settings_language = O idioma padrão dos jogos deste servidor
option_settings_daily = Publicar aqui os desafios do dia, com o pódio de ontem
option_settings_daily_off = Parar a publicação diária
option_settings_daily_ping = Um cargo para mencionar na publicação diária
option_settings_crown = Um cargo para quem venceu os desafios de ontem. Você e eu precisamos de Gerenciar cargos
option_settings_match_role = Reservar /match start para este cargo e para a moderação
command_daily = Um desafio por dia, igual para todo mundo
option_daily_number = Um desafio anterior para treinar, sem valer nada
command_daily_done = Encerre o último desafio diário que você abriu
command_daily_results = Como este servidor se saiu hoje e ontem
command_match = Várias rodadas, com placar acumulado
command_match_start = Comece um torneio: é cada um por si
option_match_game = Qual jogo
    .hangman = forca
option_match_games = Qual jogo. mixed: os jogos se alternam, com pontos por posição
    .hangman = forca
    .mixed = variado
option_match_rounds = Quantas rodadas (padrão: 3, ou 4 com mixed)
option_match_seconds = Tempo por rodada (padrão: 180; 0 para jogar sem relógio)
option_match_style = shared: uma rodada para o canal todo (padrão). race: cada um joga em particular
    .shared = em conjunto
    .race = corrida
command_match_stop = Encerre o torneio com o placar atual
command_moderate = Barre pessoas, corrija o ranking e permita ou proíba palavras
command_moderate_bar = Barre alguém dos jogos e do ranking deste servidor
command_moderate_unbar = Libere uma pessoa barrada
option_moderate_player = Quem
command_moderate_void = Tire do ranking a última rodada que valeu neste canal
command_moderate_clear = Tire do ranking os resultados de alguém
command_moderate_season = Publique o ranking final e comece uma nova temporada
command_moderate_allow = Aceite aqui uma palavra que eu não conheço, ou libere uma proibida
command_moderate_ban = Proíba uma palavra: ela não vale nem aparece nos tabuleiros deste servidor
command_moderate_show = Pessoas barradas, palavras permitidas e proibidas e últimas ações
command_privacy = O que fica guardado sobre você e como apagar
command_help = Como jogar
option_players = Quem pode jogar (padrão: qualquer pessoa)
    .anyone = qualquer pessoa
    .me = só eu
option_language = Qual idioma (padrão: o de costume aqui)
option_theme = Um tema, como animals, ou uma lista de palavras deste servidor
command_wordlist = As palavras deste servidor, para jogar como tema
command_wordlist_edit = Crie ou altere uma lista de palavras
command_wordlist_show = As listas de palavras deste servidor, ou os itens de uma delas
command_wordlist_delete = Apague uma lista de palavras
option_wordlist_name = O nome da lista
option_wordlist_language = O idioma dos itens (padrão: o atual, ou o de costume aqui)

## Cards

button_guess = Palpite
button_hint = Dica
button_play = Jogar { $game }
button_play_own = Jogar
button_done = Fim
button_share = Compartilhar
button_previous = Anterior
button_next = Próxima
button_play_again = Jogar de novo
form_guess_title = Palpite
form_guess_label = Seu palpite
form_not_opened = Não consegui abrir o formulário. Tente de novo, no Discord.
card_points = Pontos: { $players }
card_theme = Tema: **{ $theme }**
hint_unranks = *Só você vê isto. Esta rodada não vai contar para o seu ranking.*
card_solo = Só { $host } joga esta rodada.
card_spelling = {""}
card_flooded = Foi muita coisa de uma vez, então pulei algumas mensagens.
card_paused = ⏸️ **Em pausa**: tive um problema. Seus palpites ficam na fila.
card_missed = Minha conexão caiu. Se um palpite não aparecer, envie de novo.
card_long_break = Sumi por mais de uma hora, então os palpites depois disso ficam fora do ranking.
clock_stopped = O relógio parou.
clock_ends = Termina { $when }
clock_warning = ⏰ **Últimos 30 segundos!** { $countdown }
clock_last_call = **Mais alguém?** { $countdown }
clock_in = { $hours ->
        [0] em { $seconds } s
       *[other] em { $hours } h
    }
clock_left = restam { $time }
verdict_by = { $name }: { $verdict }
verdicts_summed = acertos: { $hits } de { $guesses }
verdicts_repeated = { $repeats } já { $repeats ->
        [one] saiu
       *[other] saíram
    }
place_and_name = { $place ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $name }
ending_stopped = Pararam a rodada, então não é derrota.
ending_idle = Ninguém estava jogando, então encerrei a rodada. Não é derrota.
ending_replaced = Uma nova rodada substituiu esta. Não é derrota.
ending_broken = Não deu para continuar a rodada. Não é derrota.
ending_interrupted = Foi mal, cortei a rodada sem querer. Não é derrota.
reply_ended = Fim da rodada. Veja no cartão como ficou.
reply_follows = Lá vai.

## Help

help_title = Como jogar
help_puzzles = **Todo dia**: { $commands }
help_match = **Contra os amigos**: `/duel` `/match start`
help_typing = Para jogar, é só digitar no chat.
help_no_typing = Jogue com `/guess` ou o botão Palpite.
help_also = E mais: `/define` `/leaderboard` `/profile` `/privacy`
help_rules = Regras
help_credits = Créditos
help_keys = Tab completa. Uma linha vazia encerra uma rodada com relógio, `/again` joga de novo e `/quit` sai.
greeting = Adoro jogos de palavras. Escolha um ou veja `/help`.
welcome = **Boas-vindas ao wordfiend.** Experimente:

## Definitions

define_only_link = **{ $word }** existe, mas não tenho a definição. Tente o link.
define_unknown = **{ $word }** não está no meu dicionário.
define_not_one_word = Mande uma só palavra para eu definir.

## Standings

leaderboard_title = Ranking · { $period }
leaderboard_period = { $period ->
        [week] Esta semana
        [last-week] Semana passada
        [month] Este mês
        [last-month] Mês passado
       *[all] Geral
    }
leaderboard_menu = Outro ranking
leaderboard_entry = #{ $rank } { $name }: { $score }
leaderboard_empty = Ninguém no ranking ainda.
leaderboard_unranked = Ainda fora do ranking: { $name }
season_title = Ranking final
season_begins = Começa uma nova temporada. Esta fica em `/seasons`.
season_heading = Temporada { $number }, até { $date }
season_champions = 🏆 { $contest }: { $names }
season_list_title = Temporadas anteriores
season_list_how = `/seasons number:` mostra uma completa.
season_unknown = { $seasons ->
        [0] Nenhuma temporada terminou aqui ainda. A moderação encerra uma com `/moderate season`.
        [one] Só uma temporada terminou aqui.
       *[other] Só { $seasons } temporadas terminaram aqui.
    }
podium_place = { $place ->
        [1] 🥇 Ouro: **{ $name }**
        [2] 🥈 Prata: **{ $name }**
        [3] 🥉 Bronze: **{ $name }**
       *[other] #{ $place } { $name }
    }, { $score }
profile_title = Perfil
profile_streak = **{ $name }** · sequência: { $days } { $days ->
        [0] dias
        [one] dia
       *[other] dias
    }
profile_game = **{ $game }**: { $rounds }, { $wins } { $wins ->
        [0] vitórias
        [one] vitória
       *[other] vitórias
    }
profile_matches = **Torneios**: venceu { $wins } de { $matches }
profile_duels = **Duelos**: venceu { $won }, empatou { $drawn }, perdeu { $lost }
profile_none_own = Você ainda não concluiu uma rodada aqui. Tente { $starts }.
profile_none = Essa pessoa ainda não concluiu uma rodada aqui.

## Settings

settings_title = Ajustes do servidor
settings_row = { $label }: { $value }
settings_label = { $name ->
        [channels] Onde dá para jogar
        [language] Idioma
        [timezone] Fuso horário
        [daily] Publicação diária
        [daily_ping] Menção diária
        [crown] Coroa
        [match_role] Cargo de torneios
        [reactions] Reações aos palpites
        [hints] Dicas
       *[turns] Um de cada vez
    }
settings_on = sim
settings_off = não
settings_channels_all = **em todos os canais**
settings_channels_none = **em nenhum canal**
settings_channels_all_but = em todo lugar, menos { $channels }
settings_channels_only = só em { $channels }
settings_how = Mude isso nas opções de `/settings`. Cada tópico segue o seu canal.
settings_reset_menu = Voltar um ajuste ao padrão
settings_servers_only = Isso só funciona num servidor em que eu esteja.
settings_managers_only = Para isso você precisa de Gerenciar servidor. Peça a quem tem essa permissão.
settings_too_many = Posso listar até { $limit } canais. Recomece com `everywhere:true`.
settings_takes_no_messages = Não consigo publicar aí. Escolha um canal de texto, não um fórum nem um tópico.
settings_not_here = Os jogos estão desativados neste canal. Tente outro ou me chame na DM.
settings_no_channel = Nenhum canal daqui permite jogos. Um admin pode escolher um com `/settings allow:`.
settings_unreadable = Não consigo ler os ajustes deste servidor, então nenhum jogo pode começar. Um admin precisa refazer tudo nas opções de `/settings`.
settings_elsewhere = Não dá para jogar neste canal. Tente em { $channels }
role_error = { $why ->
        [deleted] Esse cargo foi apagado. Escolha outro.
        [everyone] Esse cargo é de todo mundo. Escolha outro.
        [managed] Esse cargo é de um bot ou de uma integração. Escolha outro.
        [powerful] Esse cargo pode moderar ou gerenciar, então não pode ser prêmio de jogo. Escolha um sem essas permissões.
        [bot_lacks_permission] Preciso de Gerenciar cargos para dar esse cargo. Ative isso no meu cargo, em Configurações do servidor.
        [above_bot] Esse cargo está acima do meu. Arraste o meu para cima, em Configurações do servidor → Cargos.
        [caller_lacks_permission] Para isso você precisa de Gerenciar cargos.
        [above_caller] Esse cargo não está abaixo do seu mais alto, então você não pode me pedir para dá-lo.
       *[not_mentionable] Não consigo mencionar esse cargo. Em Configurações do servidor → Cargos, ative “Permitir que qualquer um @mencione este cargo”.
    }

## Daily puzzles

daily_title = { $game } do dia #{ $number }
daily_practice_title = { $title } · treino
daily_plain_title = wordfiend · { $title }
daily_streak = 🔥 Sequência: { $days }
daily_next = Próximo desafio { $when }
daily_no_score = Sem pontos
daily_shared = **{ $name }**: { $result }
daily_in_terminal = Digite seus palpites. `/daily done` encerra.
daily_button_play = { $game } do dia
daily_button_results = Resultados
daily_button_found = Achadas
daily_button_letters = Letras
daily_button_missed = As que faltaram
daily_button_catch_up = Manter sequência: #{ $number }
daily_button_go_back = Voltar ao #{ $number }
daily_finish_question = Encerrar **{ $title }**? Você só tem uma chance. Até agora: **{ $result }**.
daily_finish_practice = Encerrar **{ $title }**? Até agora: **{ $result }**.
attempt_finish_yes = Sim, encerrar
attempt_finish_question = Encerrar agora? Você só tem uma chance.
daily_missed_title = { $title } · as que faltaram
daily_missed_later = As palavras do #{ $number } são segredo até o dia acabar no mundo todo, { $when }.
daily_results_title = Resultados do dia
daily_results_heading = { $title } · { $today ->
        [1] hoje
       *[other] ontem
    } · { $players } { $players ->
        [0] pessoas
        [one] pessoa
       *[other] pessoas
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
daily_results_none = Ninguém daqui abriu um desafio hoje nem ontem.
daily_announcement_title = Desafios do dia #{ $number }
daily_post_streak = { $days ->
        [0] Jogue hoje e comece a sequência do servidor!
        [one] 🔥 **Sequência do servidor: { $days } dia**
       *[other] 🔥 **Sequência do servidor: { $days } dias**
    }
daily_post_yesterday = **Ontem** · { $players } { $players ->
        [0] pessoas
        [one] pessoa
       *[other] pessoas
    }
daily_post_best = Melhor em { $game }: { $names } · { $score }
daily_post_today = **Hoje**
daily_post_lesson = 💡 No #{ $number }, { $lesson }
daily_contest = { $title }: pontos
daily_profile = **{ $game } do dia**: { $games } { $games ->
        [0] partidas
        [one] partida
       *[other] partidas
    }, sequência { $streak }, recorde { $best }
daily_profile_picture = Jogou em { $days } dos últimos { $all } dias.
daily_not_opened = Você não está com esse desafio aberto. Veja `/daily`.
daily_closed = Esse desafio já fechou. O de hoje está em `/daily`.
daily_not_closed = { $last ->
        [0] Nenhum desafio fechou ainda.
       *[other] Você pode treinar com os desafios até o #{ $last }.
    } Tire `number` para jogar o de hoje.
daily_no_help = As iniciais aparecem quando você achar metade das palavras.
daily_erased = Você já jogou este desafio e apagou a partida. Volte para o próximo!
puzzle_too_few_words = Meu dicionário tem poucas palavras para este desafio.

## Matches

match_round_title = Torneio { $round }/{ $rounds } · { $title }
games_mixed = Jogos variados
match_table_title = Torneio de { $game } · após a rodada { $played } de { $rounds }
match_final_title = Torneio de { $game } · placar final
match_get_ready = **Prepare-se!** A rodada { $round } começa { $when }. Todo mundo pode entrar.
match_nobody = Ninguém pontuou.
match_cut_short = { $idle ->
        [1] Ninguém estava jogando, então o torneio acabou
       *[other] O torneio acabou
    } após a rodada { $played } de { $rounds }.
match_button_stop = Parar torneio
match_button_leaderboard = Ranking
match_stopped = O torneio acabou. Lá vai o placar.
match_none = Esse torneio não está rolando. Tente `/match start`.
match_running = Já tem um torneio aqui. Entre, ou peça `/match stop` para quem começou.
match_running_yours = Seu torneio ainda está rolando. Continue ou encerre com `/match stop`.
match_between_rounds = A próxima rodada já vai começar.
match_other_option = `{ $name }` não é uma opção de { $game }. Deixe de fora.
match_kept_for = Neste servidor, só { $role } e a moderação podem começar um torneio.
match_contest = Torneios: adversários superados
match_contest_title = Torneios
race_title = Corrida de { $game }
race_how = Toque em **Jogar** para abrir seu cartão. { $how_to_win }
race_place = { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] #{ $place }
    } { $name }: { $score }
race_answer = A palavra era **{ $answer }**.
race_winners_answer = A palavra de quem venceu era **{ $answer }**. Eu trapaceei, então a sua pode ser outra.
race_lone_word = Só { $name } achou **{ $word }** +{ $points }
race_wait = As posições saem no fim da rodada.
race_needs_clock = Uma corrida precisa de relógio. Use `seconds` acima de 0 ou deixe de fora.
race_suggestion = Quanta gente! Com `/match start style:race`, todo mundo pontua.

## Moderation

moderate_barred = { $player } não pode mais jogar aqui e não vai aparecer nos resultados.
moderate_unbarred = { $player } pode voltar a jogar aqui.
moderate_voided = A moderação tirou do ranking a última rodada de { $game } deste canal.
moderate_clear_question = Tirar todos os resultados de { $player } do ranking deste servidor? Não dá para desfazer.
moderate_clear_yes = Sim, tirar
moderate_cleared = Os resultados de { $player } saíram do ranking.
moderate_season_question = Guardar e publicar o ranking final e começar uma nova temporada? Os perfis ficam. Não dá para desfazer.
moderate_season_yes = Sim, nova temporada
moderate_allowed = **{ $word }** agora vale nos tabuleiros deste servidor.
moderate_banned = Palavra proibida: aqui ela não vale pontos, e eu não mostro mais.
moderate_title = Moderação
moderate_show_barred = Pessoas barradas
moderate_show_allowed = Palavras permitidas
moderate_show_banned = Palavras proibidas
moderate_show_log = Últimas ações
moderate_show_none = nenhuma
moderate_logged = { $by } { $measure ->
        [bar] barrou { $player }
        [unbar] liberou { $player }
        [void] anulou uma rodada em <#{ $subject }>
        [clear] tirou os resultados de { $player }
        [allow] permitiu **{ $subject }**
        [ban] proibiu **{ $subject }**
        [schedule] agendou um torneio em <#{ $subject }>
        [cancel_event] cancelou um torneio em <#{ $subject }>
        [edit_list] editou a lista **{ $subject }**
        [delete_list] apagou a lista **{ $subject }**
       *[season] iniciou uma temporada
    } { $when }
moderate_moderators_only = Para isso você precisa de Gerenciar mensagens.
moderate_not_barred = Essa pessoa não está barrada. Veja a lista em `/moderate show`.
moderate_nothing_to_void = Este canal não tem nenhuma rodada no ranking.
moderate_season_has_begun = Uma nova temporada já começou.
moderate_not_one_word = Mande uma palavra, só com letras.
moderate_blocked = Essa palavra é bloqueada em todo lugar, e eu não posso liberar.
moderate_too_many = Lista cheia: o limite é { $limit }.

## Privacy

privacy_title = O que eu guardo
privacy_policy =
    Guardo seu ID do Discord e seu nome exibido, com o resultado de cada rodada, torneio e duelo que você joga: onde e quando, sua pontuação e sua melhor palavra.
    Guardo seus palpites nos desafios diários, os de um duelo por 30 dias, e os de uma rodada enquanto ela dura. A conversa nunca é guardada. Cada servidor também guarda suas listas de palavras, quem a moderação barrou e as últimas ações dela, com os nomes.
    Os dados de um servidor, incluindo as listas de palavras, são apagados 30 dias depois que me removem dele.
privacy_delete = Apagar meus dados
privacy_confirm_title = Apagar seus dados?
privacy_confirm =
    Isso apaga seus resultados, desafios diários, duelos, sequências e posições em todos os servidores e DMs, e seu nome das rodadas em andamento. Não dá para desfazer.
    Se um servidor barrou você, isso continua valendo. As mensagens que publiquei também ficam.
privacy_kept = Se você abriu um desafio diário que ainda está valendo, guardo só o seu ID até ele fechar, para ninguém ter uma segunda tentativa.
privacy_confirm_yes = Sim, apagar tudo
privacy_deleted = Seus dados foram apagados.

## Mistakes in a command

command_unknown = Não conheço esse comando. Veja `/help`.
command_incomplete = Depois de `/{ $group }`, use um destes: { $known }.
option_none_taken = Esse comando não tem opções. Envie só ele.
option_unknown = Não existe a opção { $typed }. Use { $known }.
option_repeated = Use `{ $name }` só uma vez.
option_missing = Esse comando precisa de `{ $name }:`.
option_too_long = `{ $name }` aceita até { $max } caracteres.
option_not_a_number = `{ $name }` deve ser um número inteiro de { $min } a { $max }.
option_not_an_id = `{ $name }` deve ser um ID do Discord.
option_not_a_channel = `{ $name }` deve ser um canal, não uma categoria.
option_not_a_zone = `{ $name }` deve ser um fuso como America/Sao_Paulo. Comece a digitar uma cidade e escolha na lista.
option_not_a_name = `{ $name }` deve ter de 1 a { $max } caracteres.
option_not_a_flag = `{ $name }` deve ser true ou false.
option_not_a_choice = `{ $name }` deve ser um destes: { $known }.
language_unknown = Não tenho esse idioma. Escolha entre { $known }.
line_too_long = Ficou longo demais. Envie até { $limit } caracteres.
line_was_chat = Isso não é um palpite, então não custou nada. Veja `/help` ou saia com `/quit`.

## Mistakes about a round

round_running = Já tem uma rodada aqui. Entre, ou peça `/{ $stop }` para quem começou.
round_running_yours = Sua rodada ainda está rolando. Vá até o fim ou encerre com `/{ $stop }`.
round_none = Nenhuma rodada rolando. Tente { $starts }, ou veja `/help`.
round_just_ended = Essa rodada acabou de terminar, então seu palpite não custou nada.
round_other_game = Agora estamos jogando { $game }. Tente { $commands }.
round_earlier = Esse cartão é de uma rodada anterior. Tente { $starts }.
round_not_kept = Esse cartão é de uma rodada anterior, e eu só lembro da última.
round_not_yours = Só { $host } ou alguém com Gerenciar mensagens pode encerrar esta rodada. Após { $minutes } minutos sem palpite, qualquer pessoa pode.
round_no_host = Estou comandando um jogo aqui. Entre! Só a moderação pode encerrar.
round_solo = Só { $host } joga esta rodada. Comece a sua em um tópico ou na DM comigo. Num servidor, qualquer pessoa pode encerrá-la após { $minutes } minutos.
round_none_to_repeat = Nenhuma rodada terminou ainda. Tente { $starts }.
round_none_finished = Primeiro conclua uma rodada de { $game } aqui.
already_shared = Isso já foi compartilhado aqui.
already_confirmed = Isso já foi feito.
round_barred = A moderação barrou você dos jogos deste servidor.
round_hints_off = Esta rodada não tem dicas.
round_you_set_it = Você escolheu a palavra, então deixe os outros adivinharem!
round_nobody_to_guess = Não tem mais ninguém aqui para adivinhar. Tente num servidor.
round_no_hint = Minhas dicas acabaram. Continue tentando!
permission_missing = Não tenho a permissão **{ $permission ->
        [view] Ver canal
        [connect] Conectar
        [send_in_threads] Enviar mensagens em tópicos
       *[send] Enviar mensagens
    }** aqui. Peça à moderação para liberar ou tente outro canal.

## Faults

fault_busy = Não estou dando conta agora. Tente de novo daqui a pouco.
fault_paused = Pausei o jogo enquanto resolvo um problema, então não fiz nada. Tente de novo daqui a pouco.
fault_unsaved = Algo deu errado aqui e nada foi salvo. Tente de novo daqui a pouco.
fault_unknown = Algo deu errado aqui. Tente de novo daqui a pouco.
doctor_card = Estou testando o que posso fazer aqui. Já apago isto.
doctor_card_edited = Também consigo editar.
doctor_card_picture = Um sinal de visto verde
