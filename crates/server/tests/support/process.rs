use super::{SECRET, Store};
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, ExitStatus, Stdio};
use tempfile::NamedTempFile;

/// `arcade-server`, with the tests' secret and none of the developer's own settings.
pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arcade-server"));
    command.env_clear().env("ARCADE_TOKEN_SECRET", SECRET);
    command
}

/// A running server. Dropping it is `kill -9`.
pub struct Process {
    pub address: SocketAddr,
    child: Child,
    log: NamedTempFile,
}

impl Process {
    pub fn serve(store: &Store) -> Self {
        Self::start(command().args(["serve", "--database", &store.url]))
    }

    pub fn start(serve: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        serve
            .args(["--listen", "127.0.0.1:0"])
            .stdout(Stdio::piped())
            .stderr(File::create(&log).unwrap());
        let mut process =
            Self { address: ([127, 0, 0, 1], 0).into(), child: serve.spawn().unwrap(), log };
        let mut line = String::new();
        BufReader::new(process.child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        match line.trim_end().strip_prefix("Listening on http://") {
            Some(address) => process.address = address.parse().unwrap(),
            None => panic!("the server did not start: {}", process.log()),
        }
        process
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    pub fn send_sigterm(&self) {
        let kill = Command::new("sh").args(["-c", &format!("kill -TERM {}", self.id())]).status();
        assert!(kill.unwrap().success());
    }

    pub fn wait(&mut self) -> ExitStatus {
        self.child.wait().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
