### Hangman, in Brazilian Portuguese. This translation is model-made.

hangman_name = Forca
hangman_title = Forca
hangman_summary = Forca contra um bot que trapaceia
hangman_pitch = Adivinhe a palavra. Cuidado: eu trapaceio.
hangman_help =
    Tente uma letra por vez, ou a palavra inteira. Eu trapaceio: vou trocando para qualquer palavra que ainda encaixe, a menos que você escolha `mode:fair`. O par é quantos erros consigo forçar se nós dois jogarmos sem vacilar, então igualar o par é excelente.
    `/hangman hint` `/hangman review` `/hangman challenge` `/hangman stats`
hangman_contest = Forca: palavras diferentes acertadas

## Commands and options, in at most 100 characters

hangman_command_start = Jogue Forca contra um bot que trapaceia
hangman_option_length = Quantas letras a palavra tem (padrão: eu escolho)
hangman_option_lives = Com quantos erros você perde
hangman_option_words = Palavras comuns na forma básica (padrão), ou todas, incluindo raras e plurais
    .common = comuns
    .all = todas
hangman_option_count = Mostrar quantas palavras ainda posso escolher
hangman_option_mode = evil trapaceia (padrão), perfect trapaceia sem falhas, fair mantém a palavra (padrão com tema)
    .evil = trapaceiro
    .perfect = trapaceiro perfeito
    .fair = honesto
hangman_option_explain = Mostrar como cada palpite divide minhas palavras em famílias
hangman_setting_gallows = Desenhar o boneco na Forca
hangman_command_challenge = Escolha uma palavra ou frase para os outros adivinharem
hangman_command_daily = A Forca de hoje, igual para todo mundo
hangman_command_hint = Veja em segredo a melhor letra. A rodada não vai contar para o seu ranking
hangman_command_stop = Desista e veja a palavra. Se você já deu um palpite, conta como derrota
hangman_command_review = Veja como eu trapaceei na última partida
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
        [all] qualquer palavra
       *[common] palavras comuns
    }
hangman_switching = Fico trocando de palavra para escapar.
hangman_switching_par = Fico trocando de palavra. { $par ->
        [0] Dá para vencer sem errar.
        [one] Só um erro é excelente.
       *[other] Até { $par } erros é excelente.
    }
hangman_switching_hopeless = Fico trocando de palavra. Com tão poucas vidas, você só vence se eu vacilar.
hangman_fair_play = Já escolhi a palavra e não vou trocar.
hangman_fair_for_clues = Esta lista tem pistas, então jogo limpo.
hangman_par_explained = O par era { $par }: os erros que consigo forçar até num jogo perfeito.
hangman_how_typing = Digite uma letra.
hangman_how_no_typing = Use `/guess` ou os botões.
hangman_lives_left = **{ $lives } { $lives ->
        [0] vidas
        [one] vida
       *[other] vidas
    }**
hangman_misses_each = **{ $misses } { $misses ->
        [0] erros
        [one] erro
       *[other] erros
    } por pessoa**
hangman_out = No banco: { $names }
hangman_words_left = { $words } em jogo
hangman_misses = { $misses } { $misses ->
        [0] erros
        [one] erro
       *[other] erros
    }
hangman_missed = erros: { $guesses }
hangman_menu = Toque numa letra, de { $first } a { $last }
hangman_picture = Uma forca, com { $parts } das { $all } partes do boneco.
hangman_score = { $misses }, **{ $result }**
hangman_won = **Vitória!** { $name } acertou **{ $word }**, com { $score }.
hangman_lost = **Acabaram as vidas!** Era **{ $word }**.
hangman_time_up = **Acabou o tempo!** Era **{ $word }**.
hangman_unranked = Fora do ranking: { $why ->
        [challenge] alguém escolheu a palavra
        [theme] com tema
        [explained] trapaça explicada
        [extra_lives] vidas extras
       *[low_par] palavra fácil demais
    }.
hangman_given_up = **Você desistiu.** Era **{ $word }**.
hangman_cut_short = { $why } A palavra era **{ $word }**.
hangman_word_was = A palavra era **{ $word }**.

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
hangman_never_had = **{ $guess }** não está na minha lista (não conta)
hangman_too_early = não é **{ $guess }** (não conta até aparecer uma letra)
hangman_inflection = **{ $guess }** é flexão de outra palavra, e só uso formas básicas (não conta)
hangman_out_of_turn = segure **{ $guess }**: passe a vez ou espere 10 s
hangman_sitting_out = você não pode mais errar, então espere a próxima rodada
hangman_leave_lives = você gastou metade das vidas; deixe o resto para os outros, a menos que fiquem um minuto sem jogar
hangman_misfit = não é **{ $guess }**: a letra { $place } não pode ser { $letter } (não conta)
hangman_written_as = **{ $letter }** aqui se escreve **{ $guess }**; tente uma letra por vez (não conta)
hangman_digraph = **{ $guess }** aqui são duas letras; tente uma por vez (não conta)
hangman_hint = a melhor letra é **{ $guess }**
hangman_hint_inexact = a melhor letra que achei é **{ $guess }**

## Challenges and the daily puzzle

hangman_challenge_title = Forca entre amigos
hangman_challenge_word = Sua palavra ou frase
hangman_challenge_clue = Uma pista, se quiser
hangman_set_by = **{ $setter }** escolheu esta palavra.
hangman_clue = Pista de **{ $setter }**: { $clue }
hangman_list_clue = Pista: **{ $clue }**
hangman_not_in_dictionary = Não está no dicionário.
hangman_cannot_set = Não consigo jogar com isso: { $cause }.
hangman_clue_holds_word = Essa pista entrega a palavra. Tente outra.
hangman_clue_blocked = Essa pista esconde uma palavra bloqueada. Tente outra.
hangman_misses_so_far = **{ $misses } { $misses ->
        [0] erros
        [one] erro
       *[other] erros
    }** até agora
hangman_daily_how = Complete a palavra errando o mínimo possível.
hangman_attempt_par = Fico trocando de palavra. Um jogo perfeito tem { $par } { $par ->
        [0] erros
        [one] erro
       *[other] erros
    }, e { $great } ainda é ótimo.
hangman_daily_result = { $over ->
        [0] Perfeito
        [1] Excelente
        [2] Ótimo
        [3] Bom
        [4] Bom
       *[other] Resolvido
    }: { $misses }, par { $par }
hangman_daily_average = Média: { $over } acima do par
hangman_teaser = { $length } letras, par { $par }
hangman_how_to_win = Vence quem completar a palavra com menos erros.
hangman_attempt_solved = acertou com { $misses }
hangman_attempt_unfinished = não acertou
hangman_attempt_going = { $hidden ->
        [one] falta
       *[other] faltam
    } { $hidden }, { $misses }

## The review

hangman_review = Como trapaceei
hangman_review_began = Comecei com **{ $words }** { $words ->
        [one] palavra
       *[other] palavras
    } e nunca escolhi nenhuma.
hangman_moment_dodge = Fugi de { $words }.
hangman_moment_last_escape = Fugi de { $words }, minha última escapada.
hangman_moment_plain_miss = Você errou, e eu ainda tinha { $left } para escolher.
hangman_moment_hit = Essa eu tive que entregar, e fiquei com { $left }.
hangman_moment_caught = Você me deixou sem saída.
hangman_chart = Um gráfico das palavras que me restavam após cada palpite: { $counts }.
hangman_every_guess = Lance a lance
hangman_dodged = fugi de { $words }
hangman_review_better = A melhor letra era **{ $letter }**.
hangman_review_still_better = melhor: **{ $letter }**
hangman_review_turning_point = **Daqui eu já podia forçar a vitória.**
hangman_review_lost_at = Depois do palpite { $number }, **{ $guess }**, eu podia ter forçado a vitória.
hangman_review_never = Com tão poucas vidas, eu podia ter forçado a vitória desde o começo.
hangman_review_always = Dava para você vencer o tempo todo, por mais que eu trapaceasse.
hangman_review_slipped = { $verdict } Eu vacilei, e você venceu.
hangman_review_inexact = Não consegui conferir todas as jogadas, então é uma estimativa.
hangman_costliest = **{ $guess }** foi o que mais custou: { $misses } { $misses ->
        [0] erros
        [one] erro
       *[other] erros
    }. A melhor letra ali era **{ $letter }**.
hangman_no_costly_guess = **Nenhum palpite custou nada.** Eu forcei todos os erros.
hangman_split = **{ $guess }** dividiu { $words } { $words ->
        [one] palavra
       *[other] palavras
    } em { $families } { $families ->
        [one] família
       *[other] famílias
    }:
hangman_family = { $kept ->
        [1] { $pattern } **{ $members }** ◀ ficou
       *[other] { $pattern } { $members }
    }
hangman_family_listed = { $size }: { $words }
hangman_split_reason = { $reason ->
        [only] Não tive escolha.
        [largest] Fiquei com a maior.
        [tie] Empate: fiquei com a da lacuna mais no começo.
        [most_misses] Fiquei com a mais difícil para você.
        [not_named] Fiquei com todas as palavras, menos a que você disse.
       *[holds_word] Fiquei com a que tem a minha palavra.
    }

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
