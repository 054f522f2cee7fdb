//! The figure that grows with each miss.

/// The rows of the gallows. Beside each row, the order in which the figure's strokes are drawn.
/// There are as many as the most lives, so every miss adds at least one.
const GALLOWS: [(&str, &str); 8] = [
    (r" +------+", "........."),
    (r" |      |", "........."),
    (r" |    _/^\_", "......tcdeu"),
    (r" |    (x_x)", "......ayxzb"),
    (r" |   o--|--o", ".....rkjflms"),
    (r" |     [|]", ".......hgi"),
    (r" |   __/ \__", ".....vpn.oqw"),
    (r"===========", "..........."),
];
const STROKES: u32 = 26;

/// The lives as hearts, for a server that has turned the gallows off.
pub(crate) fn hearts(misses: u32, lives: u32) -> String {
    "❤️".repeat(lives.saturating_sub(misses) as usize) + &"🖤".repeat(misses as usize)
}

pub(crate) fn gallows(misses: u32, lives: u32) -> Vec<String> {
    let drawn = misses * STROKES / lives.max(1);
    let stroke = |(stroke, order): (char, char)| match order {
        'a'..='z' if u32::from(order) - u32::from('a') >= drawn => ' ',
        _ => stroke,
    };
    let row = |(strokes, order): &(&str, &str)| {
        let row: String = strokes.chars().zip(order.chars()).map(stroke).collect();
        row.trim_end().to_owned()
    };
    GALLOWS.iter().map(row).collect()
}

#[cfg(test)]
mod tests {
    use crate::games::hangman::round::MAX_LIVES;

    use super::*;

    #[test]
    fn it_grows_with_every_miss_and_is_complete_only_at_the_last() {
        for lives in 1..=MAX_LIVES {
            let strokes = |misses| gallows(misses, lives).concat().replace(' ', "").len();
            assert!(
                (1..=lives).all(|misses| strokes(misses) > strokes(misses - 1)),
                "{lives}"
            );
            assert_eq!(strokes(lives) - strokes(0), 26);
        }
    }
}
