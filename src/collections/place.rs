//! Where in a list a node is to go.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Front,
    Back,
    Before(u32),
    After(u32),
}
