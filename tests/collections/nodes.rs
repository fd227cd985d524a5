//! The public view of the links.

use sim::collections::{CircularDoublyLinkedList, DoublyLinkedList, Node};

fn links<'a>(nodes: impl Iterator<Item = Node<'a, char>>) -> Vec<(u32, u32, u32, Option<char>)> {
    nodes.map(|node| (node.prev, node.slot, node.next, node.value.copied())).collect()
}

#[test]
fn the_sentinels_come_first_in_storage() {
    let mut list = DoublyLinkedList::from(['x']);
    list.clear();
    assert_eq!(list.nodes().len(), 0);
    list.extend(['a', 'b']);
    assert_eq!(
        links(list.nodes()),
        [(1, 0, 2, None), (0, 2, 3, Some('a')), (2, 3, 1, Some('b')), (3, 1, 0, None)]
    );
}

#[test]
fn a_circle_is_shown_from_its_front() {
    let mut circle = CircularDoublyLinkedList::from(['a', 'b', 'c']);
    circle.rotate_forward();
    assert_eq!(
        links(circle.nodes()),
        [(0, 1, 2, Some('b')), (1, 2, 0, Some('c')), (2, 0, 1, Some('a'))]
    );
}

for_both_lists! {
    #[test]
    fn extending_stores_the_nodes_where_pushing_does() {
        for kept in 0..4 {
            let [mut extended, mut pushed] = [(); 2].map(|()| List::from([0, 1, 2]));
            extended.retain(|&n| n < kept);
            pushed.retain(|&n| n < kept);
            extended.extend(3..9);
            (3..9).for_each(|n| pushed.push_back(n));
            assert!(extended.nodes().eq(pushed.nodes()));
            extended.assert_valid();
        }
    }
}
