//! Random edits on a list and on a `Vec`, with every link and every handle checked after each.

use proptest::prelude::*;
use sim::collections::Handle;

use crate::seeded::seeded;

/// A number after the name picks among all the handles ever made, ended ones too.
#[derive(Clone, Copy, Debug)]
enum Edit {
    PushFront,
    PushBack,
    PopFront,
    PopBack,
    Remove(usize),
    InsertBefore(usize),
    InsertAfter(usize),
    MoveToFront(usize),
    MoveToBack(usize),
    MoveBefore(usize, usize),
    MoveAfter(usize, usize),
    DropMultiples(u32),
    SplitAndAppend(usize),
    Compact,
    Shrink,
    Clear,
}

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let pick = || 0..1000usize;
    let edit = prop_oneof![
        12 => Just(Edit::PushFront),
        12 => Just(Edit::PushBack),
        3 => Just(Edit::PopFront),
        3 => Just(Edit::PopBack),
        6 => pick().prop_map(Edit::Remove),
        6 => pick().prop_map(Edit::InsertBefore),
        6 => pick().prop_map(Edit::InsertAfter),
        4 => pick().prop_map(Edit::MoveToFront),
        4 => pick().prop_map(Edit::MoveToBack),
        8 => (pick(), pick()).prop_map(|(a, b)| Edit::MoveBefore(a, b)),
        8 => (pick(), pick()).prop_map(|(a, b)| Edit::MoveAfter(a, b)),
        2 => (2..6u32).prop_map(Edit::DropMultiples),
        2 => pick().prop_map(Edit::SplitAndAppend),
        1 => Just(Edit::Compact),
        1 => Just(Edit::Shrink),
        1 => Just(Edit::Clear),
    ];
    prop::collection::vec(edit, 0..70)
}

/// Each value with its handle, or `None` once that has ended.
#[derive(Default)]
struct Model(Vec<(u32, Option<Handle>)>);

impl Model {
    fn find(&self, handle: Handle) -> Option<usize> {
        self.0.iter().position(|&(_, own)| own == Some(handle))
    }

    fn end_handles_from(&mut self, start: usize) {
        self.0[start..].iter_mut().for_each(|entry| entry.1 = None);
    }

    /// Moves an element into the gap before `gap`.
    fn relocate(&mut self, handle: Handle, gap: Option<usize>) -> bool {
        let Some((from, gap)) = self.find(handle).zip(gap) else { return false };
        let entry = self.0.remove(from);
        self.0.insert(if from < gap { gap - 1 } else { gap }, entry);
        true
    }

    fn insert(&mut self, gap: Option<usize>, value: u32, outcome: Result<Handle, u32>) {
        assert_eq!(outcome.err(), gap.is_none().then_some(value));
        if let Some(gap) = gap {
            self.0.insert(gap, (value, outcome.ok()));
        }
    }
}

for_both_lists! {
    fn apply(edit: Edit, new: u32, list: &mut List<u32>, model: &mut Model, handles: &[Handle]) {
        let pick = |n: usize| handles[n % handles.len()];
        let (len, after) = (model.0.len(), |at: usize| at + 1);
        match edit {
            Edit::PushFront => model.0.insert(0, (new, Some(list.push_front_handle(new)))),
            Edit::PushBack => model.0.push((new, Some(list.push_back_handle(new)))),
            Edit::PopFront => assert_eq!(list.pop_front(), (len > 0).then(|| model.0.remove(0).0)),
            Edit::PopBack => assert_eq!(list.pop_back(), model.0.pop().map(|entry| entry.0)),
            Edit::Remove(n) => {
                let expected = model.find(pick(n)).map(|at| model.0.remove(at).0);
                assert_eq!(list.remove_handle(pick(n)), expected);
            }
            Edit::InsertBefore(n) => {
                model.insert(model.find(pick(n)), new, list.insert_before(pick(n), new));
            }
            Edit::InsertAfter(n) => {
                model.insert(model.find(pick(n)).map(after), new, list.insert_after(pick(n), new));
            }
            Edit::MoveToFront(n) => {
                assert_eq!(list.move_to_front(pick(n)), model.relocate(pick(n), Some(0)));
            }
            Edit::MoveToBack(n) => {
                assert_eq!(list.move_to_back(pick(n)), model.relocate(pick(n), Some(len)));
            }
            Edit::MoveBefore(n, m) => {
                let expected = model.relocate(pick(n), model.find(pick(m)));
                assert_eq!(list.move_before(pick(n), pick(m)), expected);
            }
            Edit::MoveAfter(n, m) => {
                let expected = model.relocate(pick(n), model.find(pick(m)).map(after));
                assert_eq!(list.move_after(pick(n), pick(m)), expected);
            }
            Edit::DropMultiples(k) => {
                list.retain(|value| value % k != 0);
                model.0.retain(|entry| entry.0 % k != 0);
            }
            Edit::SplitAndAppend(n) => {
                let at = n % (len + 1);
                let mut tail = list.split_off(at);
                tail.assert_valid();
                assert!(tail.iter().eq(model.0[at..].iter().map(|entry| &entry.0)));
                list.append(&mut tail);
                assert!(tail.is_empty());
                model.end_handles_from(at);
            }
            Edit::Compact => {
                list.compact();
                model.end_handles_from(0);
            }
            Edit::Shrink => {
                list.shrink_to_fit();
                model.end_handles_from(0);
            }
            Edit::Clear => {
                list.clear();
                model.0.clear();
            }
        }
    }

    fn compare(list: &mut List<u32>, model: &Model, handles: &[Handle]) {
        list.assert_valid();
        let values: Vec<u32> = model.0.iter().map(|entry| entry.0).collect();
        assert_eq!((list.len(), list.is_empty()), (values.len(), values.is_empty()));
        assert!(list.iter().eq(&values));
        assert!(list.iter().rev().eq(values.iter().rev()));
        assert!(list.iter_mut().map(|value| *value).eq(values.iter().copied()));
        // Folding has a walk of its own, which must keep to what is left of the iterator.
        let (mut iter, mut expected) = (list.iter(), values.iter());
        for _ in 0..3 {
            let mut folded = Vec::new();
            iter.clone().for_each(|&value| folded.push(value));
            assert_eq!(folded, expected.as_slice());
            assert_eq!((iter.next(), iter.next_back()), (expected.next(), expected.next_back()));
        }
        assert_eq!((list.front(), list.back()), (values.first(), values.last()));
        assert_eq!(list.front_handle().and_then(|front| list.get(front)), values.first());
        assert_eq!(list.back_handle().and_then(|back| list.get(back)), values.last());
        for &handle in handles {
            let at = model.find(handle);
            assert_eq!(list.get(handle).copied(), at.map(|at| values[at]));
            assert_eq!(list.get_mut(handle).copied(), at.map(|at| values[at]));
            if let Some(at) = at.filter(|at| at + 1 < values.len()) {
                let next = list.next_handle(handle).unwrap();
                assert_eq!(list.get(next), Some(&values[at + 1]));
                assert_eq!(list.prev_handle(next), Some(handle));
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn agrees_with_a_vec(edits in edits()) {
            let (mut list, mut model) = (List::new(), Model::default());
            let mut handles = vec![List::new().push_back_handle(0)]; // One from another list.
            for (edit, new) in edits.into_iter().zip(1..) {
                apply(edit, new, &mut list, &mut model, &handles);
                handles.extend(model.0.iter().filter(|e| e.0 == new).filter_map(|e| e.1));
                compare(&mut list, &model, &handles);
            }
        }
    }
}
