### Boggle, in Brazilian Portuguese. This translation is model-made.

boggle_name = Boggle
boggle_summary = Boggle contra o computador
boggle_pitch = Ache palavras em equipe e ganhe estrelas.
boggle_help =
    Forme palavras com casas vizinhas, também na diagonal, sem repetir casa. Quatro letras valem 1 ponto, e cada letra extra, mais 1. Ache palavras comuns para ganhar até três estrelas; as raras são bônus. Depois o computador leva o que você deixou passar. Para um jogo disputado, escolha `computer:rival`.
    `/boggle hint` `/boggle words` `/boggle stats`
boggle_contest = Boggle: pontos

## Commands and options, in at most 100 characters

boggle_command_start = Jogue Boggle contra o computador
boggle_option_size = 4x4 (padrão) ou 5x5
boggle_option_board = Seu próprio tabuleiro, linha por linha, de 3x3 a 6x6
boggle_option_seconds = Tempo para procurar (padrão: 180; 0 para jogar sem relógio)
boggle_option_computer = Contra quem você joga (padrão: perfect). O rival acompanha o nível deste canal
    .perfect = perfeito
    .rival = no seu nível
    .normal = médio
    .easy = fácil
boggle_option_secret = Ninguém vê suas palavras, e se duas pessoas acharem a mesma, ela é anulada
boggle_option_rules = classic: os pontos e tamanhos do jogo de tabuleiro
    .default = padrão
    .classic = clássicas
boggle_setting_computer = Nível padrão no Boggle
    .perfect = perfeito
    .rival = no seu nível
    .normal = médio
    .easy = fácil
boggle_setting_seconds = Segundos no Boggle (0: sem relógio)
boggle_command_daily = O tabuleiro de hoje, igual para todo mundo
boggle_command_hint = Veja em segredo como uma palavra começa. A rodada não vai contar para o seu ranking
boggle_command_found = As palavras achadas até agora
boggle_command_done = Encerre a rodada e deixe o computador jogar
boggle_command_words = Todas as palavras da última rodada
boggle_command_show = Trace uma palavra da última rodada no tabuleiro
boggle_option_word = A palavra que você quer ver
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
boggle_against_rival = contra seu rival
boggle_classic = regras clássicas
boggle_how_typing = Digite palavras de { $letters }+ letras com casas vizinhas.
boggle_how_no_typing = Envie palavras de { $letters }+ letras com casas vizinhas. Use `/guess` ou o botão.
boggle_how_secret = Envie palavras de { $letters }+ letras com `/guess` ou o botão. Se dois acharem a mesma, ela não vale.
boggle_board_has = O tabuleiro tem { $common } { $common ->
        [0] palavras comuns
        [one] palavra comum
       *[other] palavras comuns
    }.
boggle_theme_left = { $theme } · { $left ->
        [0] todas achadas!
        [one] falta { $left }
       *[other] faltam { $left }
    }
boggle_stars = { $stars } **{ $found } de { $common }**
boggle_next_star = mais { $words } para { $star ->
        [1] ⭐
        [2] ⭐⭐
       *[3] ⭐⭐⭐
    }
boggle_next_sweep = mais { $words } para gabaritar
boggle_swept = **gabaritou!**
boggle_bonus = +{ $bonus } bônus
boggle_progress = Achadas: **{ $found } de { $common }{ $bonus ->
        [0] {""}
       *[other] , e { $bonus } bônus
    }**
boggle_by_length = Por tamanho: { $groups }
boggle_left_by_length = Faltam, por tamanho: { $groups }
boggle_board_ragged = Nesse tabuleiro, a linha { $row } tem { $letters } { $letters ->
        [0] letras
        [one] letra
       *[other] letras
    }. Para { $side }x{ $side }, você quis dizer { $board }?
boggle_word_counts = Palavras: { $players }
boggle_hints = Suas dicas: { $hints }
boggle_no_clock = Sem relógio: use Fim ou `/boggle done`
boggle_form_words = Suas palavras, em uma ou mais linhas
boggle_button_found = Achadas
boggle_found_so_far = Achadas até agora
boggle_found_none = Nada ainda. Continue procurando!
boggle_found_own = Você achou { $words }.

## Verdicts

boggle_scored = **{ $guess }** +{ $points }
boggle_too_short = **{ $guess }** é curta: mínimo { $minimum } letras
boggle_not_a_word = **{ $guess }** eu não conheço
boggle_not_on_board = **{ $guess }** não está no tabuleiro
boggle_already_found = **{ $guess }** já saiu
boggle_pasted = isso parece a lista de um programa, então suas palavras não contam nesta rodada
boggle_typed_in_secret = aqui não vale digitar no chat; use `/guess`
boggle_too_many_typed = nenhuma contou; envie até { $limit } palavras por vez
boggle_hint = tente **{ $guess }**…, { $length } letras, por metade dos pontos

## The summary

boggle_nobody_scored = Ninguém pontuou.
boggle_every_word = 🎉 **Gabaritou!** Não faltou nenhuma palavra.
boggle_clean_sweep = 🎉 **Gabaritou!** Você achou todas as comuns.
boggle_best_word = A melhor: **{ $word }** +{ $points }, por { $name }
boggle_best_missed = A que escapou: **{ $word }** +{ $points }
boggle_only_rare_left = 🤖 Você só deixou { $words } { $words ->
        [one] palavra rara
       *[other] palavras raras
    } para o computador.
boggle_cancelled = Anuladas: { $words }
boggle_totals = Equipe { $players }, computador { $computer }.
boggle_result = Equipe { $players }, computador { $computer }. **{ $outcome ->
        [won] Você venceu!
        [lost] O computador venceu.
       *[drawn] Deu empate.
    }**
boggle_my_result = Meu resultado
boggle_own_result = Você ficou em **#{ $place }** de { $players }, com { $points } em { $words }.
boggle_rematch = Revanche: { $level }
boggle_rematch_rival = Encarar o rival
boggle_unranked = Fora do ranking: { $why ->
        [typed_board] tabuleiro digitado
        [theme] com tema
       *[extra_time] tempo extra
    }.
boggle_suspects = Fora da contagem, porque as palavras parecem de um programa: { $names }.

## The daily puzzle

boggle_daily_how = Ache palavras de { $letters }+ letras com casas vizinhas.
boggle_how_to_win = Vence quem fizer mais pontos.
boggle_daily_score = { $percent }% ({ $found } de { $common }{ $bonus ->
        [0] {""}
       *[other] , e { $bonus } bônus
    })
boggle_with_letters = { $score } 💡
boggle_daily_average = Média: { $percent }% das palavras
boggle_teaser = { $words } palavras, a maior com { $longest } letras
boggle_lesson = ninguém daqui achou **{ $word }**.
boggle_suspect = Isso parece a lista de um programa: muitas palavras em pouco tempo, ou muitas raras.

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
boggle_stats_final = { $rounds } no total. O placar zera na próxima rodada.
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
boggle_theme_and_board = O tabuleiro de um tema sou eu que monto. Use `theme` ou `board`, não os dois.
boggle_too_few_theme_words = Esse tema tem poucas palavras que caibam: um tabuleiro { $side }x{ $side } precisa de { $least } palavras simples de { $shortest } letras ou um pouco mais. Tente com `/hangman start`.
boggle_no_words_given = Envie uma ou mais palavras, separadas por espaços.
boggle_too_many_words = Envie até { $limit } palavras por vez.
boggle_puzzle_board = Parece demais com o tabuleiro de um desafio diário, e as palavras dele ainda são segredo. Tente outro.
boggle_ranked_board = Parece demais com um tabuleiro que alguém ainda está jogando. Tente outro.
boggle_board_blocked = Esse tabuleiro forma uma palavra bloqueada. Tente outro.
boggle_no_result = Você não pontuou nessa rodada.
boggle_not_of_that_round = Essa palavra não estava no último tabuleiro. Veja as que estavam em `/boggle words`.
boggle_reset_in_round = Primeiro encerre esta rodada com `/boggle done`.
boggle_not_yours_to_reset = Só quem já jogou aqui pode zerar o placar, ou alguém com Gerenciar mensagens.
