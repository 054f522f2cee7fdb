### Hangman, in Brazilian Portuguese. This translation is model-made.

hangman_name = Forca
hangman_title = Forca
hangman_summary = Forca contra um bot que trapaceia
hangman_help =
    Tente uma letra por vez, ou a palavra inteira. Eu trapaceio: não escolho palavra e me esquivo enquanto posso, a menos que você peça `mode:fair`. O par é quantos erros um trapaceiro perfeito consegue forçar.
    `/hangman challenge`, `hint`, `stop`, `review`, `stats`
hangman_contest = Forca: palavras diferentes acertadas

## Commands and options, in at most 100 characters

hangman_command_start = Jogue Forca contra um bot que trapaceia
hangman_option_length = Letras na palavra (padrão: 5 a 9)
hangman_option_lives = Erros que encerram a partida
hangman_option_words = Palavras comuns (padrão), ou também as raras
    .common = comuns
    .all = todas
hangman_option_count = Mostrar quantas palavras restam
hangman_option_mode = evil trapaceia (padrão), perfect trapaceia sem falhas, fair escolhe uma palavra e fica com ela
    .evil = trapaceiro
    .perfect = trapaceiro perfeito
    .fair = honesto
hangman_setting_gallows = Desenhar o boneco na Forca
hangman_command_challenge = Escolha uma palavra para os outros adivinharem
hangman_command_daily = A Forca de hoje, igual para todo mundo
hangman_command_hint = A melhor letra, só para você. A rodada deixa de valer para o seu ranking
hangman_command_stop = Desista e veja a palavra; depois de um palpite, é derrota
hangman_command_review = Veja como o bot trapaceou na última partida
hangman_command_stats = Vitórias e derrotas deste canal

## The card

hangman_card_title = Forca { $mode ->
        [perfect] perfeita
        [fair] honesta
       *[evil] trapaceira
    }
hangman_setting = { $length } { $length ->
        [one] letra
       *[other] letras
    } · { $pool ->
        [all] todas as palavras
       *[common] palavras comuns
    }
hangman_par = par { $par }{ $mode ->
        [fair] {" "}se eu trapaceasse
       *[other] {""}
    }
hangman_par_meaning = { $mode ->
        [fair] O par é { $par }: se eu trapaceasse, até um jogo perfeito poderia custar { $misses }.
       *[other] Eu trapaceio, então o par é { $par }: até um jogo perfeito pode custar { $misses }.
    }
hangman_how_typing = Digite uma letra, ou a palavra quando alguma letra aparecer.
hangman_how_no_typing = Tente uma letra ou a palavra com `/guess` ou o botão.
hangman_hopeless = Estas vidas não bastam contra um trapaceiro perfeito.
hangman_lives = Vidas: **{ $left }** de { $lives }
hangman_words_left = { $words } em jogo
hangman_misses = { $misses } { $misses ->
        [0] erros
        [one] erro
       *[other] erros
    }
hangman_hits_listed = Acertos: { $letters }
hangman_misses_listed = Erros: { $letters }
hangman_menu = Escolha uma letra, de { $first } a { $last }
hangman_form_word = A palavra até agora
hangman_score = { $misses }, **{ $result }**
hangman_won = **Vitória!** { $name } completou **{ $word }**: { $score }.
hangman_lost = **Derrota.** A palavra era **{ $word }**.
hangman_time_up = **Acabou o tempo.** A palavra era **{ $word }**.
hangman_unranked = Fora do ranking: { $why ->
        [challenge] alguém escolheu a palavra
        [extra_lives] vidas extras
       *[low_par] o par é menor que 4
    }.
hangman_given_up = **Você desistiu.** A palavra era **{ $word }**.
hangman_cut_short = { $why } A palavra era **{ $word }**.

## Verdicts

hangman_hit = tem **{ $guess }**{ $times ->
        [1] {""}
        [2] {" "}duas vezes
       *[other] {" "}{ $times } vezes
    }
hangman_miss = não tem **{ $guess }**
hangman_repeat = **{ $guess }** já foi (não conta)
hangman_solved = **{ $guess }** é a palavra
hangman_struck = **{ $guess }** não é a palavra
hangman_never_had = eu nunca tive **{ $guess }** (não conta)
hangman_out_of_turn = **{ $guess }** não valeu; passe a vez ou espere 10 s
hangman_misfit = não é **{ $guess }**: a letra { $place } não pode ser { $letter } (não conta)
hangman_written_as = **{ $letter }** aqui se escreve **{ $guess }**; tente uma letra por vez (não conta)
hangman_hint = a melhor letra é **{ $guess }**
hangman_hint_inexact = a melhor letra que achei é **{ $guess }**

## Challenges and the daily puzzle

hangman_challenge_title = Forca entre amigos
hangman_challenge_word = Sua palavra
hangman_challenge_clue = Uma pista, se quiser
hangman_set_by = **{ $setter }** escolheu esta palavra.
hangman_clue = Pista de **{ $setter }**: { $clue }
hangman_not_a_word_to_set = Escolha uma só palavra do meu dicionário. `/define` diz se eu a conheço.
hangman_clue_holds_word = Essa dica entrega a palavra. Tente outra.
hangman_clue_blocked = Essa dica esconde uma palavra bloqueada. Tente outra.
hangman_daily_standing = **{ $misses }** até agora · par { $par }
hangman_daily_how = Minha trapaça é perfeita. Complete a palavra errando o mínimo possível; o par é o que custa um jogo perfeito.
hangman_daily_score = { $result } ({ $misses })

## The review

hangman_review = Como eu trapaceei
hangman_review_opening = Nunca escolhi uma palavra: guardei todas ({ $words }) e fui me esquivando. O par era de { $par }, e você tinha { $lives } { $lives ->
        [one] vida
       *[other] vidas
    }.
hangman_review_dodged = Poderia ter sido { $words }.
hangman_review_better = A melhor letra era **{ $letter }**.
hangman_review_still_better = melhor: **{ $letter }**
hangman_review_turning_point = **A partir daqui, um trapaceiro perfeito vence.**
hangman_review_lost_at = Depois do palpite { $number }, **{ $guess }**, não dava mais para vencer um trapaceiro perfeito.
hangman_review_never = Com estas vidas, era impossível vencer um trapaceiro perfeito.
hangman_review_always = Mesmo contra um trapaceiro perfeito, sempre deu para vencer.
hangman_review_slipped = { $verdict } Eu vacilei, e você venceu.
hangman_review_inexact = Não consegui analisar cada posição até o fim, então isto não é exato.

## Statistics

hangman_button_stats = Estatísticas
hangman_stats_title = Forca neste canal
hangman_stats_none = Nenhuma partida ainda. Tente `/hangman start`.
hangman_stats_games = **{ $games } { $games ->
        [0] partidas
        [one] partida
       *[other] partidas
    }**: { $wins } { $wins ->
        [0] vitórias
        [one] vitória
       *[other] vitórias
    }, { $losses } { $losses ->
        [0] derrotas
        [one] derrota
       *[other] derrotas
    }
hangman_stats_misses = Média de erros: { $average }
hangman_stats_streak = Vitórias seguidas: { $streak }
hangman_stats_hints = Dicas usadas: { $hints }
hangman_best_game = Melhor partida: { $word }, { $result }
hangman_at_par = no par
hangman_over_par = { $by } acima do par
hangman_under_par = { $by } abaixo do par

## Mistakes

hangman_no_such_length = Não tenho palavras desse tamanho. Opções: { $lengths }.
hangman_not_one_guess = Tente uma letra de { $first } a { $last }, ou uma palavra inteira.
hangman_does_not_fit = Isso não encaixa nas lacunas, então não custou nada. Tente uma letra.
hangman_no_cheating = Essa partida foi honesta: não tenho nada a confessar. Tente `mode:evil`.
