//! Splitting and joining: which elements are moved in memory, and which handles end.

use sim::collections::{CursorMut, DoublyLinkedList, Handle};

const LEN: usize = 6;

fn address(element: Option<&usize>) -> *const usize {
    element.unwrap()
}

for_both_lists! {
    fn with_handles(values: std::ops::Range<usize>) -> (List<usize>, Vec<Handle>) {
        let mut list = List::new();
        let handles = values.map(|value| list.push_back_handle(value)).collect();
        (list, handles)
    }

    #[test]
    fn without_handles_the_longer_side_is_not_moved() {
        for at in [0, 1, 2, 4, 5, 6] {
            let mut list = List::with_capacity(LEN);
            list.extend(0..LEN);
            let longer_end = |head: &List<_>, tail: &List<_>| {
                address(if at < LEN / 2 { tail.back() } else { head.front() })
            };
            let before = longer_end(&list, &list);

            let mut tail = list.split_off(at);
            assert!(list.iter().copied().eq(0..at) && tail.iter().copied().eq(at..LEN));
            assert_eq!(longer_end(&list, &tail), before);

            list.append(&mut tail);
            assert!(list.iter().copied().eq(0..LEN) && tail.is_empty());
            assert_eq!(longer_end(&list, &list), before);
            [list, tail].iter().for_each(List::assert_valid);
        }
    }

    #[test]
    fn with_handles_a_whole_list_is_still_not_moved() {
        let ((mut list, _), (mut emptied, _)) = (with_handles(0..LEN), with_handles(0..1));
        emptied.pop_front();
        let before = address(list.front());
        emptied.append(&mut list);
        assert_eq!(address(emptied.split_off(0).front()), before);
    }

    #[test]
    fn only_the_handles_of_elements_that_change_lists_end() {
        for at in 0..=LEN {
            let (mut list, handles) = with_handles(0..LEN);
            let mut tail = list.split_off(at);
            let (mut other, others) = with_handles(LEN..3 * LEN);
            for appended in [false, true] {
                if appended {
                    list.append(&mut other);
                    other.extend(0..3 * LEN);
                    assert!(others.iter().all(|&old| other.get(old).is_none()));
                }
                // Drawing new handles must not revive the old.
                let _ = (list.front_handle(), tail.push_back_handle(0), other.front_handle());
                for (value, &handle) in handles.iter().chain(&others).enumerate() {
                    assert_eq!(list.get(handle), (value < at).then_some(&value));
                    assert_eq!(tail.get(handle), None);
                }
            }
        }
    }
}

#[test]
fn a_cursor_does_not_move_the_longer_side() {
    let splices: [fn(&mut CursorMut<usize>, _); 2] =
        [|cursor, list| cursor.splice_before(list), |cursor, list| cursor.splice_after(list)];
    for splice in splices {
        let (mut short, mut long) =
            (DoublyLinkedList::from([9]), DoublyLinkedList::with_capacity(9));
        long.extend(0..LEN);
        let before = address(long.front());
        splice(&mut short.cursor_front_mut(), long);
        assert_eq!(address(short.iter().find(|&&value| value == 0)), before);
    }

    let mut list = DoublyLinkedList::from_iter(0..LEN);
    let before = address(list.iter().nth(1));
    let mut tail = list.cursor_front_mut().split_after();
    assert_eq!(address(tail.cursor_back_mut().split_before().front()), before);
}

#[test]
fn a_cursor_keeps_the_handle_of_an_element_that_stays() {
    let mut list = DoublyLinkedList::new();
    let handle = list.push_back_handle(9);
    let mut cursor = list.cursor_front_mut();
    cursor.splice_before((0..LEN).collect());
    cursor.splice_after((0..2 * LEN).collect());
    assert_eq!((cursor.split_after().len(), cursor.split_before().len()), (2 * LEN, LEN));
    assert_eq!(list.get(handle), Some(&9));
}
