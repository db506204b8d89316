use super::Fuzzer;
use crate::harness::START;
use arcade_server::vouchers::{CodeList, ReadOptions};

pub const FILES: [&str; 7] = [
    "Name,Value Type,Times Used In Total,Status,End\nAB12,percentage,0,Active,2099-01-31\nCD34,percentage,1,Expired,\"Mar 3, 2026\"\n",
    "007123\nAB-12E34\n12E345",
    "\u{feff}Code\r\n\r\n 007123 \r\n\u{a0}AB-12E34\t\r\n12E345\r\n",
    "Voucher codes;;\n;;\nvalue;CODE;note\n1,50;007123;a, b\n;;\n2,50;AB-12E34;\n3;12E345;\"x\ny\"\n",
    "sep=,\nid,\"code\"\n1,=\"007123\"\n2, \"AB-12E34\"\n3,'12E345\n",
    "note\tCoupon code\nfor a, b\t007123\n\tAB-12E34\nnote\tCoupon code\n\t12E345\n",
    "Spring vouchers\n1,007123,2027-01-01,10.00\n2,AB-12E34,2027-01-02,12.50\n",
];

#[test]
fn a_file_is_refused_or_gives_codes_that_can_be_typed() {
    let mut samples: Vec<Vec<u8>> = FILES.map(Vec::from).into();
    samples.push(FILES[1].encode_utf16().flat_map(u16::to_le_bytes).collect());
    samples.push(FILES[2].encode_utf16().flat_map(u16::to_be_bytes).collect());
    Fuzzer::new(&samples, 400).run(|bytes, _| {
        let options = ReadOptions { fit_at: Some(START), ..ReadOptions::default() };
        let CodeList { codes, left_out, .. } = CodeList::read(bytes, &options).ok()?;
        let can_be_typed = |code: &String| {
            !code.is_empty() && !code.contains(|c: char| c.is_whitespace() || c.is_control())
        };
        assert!(codes.len() + left_out.len() > 0 && codes.iter().all(can_be_typed), "{codes:?}");
        Some(())
    });
}
