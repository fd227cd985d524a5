//! Every short sequence of cursor operations, against a `Vec` and a position.

use sim::collections::{CursorMut, DoublyLinkedList};

/// The ghost is the position one past the end.
#[derive(Clone)]
struct Model {
    values: Vec<u32>,
    at: usize,
}

impl Model {
    fn next(&self) -> usize {
        (self.at + 1) % (self.values.len() + 1)
    }

    fn prev(&self) -> usize {
        (self.at + self.values.len()) % (self.values.len() + 1)
    }

    fn insert(&mut self, gap: usize, new: &[u32]) {
        self.values.splice(gap..gap, new.iter().copied());
        self.at += if gap <= self.at { new.len() } else { 0 };
    }

    fn remove(&mut self, start: usize, end: usize) -> Vec<u32> {
        let end = end.min(self.values.len());
        self.at -= self.at.clamp(start, end) - start;
        self.values.drain(start..end).collect()
    }
}

type Operation = fn(&mut CursorMut<u32>, &mut Model, u32);

fn same(removed: impl IntoIterator<Item = u32>, expected: Vec<u32>) {
    assert_eq!(removed.into_iter().collect::<Vec<_>>(), expected);
}

const OPERATIONS: [Operation; 14] = [
    |c, m, _| {
        c.move_next();
        m.at = m.next();
    },
    |c, m, _| {
        c.move_prev();
        m.at = m.prev();
    },
    |c, m, n| {
        c.insert_after(n);
        m.insert(m.next(), &[n]);
    },
    |c, m, n| {
        c.insert_before(n);
        m.insert(m.at, &[n]);
    },
    |c, m, n| {
        c.splice_after([n, n + 1].into());
        m.insert(m.next(), &[n, n + 1]);
    },
    |c, m, n| {
        c.splice_before([n, n + 1].into());
        m.insert(m.at, &[n, n + 1]);
    },
    |c, m, n| {
        c.push_front(n);
        m.insert(0, &[n]);
    },
    |c, m, n| {
        c.push_back(n);
        m.insert(m.values.len(), &[n]);
    },
    |c, m, _| same(c.remove_current(), m.remove(m.at, m.at + 1)),
    |c, m, _| same(c.remove_current_as_list().into_iter().flatten(), m.remove(m.at, m.at + 1)),
    |c, m, _| same(c.split_after(), m.remove(m.next(), usize::MAX)),
    |c, m, _| same(c.split_before(), m.remove(0, m.at)),
    |c, m, _| same(c.pop_front(), m.remove(0, 1)),
    |c, m, _| same(c.pop_back(), m.remove(m.values.len().saturating_sub(1), usize::MAX)),
];

fn compare(cursor: &mut CursorMut<u32>, model: &Model) {
    let values = &model.values;
    let around = [model.prev(), model.at, model.next()].map(|at| values.get(at).copied());
    let ends = [values.first().copied(), values.last().copied()];

    cursor.as_list().assert_valid();
    assert!(cursor.as_list().iter().eq(values));
    assert_eq!(cursor.index(), (model.at < values.len()).then_some(model.at));
    assert_eq!(
        [cursor.peek_prev().copied(), cursor.current().copied(), cursor.peek_next().copied()],
        around
    );
    assert_eq!([cursor.front().copied(), cursor.back().copied()], ends);
    assert_eq!([cursor.front_mut().copied(), cursor.back_mut().copied()], ends);

    let reader = cursor.as_cursor().clone();
    assert_eq!(
        [reader.peek_prev(), reader.current(), reader.peek_next()].map(Option::<&u32>::copied),
        around
    );
    assert_eq!([reader.front().copied(), reader.back().copied()], ends);
    assert_eq!(reader.as_list().len(), values.len());
}

type Start = fn(&mut DoublyLinkedList<u32>) -> CursorMut<u32>;

fn at_the_second_by_handle(list: &mut DoublyLinkedList<u32>) -> CursorMut<'_, u32> {
    let second = list.front_handle().and_then(|front| list.next_handle(front));
    list.cursor_at_mut(second.unwrap()).unwrap()
}

#[test]
fn every_sequence_of_up_to_four_operations() {
    let starts: [(u32, usize, Start); 6] = [
        (0, 0, DoublyLinkedList::cursor_front_mut),
        (1, 0, DoublyLinkedList::cursor_front_mut),
        (2, 1, DoublyLinkedList::cursor_back_mut),
        (3, 0, DoublyLinkedList::cursor_front_mut),
        (3, 2, DoublyLinkedList::cursor_back_mut),
        (4, 1, at_the_second_by_handle),
    ];
    for (len, at, start) in starts {
        for sequence in 0..OPERATIONS.len().pow(4) {
            let mut list: DoublyLinkedList<u32> = (0..len).collect();
            let mut model = Model { values: (0..len).collect(), at };
            let mut cursor = start(&mut list);
            for step in 0..4 {
                let operation = sequence / OPERATIONS.len().pow(step) % OPERATIONS.len();
                OPERATIONS[operation](&mut cursor, &mut model, 10 * (step + 1));
                compare(&mut cursor, &model);
            }
            // Last, because a list that has given out a handle splits and splices differently.
            let here = cursor.handle().and_then(|here| list.get(here));
            assert_eq!(here, model.values.get(model.at));
        }
    }
}

#[test]
fn a_handle_has_no_neighbour_past_either_end() {
    let mut list = DoublyLinkedList::new();
    let only = list.push_back_handle(1);
    assert_eq!((list.prev_handle(only), list.next_handle(only)), (None, None));
}

#[test]
fn cursors_print_the_list_and_the_index() {
    let mut list = DoublyLinkedList::from([5, 6]);
    assert_eq!(format!("{:?}", list.cursor_back()), "Cursor([5, 6], Some(1))");
    assert_eq!(format!("{:?}", list.cursor_front_mut()), "CursorMut([5, 6], Some(0))");
}
