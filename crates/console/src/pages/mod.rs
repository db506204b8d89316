mod experiments;
mod log;
mod overview;
mod players;
mod shop;
mod sign_in;

pub use experiments::ExperimentsPage;
pub use log::LogPage;
pub use overview::OverviewPage;
pub use players::PlayersPage;
pub use shop::ShopPage;
pub use sign_in::SignInPage;

use yew_router::Routable;

#[derive(Clone, PartialEq, Routable)]
pub enum Route {
    #[at("/")]
    Overview,
    #[at("/experiments")]
    Experiments,
    #[at("/shop")]
    Shop,
    #[at("/players")]
    Players,
    #[at("/log")]
    Log,
}
