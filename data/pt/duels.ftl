### Duels, in Brazilian Portuguese. This translation is model-made.

## Commands and options, in at most 100 characters

command_duel = Chame alguém para o mesmo desafio, cada um joga quando quiser
option_duel_opponent = Quem (padrão: quem tocar primeiro em Jogar)

## The invitation

duel_title = Duelo de { $game }
duel_between = **{ $challenger }** desafia **{ $opponent }**.
duel_open_to_anyone = **{ $challenger }** desafia quem tocar primeiro em Jogar.
duel_how = { $minutes ->
        [0] Jogue em particular, quando quiser.
        [one] Cada um tem { $minutes } minuto depois de tocar em Jogar.
       *[other] Cada um tem { $minutes } minutos depois de tocar em Jogar.
    } { $how_to_win }
duel_progress = { $done ->
        [1] ✅ { $name } já jogou.
       *[other] ⏳ { $name } já começou.
    }
duel_closes = Fecha { $when }
duel_button_decline = Recusar
duel_button_result = Resultado
duel_played = Os dois já jogaram.
duel_declined = O duelo foi recusado.
duel_lapsed = O tempo acabou antes de os dois jogarem, então não conta.
duel_wait = O resultado sai quando vocês dois tiverem jogado.
duel_result_follows = Esse duelo acabou. Lá vai o resultado.

## The result

duel_won = 🏆 **{ $name } venceu!**
duel_drawn = 🤝 **Deu empate.**
duel_alone = Exclusivas: { $words }
duel_both = **Em comum**: { $words }
duel_answer = → **{ $answer }**
duel_head_to_head = Confronto direto: { $one } { $won }, { $other } { $lost }{ $drawn ->
        [0] {""}
        [one] , { $drawn } empate
       *[other] , { $drawn } empates
    }
duel_button_rematch = Revanche

## Mistakes

duel_nobody_here = Não tem mais ninguém aqui para duelar. Tente num servidor, ou na DM com alguém.
duel_yourself = Não dá para duelar contra você. Escolha outra pessoa ou tire `opponent`.
duel_bot = Bots não duelam. Escolha uma pessoa ou tire `opponent`.
duel_barred = Uma pessoa barrada dos jogos deste servidor não pode duelar aqui.
duel_too_many = Você já tem { $limit } duelos abertos. Espere um acabar.
duel_one_already = Vocês já têm um duelo aberto. Terminem esse primeiro.
duel_gone = Não tenho mais esse duelo. Comece outro com `/duel`.
duel_not_yours = Esse duelo é de outras duas pessoas. Comece o seu com `/duel`.
duel_not_yours_to_decline = Só a pessoa desafiada pode recusar.
duel_already_opened = Você já viu o desafio, então é tarde para recusar.
