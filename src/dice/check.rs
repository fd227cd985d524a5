pub struct Checker {
    pub rules: super::Rules,
    pub given: Option<crate::input::names::Players>,
}
