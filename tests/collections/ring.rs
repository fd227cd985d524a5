//! Rings over the caller's storage.

use proptest::prelude::*;
use sim::collections::{Linked, Links, Ring};

use crate::seeded::seeded;

const NODES: usize = 8;

fn ring_of(nodes: &mut [Links], members: &[usize]) -> Ring {
    let mut ring = Ring::new();
    members.iter().for_each(|&index| ring.push_back(nodes, index));
    ring
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Two rings share one slice, and take turns to be edited.
    #[test]
    fn agrees_with_a_vec(edits in prop::collection::vec((0..16, 0..NODES, 0..99usize), 0..60)) {
        let nodes = &mut [Links::new(); NODES];
        let (mut ring, mut other) = (Ring::<()>::new(), Ring::new());
        let (mut model, mut other_model) = (Vec::new(), Vec::new());
        for (edit, index, k) in edits {
            let free = !model.contains(&index) && !other_model.contains(&index);
            prop_assert_eq!(nodes[index].is_linked(), !free);
            let at = k % model.len().max(1);
            match (edit, model.get(at).copied()) {
                (0..=2, _) if free => {
                    ring.push_back(nodes, index);
                    model.push(index);
                }
                (3, _) if free => {
                    ring.push_front(nodes, index);
                    model.insert(0, index);
                }
                (4, Some(anchor)) if free => {
                    ring.insert_before(nodes, anchor, index);
                    model.insert(at, index);
                }
                (5, Some(anchor)) if free => {
                    ring.insert_after(nodes, anchor, index);
                    model.insert(at + 1, index);
                }
                (6, Some(member)) => {
                    ring.remove(nodes, member);
                    model.remove(at);
                }
                (7, _) => prop_assert_eq!(ring.pop_back(nodes), model.pop()),
                (8, Some(_)) => prop_assert_eq!(ring.pop_front(nodes), Some(model.remove(0))),
                (9, _) => {
                    ring.append(nodes, &mut other);
                    model.append(&mut other_model);
                }
                (10, Some(anchor)) => {
                    ring.splice_after(nodes, anchor, &mut other);
                    model.splice(at + 1..at + 1, other_model.drain(..));
                }
                (11, _) => {
                    ring.rotate_right(nodes, k);
                    model.rotate_right(at);
                }
                (12, Some(member)) => {
                    ring.rotate_to(nodes, member);
                    model.rotate_left(at);
                }
                (13, _) if k < 20 => {
                    ring.clear(nodes);
                    model.clear();
                }
                _ => {}
            }
            ring.assert_valid(nodes);
            prop_assert_eq!((ring.len(), ring.iter(nodes).len()), (model.len(), model.len()));
            prop_assert_eq!((ring.front(), ring.back(nodes)), (model.first().copied(), model.last().copied()));
            prop_assert!(ring.iter(nodes).eq(model.iter().copied()));
            prop_assert!(ring.iter(nodes).rev().eq(model.iter().rev().copied()));
            (ring, other, model, other_model) = (other, ring, other_model, model);
        }
    }
}

#[test]
fn an_element_is_in_two_rings_at_once() {
    #[derive(Default)]
    struct Node([Links; 2], usize);
    struct Tag<const N: usize>;
    impl<const N: usize> Linked<Tag<N>> for Node {
        fn links(&self) -> &Links {
            &self.0[N]
        }
        fn links_mut(&mut self) -> &mut Links {
            &mut self.0[N]
        }
    }

    let mut nodes: Vec<_> = (0..4).map(|n| Node(Default::default(), n)).collect();
    let (mut up, mut down) = (Ring::<Tag<0>>::new(), Ring::<Tag<1>>::new());
    for index in 0..4 {
        up.push_back(&mut nodes, index);
        down.push_front(&mut nodes, index);
    }
    up.retain(&mut nodes, |node| node.1 % 2 == 1);
    assert!(up.iter(&nodes).eq([1, 3]));
    assert!(down.iter(&nodes).eq([3, 2, 1, 0]));
}

#[test]
fn links_and_rings_can_be_inspected() {
    let nodes = &mut [Links::new(); 4];
    let ring = ring_of(nodes, &[2, 0, 3]).clone();
    assert_eq!((nodes[0].prev(), nodes[0].next(), nodes[1].prev()), (Some(2), Some(3), None));
    assert_eq!(format!("{ring:?}"), "Ring { front: Some(2), len: 3 }");
    assert_eq!(format!("{:?}", ring.iter(nodes)), "RingIter([2, 0, 3])");
}

#[test]
#[should_panic(expected = "element 1 is already in a ring")]
fn linking_twice_panics() {
    ring_of(&mut [Links::new(); 2], &[1, 0, 1]);
}

#[test]
#[should_panic(expected = "element 1 is not in this ring")]
fn removing_an_unlinked_element_panics() {
    let nodes = &mut [Links::new(); 2];
    ring_of(nodes, &[0]).remove(nodes, 1);
}

#[test]
#[cfg(debug_assertions)]
fn a_debug_build_refuses_an_element_of_another_ring() {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    let misuses: [fn(&mut Ring, &mut [Links]); 5] = [
        |ring, nodes| ring.remove(nodes, 2),
        |ring, nodes| ring.insert_before(nodes, 2, 4),
        |ring, nodes| ring.insert_after(nodes, 2, 4),
        |ring, nodes| ring.splice_after(nodes, 2, &mut Ring::new()),
        |ring, nodes| ring.rotate_to(nodes, 2),
    ];
    for misuse in misuses {
        let nodes = &mut [Links::new(); 5];
        let (mut ring, other) = (ring_of(nodes, &[0, 1]), ring_of(nodes, &[2, 3]));
        let panic = catch_unwind(AssertUnwindSafe(|| misuse(&mut ring, nodes))).unwrap_err();
        assert_eq!(panic.downcast_ref::<String>().unwrap(), "element 2 is not in this ring");
        assert!(ring.iter(nodes).eq([0, 1]) && other.iter(nodes).eq([2, 3]));
    }
}

#[test]
#[should_panic(expected = "the links do not close")]
fn an_outdated_clone_is_noticed() {
    let nodes = &mut [Links::new(); 3];
    let mut ring = ring_of(nodes, &[0, 1, 2]);
    let outdated = ring.clone();
    ring.remove(nodes, 2);
    outdated.assert_valid(nodes);
}

#[test]
#[should_panic(expected = "node 0 has no next node")]
fn a_shortened_slice_is_noticed() {
    let nodes = &mut [Links::new(); 2];
    ring_of(nodes, &[0, 1]).assert_valid(&nodes[..1]);
}
