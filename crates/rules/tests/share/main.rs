//! Challenge links and daily rounds, for all three games.

mod daily;
mod dates;
mod links;
mod rounds;
