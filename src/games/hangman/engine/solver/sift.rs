//! A branchless filter. A branch would be mispredicted for every other word.

pub(super) fn sift<T: Copy>(items: &[T], passes: impl Fn(T) -> bool) -> Vec<T> {
    let mut kept = items.to_vec();
    sift_in_place(&mut kept, passes);
    kept
}

pub(super) fn sift_in_place<T: Copy>(items: &mut Vec<T>, passes: impl Fn(T) -> bool) {
    let (slots, mut count) = (items.as_mut_slice(), 0);
    for index in 0..slots.len() {
        let item = slots[index];
        slots[count] = item;
        count += usize::from(passes(item));
    }
    items.truncate(count);
}
