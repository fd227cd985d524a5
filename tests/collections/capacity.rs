//! Reserving, reusing and freeing memory.

for_both_lists! {
    #[test]
    fn reserved_room_is_really_there() {
        let mut list = List::with_capacity(10);
        assert_eq!(list.capacity(), 10);
        let first: *const u32 = list.push_back_mut(0);
        list.extend(1..10);
        assert_eq!(list.capacity(), 10);
        assert!(std::ptr::eq(first, list.front().unwrap()));
        assert_eq!(List::<u32>::with_capacity(0).capacity(), 0);
    }

    #[test]
    fn vacant_slots_count_as_room() {
        let mut list = List::from_iter(0..10);
        list.retain(|&n| n < 4);
        list.reserve(6);
        assert_eq!((list.try_reserve(6), list.capacity()), (Ok(()), 10));
        list.try_reserve(7).unwrap();
        assert!(list.capacity() >= 11);
        assert!(list.try_reserve(usize::MAX).is_err());
    }

    #[test]
    fn only_shrinking_frees_memory() {
        let mut list = List::from_iter(0..1000);
        list.retain_mut(|n| *n == 999);
        list.compact();
        assert_eq!(list.capacity(), 1000);
        assert!(list.drain().eq([999]));
        list.clear();
        assert_eq!(list.capacity(), 1000);
        list.push_back(1);
        list.shrink_to_fit();
        assert_eq!(list.capacity(), 1);
    }

    #[test]
    fn compacting_restores_storage_order() {
        let mut list = List::new();
        (0..10).for_each(|n| list.push_front(n));
        list.compact();
        assert!(list.iter().map(std::ptr::from_ref).is_sorted());
    }
}
