### Themes and word lists

## Themes

# A theme that is not listed here goes by its file's name.
theme_title = { $name ->
        [animals] Animals
        [countries] Countries
        [food] Food and drink
        [languages] Languages
        [nature] Nature
        [sports] Sports and games
        [things] Everyday things
        [travel] Travel
       *[other] { $name }
    }
theme_unknown = I have no theme called { $typed }. Choose from { $known }.
theme_empty = That list has nothing that I can play.
theme_too_large = That list is too long. I can play at most { $limit } entries.
theme_file_unreadable = I can't read that file: { $cause }
theme_file_not_utf8 = That file is not UTF-8 text. Save it as UTF-8.
# Ends a sentence about a line of a list, or about the phrase of a challenge.
entry_error = { $cause ->
        [blocked] it has a blocked word
        [too_long] it's over { $longest } characters
        [clue_too_long] its clue is over { $longest_clue } characters
       *[no_letter] it has no letter of this language
    }

## Word lists

# At most 45 characters.
wordlist_form_label = One word or phrase on each line
wordlist_form_how = A clue can follow `=`, as in `gato = cat`. Or paste two columns from a spreadsheet.
wordlist_saved = Saved **{ $name }**, with { $entries } { $entries ->
        [one] entry
       *[other] entries
    } ({ $language }). Anyone here can play it with `theme:`.
wordlist_not_saved = I didn't save **{ $name }**: { $why ->
        [changed] somebody else has changed it since you opened it. If you send your text again, it replaces theirs.
        [too_many_lists] this server has { $limit } lists already. Delete one, and send your text again.
       *[no_entries] it has nothing that I can play.
    }
wordlist_left_out = I can't play these lines:
wordlist_bad_line = Line { $number }, “{ $text }”: { $cause }.
wordlist_button_reopen = Edit my text
wordlist_button_show = See the saved list
wordlist_typed_title = What you typed
wordlist_title = Word lists
wordlist_heading = **{ $name }** · { $entries } { $entries ->
        [one] entry
       *[other] entries
    } · { $language }
wordlist_none = This server has none yet. Make one with `/wordlist edit`.
wordlist_delete_question = Delete **{ $name }**, with { $entries ->
        [one] its one entry
       *[other] its { $entries } entries
    }? You can't undo this.
wordlist_delete_yes = Yes, delete it
wordlist_deleted = **{ $name }** is deleted.
wordlist_unknown = This server has no such list. `/wordlist show` lists them.
wordlist_blocked_name = That name has a blocked word. Try another.
wordlist_changed_since = That list has been changed or deleted since, so I left it alone.
