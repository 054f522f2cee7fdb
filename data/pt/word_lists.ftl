### Themes and word lists, in Brazilian Portuguese. This translation is model-made.

## Themes

theme_title = { $name ->
        [animals] Animais
        [countries] Países
        [food] Comidas e bebidas
        [languages] Idiomas
        [nature] Natureza
        [sports] Esportes e jogos
        [things] Coisas do dia a dia
        [travel] Viagens
       *[other] { $name }
    }
theme_unknown = Não tenho nenhum tema chamado { $typed }. Escolha entre { $known }.
theme_empty = Essa lista não tem nada que eu consiga jogar.
theme_too_large = Essa lista é longa demais. Aceito até { $limit } itens.
theme_file_unreadable = Não consigo ler esse arquivo: { $cause }
theme_file_not_utf8 = Esse arquivo não é texto UTF-8. Salve como UTF-8.
entry_error = { $cause ->
        [blocked] tem uma palavra bloqueada
        [too_long] passa de { $longest } caracteres
        [clue_too_long] a pista passa de { $longest_clue } caracteres
       *[no_letter] não tem nenhuma letra deste idioma
    }

## Word lists

wordlist_form_label = Uma palavra ou frase por linha
wordlist_form_how = Dá para pôr uma pista depois de `=`, como em `cat = gato`. Ou cole duas colunas de uma planilha.
wordlist_saved = Salvei **{ $name }**, com { $entries } { $entries ->
        [0] itens
        [one] item
       *[other] itens
    } ({ $language }). Todo mundo aqui pode jogar com `theme:`.
wordlist_not_saved = Não salvei **{ $name }**: { $why ->
        [changed] alguém mudou a lista depois que você abriu. Se enviar seu texto de novo, ele substitui o dessa pessoa.
        [too_many_lists] este servidor já tem { $limit } listas. Apague uma e envie seu texto de novo.
       *[no_entries] não tem nada que eu consiga jogar.
    }
wordlist_left_out = Não consigo jogar com estas linhas:
wordlist_bad_line = Linha { $number }, “{ $text }”: { $cause }.
wordlist_button_reopen = Editar meu texto
wordlist_button_show = Ver a lista salva
wordlist_typed_title = O que você digitou
wordlist_title = Listas de palavras
wordlist_heading = **{ $name }** · { $entries } { $entries ->
        [0] itens
        [one] item
       *[other] itens
    } · { $language }
wordlist_none = Este servidor ainda não tem nenhuma. Crie uma com `/wordlist edit`.
wordlist_delete_question = Apagar **{ $name }**, com { $entries ->
        [0] seus { $entries } itens
        [one] seu único item
       *[other] seus { $entries } itens
    }? Não dá para desfazer.
wordlist_delete_yes = Sim, apagar
wordlist_deleted = Apaguei **{ $name }**.
wordlist_unknown = Este servidor não tem essa lista. Veja todas em `/wordlist show`.
wordlist_blocked_name = Esse nome tem uma palavra bloqueada. Tente outro.
wordlist_changed_since = Essa lista foi alterada ou apagada nesse meio-tempo, então não mexi nela.
