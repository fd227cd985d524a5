//! Standard output, the log and progress bars.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::{env, fmt::Display};

use anstream::{AutoStream, ColorChoice};
use anstyle::AnsiColor;
use clap::{ArgAction, Args};
use indicatif::{ProgressBar, ProgressStyle};
use log::{Level, LevelFilter};

use crate::tool::text::{Colours, Pen, printable};

#[derive(Args)]
#[command(next_help_heading = "Log and colour")]
pub struct LogFlags {
    /// Silence the log, which goes to standard error
    #[arg(short, long, global = true, conflicts_with = "verbose")]
    pub quiet: bool,

    /// Add detail to the log; RUST_LOG overrides this and -q
    #[arg(short, long, global = true, action = ArgAction::Count)]
    pub verbose: u8,

    /// When to use colour; auto means on a terminal, unless NO_COLOR is set
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub color: clap::ColorChoice,
}

/// Standard output, behind one buffer.
pub struct Console {
    out: BufWriter<Output>,
    colours: Colours,
}

impl Console {
    /// Also starts the log.
    pub fn open(flags: &LogFlags) -> Self {
        ColorChoice::write_global(match flags.color {
            clap::ColorChoice::Auto => ColorChoice::Auto,
            clap::ColorChoice::Always => ColorChoice::Always,
            clap::ColorChoice::Never => ColorChoice::Never,
        });
        start_log(flags);
        let (out, colours): (Box<dyn Write>, _) = match AutoStream::choice(&io::stdout()) {
            ColorChoice::Never => (Box::new(io::stdout()), Colours::Off),
            // This is what makes colours work in a Windows console.
            choice => (Box::new(AutoStream::new(io::stdout(), choice)), Colours::On),
        };
        let out = Output { stream: out, outlasts_reader: false };
        Self { out: BufWriter::with_capacity(1 << 16, out), colours }
    }

    /// From now on a closed pipe is no error, for a run that has more to do than to print.
    pub fn outlast_reader(&mut self) {
        self.out.get_mut().outlasts_reader = true;
    }

    pub fn pen(&mut self) -> Pen<'_> {
        Pen::new(&mut self.out, self.colours)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

struct Output {
    stream: Box<dyn Write>,
    outlasts_reader: bool,
}

impl Output {
    /// Forgives the error, or says in it what it is that failed.
    fn failed(&self, error: io::Error) -> io::Result<()> {
        if self.outlasts_reader && is_closed_pipe(&error) {
            return Ok(());
        }
        Err(io::Error::new(error.kind(), format!("cannot write to standard output: {error}")))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes).or_else(|error| self.failed(error).and(Ok(bytes.len())))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush().or_else(|error| self.failed(error))
    }
}

/// The reader has seen all that it wants, as with `| head`.
pub fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// Forgives a closed pipe, where the exit status still has something to say.
pub fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
}

/// The terminal's columns, or 80 in a pipe.
pub fn width() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| width.0.into())
}

/// Prints an error, which `-q` does not silence.
pub fn complain(message: impl Display) {
    let style = AnsiColor::Red.on_default().bold();
    // With standard error gone there is no one to tell, and the status still says it.
    let _ =
        writeln!(anstream::stderr(), "{style}error:{style:#} {}", printable(&message.to_string()));
}

/// A bar on standard error, if that is a terminal and the log is not silenced.
pub fn progress_bar(length: u64) -> ProgressBar {
    if !io::stderr().is_terminal() || !log::log_enabled!(Level::Info) {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, {eta} left");
    ProgressBar::new(length).with_style(style.expect("the template is valid"))
}

fn start_log(flags: &LogFlags) {
    let mut logger = env_logger::Builder::new();
    match env::var("RUST_LOG") {
        Ok(filters) if !filters.is_empty() => logger.parse_filters(&filters),
        _ if flags.quiet => logger.filter_level(LevelFilter::Off),
        _ if flags.verbose > 0 => logger.filter_module("sim", LevelFilter::Debug),
        _ => logger.filter_module("sim", LevelFilter::Info),
    };
    logger.write_style(AutoStream::choice(&io::stderr()).into());
    logger.format(|line, record| {
        let (style, level) = (line.default_level_style(record.level()), record.level());
        let label =
            if level == Level::Warn { "warning".into() } else { level.as_str().to_lowercase() };
        writeln!(line, "{style}{label}:{style:#} {}", printable(&record.args().to_string()))
    });
    logger.init();
}
