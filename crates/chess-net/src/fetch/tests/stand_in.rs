//! A web server on loopback.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    sync::{Arc, Mutex},
    thread,
};

#[derive(Clone, Debug)]
pub struct Request {
    pub target: String,
    headers: Vec<String>,
}

impl Request {
    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.headers.iter().filter_map(|line| line.split_once(": "));
        headers.find(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        self.target
            .split(['?', '&'])
            .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('=')?.parse().ok())
    }
}

/// How an answer's end is marked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Framing {
    Length,
    Chunks,
    Closing,
}

#[derive(Clone)]
pub struct Answer {
    status: u16,
    headers: String,
    body: String,
    pub framing: Framing,
    /// The connection is closed after this many bytes of the body.
    pub cut: Option<usize>,
}

impl Answer {
    pub fn status(status: u16) -> Answer {
        Answer { status, ..Answer::text("") }
    }

    pub fn text(body: &str) -> Answer {
        Answer {
            status: 200,
            headers: String::new(),
            body: body.to_owned(),
            framing: Framing::Length,
            cut: None,
        }
    }

    pub fn with(self, header: &str) -> Answer {
        Answer { headers: format!("{}{header}\r\n", self.headers), ..self }
    }

    fn bytes(&self) -> String {
        let Answer { status, headers, body, framing, cut } = self;
        let sent = &body[..cut.unwrap_or(body.len())];
        let rest = match framing {
            Framing::Length => format!("Content-Length: {}\r\n\r\n{sent}", body.len()),
            Framing::Closing => format!("\r\n{sent}"),
            Framing::Chunks => {
                let chunks: String =
                    sent.split_inclusive('\n').map(|it| format!("{:x}\r\n{it}\r\n", it.len())).collect();
                format!(
                    "Transfer-Encoding: chunked\r\n\r\n{chunks}{}",
                    if cut.is_some() { "" } else { "0\r\n\r\n" }
                )
            }
        };
        format!("HTTP/1.1 {status} So\r\nConnection: close\r\n{headers}{rest}")
    }
}

pub struct StandIn {
    pub address: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl StandIn {
    pub fn start(mut answer: impl FnMut(&Request) -> Answer + Send + 'static) -> StandIn {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = StandIn {
            address: format!("http://{}", listener.local_addr().unwrap()),
            requests: Arc::default(),
        };
        let requests = server.requests.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let mut lines =
                    BufReader::new(&stream).lines().map_while(Result::ok).take_while(|it| !it.is_empty());
                let Some(first) = lines.next() else { continue };
                let request =
                    Request { target: first.split(' ').nth(1).unwrap().to_owned(), headers: lines.collect() };
                requests.lock().unwrap().push(request.clone());
                (&stream).write_all(answer(&request).bytes().as_bytes()).ok();
            }
        });
        server
    }

    pub fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }
}
