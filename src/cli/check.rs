#[derive(clap::Args)]
pub struct CheckFlags {}
impl CheckFlags {
    pub fn judge<T>(&self, _: &T, _: &mut super::Console) -> anyhow::Result<super::Status> {
        anyhow::bail!("not built yet")
    }
}
