//! A least-recently-used cache on an intrusive `Ring`: every operation is O(1), and the order
//! costs no allocation, because the links live in the entries.

use std::collections::HashMap;

use sim::collections::{Linked, Links, Ring};

struct Entry {
    page: &'static str,
    recency: Links,
}

impl Linked for Entry {
    fn links(&self) -> &Links {
        &self.recency
    }

    fn links_mut(&mut self) -> &mut Links {
        &mut self.recency
    }
}

#[derive(Default)]
struct Cache {
    entries: Vec<Entry>,
    index_of: HashMap<&'static str, usize>,
    /// The most recently used entry is at the front.
    by_recency: Ring,
}

impl Cache {
    const CAPACITY: usize = 3;

    /// Marks a page as just used, and returns the page that had to make room for it.
    fn visit(&mut self, page: &'static str) -> Option<&'static str> {
        let mut evicted = None;
        let index = if let Some(&index) = self.index_of.get(page) {
            self.by_recency.remove(&mut self.entries, index);
            index
        } else if self.entries.len() < Self::CAPACITY {
            self.entries.push(Entry { page, recency: Links::new() });
            self.entries.len() - 1
        } else {
            let oldest = self.by_recency.pop_back(&mut self.entries)?;
            let old_page = std::mem::replace(&mut self.entries[oldest].page, page);
            self.index_of.remove(old_page);
            evicted = Some(old_page);
            oldest
        };
        self.index_of.insert(page, index);
        self.by_recency.push_front(&mut self.entries, index);
        evicted
    }

    fn pages(&self) -> Vec<&'static str> {
        self.by_recency.iter(&self.entries).map(|index| self.entries[index].page).collect()
    }
}

fn main() {
    let mut cache = Cache::default();
    for page in ["home", "news", "shop", "home", "help"] {
        let evicted = cache.visit(page);
        println!("{page}: holds {:?}, evicted {evicted:?}", cache.pages());
    }
    assert_eq!(cache.pages(), ["help", "home", "shop"]);
}

#[test]
fn it_runs() {
    main();
}
