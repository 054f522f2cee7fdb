### Boggle, in Brazilian Portuguese. This translation is model-made.

boggle_name = Boggle
boggle_summary = Boggle contra o computador
boggle_help =
    Ligue casas vizinhas, também na diagonal, sem repetir. Quatro letras valem 1 ponto, e cada letra extra, mais 1. O computador leva o que você não achar; `computer:normal` dá uma chance a você.
    `/boggle hint`, `found`, `done`, `words`, `show`, `stats`, `reset`
boggle_contest = Boggle: pontos

## Commands and options, in at most 100 characters

boggle_command_start = Jogue Boggle contra o computador
boggle_option_size = 4x4 (padrão) ou 5x5
boggle_option_board = Seu próprio tabuleiro, linha por linha, de 3x3 a 6x6
boggle_option_seconds = Tempo para procurar (padrão: 180; 0 para jogar sem relógio)
boggle_option_computer = Quantas palavras ele conhece (padrão: perfect)
    .perfect = perfeito
    .normal = médio
    .easy = fácil
boggle_option_secret = As palavras são secretas, e as que duas pessoas acham se anulam
boggle_option_rules = classic: os pontos e tamanhos do jogo de tabuleiro
    .default = padrão
    .classic = clássicas
boggle_setting_computer = Nível padrão do computador no Boggle
    .perfect = perfeito
    .normal = médio
    .easy = fácil
boggle_setting_seconds = Tempo padrão do Boggle, em segundos (0: sem relógio)
boggle_command_daily = O tabuleiro de hoje, igual para todo mundo
boggle_command_hint = O começo de uma palavra, só para você. A rodada deixa de valer para o seu ranking
boggle_command_found = As palavras achadas até agora
boggle_command_done = Encerre a rodada e deixe o computador jogar
boggle_command_words = Todas as palavras da última rodada
boggle_command_show = Trace uma palavra da última rodada no tabuleiro
boggle_option_word = A palavra a traçar
boggle_command_stats = O placar deste canal desde que foi zerado
boggle_command_reset = Publique o placar final e comece do zero

## The running card

boggle_secret_name = Boggle secreto
boggle_level = { $level ->
        [easy] fácil
        [normal] médio
       *[perfect] perfeito
    }
boggle_opponent = nível { $level }
boggle_classic = regras clássicas
boggle_how_typing = Digite palavras de { $letters }+ letras com casas vizinhas.
boggle_how_no_typing = Envie palavras de { $letters }+ letras com casas vizinhas. Use `/guess` ou o botão.
boggle_how_secret = Envie palavras de { $letters }+ letras com `/guess` ou o botão. Se duas pessoas acharem a mesma, ninguém pontua com ela.
boggle_board_has = O tabuleiro tem { $common } { $common ->
        [0] palavras comuns
        [one] palavra comum
       *[other] palavras comuns
    }.
boggle_progress = Achadas: **{ $found } de { $common }{ $bonus ->
        [0] {""}
       *[other] , e { $bonus } bônus
    }**
boggle_by_length = Por tamanho: { $groups }
boggle_board_ragged = Nesse tabuleiro, a linha { $row } tem { $letters } { $letters ->
        [0] letras
        [one] letra
       *[other] letras
    }. Para { $side }x{ $side }, você quis dizer { $board }?
boggle_word_counts = Palavras: { $players }
boggle_hints = Suas dicas: { $hints }
boggle_no_clock = Sem relógio: encerre com `/boggle done`
boggle_form_board = O tabuleiro
boggle_form_words = Suas palavras, em uma ou mais linhas
boggle_found_so_far = Achadas até agora
boggle_found_none = Nada para mostrar ainda. Continue tentando!
boggle_found_own = Você achou { $words }.

## Verdicts

boggle_scored = **{ $guess }** +{ $points }
boggle_too_short = **{ $guess }** tem menos de { $minimum } letras
boggle_not_a_word = **{ $guess }** não está no dicionário
boggle_not_on_board = **{ $guess }** não está no tabuleiro
boggle_already_found = **{ $guess }** já foi achada
boggle_pasted = isso parece a lista de um programa, então suas palavras não contam nesta rodada
boggle_typed_in_secret = aqui não vale digitar no chat; use `/guess`
boggle_too_many_typed = nenhuma contou; envie até { $limit } palavras por vez
boggle_hint = tente **{ $guess }**…, { $length } letras, por metade dos pontos

## The summary

boggle_first_place = 🥇 { $names } { $players ->
        [one] leva
       *[other] dividem
    } o primeiro lugar.
boggle_nobody_scored = Ninguém pontuou.
boggle_every_word = 🎉 **Não faltou nenhuma palavra!**
boggle_best_word = Melhor palavra: **{ $word }** ({ $points }), por { $name }.
boggle_computers_best_word = Melhor palavra: **{ $word }** ({ $points }), pelo computador.
boggle_side = { $name }: { $points }, { $words }
boggle_cancelled = **Anuladas**: { $words }
boggle_result = Equipe { $players }, computador { $computer }. **{ $outcome ->
        [won] A equipe venceu!
        [lost] O computador venceu.
       *[drawn] Deu empate.
    }**
boggle_my_result = Meu resultado
boggle_own_result = Você ficou em **#{ $place }** de { $players }, com { $points } em { $words }.
boggle_rematch = Revanche: nível { $level }
boggle_unranked = Fora do ranking: { $why ->
        [typed_board] tabuleiro digitado
       *[extra_time] tempo extra
    }.
boggle_suspects = Não conta, por palavras que parecem de um programa: { $names }.

## The daily puzzle

boggle_daily_how = Ache palavras de { $letters }+ letras com casas vizinhas. Não há relógio.
boggle_daily_score = { $percent }% ({ $found } de { $common }{ $bonus ->
        [0] {""}
       *[other] , e { $bonus } bônus
    })
boggle_suspect = Isso parece a lista de um programa: palavras demais muito rápido, ou raras demais.

## The words of the last round

boggle_all_words = Todas as palavras
boggle_all_words_bold = O tabuleiro tinha { $words }. Achadas: { $found }, em negrito.
boggle_all_words_capitals = O tabuleiro tinha { $words }. Achadas: { $found }, em maiúsculas.
boggle_common = Comuns
boggle_rare = Raras
boggle_of_length = { $length } letras:
boggle_traced_title = No último tabuleiro
boggle_traced = **{ $word }**: { $points }
boggle_picture = Um tabuleiro de Boggle com as linhas { $rows }.
boggle_picture_path = Um traço forma { $word } a partir da linha { $row }, coluna { $column }.

## Statistics

boggle_stats_title = Boggle neste canal
boggle_stats_final_title = Boggle: placar final
boggle_stats_none = Nenhuma rodada ainda. Tente `/boggle start`.
boggle_stats_played = { $rounds } no total.
boggle_stats_final = { $rounds } no total. A próxima começa uma nova partida.
boggle_stats_together = Toda a equipe
boggle_stats_entry =
    { $name }: { $points }, { $words }
    média: { $average_points } pontos, { $average_words } palavras
boggle_career_average = Média: { $points } pontos, { $words } palavras
boggle_career_best_round = Melhor rodada: { $points }
boggle_career_best_word = Melhor palavra: { $word }, { $points }

## Mistakes

boggle_board_stray = Um tabuleiro não pode ter { $character }. Use letras de { $first } a { $last }, com espaços, vírgulas ou barras se quiser.
boggle_board_not_square = Esse tabuleiro tem { $letters } { $letters ->
        [0] letras
        [one] letra
       *[other] letras
    }. Digite 9, 16, 25 ou 36, linha por linha, como em pers/latg/sine/ters.
boggle_board_not_square_with_qu = Esse tabuleiro tem { $letters } letras, ou { $tiles } se Qu contar como uma. Digite 9, 16, 25 ou 36, linha por linha, como em pers/latg/sine/ters.
boggle_size_disagrees = Esse tabuleiro é { $side }x{ $side }, não { $size }x{ $size }. Tire `size`.
boggle_no_words_given = Envie uma ou mais palavras, separadas por espaços.
boggle_too_many_words = Envie até { $limit } palavras por vez.
boggle_daily_board = Parece demais com o tabuleiro de um desafio diário de palavras ainda ocultas. Tente outro.
boggle_ranked_board = Parece demais com o tabuleiro de uma rodada de ranking em andamento. Tente outro.
boggle_board_blocked = Esse tabuleiro forma uma palavra bloqueada. Tente outro.
boggle_no_result = Nenhuma palavra sua contou nessa rodada.
boggle_not_of_that_round = Essa palavra não é da última rodada. Veja todas em `/boggle words`.
boggle_reset_in_round = Primeiro encerre esta rodada com `/boggle done`.
boggle_not_yours_to_reset = Só quem joga esta partida pode zerá-la, ou alguém com Gerenciar mensagens.
