### Themes and word lists, in Spanish. This translation is model-made.

## Themes

theme_title = { $name ->
        [animals] Animales
        [countries] Países
        [food] Comida y bebida
        [languages] Idiomas
        [nature] Naturaleza
        [sports] Deportes y juegos
        [things] Objetos cotidianos
        [travel] Viajes
       *[other] { $name }
    }
theme_unknown = No tengo ningún tema llamado { $typed }. Elige entre { $known }.
theme_empty = Esa lista no tiene nada con lo que pueda jugar.
theme_too_large = Esa lista es demasiado larga. Admito hasta { $limit } entradas.
theme_file_unreadable = No puedo leer ese archivo: { $cause }
theme_file_not_utf8 = Ese archivo no es texto UTF-8. Guárdalo como UTF-8.
entry_error = { $cause ->
        [blocked] tiene una palabra bloqueada
        [too_long] pasa de { $longest } caracteres
        [clue_too_long] su pista pasa de { $longest_clue } caracteres
       *[no_letter] no tiene ninguna letra de este idioma
    }

## Word lists

wordlist_form_label = Una palabra o frase por línea
wordlist_form_how = Puedes poner una pista tras `=`, como en `cat = gato`. O pega dos columnas de una hoja de cálculo.
wordlist_saved = Guardé **{ $name }**, con { $entries } { $entries ->
        [one] entrada
       *[other] entradas
    } ({ $language }). Aquí cualquiera puede jugarla con `theme:`.
wordlist_not_saved = No guardé **{ $name }**: { $why ->
        [changed] alguien la cambió después de que la abrieras. Si envías tu texto otra vez, reemplazará al suyo.
        [too_many_lists] este servidor ya tiene { $limit } listas. Borra una y envía tu texto otra vez.
       *[no_entries] no tiene nada con lo que pueda jugar.
    }
wordlist_left_out = No puedo jugar con estas líneas:
wordlist_bad_line = Línea { $number }, «{ $text }»: { $cause }.
wordlist_button_reopen = Editar mi texto
wordlist_button_show = Ver lista guardada
wordlist_typed_title = Lo que escribiste
wordlist_title = Listas de palabras
wordlist_heading = **{ $name }** · { $entries } { $entries ->
        [one] entrada
       *[other] entradas
    } · { $language }
wordlist_none = Este servidor aún no tiene ninguna. Crea una con `/wordlist edit`.
wordlist_delete_question = ¿Borrar **{ $name }**, con { $entries ->
        [one] su única entrada
       *[other] sus { $entries } entradas
    }? No se puede deshacer.
wordlist_delete_yes = Sí, borrarla
wordlist_deleted = Borré **{ $name }**.
wordlist_unknown = Este servidor no tiene esa lista. Mira cuáles hay en `/wordlist show`.
wordlist_blocked_name = Ese nombre tiene una palabra bloqueada. Prueba otro.
wordlist_changed_since = Alguien cambió o borró esa lista mientras tanto, así que no la toqué.
