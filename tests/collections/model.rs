//! Random edits on a list and on a `Vec`, with every link and every handle checked after each.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use proptest::prelude::*;
use sim::collections::Handle;

use crate::{drops::fail, seeded::seeded};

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
    Reverse,
    Sort,
    SortByRemainder(u32),
    /// The comparison panics after so many calls.
    SortDownOrPanic(usize),
    Compact,
    Shrink,
    CloneWithHandles,
    CompactWithHandles,
    ShrinkWithHandles,
    /// Takes so many from each end before the iterator is dropped.
    Drain(usize),
    AppendVec(u32),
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
        2 => Just(Edit::Reverse),
        1 => Just(Edit::Sort),
        2 => (2..6u32).prop_map(Edit::SortByRemainder),
        2 => (0..30usize).prop_map(Edit::SortDownOrPanic),
        1 => Just(Edit::Compact),
        1 => Just(Edit::Shrink),
        1 => Just(Edit::CloneWithHandles),
        1 => Just(Edit::CompactWithHandles),
        1 => Just(Edit::ShrinkWithHandles),
        1 => (0..4usize).prop_map(Edit::Drain),
        2 => (0..6u32).prop_map(Edit::AppendVec),
        1 => Just(Edit::Clear),
    ];
    prop::collection::vec(edit, 0..70)
}

/// Each value with its handle, or `None` if the test holds no live one.
#[derive(Default)]
struct Model(Vec<(u32, Option<Handle>)>);

impl Model {
    fn find(&self, handle: Handle) -> Option<usize> {
        self.0.iter().position(|&(_, own)| own == Some(handle))
    }

    fn end_handles_from(&mut self, start: usize) {
        self.0[start..].iter_mut().for_each(|entry| entry.1 = None);
    }

    fn renew_handles(&mut self, renewed: BTreeMap<Handle, Handle>) {
        assert_eq!(renewed.len(), self.0.len());
        self.0.iter_mut().for_each(|entry| entry.1 = entry.1.map(|old| renewed[&old]));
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
            Edit::Reverse => {
                list.reverse();
                model.0.reverse();
            }
            Edit::Sort => {
                list.sort();
                model.0.sort();
            }
            Edit::SortByRemainder(k) => {
                list.sort_by_key(|value| value % k);
                model.0.sort_by_key(|entry| entry.0 % k);
            }
            Edit::SortDownOrPanic(calls) => {
                let mut calls = 0..calls;
                let down = |a: &u32, b: &u32| calls.next().map_or_else(|| fail(), |_| b.cmp(a));
                if catch_unwind(AssertUnwindSafe(|| list.sort_by(down))).is_ok() {
                    model.0.sort_by(|a, b| b.cmp(a));
                }
            }
            Edit::Compact => {
                list.compact();
                model.end_handles_from(0);
            }
            Edit::Shrink => {
                list.shrink_to_fit();
                model.end_handles_from(0);
            }
            Edit::CloneWithHandles => {
                let (clone, renewed) = list.clone_with_handles();
                compare(list, model, handles);
                *list = clone;
                model.renew_handles(renewed);
            }
            Edit::CompactWithHandles => model.renew_handles(list.compact_with_handles()),
            Edit::ShrinkWithHandles => {
                model.renew_handles(list.shrink_to_fit_with_handles());
                assert_eq!(list.capacity(), len);
            }
            Edit::Drain(count) => {
                let (mut drain, mut expected) = (list.drain(), model.0.drain(..).map(|e| e.0));
                for _ in 0..count {
                    assert_eq!(drain.len(), expected.len());
                    assert_eq!(drain.next(), expected.next());
                    assert_eq!(drain.next_back(), expected.next_back());
                }
            }
            Edit::AppendVec(count) => {
                let values: Vec<u32> = (0..count).map(|n| 100 * new + n).collect();
                model.0.extend(values.iter().map(|&value| (value, None)));
                list.append(&mut List::from(values));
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
        // Mutable iteration changes method part-way, at a point that depends on the ends taken.
        let (mut iter, mut expected) = (list.iter_mut(), values.iter());
        for step in 0..=values.len() {
            assert_eq!(iter.len(), expected.len());
            if step < 4 {
                assert_eq!(format!("{iter:?}"), format!("IterMut({:?})", expected.as_slice()));
            }
            match (step + values.len()) % 3 {
                0 => assert_eq!(iter.next().as_deref(), expected.next()),
                _ => assert_eq!(iter.next_back().as_deref(), expected.next_back()),
            }
        }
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
        assert!(list.handles().map(|handle| list[handle]).eq(values.iter().copied()));
        assert!(list.handles().rev().map(|handle| &list[handle]).eq(values.iter().rev()));
        for (&a, &b) in handles.iter().zip(handles.iter().rev()) {
            let places = model.find(a).zip(model.find(b)).filter(|_| a != b);
            let found = list.get_disjoint_mut([a, b]).map(|[a, b]| (*a, *b));
            assert_eq!(found, places.map(|(a, b)| (values[a], values[b])));
        }
        for &handle in handles {
            let at = model.find(handle);
            assert_eq!(list.get(handle).copied(), at.map(|at| values[at]));
            assert_eq!(list.get_mut(handle).copied(), at.map(|at| values[at]));
            let by_cursor = list.cursor_at(handle).map(|cursor| cursor.current().copied());
            assert_eq!(by_cursor, at.map(|at| Some(values[at])));
            assert_eq!(list.cursor_at_mut(handle).and_then(|c| c.handle()), at.and(Some(handle)));
            if let Some(at) = at.filter(|at| at + 1 < values.len()) {
                let next = list.next_handle(handle).unwrap();
                assert_eq!(list.get(next), Some(&values[at + 1]));
                assert_eq!(list.prev_handle(next), Some(handle));
            }
        }
    }

    #[test]
    #[should_panic(expected = "the handle has ended or is another list's")]
    fn indexing_by_an_ended_handle_panics() {
        let mut list = List::new();
        let handle = list.push_back_handle(1);
        list[handle] += 1;
        assert_eq!(list.pop_back(), Some(2));
        list[handle] += 1;
    }

    /// A sweep reads ahead only in storage larger than the processor's cache.
    #[test]
    fn a_long_list_is_swept_as_a_vec_is() {
        let mut model = Vec::from_iter(0..100_003u32);
        let mut list = List::from(model.clone());
        for k in [2, 3, 5] {
            list.retain(|value| value % k != 1);
            model.retain(|value| value % k != 1);
            assert!(list.iter().eq(&model));
            list.reverse();
            model.reverse();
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
                for handle in model.0.iter().filter_map(|entry| entry.1) {
                    if !handles.contains(&handle) {
                        handles.push(handle);
                    }
                }
                compare(&mut list, &model, &handles);
            }
        }
    }
}
