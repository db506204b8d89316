//! All that lasts as long as the page, whoever is playing and whichever game is open.

use super::account::Account;
use super::back::BackStack;
use super::device::DeviceStore;
use super::double_press::DoublePressGuard;
use super::focus::Focus;
use super::identity::{Identity, IdentityEvent};
use super::notices::Notices;
use super::site::{OperatorSite, Session, session_of_token};
use super::slot::Saves;
use crate::platform::emitter::{Emitter, Observable};
use crate::platform::host::{Host, HostEvent, HostMessage};
use crate::platform::runtime::{Browser, spawn};
use crate::platform::text::Text;
use crate::platform::{audio, js, page, storage, theme};
use arcade_protocol::config::is_web_address;
use gloo::utils::{document, window};
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::Callback;

/// The loader's `signOut` writes a new value here.
const SIGNED_OUT: &str = "bubble-arcade:signed-out";
const UNKNOWN_PLAYER: &str = "notice.unknown_player";

pub struct Services {
    pub host: Option<Rc<Host>>,
    pub saves: Rc<Saves>,
    pub device: Rc<DeviceStore>,
    pub site: Rc<OperatorSite>,
    pub account: Rc<Account>,
    pub notices: Rc<Notices>,
    pub text: Observable<Text>,
    pub focus: Focus,
    pub double_press: DoublePressGuard,
    pub back: Rc<BackStack>,
    /// The open game's A/B variant, which every event for the host carries.
    pub variant: RefCell<Option<String>>,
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
        let device = Rc::new(DeviceStore::open(saves.clone(), Rc::new(Browser)));
        let site = Rc::new(OperatorSite::new(host.clone()));
        let session = site.first_session().await;
        if session.is_none() && device.current.get().last_player.is_none() {
            notices.raise(UNKNOWN_PLAYER);
        }
        let account = Account::open(site.clone(), device.clone(), Rc::new(Browser), session);
        let text = Text::current();
        if text.is_fallback() {
            notices.raise("notice.bad_language");
        }
        let services = Self {
            host,
            saves,
            device,
            site,
            account,
            notices,
            text: Observable::new(text),
            focus: Focus::new(),
            double_press: DoublePressGuard::new(),
            back: Rc::default(),
            variant: RefCell::default(),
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
        let (services, was_hidden) = (self.clone(), Cell::new(false));
        let sign_out_mark = self.saves.storage.read(SIGNED_OUT);
        let sign_out_mark = Rc::new(RefCell::new(sign_out_mark));
        let presence = page::watch_presence(Callback::from({
            let mark = sign_out_mark.clone();
            move |is_here: bool| {
                // Someone else may have signed in meanwhile.
                if is_here {
                    services.follow_sign_out(&mark);
                    if was_hidden.take() {
                        services.account.apply(IdentityEvent::CameBack);
                    }
                    services.account.recheck();
                } else {
                    was_hidden.set(was_hidden.get() || document().hidden());
                }
            }
        }));
        let services = self.clone();
        let written = self.saves.storage.changes().subscribe(move |key| {
            services.follow_sign_out(&sign_out_mark);
            services.follow_device(key);
        });
        let services = self.clone();
        let online = js::listen(&window(), "online", move |_| {
            services.account.recheck();
            services.reconnected.emit(&());
        });
        let (services, latest) = (self.clone(), RefCell::new(self.account.identity.get()));
        let identity = self.account.identity.changes.subscribe(move |()| {
            let now = services.account.identity.get();
            // The check on coming back to the page is routine, and is no reconnection.
            if !matches!(latest.replace(now.clone()), Identity::Checking(_))
                && now.confirmed().is_some()
            {
                services.notices.withdraw(UNKNOWN_PLAYER);
                services.reconnected.emit(&());
            }
        });
        let services = self.clone();
        let host = (self.host.as_ref())
            .map(|host| host.messages.subscribe(move |message| services.receive(message)));
        Box::new((presence, written, online, identity, host, audio::watch()))
    }

    /// `seen` is the mark of the latest sign-out that this page knows of.
    fn follow_sign_out(&self, seen: &RefCell<Option<String>>) {
        let mark = self.saves.storage.read(SIGNED_OUT);
        if seen.replace(mark.clone()) != mark {
            self.account.announce(Session::default());
        }
    }

    /// Takes up the settings that another tab has changed.
    fn follow_device(self: &Rc<Self>, key: &str) {
        let earlier = self.device.current.get();
        self.device.follow(key);
        let language = self.device.current.get().language.clone();
        if let Some(code) = language.filter(|code| Some(code) != earlier.language.as_ref()) {
            let services = self.clone();
            spawn(async move { _ = Text::load(&code).await.map(|text| services.text.set(text)) });
        }
    }

    fn receive(&self, message: &HostMessage) {
        match *message {
            HostMessage::Token(ref token) => {
                self.site.host_gives_tokens.set(true);
                session_of_token(token)
                    .into_iter()
                    .for_each(|session| self.account.announce(session));
                self.reconnected.emit(&());
            }
            HostMessage::SignOut => self.account.announce(Session::default()),
            HostMessage::Mute(is_muted) => {
                self.device.update(move |device| device.muted = is_muted);
            }
            _ => {}
        }
    }

    pub fn tell_host(&self, event: HostEvent) {
        let event = event.text("variant", self.variant.borrow().as_deref());
        self.host.as_ref().inspect(|host| host.tell(&event));
    }

    /// Does nothing after the first time.
    pub fn announce_playable(&self) {
        if !self.is_playable.get() {
            page::mark_playable();
            self.tell_host(HostEvent::new("ready"));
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
        self.device.update(move |device| {
            (device.language, device.replaced_language) =
                (Some(language.clone()), page::query("lang"));
        });
    }

    /// The loader's option of that name, which overrides the operator's `setting`.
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
