//! Real processes, which are raced, killed and cut off from their database.

use crate::support::{Cluster, Connection, Process, STATS, Store, token};
use futures_util::future::join_all;
use std::cell::RefCell;

on_both_databases!(
    one_key_sent_fifty_times_to_two_servers_is_credited_once,
    a_confirmed_collect_survives_kill_9,
    sigterm_lets_a_request_finish,
);

async fn connect(server: &Process) -> Connection {
    Connection::open(server.address).await.unwrap()
}

async fn one_key_sent_fifty_times_to_two_servers_is_credited_once(store: Store) {
    let servers = [Process::serve(&store), Process::serve(&store)];
    let mut connections = join_all((0..50).map(|n| connect(&servers[n % 2]))).await;
    // The first key races to open the account too.
    for (player, key) in (0..5).flat_map(|player| [(player, 1), (player, 2)]) {
        let (token, name) = (token(&format!("p{player}")), format!("k{key}"));
        for reply in join_all(connections.iter_mut().map(|each| each.collect(&token, &name))).await
        {
            assert_eq!(reply.unwrap(), (200, format!(r#"{{"coins":45,"balance":{}}}"#, 45 * key)));
        }
    }
    assert_eq!(store.count("ledger").await, 10);
    store.audit().await;
}

async fn a_confirmed_collect_survives_kill_9(store: Store) {
    let server = Process::serve(&store);
    let connections = join_all((0..8).map(|_| connect(&server))).await;
    let (server, confirmed) = (RefCell::new(Some(server)), RefCell::new(Vec::new()));
    let senders = connections.into_iter().enumerate().map(async |(sender, mut connection)| {
        for number in 0.. {
            let key = format!("{sender}-{number}");
            let Ok((status, _)) = connection.collect(&token("p"), &key).await else { return key };
            assert_eq!(status, 200);
            confirmed.borrow_mut().push(format!("'{key}'"));
            // The other senders' collects are under way at this moment.
            if confirmed.borrow().len() == 100 {
                server.take();
            }
        }
        unreachable!("the server is killed first")
    });
    let unanswered = join_all(senders).await;

    let (server, confirmed) = (Process::serve(&store), confirmed.into_inner());
    let kept =
        store.count(&format!("ledger WHERE idempotency_key IN ({})", confirmed.join(","))).await;
    assert_eq!(kept as usize, confirmed.len());
    for key in &unanswered {
        assert_eq!(connect(&server).await.collect(&token("p"), key).await.unwrap().0, 200);
    }
    assert_eq!(store.count("ledger").await as usize, confirmed.len() + unanswered.len());
    store.audit().await;
}

async fn sigterm_lets_a_request_finish(store: Store) {
    let mut server = Process::serve(&store);
    let (mut idle, mut busy) = (connect(&server).await, connect(&server).await);
    idle.get("/healthz", "").await.unwrap();
    let (head, body) = Connection::collect_request(&token("p"), "k");
    busy.send(&format!("{head}Expect: 100-continue\r\n\r\n")).await.unwrap();
    assert_eq!(busy.reply().await.unwrap().0, 100);

    server.send_sigterm();
    idle.reply().await.expect_err("an idle connection is closed");
    busy.send(body).await.unwrap();
    assert_eq!(busy.reply().await.unwrap().0, 200);
    assert!(server.wait().success());
    assert_eq!(store.count("ledger").await, 1);
}

#[tokio::test]
async fn a_connection_that_dies_in_mid_body_gets_408() {
    let store = Store::sqlite().await;
    let server = Process::serve(&store);
    let mut connection = connect(&server).await;
    let (head, body) = Connection::collect_request(&token("p"), "k");
    connection.send(&format!("{head}\r\n{}", &body[..20])).await.unwrap();
    connection.stop_sending().await.unwrap();
    assert_eq!(connection.reply().await.unwrap().0, 408);
}

#[tokio::test]
async fn a_postgres_that_is_down_gives_503_until_it_is_back() {
    let mut cluster = Cluster::create();
    let store = Store::in_cluster(&cluster).await;
    let server = Process::serve(&store);
    let ask_everything = async |key: &str| {
        let (token, mut connections) =
            (token("p"), join_all([(); 3].map(|()| connect(&server))).await);
        let [a, b, c] = &mut connections[..] else { unreachable!() };
        let replies =
            tokio::try_join!(a.collect(&token, key), b.get(STATS, &token), c.get("/healthz", ""));
        <[_; 3]>::from(replies.unwrap()).map(|(status, _)| status)
    };
    assert_eq!(ask_everything("before").await, [200; 3]);
    cluster.crash();
    assert_eq!(ask_everything("during").await, [503; 3]);
    cluster.start();
    assert_eq!(ask_everything("during").await, [200; 3]);
    assert_eq!(store.count("ledger").await, 2);
}

#[tokio::test]
async fn a_sqlite_that_is_locked_gives_503_until_it_is_free() {
    let store = Store::sqlite().await;
    let server = Process::serve(&store);
    let (mut client, mut intruder) = (connect(&server).await, store.connect().await);
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut intruder).await.unwrap();
    assert_eq!(client.collect(&token("p"), "k").await.unwrap().0, 503);
    sqlx::raw_sql("ROLLBACK").execute(&mut intruder).await.unwrap();
    assert_eq!(client.collect(&token("p"), "k").await.unwrap().0, 200);
}
