//! Running the binary.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::Value;

pub const SIM: &str = env!("CARGO_BIN_EXE_sim");

pub struct Ran {
    pub out: String,
    pub err: String,
    pub status: i32,
}

pub fn command(line: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(SIM);
    command.args(shlex::split(line).unwrap()).timeout(Duration::from_secs(300));
    for variable in ["RUST_LOG", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(variable);
    }
    command
}

pub fn run(command: &mut assert_cmd::Command) -> Ran {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { out, err, status: output.status.code().unwrap() }
}

pub fn sim(line: &str) -> Ran {
    piped(line, "")
}

pub fn piped(line: &str, input: impl Into<Vec<u8>>) -> Ran {
    run(command(line).write_stdin(input))
}

pub fn sim_in(folder: &Path, line: &str) -> Ran {
    run(command(line).current_dir(folder))
}

pub fn sample(name: &str) -> String {
    std::fs::read_to_string(PathBuf::from_iter([
        env!("CARGO_MANIFEST_DIR"),
        "tests",
        "samples",
        name,
    ]))
    .unwrap()
}

impl Ran {
    /// The output of a run that must succeed.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}{}", self.out, self.err);
        self.out
    }

    /// Asserts a refusal that names its cause, and comes before any output.
    #[track_caller]
    pub fn refuses(self, cause: &str) {
        assert!(
            self.status == 2 && self.err.contains(cause),
            "wanted {cause:?}, got {}: {}",
            self.status,
            self.err
        );
        assert_eq!(self.out, "");
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }

    pub fn events(self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
