//! Keeping text within Discord's limits.

use super::{say, viewer::Viewer};

/// The size limit of a card's body. With the title, it fits a plain message's 2,000 characters.
pub(crate) const BODY: usize = 1900;
/// The room that is kept free for "and 12,345 more".
const ROOM_FOR_REST: usize = 20;

/// The size of text in UTF-16 units, the strictest way in which Discord may count.
pub(crate) fn size(text: &str) -> usize {
    text.encode_utf16().count()
}

/// The room left in a card's body after these lines and their line breaks.
pub(crate) fn room_beside<'a>(lines: impl IntoIterator<Item = &'a String>) -> usize {
    BODY.saturating_sub(lines.into_iter().map(|line| size(line) + 1).sum())
}

/// Joins as many items as fit, then a count of the rest. Items past the limit are not evaluated.
pub(crate) fn list(
    items: impl IntoIterator<Item = String, IntoIter: ExactSizeIterator>,
    separator: &str,
    room: usize,
    viewer: Viewer,
) -> String {
    let items = items.into_iter();
    first_of(items.len(), items, separator, room, viewer)
}

/// Like [`list`], where the iterator may hold only the first of `total` items.
pub(crate) fn first_of(
    total: usize,
    mut unseen: impl Iterator<Item = String>,
    separator: &str,
    room: usize,
    viewer: Viewer,
) -> String {
    let (mut items, mut whole) = (Vec::new(), 0);
    while whole <= room
        && let Some(item) = unseen.next()
    {
        whole += size(&item) + items.last().map_or(0, |_| size(separator));
        items.push(item);
    }
    if whole <= room && items.len() >= total {
        return items.join(separator);
    }
    let mut used = ROOM_FOR_REST;
    let fits = |item: &&String| {
        used += size(item) + size(separator);
        used <= room
    };
    let shown = items.iter().take_while(fits).count();
    let rest = total.max(items.len()) - shown;
    items.truncate(shown);
    items.push(if shown == 0 {
        say!(viewer, list_none_shown, rest)
    } else {
        say!(viewer, list_rest, rest)
    });
    items.join(separator)
}

/// Joins all of the items into as few pieces as possible, each within `room`.
pub(crate) fn split(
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
    use crate::cards::viewer::Viewer;

    use super::*;

    fn words() -> Vec<String> {
        vec!["word".to_owned(); 10]
    }

    #[test]
    fn a_list_is_cut_only_past_its_room() {
        let viewer = Viewer::terminal(0);
        assert_eq!(list(words(), " ", 49, viewer), words().join(" "));
        assert_eq!(
            list(words(), " ", 48, viewer),
            "word word word word word and 5 more"
        );
        assert_eq!(list(words(), " ", 20, viewer), "10 not shown");
    }

    #[test]
    fn splitting_loses_nothing() {
        assert_eq!(split(words(), " ", 49).len(), 1);
        let pieces = split(words(), " ", 48);
        assert_eq!((pieces.len(), pieces.join(" ")), (2, words().join(" ")));
    }
}
