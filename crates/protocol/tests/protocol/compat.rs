//! Superseded items, used as a program written against their release uses them.

#![allow(deprecated)]

use arcade_protocol::json;
use arcade_protocol::shop::{LocalAccount, Purse};

macro_rules! still_reads {
    ($($test:ident: $($path:ident)::+,)+) => {$(
        #[test]
        fn $test() {
            #[derive(Debug, Default, PartialEq)]
            struct Save {
                level: u32,
                best: u32,
            }
            $($path)::+!(Save, Refuse, needs 1: level, best = "top");

            assert_eq!(json::parse(r#"{"level": 2}"#), Ok(Save { level: 2, best: 0 }));
            assert_eq!(json::parse(r#"{"top": 9, "level": 2}"#), Ok(Save { level: 2, best: 9 }));
            let fault = |text| json::parse::<Save>(text).unwrap_err();
            assert!(fault(r#"{"top": 9}"#).contains("missing field `level`"));
            assert!(fault(r#"{"level": 2, "best": 9}"#).contains("unknown field `best`"));
        }
    )+};
}

still_reads! {
    the_macro_is_at_the_root_of_rules: arcade_rules::read_over_default,
    the_macro_is_in_the_fields_of_rules: arcade_rules::fields::read_over_default,
    the_macro_is_at_the_root_of_protocol: arcade_protocol::read_over_default,
    the_macro_is_in_the_fields_of_json: arcade_protocol::json::fields::read_over_default,
}

#[test]
fn a_purse_is_a_local_account() {
    let purse: Purse = json::parse(r#"{"queued": 3}"#).unwrap();
    assert_eq!(LocalAccount::mark(&purse), 3);
}
