//! Each value is dropped exactly once, whatever panics.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use sim::collections::ArrayStack;

/// How often each value that was ever made has been dropped.
#[derive(Default)]
struct Ledger(RefCell<Vec<u32>>);

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    None,
    InDrop,
    InClone,
}

struct Counted<'a> {
    ledger: &'a Ledger,
    id: usize,
    fault: Fault,
}

impl Ledger {
    fn make(&self, fault: Fault) -> Counted<'_> {
        self.0.borrow_mut().push(0);
        Counted { ledger: self, id: self.0.borrow().len() - 1, fault }
    }

    /// Five values, of which the third has the fault.
    fn five<'a, C: FromIterator<Counted<'a>>>(&'a self, fault: Fault) -> C {
        (0..5).map(|n| self.make(if n == 2 { fault } else { Fault::None })).collect()
    }

    fn assert_each_dropped_once(&self) {
        let drops = self.0.borrow();
        assert!(drops.len() >= 5 && drops.iter().all(|&count| count == 1), "{drops:?}");
    }
}

/// Panics without printing.
pub fn fail() -> ! {
    resume_unwind(Box::new("on purpose"))
}

impl Clone for Counted<'_> {
    fn clone(&self) -> Self {
        if self.fault == Fault::InClone { fail() } else { self.ledger.make(Fault::None) }
    }
}

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        self.ledger.0.borrow_mut()[self.id] += 1;
        if self.fault == Fault::InDrop {
            fail();
        }
    }
}

/// Runs an action on five values, and checks what is left and what was dropped.
macro_rules! survives {
    ($collection:ty, $fault:expr, $action:expr, panics: $panics:expr, left: $left:expr) => {{
        let ledger = Ledger::default();
        let mut values: $collection = ledger.five($fault);
        let action: fn(&mut $collection) = $action;
        assert_eq!(catch_unwind(AssertUnwindSafe(|| action(&mut values))).is_err(), $panics);
        values.assert_valid();
        assert_eq!(values.len(), $left);
        drop(values);
        ledger.assert_each_dropped_once();
    }};
}

macro_rules! survives_the_basics {
    ($collection:ty) => {
        use std::mem::take;
        survives!($collection, Fault::None, |c| drop(take(c).into_iter().nth(1)), panics: false, left: 0);
        survives!($collection, Fault::InDrop, |c| drop(take(c)), panics: true, left: 0);
        survives!($collection, Fault::InDrop, |c| drop(take(c).into_iter()), panics: true, left: 0);
        survives!($collection, Fault::InDrop, |c| c.clear(), panics: true, left: 0);
        survives!($collection, Fault::InClone, |c| drop(c.clone()), panics: true, left: 5);
        survives!($collection, Fault::None, |c| c.shrink_to_fit(), panics: false, left: 5);
    };
}

#[test]
fn a_stack_drops_each_value_once() {
    survives_the_basics!(ArrayStack<Counted>);
}

for_both_lists! {
    #[test]
    fn each_value_is_dropped_once() {
        survives_the_basics!(List<Counted>);
        survives!(List<Counted>, Fault::InDrop, |l| l.retain(|_| false), panics: true, left: 2);
        survives!(List<Counted>, Fault::None, |l| l.retain(|v| v.id > 1 && fail()), panics: true, left: 3);
        survives!(List<Counted>, Fault::None, |l| drop(l.split_off(2)), panics: false, left: 2);
        survives!(List<Counted>, Fault::None, |l| l.sort_by_key(|v| v.id < 3 || fail()), panics: true, left: 5);
        survives!(List<Counted>, Fault::InClone, |l| drop(l.clone_with_handles()), panics: true, left: 5);
        survives!(List<Counted>, Fault::InDrop, |l| drop(l.drain().next()), panics: true, left: 0);
        survives!(List<Counted>, Fault::None, |l| std::mem::forget(l.drain()), panics: false, left: 5);
        survives!(List<Counted>, Fault::None, |l| l.compact(), panics: false, left: 5);
    }

    #[test]
    fn extending_keeps_what_came_before_a_panic() {
        for (held, added) in (0..3).flat_map(|held| (0..4).map(move |added| (held, added))) {
            let mut list = List::from_iter(0..held);
            let values = (held..9).map(|n| if n < held + added { n } else { fail() });
            assert!(catch_unwind(AssertUnwindSafe(|| list.extend(values))).is_err());
            list.assert_valid();
            assert!(list.into_iter().eq(0..held + added));
        }
    }

    #[test]
    fn zero_sized_values_have_handles_of_their_own() {
        let mut list = List::from([(); 3]);
        let [a, b] = [(); 2].map(|()| list.push_back_handle(()));
        assert_eq!((list.remove_handle(a), list.get(a), list.get(b)), (Some(()), None, Some(&())));
        assert_eq!((list.iter().count(), list.iter_mut().count()), (4, 4));
        list.assert_valid();
    }

    #[test]
    fn ten_million_are_dropped_on_a_small_stack() {
        let build_and_drop = || List::from_iter(0..10_000_000u32).len();
        let thread = std::thread::Builder::new().stack_size(64 * 1024).spawn(build_and_drop);
        assert_eq!(thread.unwrap().join().unwrap(), 10_000_000);
    }
}
