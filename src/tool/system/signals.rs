//! Requests to stop: Ctrl-C, and on Unix also SIGTERM and SIGHUP.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};
use std::{io, thread, time::Duration};

use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
const SIGNALS: &[c_int] = &[consts::SIGINT, consts::SIGTERM, consts::SIGHUP];
#[cfg(not(unix))]
const SIGNALS: &[c_int] = &[consts::SIGINT];

/// How often a thread that waits for a signal looks for one.
pub const POLL: Duration = Duration::from_millis(20);

/// Whether there is a [`CtrlC`].
static IS_CTRL_C_TAKEN: AtomicBool = AtomicBool::new(false);

/// The number of the last signal that came, or 0.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Whether a signal ends the process, as it does by default. The first use installs the handlers,
/// which cannot be removed again.
static IS_FATAL: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let is_fatal = Arc::new(AtomicBool::new(true));
    let is_taken = |signal| signal == consts::SIGINT && IS_CTRL_C_TAKEN.load(SeqCst);
    for &signal in SIGNALS.iter().filter(|&&signal| !is_taken(signal) && !is_ignored(signal)) {
        flag::register_conditional_default(signal, Arc::clone(&is_fatal))
            .and_then(|_| flag::register_usize(signal, Arc::clone(&RECEIVED), signal as usize))
            .expect("these signals can be caught");
    }
    is_fatal
});

/// From now on a request to stop is only noted, for [`received`]. It interrupts no system call.
/// A signal that the process inherited as ignored, as under `nohup`, stays ignored.
pub fn watch() {
    IS_FATAL.store(false, SeqCst);
}

/// Whether a request to stop has come since [`watch`].
pub fn received() -> bool {
    RECEIVED.load(SeqCst) != 0
}

/// Undoes [`watch`]. If a signal has come, the process dies of it now, so that a shell's loop stops.
pub fn release() {
    IS_FATAL.store(true, SeqCst);
    if received() {
        low_level::emulate_default_handler(RECEIVED.load(SeqCst) as c_int)
            .expect("these signals are known");
    }
}

/// At a request to stop, runs `last_task` on a thread of its own, and then lets the process die.
pub fn before_stopping(last_task: impl FnOnce() + Send + 'static) {
    watch();
    thread::spawn(|| {
        while !received() {
            thread::sleep(POLL);
        }
        last_task();
        release();
    });
}

/// Ctrl-C as an editing key, and no request to stop.
pub struct CtrlC(Arc<AtomicBool>);

impl CtrlC {
    /// Must come before the first [`watch`].
    pub fn take_over() -> io::Result<Self> {
        IS_CTRL_C_TAKEN.store(true, SeqCst);
        let pressed = Arc::<AtomicBool>::default();
        flag::register(consts::SIGINT, Arc::clone(&pressed))?;
        Ok(Self(pressed))
    }

    /// Whether it was pressed since this was last asked.
    pub fn was_pressed(&self) -> bool {
        self.0.swap(false, SeqCst)
    }
}

/// Asking the system takes `unsafe`. But a child inherits what is ignored, so a shell that sends
/// itself the signal survives only then.
fn is_ignored(signal: c_int) -> bool {
    let mut shell = std::process::Command::new("/bin/sh");
    shell.args(["-c", &format!("kill -{signal} $$")]);
    cfg!(unix) && shell.output().is_ok_and(|shell| shell.status.success())
}
