use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

/// Obeys `start` and `stop`. When its input closes, even because the tests
/// were killed, it stops the database and removes it.
const SUPERVISOR: &str = r#"
trap '' INT TERM PIPE
trap 'pg_ctl -D data stop -m immediate >/dev/null 2>&1; rm -rf "$PWD"' EXIT
initdb -D data -U arcade -A trust -E UTF8 --locale=C --no-sync >/dev/null || exit
while read -r order; do
  case $order in
    start) pg_ctl -D data -l log -w -o "-c listen_addresses= -c max_connections=300 -k $PWD" start ;;
    stop) pg_ctl -D data -w -m immediate stop ;;
  esac >/dev/null || { cat log >&2; exit; }
  echo done
done
"#;

/// A PostgreSQL of our own, on a socket in a temporary folder.
pub struct Cluster {
    folder: PathBuf,
    supervisor: Child,
}

impl Cluster {
    pub fn create() -> Self {
        let folder =
            tempfile::Builder::new().prefix("arcade-pg-").tempdir_in("/tmp").unwrap().keep();
        let mut supervisor = Command::new("/bin/sh");
        supervisor
            .args(["-c", SUPERVISOR])
            .current_dir(&folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        supervisor
            .env_clear()
            .env("PATH", format!("{}:/usr/bin:/bin", programs().display()))
            .env("LC_ALL", "C");
        if folder.metadata().unwrap().uid() == 0 {
            chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
            supervisor.uid(NOBODY).gid(NOBODY);
        }
        let mut cluster = Self { folder, supervisor: supervisor.spawn().unwrap() };
        cluster.start();
        cluster
    }

    pub fn url(&self, database: &str) -> String {
        format!("postgres://arcade@localhost:5432/{database}?host={}", self.folder.display())
    }

    pub fn start(&mut self) {
        self.order("start");
    }

    /// Stops it as a crash would, with no checkpoint.
    pub fn crash(&mut self) {
        self.order("stop");
    }

    fn order(&mut self, order: &str) {
        writeln!(self.supervisor.stdin.as_mut().unwrap(), "{order}").unwrap();
        let mut answer = String::new();
        BufReader::new(self.supervisor.stdout.as_mut().unwrap()).read_line(&mut answer).unwrap();
        assert_eq!(answer, "done\n", "PostgreSQL did not {order}");
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // Waiting closes the supervisor's input first.
        self.supervisor.wait().ok();
    }
}

/// Debian keeps the server's programs off PATH.
fn programs() -> PathBuf {
    let debian = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let path = env::var_os("PATH").unwrap_or_default();
    debian
        .map(|version| version.path().join("bin"))
        .chain(env::split_paths(&path))
        .find(|folder| folder.join("initdb").exists())
        .expect("PostgreSQL's initdb is missing: scripts/test installs it")
}
