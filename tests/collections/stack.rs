//! The array stack.

use proptest::prelude::*;
use sim::collections::{ArrayStack, Stack};

use crate::seeded::seeded;

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn agrees_with_a_vec(bursts in prop::collection::vec((any::<bool>(), 0..40u32), 0..20)) {
        let (mut stack, mut model) = (ArrayStack::new(), Vec::new());
        for (push, value) in bursts.into_iter().flat_map(|(push, n)| (0..n).map(move |v| (push, v))) {
            if push {
                Stack::push(&mut stack, value);
                model.push(value);
            } else {
                prop_assert_eq!(Stack::pop(&mut stack), model.pop());
            }
            stack.assert_valid();
            prop_assert_eq!((Stack::len(&stack), Stack::peek(&stack)), (model.len(), model.last()));
            prop_assert_eq!([stack.is_empty(), Stack::is_empty(&stack)], [model.is_empty(); 2]);
            prop_assert!(stack.iter().eq(&model));
            prop_assert!(stack.capacity() <= 4 * stack.len().max(1));
        }
        prop_assert!(stack.into_iter().rev().eq(model.into_iter().rev()));
    }
}

#[test]
fn it_doubles_when_full_and_halves_at_a_quarter() {
    let (mut stack, mut resizes) = (ArrayStack::new(), Vec::new());
    for push in [[true; 17], [false; 17]].concat() {
        let before = stack.capacity();
        if push {
            stack.push(())
        } else {
            stack.pop().unwrap()
        }
        resizes.extend((stack.capacity() != before).then_some((stack.len(), stack.capacity())));
    }
    assert_eq!(resizes, [(1, 4), (5, 8), (9, 16), (17, 32), (8, 16), (4, 8), (2, 4)]);
}

#[test]
fn capacity_can_be_set() {
    let mut stack = ArrayStack::with_capacity(100);
    stack.extend([1, 2, 3]);
    assert_eq!(stack.capacity(), 100);
    stack.shrink_to_fit();
    assert_eq!(stack.capacity(), 3);
    stack.clear();
    assert_eq!(stack.capacity(), 0);
}

#[test]
fn elements_can_be_changed_in_place() {
    let mut stack = ArrayStack::from([1, 2, 3]);
    *stack.peek_mut().unwrap() = 9;
    stack.iter_mut().for_each(|n| *n *= 2);
    assert_eq!(format!("{stack:?} {:?}", stack.iter().clone()), "[2, 4, 18] StackIter([2, 4, 18])");
    assert!(stack > ArrayStack::from([2, 4]));
    Stack::clear(&mut stack);
    assert_eq!(stack, ArrayStack::default());
}
