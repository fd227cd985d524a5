//! Code written for std's `LinkedList` compiles and behaves the same.

use std::collections::LinkedList;
use std::hash::{BuildHasher, RandomState};
use std::panic::{RefUnwindSafe, UnwindSafe};

use sim::collections::iter::{IntoIter, Iter, IterMut};

/// Uses the whole stable API, and records everything that it sees.
macro_rules! exercise {
    ($list:ident) => {{
        let mut seen = Vec::new();
        macro_rules! see {
            ($value:expr) => {
                seen.push(format!("{:?}", $value))
            };
        }
        see!(const { &$list::<i32>::new() });
        let mut list = const { $list::<i32>::new() };
        see!((list.pop_front(), list.pop_back(), list.front(), list.back(), list.is_empty()));
        list.extend([3, 4]);
        list.extend(&[5, 6]);
        list.push_front(2);
        list.push_back(7);
        *list.front_mut().unwrap() *= 10;
        *list.back_mut().unwrap() *= 10;
        see!((&list, list.len(), list.contains(&4), list.contains(&2)));

        let mut iter = list.iter();
        see!((iter.next(), iter.next_back(), iter.len(), iter.clone().last(), iter.sum::<i32>()));
        let mut iter = list.iter_mut();
        see!((iter.next_back(), iter.next(), iter.size_hint(), iter.last()));
        let mut iter = list.clone().into_iter();
        see!((iter.next(), iter.next_back(), iter.len(), iter.clone().collect::<Vec<_>>()));
        for value in &mut list {
            *value += 1;
        }

        let mut odd = list.extract_if(|value| *value % 2 == 1);
        see!((odd.size_hint(), odd.next(), odd.next(), odd.size_hint()));
        see!(odd);
        let mut tail = list.split_off(1);
        see!((&list, &tail, list.cmp(&tail), tail.partial_cmp(&list), list == tail));
        tail.append(&mut list);
        list.clone_from(&tail);
        see!((&list, list == tail, $list::from([1]) == $list::from([1, 2])));
        see!($list::from([1.0, f64::NAN]).partial_cmp(&[1.0, 2.0].into()));
        list.clear();
        see!((list, $list::<i32>::default()));
        seen
    }};
}

for_both_lists! {
    #[test]
    fn the_same_code_sees_the_same() {
        assert_eq!(exercise!(List), exercise!(LinkedList));
    }

    #[test]
    fn pushing_can_return_the_element() {
        let mut list = List::from([2]);
        *list.push_front_mut(0) += 1;
        *list.push_back_mut(0) += 3;
        assert_eq!(list, [1, 2, 3].into());
    }

    #[test]
    fn hashing_follows_the_elements_not_their_storage() {
        let hasher = RandomState::new();
        let mut list = List::from([2, 3]);
        list.push_front(1);
        assert_eq!(hasher.hash_one(&list), hasher.hash_one(LinkedList::from([1, 2, 3])));
    }

    #[test]
    #[should_panic(expected = "Cannot split off at a nonexistent index")]
    fn splitting_past_the_end_panics() {
        List::from([1]).split_off(2);
    }

    #[test]
    fn it_is_covariant_thread_safe_and_may_outlive_what_it_borrows() {
        fn shorten<'a>(list: List<&'static str>) -> List<&'a str> {
            list
        }
        fn auto_traits(_: &(impl Send + Sync + Unpin + UnwindSafe + RefUnwindSafe)) {}

        let mut list = shorten(List::new());
        let declared_later = String::from("x");
        list.push_back(&declared_later);
        auto_traits(&list);
        assert_eq!(list.len(), 1);
    }

    #[test]
    fn iterators_print_what_is_left() {
        let mut list = List::from([1, 2]);
        assert_eq!(format!("{:?}", list.iter()), "Iter([1, 2])");
        assert_eq!(format!("{:?}", list.iter_mut()), "IterMut([1, 2])");
        assert_eq!(format!("{:?}", list.clone().drain()), "Drain([1, 2])");
        assert_eq!(format!("{:?}", list.into_iter()), "IntoIter([1, 2])");
    }
}

#[test]
fn default_iterators_are_empty() {
    assert_eq!(Iter::<u8>::default().next(), None);
    assert_eq!(IterMut::<u8>::default().next(), None);
    assert_eq!(IntoIter::<u8>::default().next(), None);
}
