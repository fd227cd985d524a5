//! The flags that only a class has.

use std::path::PathBuf;

use clap::Args;

#[derive(Args)]
#[command(next_help_heading = "Class")]
pub struct ClassFlags {
    /// Build and judge each submission in a course site's download, or in a folder of them
    #[arg(long, value_name = "ZIP|FOLDER", requires = "out")]
    #[arg(conflicts_with_all = ["sources", "format", "explain"])]
    pub class: Option<PathBuf>,

    /// Where to write grades.csv and each student's feedback
    #[arg(long, value_name = "FOLDER", requires = "class", conflicts_with = "sources")]
    pub out: Option<PathBuf>,

    /// Build each submission with this shell command [default: found for Java, Python, C and C++]
    #[arg(long, value_name = "COMMAND", requires = "class", conflicts_with = "sources")]
    pub build: Option<String>,

    /// Put this command, such as your sandbox, in front of every build and run
    #[arg(long, value_name = "COMMAND", requires = "class", conflicts_with = "sources")]
    pub wrap: Option<String>,
}
