//! Entities that are in "alive" and "on screen" at once, with one set of links for each.

use sim::collections::{Linked, Links, Ring};

enum Alive {}
enum OnScreen {}

struct Entity {
    name: &'static str,
    x: i32,
    alive: Links,
    on_screen: Links,
}

impl Linked<Alive> for Entity {
    fn links(&self) -> &Links {
        &self.alive
    }

    fn links_mut(&mut self) -> &mut Links {
        &mut self.alive
    }
}

impl Linked<OnScreen> for Entity {
    fn links(&self) -> &Links {
        &self.on_screen
    }

    fn links_mut(&mut self) -> &mut Links {
        &mut self.on_screen
    }
}

fn names<Tag>(ring: &Ring<Tag>, world: &[Entity]) -> Vec<&'static str>
where
    Entity: Linked<Tag>,
{
    ring.iter(world).map(|index| world[index].name).collect()
}

fn main() {
    let mut world = [("bat", 10), ("orc", 95), ("rat", 40), ("imp", 70)].map(|(name, x)| Entity {
        name,
        x,
        alive: Links::new(),
        on_screen: Links::new(),
    });
    let (mut alive, mut on_screen) = (Ring::<Alive>::new(), Ring::<OnScreen>::new());
    for index in 0..world.len() {
        alive.push_back(&mut world, index);
        on_screen.push_back(&mut world, index);
    }

    // Scrolling changes one ring and leaves the other alone.
    on_screen.retain(&mut world, |entity| entity.x < 80);

    // An entity that dies leaves both rings without a search of either.
    let rat = 2;
    alive.remove(&mut world, rat);
    on_screen.remove(&mut world, rat);

    println!("alive:     {:?}", names(&alive, &world));
    println!("on screen: {:?}", names(&on_screen, &world));
    assert_eq!(names(&alive, &world), ["bat", "orc", "imp"]);
    assert_eq!(names(&on_screen, &world), ["bat", "imp"]);
}

#[test]
fn it_runs() {
    main();
}
