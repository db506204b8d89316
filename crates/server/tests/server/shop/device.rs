//! The browser's `LocalAccount`, against the real server.

use super::{TODAY, selling, shop};
use crate::harness::Server;
use crate::support::{Store, solutions};
use arcade_protocol::json;
use arcade_protocol::outbox::{Reply, Verdict};
use arcade_protocol::shop::{Account, Deed, LocalAccount, Receipt, TrailStats};
use arcade_rules::trail::{Day, Progress};
use arcade_server::shop::Levels;
use serde_json::json;

const DAY: Day = Day(TODAY);

struct Device {
    account: Account,
    progress: Progress,
    local: LocalAccount,
}

impl Device {
    fn win_up_to(&mut self, last: usize) {
        let levels = Levels::built_in().unwrap();
        for played in solutions().take(last) {
            self.progress.settle(&levels.replay(&played).unwrap(), DAY).unwrap();
            self.local.queue(Deed::Round(played), DAY, &self.account);
        }
    }

    fn order(&mut self) {
        let deed = LocalAccount::order(&self.local.offers[0], &mut self.progress).unwrap();
        self.local.queue(deed, DAY, &self.account);
    }

    /// Sends each deed twice, as if every first reply were lost.
    async fn drain(&mut self, server: &Server) {
        while let Some(pending) = self.local.pending().first().cloned() {
            let body = || serde_json::from_str(&pending.body).unwrap();
            server.post_deed("p", &pending.key, body()).await;
            let lost = Verdict::<Receipt>::read(None);
            assert_eq!(self.local.settle(&pending.key, &lost, &mut self.progress), None);
            let answer = server.post_deed("p", &pending.key, body()).await;
            let reply = Reply { status: answer.status, body: answer.text, ..Reply::default() };
            let verdict = Verdict::read(Some(&reply));
            self.local.settle(&pending.key, &verdict, &mut self.progress).unwrap();
        }
    }

    async fn sync(&mut self, server: &Server) {
        self.drain(server).await;
        let (stats, mark) = (stats(server).await, self.local.mark());
        let own = self.local.adopt(stats, mark, 0, &mut self.progress).unwrap();
        self.local.carry(&mut self.progress, &own, DAY, &self.account);
    }

    fn diamonds_and_codes(&self) -> (u32, usize) {
        (self.progress.diamonds().0, self.local.wallet.len())
    }
}

async fn stats(server: &Server) -> TrailStats {
    json::parse(&server.trail_stats("p").await.to_string()).unwrap()
}

fn device(id: &'static str) -> Device {
    let account = Account { player: "p".into(), page_id: id.into() };
    Device { account, progress: Progress::default(), local: LocalAccount::default() }
}

#[tokio::test]
async fn two_devices_that_spent_the_same_diamonds_end_alike() {
    let store = Store::sqlite().await;
    let server = shop(&store, json!({"price": 10}), 9).await;
    let mut devices = [device("phone"), device("tablet")];
    for (device, levels) in devices.iter_mut().zip([2, 3]) {
        device.sync(&server).await;
        device.win_up_to(levels);
        device.order();
    }
    for index in [0, 1, 0] {
        devices[index].sync(&server).await;
    }
    for device in &devices {
        assert_eq!((device.diamonds_and_codes(), device.progress.total_stars()), ((5, 1), 9));
        assert!(device.local.pending().is_empty());
        assert_eq!(device.local.today(16 * 60), Some(Day(TODAY + 1)));
    }
}

#[tokio::test]
async fn old_stats_are_ignored_and_a_refused_order_is_paid_back_at_once() {
    let store = Store::sqlite().await;
    let (server, mut phone) = (shop(&store, json!({}), 9).await, device("phone"));
    phone.sync(&server).await;
    let (old, mark) = (stats(&server).await, phone.local.mark());
    phone.win_up_to(2);
    phone.order();
    phone.drain(&server).await;
    assert_eq!(phone.local.adopt(old, mark, 0, &mut phone.progress), None);
    assert_eq!(phone.diamonds_and_codes(), (5, 1));
    phone.order();
    phone.drain(&Server::with_settings(&store, selling(json!({"price": 4}))).await).await;
    assert_eq!(phone.diamonds_and_codes(), (5, 1));
}

#[tokio::test]
async fn wins_that_the_server_lacks_are_replayed_there() {
    let (store, emptied) = (Store::sqlite().await, Store::sqlite().await);
    let (mut guest, mut phone) = (device("guest"), device("phone"));
    guest.win_up_to(3);
    phone.local.carry(&mut phone.progress, &guest.progress, DAY, &phone.account);
    assert_eq!((phone.progress.total_stars(), phone.progress.diamonds().0), (9, 0));
    phone.sync(&Server::start(&store).await).await;
    assert_eq!(phone.progress.diamonds().0, 15);

    let restored = Server::start(&emptied).await;
    phone.sync(&restored).await;
    assert_eq!((phone.progress.total_stars(), phone.local.pending().len()), (9, 3));
    phone.sync(&restored).await;
    assert_eq!(restored.diamonds("p").await, 15);
}
