### Themes and word lists, in German. This translation is model-made.

## Themes

theme_title = { $name ->
        [animals] Tiere
        [countries] Länder
        [food] Essen und Trinken
        [languages] Sprachen
        [nature] Natur
        [sports] Sport und Spiel
        [things] Alltagsdinge
        [travel] Reisen
       *[other] { $name }
    }
theme_unknown = Das Thema { $typed } habe ich nicht. Zur Wahl: { $known }.
theme_empty = In der Liste steht nichts, was ich spielen kann.
theme_too_large = Die Liste ist zu lang. Ich kann höchstens { $limit } Einträge spielen.
theme_file_unreadable = Ich kann die Datei nicht lesen: { $cause }
theme_file_not_utf8 = Die Datei ist kein UTF-8-Text. Speichere sie als UTF-8.
entry_error = { $cause ->
        [blocked] Darin steckt ein blockiertes Wort
        [too_long] Es sind mehr als { $longest } Zeichen
        [clue_too_long] Der Hinweis hat mehr als { $longest_clue } Zeichen
       *[no_letter] Darin steht kein Buchstabe dieser Sprache
    }

## Word lists

wordlist_form_label = Ein Wort oder eine Wendung pro Zeile
wordlist_form_how = Nach `=` darf ein Hinweis stehen, etwa `gato = Katze`. Oder füg zwei Spalten einer Tabelle ein.
wordlist_saved = **{ $name }** ist gespeichert, mit { $entries } { $entries ->
        [one] Eintrag
       *[other] Einträgen
    } ({ $language }). Alle hier können die Liste mit `theme:` spielen.
wordlist_not_saved = Ich habe **{ $name }** nicht gespeichert: { $why ->
        [changed] Jemand hat die Liste geändert, seit du sie geöffnet hast. Schickst du deinen Text noch mal, ersetzt er diese Fassung.
        [too_many_lists] Dieser Server hat schon { $limit } Listen. Lösch eine und schick deinen Text noch mal.
       *[no_entries] Darin steht nichts, was ich spielen kann.
    }
wordlist_left_out = Diese Zeilen kann ich nicht spielen:
wordlist_bad_line = Zeile { $number }, „{ $text }“: { $cause }.
wordlist_button_reopen = Text ändern
wordlist_button_show = Gespeicherte Liste
wordlist_typed_title = Deine Eingabe
wordlist_title = Wortlisten
wordlist_heading = **{ $name }** · { $entries } { $entries ->
        [one] Eintrag
       *[other] Einträge
    } · { $language }
wordlist_none = Dieser Server hat noch keine. Leg eine mit `/wordlist edit` an.
wordlist_delete_question = **{ $name }** mit { $entries ->
        [one] dem einen Eintrag
       *[other] allen { $entries } Einträgen
    } löschen? Das ist endgültig.
wordlist_delete_yes = Ja, löschen
wordlist_deleted = **{ $name }** ist gelöscht.
wordlist_unknown = Die Liste gibt es auf diesem Server nicht. `/wordlist show` zeigt alle.
wordlist_blocked_name = Im Namen steckt ein blockiertes Wort. Nimm einen anderen.
wordlist_changed_since = Die Liste wurde inzwischen geändert oder gelöscht, darum habe ich nichts gemacht.
