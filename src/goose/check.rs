pub struct Checker(pub Option<crate::input::names::Players>);
