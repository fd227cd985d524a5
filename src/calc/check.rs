#[derive(Default)]
pub struct Checker;
impl Checker {
    pub fn with_script(_: &[u8]) -> Result<Self, crate::input::ReadError> {
        Ok(Self)
    }
}
