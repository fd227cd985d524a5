//! What Linux shows of running processes. On other systems nothing here is found.

use std::{fs, path::Path, path::PathBuf, sync::LazyLock};

/// Programs that pass input on to a process that we cannot see, and so are always reading.
const RELAYS: [&str; 5] = ["docker", "podman", "nerdctl", "kubectl", "ssh"];

/// The number of the system call `read`, which differs between processors. A thread that asks what
/// it is doing is in that very call.
static READ: LazyLock<Option<String>> = LazyLock::new(|| {
    let call = fs::read_to_string("/proc/thread-self/syscall").ok()?;
    Path::new("/proc/thread-self/children").exists().then_some(call.split(' ').next()?.into())
});

/// Of several processes, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    /// It sleeps, or waits for something that does not look like input.
    Idle,
    /// It waits for input.
    Reading,
    Unknown,
    Busy,
}

/// What a process and its descendants are doing, given the inode of their input.
pub fn activity(root: u32, input: u64) -> Activity {
    let of_each = family(root).into_iter().map(|pid| activity_of(pid, input));
    of_each.map(|activity| activity.unwrap_or(Activity::Unknown)).max().unwrap_or(Activity::Unknown)
}

fn activity_of(pid: u32, input: u64) -> Option<Activity> {
    let (read, mut is_running, mut is_reading) = (READ.as_deref()?, false, Some(false));
    for thread in entries(format!("/proc/{pid}/task")) {
        let status = fs::read_to_string(thread.join("stat")).ok()?;
        let (name, state) = status.split_once('(')?.1.rsplit_once(") ")?;
        if RELAYS.contains(&name) {
            return None;
        } else if state.starts_with(['R', 'D']) {
            is_running = true;
        } else if state.starts_with('S') {
            // Another user's calls are hidden, even from root in a container.
            let call = fs::read_to_string(thread.join("syscall")).ok();
            is_running |= call.as_ref().is_some_and(|call| call.starts_with("running"));
            let waits = call.map(|call| waits_on(&thread, &call, read, input) == Some(true));
            is_reading = is_reading.zip(waits).map(|(other, this)| other || this);
        }
    }
    match (is_running, is_reading) {
        // The thread that runs may be a compiler, or may be about to answer.
        (true, Some(true)) | (false, None) => None,
        (true, _) => Some(Activity::Busy),
        (false, Some(true)) => Some(Activity::Reading),
        (false, Some(false)) => Some(Activity::Idle),
    }
}

/// Whether a system call reads the input, or waits on an `epoll` set that holds it, as Node's does.
fn waits_on(thread: &Path, call: &str, read: &str, input: u64) -> Option<bool> {
    let mut words = call.split(' ');
    let (number, argument) = (words.next()?, words.next()?.strip_prefix("0x")?);
    let descriptor = u32::from_str_radix(argument, 16).ok()?;
    if number == read {
        let file = fs::read_link(thread.join(format!("fd/{descriptor}"))).ok()?;
        return Some(file == Path::new(&format!("pipe:[{input}]")));
    }
    let watched = fs::read_to_string(thread.join(format!("fdinfo/{descriptor}"))).ok()?;
    Some(watched.contains(&format!(" ino:{input:x} ")))
}

/// A process and its descendants, each after its parent.
pub fn family(root: u32) -> Vec<u32> {
    let (mut family, mut next) = (vec![root], 0);
    while let Some(&pid) = family.get(next) {
        for thread in entries(format!("/proc/{pid}/task")) {
            let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
            family.extend(children.split(' ').filter_map(|child| child.parse::<u32>().ok()));
        }
        next += 1;
    }
    family
}

/// The processes that have an environment variable that begins so.
pub fn marked(start: &str) -> Vec<u32> {
    let marked = |process: PathBuf| {
        let pid = process.file_name()?.to_str()?.parse().ok()?;
        let environment = fs::read(process.join("environ")).ok()?;
        let mut variables = environment.split(|&byte| byte == 0);
        variables.any(|variable| variable.starts_with(start.as_bytes())).then_some(pid)
    };
    entries("/proc".into()).filter_map(marked).collect()
}

fn entries(folder: String) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
