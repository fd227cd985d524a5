//! What only the circular list does: rotation, and cursors that wrap.

use sim::collections::CircularDoublyLinkedList as Circle;

#[test]
fn rotation_agrees_with_a_slice() {
    for len in 0..30 {
        for k in (0..100).chain([usize::MAX]) {
            let mut model: Vec<usize> = (0..len).collect();
            let mut circle = Circle::from_iter(0..len);
            circle.rotate_left(k);
            model.rotate_left(k % len.max(1));
            assert!(circle.iter().eq(&model), "{len} left by {k}");
            circle.rotate_right(k);
            assert!(circle.iter().copied().eq(0..len), "{len} right by {k}");
            circle.assert_valid();
        }
    }
}

#[test]
fn single_steps_and_handles_change_the_front() {
    let mut circle = Circle::new();
    circle.rotate_forward();
    circle.rotate_backward();
    let [a, _, c] = ['a', 'b', 'c'].map(|letter| circle.push_back_handle(letter));
    assert_eq!((circle.next_handle(c), circle.prev_handle(a)), (Some(a), Some(c)));

    circle.rotate_backward();
    assert_eq!(circle, ['c', 'a', 'b'].into());
    circle.rotate_forward();
    assert_eq!(circle, ['a', 'b', 'c'].into());
    assert!(circle.rotate_to(c));
    circle.remove_handle(c);
    assert!(!circle.rotate_to(c));
    assert_eq!(circle, ['a', 'b'].into());
}

#[test]
fn every_sequence_of_up_to_four_cursor_operations() {
    for (len, sequence) in (0..4).flat_map(|len| (0..5usize.pow(4)).map(move |s| (len, s))) {
        let mut circle = Circle::from_iter(0..len);
        let mut cursor = circle.cursor_front_mut();
        // The model keeps the cursor's element first.
        let mut model: Vec<u32> = (0..len).collect();
        for step in 0..4 {
            let (new, one) = (10 + step, model.len().min(1));
            match sequence / 5usize.pow(step) % 5 {
                0 => {
                    cursor.move_next();
                    model.rotate_left(one);
                }
                1 => {
                    cursor.move_prev();
                    model.rotate_right(one);
                }
                2 => {
                    cursor.insert_after(new);
                    model.insert(one, new);
                }
                3 => {
                    cursor.insert_before(new);
                    model.push(new);
                }
                _ => assert_eq!(cursor.remove_current(), model.drain(..one).next()),
            }
            assert_eq!(cursor.current().copied(), model.first().copied());
            assert_eq!(cursor.peek_prev().copied(), model.last().copied());
            assert_eq!(cursor.peek_next().copied(), model.iter().cycle().nth(1).copied());
        }
        let here = cursor.handle();
        assert_eq!(here.is_some_and(|here| circle.rotate_to(here)), !model.is_empty());
        assert!(circle.iter().eq(&model));
        circle.assert_valid();
    }
}

#[test]
fn a_reading_cursor_wraps_both_ways() {
    let mut circle = Circle::from([1, 2, 3]);
    let mut cursor = circle.cursor_front();
    cursor.move_prev();
    assert_eq!((cursor.peek_prev(), cursor.peek_next()), (Some(&2), Some(&1)));
    assert_eq!(cursor.handle(), circle.back_handle());
    cursor.move_next();
    assert_eq!(format!("{:?}", cursor.clone()), "Cursor([1, 2, 3], Some(1))");
    assert_eq!(circle.cursor_back().current(), Some(&3));
    assert_eq!(format!("{:?}", circle.cursor_back_mut()), "CursorMut([1, 2, 3], Some(3))");
}
