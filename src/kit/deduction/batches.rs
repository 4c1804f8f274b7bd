//! Drops the items that are not needed, with few questions where most are not.

/// The items that are left if each in turn is dropped when it can be. `try_drop` drops all of a batch, or none.
/// Batches grow for as long as they go.
pub(crate) fn those_needed<E>(
    mut items: &[usize],
    mut try_drop: impl FnMut(&[usize]) -> Result<bool, E>,
) -> Result<Vec<usize>, E> {
    let (mut needed, mut streak) = (Vec::new(), 0);
    while !items.is_empty() {
        let (batch, rest) = items.split_at(items.len().min(1 + streak / 2));
        if try_drop(batch)? {
            (items, streak) = (rest, streak + batch.len());
        } else if let [only] = *batch {
            needed.push(only);
            (items, streak) = (rest, 0);
        } else {
            streak = 0;
        }
    }
    Ok(needed)
}

#[test]
fn batches_keep_just_the_needed_items_with_fewer_questions() {
    let (items, mut questions) = (Vec::from_iter(0..200), 0);
    let needed = those_needed(&items, |batch| {
        questions += 1;
        Ok::<_, ()>(batch.iter().all(|item| ![0, 70, 71, 199].contains(item)))
    });
    assert_eq!(needed, Ok(vec![0, 70, 71, 199]));
    assert!(questions < 100, "{questions}");
}
