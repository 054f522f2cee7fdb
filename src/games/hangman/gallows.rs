//! The figure that grows with each miss.

/// Beside each row, the order in which its strokes are drawn. There are as many strokes as the
/// most lives, so every miss adds at least one.
const GALLOWS: [(&str, &str); 7] = [
    (r" _______", " ijklmno"),
    (r" |/    |", " hp    q"),
    (r" |     O", " g     r"),
    (r" |   --|--", " f   utsvw"),
    (r" |     |", " e     x"),
    (r" |    / \", " d    y z"),
    (r"/|\", "bac"),
];
const STROKES: u32 = 26;
const GROUND: &str = "==========";

pub(super) fn gallows(misses: u32, lives: u32) -> Vec<String> {
    let drawn = misses * STROKES / lives.max(1);
    let stroke = |(stroke, order): (char, char)| match order {
        'a'..='z' if u32::from(order) - u32::from('a') >= drawn => ' ',
        _ => stroke,
    };
    let row = |(strokes, order): &(&str, &str)| {
        let row: String = strokes.chars().zip(order.chars()).map(stroke).collect();
        row.trim_end().to_owned()
    };
    let rows = GALLOWS.iter().map(row).skip_while(String::is_empty);
    rows.chain([GROUND.to_owned()]).collect()
}

#[cfg(test)]
mod tests {
    use super::{super::options::MAX_LIVES, *};

    #[test]
    fn it_grows_with_every_miss_and_is_complete_only_at_the_last() {
        for lives in 1..=MAX_LIVES {
            let strokes = |misses| {
                gallows(misses, lives)
                    .concat()
                    .replace([' ', '='], "")
                    .len()
            };
            assert!(
                (1..=lives).all(|misses| strokes(misses) > strokes(misses - 1)),
                "{lives}"
            );
            assert_eq!((strokes(0), strokes(lives)), (0, 26));
        }
    }
}
