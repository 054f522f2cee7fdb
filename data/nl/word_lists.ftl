### Themes and word lists, in Dutch. This translation is model-made.

## Themes

theme_title = { $name ->
        [animals] Dieren
        [countries] Landen
        [food] Eten en drinken
        [languages] Talen
        [nature] Natuur
        [sports] Sport en spel
        [things] Alledaagse dingen
        [travel] Reizen
       *[other] { $name }
    }
theme_unknown = Het thema { $typed } heb ik niet. Kies uit { $known }.
theme_empty = In die lijst staat niets wat ik kan spelen.
theme_too_large = Die lijst is te lang. Ik kan hooguit { $limit } items spelen.
theme_file_unreadable = Ik kan dat bestand niet lezen: { $cause }
theme_file_not_utf8 = Dat bestand is geen UTF-8-tekst. Sla het op als UTF-8.
entry_error = { $cause ->
        [blocked] er zit een geblokkeerd woord in
        [too_long] het is langer dan { $longest } tekens
        [clue_too_long] de aanwijzing is langer dan { $longest_clue } tekens
       *[no_letter] er zit geen letter van deze taal in
    }

## Word lists

wordlist_form_label = Eén woord of zin per regel
wordlist_form_how = Na `=` mag een aanwijzing, zoals `gato = kat`. Of plak twee kolommen uit een spreadsheet.
wordlist_saved = **{ $name }** is opgeslagen, met { $entries } { $entries ->
        [one] item
       *[other] items
    } ({ $language }). Iedereen hier kan de lijst spelen met `theme:`.
wordlist_not_saved = Ik heb **{ $name }** niet opgeslagen: { $why ->
        [changed] iemand anders heeft de lijst gewijzigd sinds jij hem opende. Stuur je je tekst opnieuw, dan vervangt die hun versie.
        [too_many_lists] deze server heeft al { $limit } lijsten. Verwijder er een en stuur je tekst opnieuw.
       *[no_entries] er staat niets in wat ik kan spelen.
    }
wordlist_left_out = Deze regels kan ik niet spelen:
wordlist_bad_line = Regel { $number }, ‘{ $text }’: { $cause }.
wordlist_button_reopen = Tekst bewerken
wordlist_button_show = Opgeslagen lijst
wordlist_typed_title = Wat je typte
wordlist_title = Woordenlijsten
wordlist_heading = **{ $name }** · { $entries } { $entries ->
        [one] item
       *[other] items
    } · { $language }
wordlist_none = Deze server heeft er nog geen. Maak er een met `/wordlist edit`.
wordlist_delete_question = **{ $name }** verwijderen, met { $entries ->
        [one] het ene item
       *[other] alle { $entries } items
    }? Dit is definitief.
wordlist_delete_yes = Ja, verwijderen
wordlist_deleted = **{ $name }** is verwijderd.
wordlist_unknown = Die lijst heeft deze server niet. `/wordlist show` toont welke wel.
wordlist_blocked_name = In die naam zit een geblokkeerd woord. Probeer een andere.
wordlist_changed_since = Die lijst is intussen gewijzigd of verwijderd, dus ik heb niks gedaan.
