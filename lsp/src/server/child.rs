//! The worker's process, as the server sees it.

use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{self, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use serde_json::Value;

use crate::task::{Answer, Answerer, Task};

/// Set in the worker's environment.
pub(crate) const WORKER_VARIABLE: &str = "TOMLIR_LSP_WORKER";

const TIME_LIMIT: Duration = Duration::from_secs(60);

/// Starts a worker whenever there is a task and no worker.
pub(crate) struct Child {
    /// Asked for once, since the system no longer gives the path after cargo has built the program again.
    program: PathBuf,
    running: Option<Running>,
}

struct Running {
    process: process::Child,
    tasks: ChildStdin,
    answers: Receiver<Answer>,
}

impl Child {
    pub(crate) fn new() -> io::Result<Self> {
        Ok(Self { program: std::env::current_exe()?, running: None })
    }
}

impl Answerer for Child {
    fn remembers(&self) -> bool {
        self.running.is_some()
    }

    fn answer(&mut self, task: Task) -> io::Result<Value> {
        let mut running = self.running.take().map_or_else(|| Running::start(&self.program), Ok)?;
        let Answer { result, is_spent } = running.answer(&task)?;
        self.running = (!is_spent).then_some(running);
        Ok(result)
    }
}

impl Running {
    fn start(program: &Path) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(std::env::args_os().skip(1)).env(WORKER_VARIABLE, "1");
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (tasks, output) = process.stdin.take().zip(process.stdout.take()).expect("both are piped");
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || {
            for line in BufReader::new(output).split(b'\n').map_while(Result::ok).filter(|line| !line.is_empty()) {
                match serde_json::from_slice(&line) {
                    Ok(answer) => _ = sender.send(answer),
                    // A hook has printed it.
                    Err(_) => _ = writeln!(io::stderr(), "{}", String::from_utf8_lossy(&line)),
                }
            }
        });
        Ok(Self { process, tasks, answers })
    }

    fn answer(&mut self, task: &Task) -> io::Result<Answer> {
        let mut line = serde_json::to_vec(task)?;
        line.push(b'\n');
        self.tasks.write_all(&line)?;
        self.answers.recv_timeout(TIME_LIMIT).map_err(|error| match error {
            RecvTimeoutError::Timeout => io::Error::other(format!("it took over {} seconds", TIME_LIMIT.as_secs())),
            RecvTimeoutError::Disconnected => io::Error::other("the worker crashed, and the server's log says why"),
        })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
