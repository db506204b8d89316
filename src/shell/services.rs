//! All that lasts as long as the page, whoever is playing and whichever game is open.

use super::account::Account;
use super::device::DeviceStore;
use super::focus::Focus;
use super::notices::Notices;
use super::slot::Saves;
use crate::platform::emitter::{Emitter, Observable};
use crate::platform::host::{Host, HostEvent, HostMessage};
use crate::platform::runtime::spawn;
use crate::platform::text::Text;
use crate::platform::{audio, js, page, storage, theme};
use arcade_protocol::config::is_web_address;
use gloo::utils::window;
use std::any::Any;
use std::rc::Rc;
use yew::Callback;

pub struct Services {
    pub host: Option<Rc<Host>>,
    pub saves: Rc<Saves>,
    pub device: Rc<DeviceStore>,
    pub account: Rc<Account>,
    pub notices: Rc<Notices>,
    pub text: Observable<Text>,
    pub focus: Focus,
    /// A first shot needs no further download, so other downloads may start.
    pub is_playable: Observable<bool>,
    /// The network is back, or the host has sent a new token.
    pub reconnected: Emitter<()>,
}

impl Services {
    /// Settles where saves are, and whose to open.
    pub async fn connect() -> Self {
        let host = Host::connect().await;
        let notices = Rc::new(Notices::default());
        let saves = Saves::new(storage::open(host.as_ref()), notices.clone());
        let device = Rc::new(DeviceStore::open(saves.clone()));
        let account = Rc::new(Account::open(host.clone(), device.clone(), &notices).await);
        let text = Text::current();
        if text.is_fallback() {
            notices.raise("notice.bad_language");
        }
        let services = Self {
            host,
            saves,
            device,
            account,
            notices,
            text: Observable::new(text),
            focus: Focus::new(),
            is_playable: Observable::default(),
            reconnected: Emitter::default(),
        };
        let config = page::config();
        let accent = services.option("accentColour", &config.accent_colour);
        theme::apply(services.option("font", &config.font), accent);
        services
    }

    /// Follows the browser and the host, for as long as the result is kept.
    pub fn listen(self: &Rc<Self>) -> Box<dyn Any> {
        // Someone else may have signed in meanwhile.
        let recheck = {
            let account = self.account.clone();
            move || {
                let account = account.clone();
                spawn(async move { account.refresh(false).await });
            }
        };
        let presence = page::watch_presence(Callback::from({
            let recheck = recheck.clone();
            move |is_here: bool| _ = is_here.then(&recheck)
        }));
        let services = self.clone();
        let online = js::listen(&window(), "online", move |_| {
            recheck();
            services.reconnected.emit(&());
        });
        let services = self.clone();
        let host = (self.host.as_ref())
            .map(|host| host.messages.subscribe(move |message| services.receive(message)));
        Box::new((presence, online, host, audio::watch()))
    }

    fn receive(&self, message: &HostMessage) {
        match *message {
            HostMessage::Token(ref token) => {
                self.account.take_host_token(token);
                self.reconnected.emit(&());
            }
            HostMessage::Mute(is_muted) => {
                self.device.update(move |device| device.muted = is_muted);
            }
            _ => {}
        }
    }

    /// Every event carries the player's A/B variant.
    pub fn tell_host(&self, event: HostEvent, variant: Option<&str>) {
        self.host.as_ref().inspect(|host| host.tell(&event.text("variant", variant)));
    }

    /// Does nothing after the first time.
    pub fn announce_playable(&self, variant: Option<&str>) {
        if !self.is_playable.get() {
            page::mark_playable();
            self.tell_host(HostEvent::new("ready"), variant);
            self.is_playable.set(true);
            audio::load();
        }
    }

    /// Changes the language once its catalogue has come, and remembers it.
    pub async fn choose_language(&self, code: &str) {
        let Some(text) = Text::load(code).await else {
            return self.notices.raise("notice.language_failed");
        };
        let language = text.language();
        self.text.set(text);
        self.device.update(move |device| device.language = Some(language.clone()));
    }

    /// The loader's option of that name, which holds over the operator's `setting`.
    fn option(&self, name: &str, setting: &Option<String>) -> Option<String> {
        self.host.as_ref().and_then(|host| host.option(name)).or(setting.clone())
    }

    /// An option or setting that is an address.
    pub fn link(&self, option: &str, setting: &Option<String>) -> Option<String> {
        self.option(option, setting).filter(|url| is_web_address(url))
    }

    /// A whole number from the address. Anything else is ignored, with the notice `fault`.
    pub fn query_number(&self, name: &str, fault: &'static str) -> Option<u32> {
        page::query(name)?.trim_ascii().parse().inspect_err(|_| self.notices.raise(fault)).ok()
    }
}
