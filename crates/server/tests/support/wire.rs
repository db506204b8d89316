use super::COLLECT;
use serde_json::Value;
use std::io;
use std::net::SocketAddr;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

/// HTTP/1.1 by hand: it can stop in mid-request, and takes little of the benchmark's two cores.
pub struct Connection(BufReader<TcpStream>);

impl Connection {
    pub async fn open(address: SocketAddr) -> io::Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Self(BufReader::new(stream)))
    }

    /// The head and the body of a collect of 45 coins.
    pub fn collect_request(token: &str, key: &str) -> (String, &'static str) {
        let body = r#"{"points":450,"rate":{"points":100,"coins":10},"coins":45}"#;
        let head = format!(
            "POST {COLLECT} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n\
             Idempotency-Key: {key}\r\nContent-Type: application/json\r\nContent-Length: {}\r\n",
            body.len()
        );
        (head, body)
    }

    pub async fn collect(&mut self, token: &str, key: &str) -> io::Result<(u16, String)> {
        let (head, body) = Self::collect_request(token, key);
        self.send(&format!("{head}\r\n{body}")).await?;
        self.reply().await
    }

    #[allow(dead_code, reason = "only the benchmark sends deeds over a socket")]
    pub async fn deed(
        &mut self,
        token: &str,
        key: &str,
        deed: &Value,
    ) -> io::Result<(u16, String)> {
        self.post("/games/trail/deeds", token, key, &deed.to_string()).await
    }

    #[allow(dead_code, reason = "only the benchmark posts other routes over a socket")]
    pub async fn post(
        &mut self,
        path: &str,
        token: &str,
        key: &str,
        body: &str,
    ) -> io::Result<(u16, String)> {
        self.send(&format!(
            "POST {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n\
             Idempotency-Key: {key}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        ))
        .await?;
        self.reply().await
    }

    pub async fn get(&mut self, path: &str, token: &str) -> io::Result<(u16, String)> {
        self.send(&format!(
            "GET {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n\r\n"
        ))
        .await?;
        self.reply().await
    }

    pub async fn send(&mut self, text: &str) -> io::Result<()> {
        self.0.write_all(text.as_bytes()).await
    }

    pub async fn stop_sending(&mut self) -> io::Result<()> {
        self.0.shutdown().await
    }

    /// The next reply's status and body.
    pub async fn reply(&mut self) -> io::Result<(u16, String)> {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            if self.0.read_line(&mut head).await? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
        self.0.read_exact(&mut body).await?;
        Ok((head["HTTP/1.1 ".len()..][..3].parse().unwrap(), String::from_utf8(body).unwrap()))
    }
}
