//! The server's tests, as one program: they share a PostgreSQL, and link once.

/// Makes each `async fn(Store)` a test on SQLite, and another on PostgreSQL.
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {
        on_both_databases!(@on sqlite: $($test),+);
        on_both_databases!(@on postgres: $($test),+);
    };
    (@on $database:ident: $($test:ident),+) => {
        mod $database {
            $(
                #[tokio::test]
                async fn $test() {
                    super::$test(crate::support::Store::$database().await).await;
                }
            )+
        }
    };
}

mod brand;
mod ceilings;
mod collect;
mod command_line;
mod console;
mod daily;
mod demo;
mod durability;
mod exactly_once;
mod fuzz;
mod giving;
mod groups;
mod harness;
mod limits;
mod operator;
mod records;
mod reload;
mod requests;
mod schema;
mod service;
mod shop;
#[path = "../simulation/mod.rs"]
mod simulation;
mod site;
mod storage;
#[path = "../support/mod.rs"]
mod support;
mod tokens;
