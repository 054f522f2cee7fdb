//! Keeping text within Discord's limits.

/// The room for a page's body. With the title it fits the 2,000 of a message with no embed.
pub(super) const BODY: usize = 1900;
/// Kept free for "and 12,345 more".
const ROOM_FOR_REST: usize = 20;

/// In UTF-16 units, the strictest way in which Discord may count.
pub(super) fn size(text: &str) -> usize {
    text.encode_utf16().count()
}

/// What is left of a page beside these lines and the breaks after them.
pub(super) fn room_beside<'a>(lines: impl IntoIterator<Item = &'a String>) -> usize {
    BODY.saturating_sub(lines.into_iter().map(|line| size(line) + 1).sum())
}

/// As many of the items as fit, then a count of the rest.
pub(super) fn list(
    items: impl IntoIterator<Item = String>,
    separator: &str,
    room: usize,
) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let whole = items.join(separator);
    if size(&whole) <= room {
        return whole;
    }
    let mut used = ROOM_FOR_REST;
    let fits = |item: &&String| {
        used += size(item) + size(separator);
        used <= room
    };
    let shown = items.iter().take_while(fits).count();
    let rest = items.drain(shown..).count();
    items.push(if shown == 0 {
        format!("{rest} not shown")
    } else {
        format!("and {rest} more")
    });
    items.join(separator)
}

/// All of the items, in as few pieces as hold them.
pub(super) fn split(
    items: impl IntoIterator<Item = String>,
    separator: &str,
    room: usize,
) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for item in items {
        match pieces.last_mut() {
            Some(piece) if size(piece) + size(separator) + size(&item) <= room => {
                piece.extend([separator, &item]);
            }
            _ => pieces.push(item),
        }
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words() -> Vec<String> {
        vec!["word".to_owned(); 10]
    }

    #[test]
    fn a_list_is_cut_only_past_its_room() {
        assert_eq!(list(words(), " ", 49), words().join(" "));
        assert_eq!(
            list(words(), " ", 48),
            "word word word word word and 5 more"
        );
        assert_eq!(list(words(), " ", 20), "10 not shown");
    }

    #[test]
    fn splitting_loses_nothing() {
        assert_eq!(split(words(), " ", 49).len(), 1);
        let pieces = split(words(), " ", 48);
        assert_eq!((pieces.len(), pieces.join(" ")), (2, words().join(" ")));
    }
}
