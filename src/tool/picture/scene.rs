//! What there is to draw. `page/types.js` describes the same shapes to the page.

use serde::Serialize;

/// Where a scene will be drawn, which decides how much of a structure is worth reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// So many columns wide.
    Terminal {
        width: usize,
    },
    Page,
}

#[derive(Clone, Debug)]
pub struct Scene {
    /// What has just happened to the structure.
    pub caption: String,
    pub figures: Vec<Figure>,
}

/// One structure. It may leave out items: for a terminal, those that cannot be drawn for lack of
/// room; for a page, the nodes and cells that are as they were.
#[derive(Clone, Debug)]
pub struct Figure {
    pub title: String,
    pub note: String,
    pub shape: Shape,
    pub items: Vec<Item>,
    /// This step dropped whatever it held.
    pub is_cleared: bool,
}

/// `places` is how many keys there are, in use or not.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Shape {
    Chain {
        places: u32,
    },
    Ring {
        places: u32,
        outside: Option<Outsider>,
        heading: Option<Heading>,
        dice: Option<[u8; 2]>,
    },
    /// The cells from `len` on are dead.
    Array {
        places: u32,
        #[serde(skip)]
        len: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        removal: Option<Removal>,
    },
    Stack,
    Value,
}

/// The element in `cell` dies, and then `moves` neighbouring elements move, the first of them
/// `from` one cell `to` another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Removal {
    #[serde(skip)]
    pub id: u32,
    pub cell: u32,
    pub from: u32,
    pub to: u32,
    pub moves: u32,
}

/// The links that play follows round a ring.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Heading {
    Next,
    Prev,
}

/// Someone who stands by a ring but is not linked into it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Outsider {
    pub label: String,
    pub tag: &'static str,
    pub beside: u32,
}

/// A node or a cell.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Item {
    /// Where it is stored, and so where it is drawn.
    pub key: u32,
    pub label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub links: Option<Links>,
    #[serde(skip_serializing_if = "Mark::is_none")]
    pub mark: Mark,
    /// A word for its part in the game, such as `goose`.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub tag: &'static str,
}

/// The keys of a node's neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Links {
    pub prev: u32,
    pub next: u32,
    /// This step joined the node to `next`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub relinked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    None,
    Sentinel,
    Changed,
    Moved,
    Removed,
    Hit,
}

impl Mark {
    fn is_none(&self) -> bool {
        *self == Self::None
    }
}

impl Figure {
    pub fn new(title: &str, shape: Shape, mut items: Vec<Item>) -> Self {
        items.sort_by_key(|item| item.key);
        Self { title: title.into(), note: String::new(), shape, items, is_cleared: false }
    }

    pub fn noting(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn item(&self, key: u32) -> Option<&Item> {
        self.items.binary_search_by_key(&key, |item| item.key).ok().map(|at| &self.items[at])
    }
}

impl Item {
    pub fn new(key: u32, label: impl ToString) -> Self {
        Self { key, label: label.to_string(), score: None, links: None, mark: Mark::None, tag: "" }
    }

    pub fn linked(self, prev: u32, next: u32) -> Self {
        Self { links: Some(Links { prev, next, relinked: false }), ..self }
    }

    pub fn marked(self, mark: Mark) -> Self {
        Self { mark, ..self }
    }

    /// The item without the marks that last for one step.
    pub fn settled(&self) -> Self {
        let mark = if self.mark == Mark::Sentinel { self.mark } else { Mark::None };
        let links = self.links.map(|links| Links { relinked: false, ..links });
        Self { mark, links, tag: "", ..self.clone() }
    }

    pub fn next(&self) -> Option<u32> {
        self.links.map(|links| links.next)
    }
}
