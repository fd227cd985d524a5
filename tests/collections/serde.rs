//! The collections as JSON.

use serde_json::{from_str, to_string};
use sim::collections::ArrayStack;

for_both_lists! {
    #[test]
    fn a_list_is_an_array_in_list_order() {
        let mut list = List::from([2, 3]);
        list.push_front(1);
        assert_eq!(to_string(&list).unwrap(), "[1,2,3]");
        assert_eq!(from_str::<List<u8>>("[1,2,3]").unwrap(), list);
        assert!(from_str::<List<u8>>("[]").unwrap().is_empty());
    }

    #[test]
    fn bad_input_fails_as_it_does_for_a_vec() {
        for json in ["{}", "[1,2,300]", "[1,2"] {
            let expected = from_str::<Vec<u8>>(json).unwrap_err().to_string();
            assert_eq!(from_str::<List<u8>>(json).unwrap_err().to_string(), expected);
        }
    }
}

#[test]
fn a_stack_is_an_array_from_the_bottom() {
    let stack: ArrayStack<u8> = from_str("[1,2]").unwrap();
    assert_eq!((stack.peek(), to_string(&stack).unwrap().as_str()), (Some(&2), "[1,2]"));
}
