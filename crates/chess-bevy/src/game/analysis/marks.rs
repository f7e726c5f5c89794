//! Which marks a move can have together.

/// The marks of a move, with one more. It has one verdict on the move and one on the position.
pub(super) fn with(marks: &[u8], added: u8) -> Vec<u8> {
    let rivals = [1..=6, 10..=21].into_iter().find(|kind| kind.contains(&added)).unwrap_or(added..=added);
    let mut marks: Vec<_> = marks.iter().copied().filter(|it| !rivals.contains(it)).chain([added]).collect();
    marks.sort_unstable();
    marks
}

pub(super) fn toggled(marks: &[u8], mark: u8) -> Vec<u8> {
    if marks.contains(&mark) {
        marks.iter().copied().filter(|&it| it != mark).collect()
    } else {
        with(marks, mark)
    }
}
