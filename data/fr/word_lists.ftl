### Themes and word lists, in French. This translation is model-made.

## Themes

theme_title = { $name ->
        [animals] Animaux
        [countries] Pays
        [food] À boire et à manger
        [languages] Langues
        [nature] Nature
        [sports] Sports et jeux
        [things] Objets du quotidien
        [travel] Voyages
       *[other] { $name }
    }
theme_unknown = Je n'ai pas de thème nommé { $typed }. Choisis parmi { $known }.
theme_empty = Cette liste n'a rien que je puisse jouer.
theme_too_large = Cette liste est trop longue. Je peux jouer { $limit } entrées au plus.
theme_file_unreadable = Je n'arrive pas à lire ce fichier : { $cause }
theme_file_not_utf8 = Ce fichier n'est pas du texte UTF-8. Enregistre-le en UTF-8.
entry_error = { $cause ->
        [blocked] il y a un mot bloqué
        [too_long] ça dépasse { $longest } caractères
        [clue_too_long] la piste dépasse { $longest_clue } caractères
       *[no_letter] il n'y a aucune lettre de cette langue
    }

## Word lists

wordlist_form_label = Un mot ou une expression par ligne
wordlist_form_how = Une piste peut suivre `=`, comme dans `gato = chat`. Ou colle deux colonnes d'un tableur.
wordlist_saved = Liste **{ $name }** enregistrée, avec { $entries } { $entries ->
        [one] entrée
       *[other] entrées
    } ({ $language }). Tout le monde ici peut y jouer avec `theme:`.
wordlist_not_saved = Je n'ai pas enregistré **{ $name }** : { $why ->
        [changed] quelqu'un l'a modifiée depuis que tu l'as ouverte. Si tu renvoies ton texte, il remplacera le sien.
        [too_many_lists] ce serveur a déjà { $limit } listes. Supprimes-en une, puis renvoie ton texte.
       *[no_entries] il n'y a rien que je puisse jouer.
    }
wordlist_left_out = Je ne peux pas jouer ces lignes :
wordlist_bad_line = Ligne { $number }, « { $text } » : { $cause }.
wordlist_button_reopen = Revoir mon texte
wordlist_button_show = Liste enregistrée
wordlist_typed_title = Ce que tu as tapé
wordlist_title = Listes de mots
wordlist_heading = **{ $name }** · { $entries } { $entries ->
        [one] entrée
       *[other] entrées
    } · { $language }
wordlist_none = Ce serveur n'en a pas encore. Crées-en une avec `/wordlist edit`.
wordlist_delete_question = Supprimer **{ $name }**, avec { $entries ->
        [one] sa seule entrée
       *[other] ses { $entries } entrées
    } ? C'est définitif.
wordlist_delete_yes = Oui, supprimer
wordlist_deleted = La liste **{ $name }** est supprimée.
wordlist_unknown = Ce serveur n'a pas cette liste. Elles sont toutes dans `/wordlist show`.
wordlist_blocked_name = Ce nom contient un mot bloqué. Essaies-en un autre.
wordlist_changed_since = Cette liste a été modifiée ou supprimée entre-temps, donc je n'y ai pas touché.
