//! The page of a session, which is written however the session ends.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;

use crate::tool::picture::page::Recording;
use crate::tool::system::{console, files::Replacement, signals};

/// Shared with the thread that writes it at a signal, because the session may then be waiting to
/// read or to print. It is empty once it is written or given up.
#[derive(Clone, Default)]
pub struct Page(Arc<Mutex<Option<(Replacement, Recording)>>>);

impl Page {
    /// `begin` records the state before the first line.
    pub fn start(
        path: &Path,
        script: Option<&Path>,
        begin: impl FnOnce(&mut Recording) -> Result<()>,
    ) -> Result<Self> {
        let (file, mut recording) = (Replacement::new(path, script)?, Recording::default());
        begin(&mut recording)?;
        let page = Self(Arc::new(Mutex::new(Some((file, recording)))));
        let shared = page.clone();
        signals::before_stopping(move || {
            shared.write().unwrap_or_else(|error| {
                console::complain(format_args!("{error:#}"));
            })
        });
        Ok(page)
    }

    /// A change that fails, as past a limit, gives the page up.
    pub fn record(&self, change: impl FnOnce(&mut Recording) -> Result<()>) -> Result<()> {
        let mut page = self.lock();
        let changed = page.as_mut().map_or(Ok(()), |(_, recording)| change(recording));
        changed.inspect_err(|_| *page = None)
    }

    pub fn write(&self) -> Result<()> {
        // The lock is held to the end, so that neither thread ends the process during the write.
        let mut page = self.lock();
        page.take().map_or(Ok(()), |(file, recording)| file.commit(&recording.html("sim calc")?))
    }

    fn lock(&self) -> MutexGuard<'_, Option<(Replacement, Recording)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
