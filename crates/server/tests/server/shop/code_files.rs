use crate::harness::START;
use arcade_server::vouchers::{CodeList, MAX_CODES, ReadOptions, Unfit};

const CODES: [&str; 3] = ["007123", "AB-12E34", "12E345"];

fn read_with(file: &[u8], column: Option<&str>) -> anyhow::Result<CodeList> {
    let column = column.map(Into::into);
    CodeList::read(file, &ReadOptions { column, is_verbatim: false, fit_at: Some(START) })
}

fn read(file: &[u8]) -> anyhow::Result<CodeList> {
    read_with(file, None)
}

#[track_caller]
fn assert_reads(file: impl AsRef<[u8]>) {
    let shown = String::from_utf8_lossy(file.as_ref()).into_owned();
    let read = read(file.as_ref()).unwrap_or_else(|fault| panic!("{shown}: {fault:#}"));
    assert_eq!(read.codes, CODES, "{shown}");
}

#[test]
fn codes_are_found_however_the_table_is_laid_out() {
    for file in [
        "007123\nAB-12E34\n12E345",
        "007123\rAB-12E34\r12E345\r",
        "\u{feff}Code\r\n\r\n 007123 \r\n\u{a0}AB-12E34\t\r\n12E345\r\n\r\n",
        "Spring vouchers, batch 2\n\n007123\nAB-12E34\n12E345\n",
        "Voucher codes;;\n;;\nvalue;CODE;note\n1,50;007123;a, b\n;;\n2,50;AB-12E34;\n3;12E345;\"x\ny\"\n",
        "sep=,\nid,\"code\"\n1,=\"007123\"\n2, \"AB-12E34\"\n3,'12E345\n",
        "note\tCoupon code\nfor a, b\t007123\n\tAB-12E34\nnote\tCoupon code\n\t12E345\n",
        "1,007123,2027-01-01,10.00\n2,AB-12E34,2027-01-02,12.50\n3,12E345,2027-01-03,15.00\n",
        "007123;\nAB-12E34;\n12E345;\n",
        "007123,Ten off\nAB-12E34,Ten off\n12E345,Ten off\n",
        "ID,post_title\n1021,007123\n1022,AB-12E34\n1023,12E345\n",
        "value,code\n1,007123\n1,AB-12E34\n1,12E345\nTotal:,3\n",
        "Discount codes,March 2027\nid,code\n1001,007123\n1002,AB-12E34\n1003,12E345\n",
        "Voucher codes,Spring\nid,code\n1001,007123\n1002,AB-12E34\n1003,12E345\n",
        "Promo codes\n007123,10\nAB-12E34,10\n12E345,10\n",
        "007123,Promotion code\nAB-12E34,Free gift\n12E345,Free gift\n",
        "Voucher codes\npost_title\n007123\nAB-12E34\n12E345\n",
        "post_title\n007123\nAB-12E34\n12E345\n",
        "Name,Value Type,Method\n007123,percentage,code\nAB-12E34,percentage,code\n12E345,percentage,code",
        "id,code\n1,007123\n\u{feff}code,id\nAB-12E34,2\n12E345,3\n\u{1a}",
    ] {
        assert_reads(file);
    }
}

#[test]
fn codes_are_found_in_any_encoding() {
    for text in ["\u{feff}code\r\n007123\r\nAB-12E34\r\n12E345", "007123\nAB-12E34\n12E345"] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_reads(text.encode_utf16().flat_map(bytes).collect::<Vec<_>>());
        }
    }
    assert_reads(b"code;caf\xe9\n007123;\xa35\nAB-12E34\n12E345");
}

#[test]
fn a_doubtful_file_is_refused_with_its_line_and_without_its_codes() {
    let too_long = format!("code\n{}", "SECRET".repeat(17));
    let too_many = format!("code\n{}", "A1\n".repeat(MAX_CODES + 1));
    let too_wide = format!("code\nA1{}", ",".repeat(5 << 20));
    let files: [(&[u8], &str); 30] = [
        (b"coupon\nqwerty\nasdfgh", "line 1: it may be a title"),
        (b"code\r\nSECRET1\r\n\r\n\r\n1.23E+11\r\n", "line 5: a spreadsheet has turned `1.23E+11`"),
        (b"code;n\nSECRET1;1\n1,23E+11;2", "line 3: a spreadsheet"),
        (b"SECRET1\n1,23E+11\n", "line 2: a spreadsheet"),
        (b"1E+11,5\nSECRET1,5\n", "line 1: a spreadsheet"),
        (b"code\n7123.0", "line 2: a spreadsheet"),
        (b"code,value\nSECRET1,5\n,5", "line 3: it has no code"),
        (b"code\nSECRET1\n-----", "line 3: it has a note"),
        (b"code\nSECRET1\n#N/A", "line 3: it has a note"),
        (b"code\nSECRET1\nprinted on Monday", "line 3: a code has no spaces"),
        (b"note,code\na,b,SECRET1", "line 2: it has more columns"),
        (b"code,note\nSECRET1,\"open\nSECRET2,x", "line 2: a quotation mark"),
        (b"code,Code\nSECRET1,SECRET2", "line 1: more than one column"),
        (b"Gutscheine\nSECRET1\nSECRET2", "line 1: it may be a title"),
        (b"SECRET1,SECRET2\nSECRET3,SECRET4", "which column"),
        (b"ID,serial\n1021,SECRET1\n1022,SECRET2", "Its columns are: `ID`, `serial`"),
        (b"Name,Town\nSECRET1,Lyon\nSECRET2,Lyon", "Its columns are: `Name`, `Town`"),
        (b"Nr;Gutschein\n1;SECRETAB\n2;SECRETCD", "Its columns are: `Nr`, `Gutschein`"),
        (b"Serial\nk7m2xq4p\nhwzrtnbd", "line 1: it may be a title"),
        (b"serial\nk7m2xq4p\nhwzrtnbd\nb4n8cc2w", "line 1: it may be a title"),
        (b"code\nSECRET1\nDec-25", "line 3: a spreadsheet has turned the code into a date"),
        (b"code\nSECRET1\n1-Mar", "line 3: a spreadsheet"),
        (b"SECRET1\n12/25/2026", "line 2: a spreadsheet"),
        (b"code,expires\nSECRET1,02/01/2027", "line 2: whether `02/01/2027` is past"),
        (too_wide.as_bytes(), "line 2: it is longer than 4 MiB"),
        (b"code\nSECRET\xe9", "line 2: the code is not UTF-8"),
        (b"PK\x03\x04", "save the codes as CSV"),
        (b"code\n\n", "it has no codes"),
        (too_long.as_bytes(), "at most 100 characters"),
        (too_many.as_bytes(), "more than 500000 codes"),
    ];
    for (file, cause) in files {
        let fault = format!("{:#}", read(file).expect_err(cause));
        assert!(fault.contains(cause) && !fault.contains("SECRET"), "{cause}: {fault}");
    }
}

#[test]
fn empty_columns_are_not_counted_towards_the_limit() {
    let commas = ",".repeat(2000);
    assert_reads(format!("code{commas}\n{}{commas}", CODES.join("\n")));
    let fault = read(format!("id,code\n1,AB12\n2,AB34{commas}x").as_bytes()).unwrap_err();
    assert_eq!(fault.to_string(), "line 3: it has more than 1000 columns");
}

#[test]
fn a_column_is_chosen_by_its_name_or_its_number() {
    let codes =
        |file: &str, column| read_with(file.as_bytes(), Some(column)).map(|list| list.codes);
    assert_eq!(codes("Lot 7\nCode;N° série\nA1;B1\nA2;B2", "n° Série").unwrap(), ["B1", "B2"]);
    assert_eq!(codes("AAA1,BBB1\nAAA2,BBB2", "2").unwrap(), ["BBB1", "BBB2"]);
    let fault = codes("id,code\n1,A1", "coupon").unwrap_err().to_string();
    assert_eq!(fault, "no column is headed `coupon`. Its columns are: `id`, `code`");
}

#[test]
fn a_code_that_only_resembles_a_date_or_a_header_is_taken() {
    let codes = [
        "DEC-25",
        "MAY10",
        "name",
        "PROMO-CODES",
        "Dec-SALE",
        "1234-56-78",
        "2027-0001-12",
        "10-20-30",
    ];
    assert_eq!(read(format!("code\n{}", codes.join("\n")).as_bytes()).unwrap().codes, codes);
}

/// Today is 15 January 2027.
#[test]
fn a_code_that_the_file_calls_used_expired_or_inactive_is_left_out() {
    use Unfit::{Expired, Inactive, Used};
    for (header, fit, unfit, reason) in [
        ("Used", "No", "Yes", Used),
        ("Times Used In Total", "0", "1", Used),
        ("is_redeemed", "-", "✓", Used),
        ("expires_on", "1 October 2027", "02-OCT-20", Expired),
        ("usage_count", "", "12", Used),
        ("Redeemed at", "", "Mar 3, 2026, 9:15:00 AM", Used),
        ("Status", "Active", "Expired", Expired),
        ("post_status", "publish", "trash", Inactive),
        ("Active", "TRUE", "FALSE", Inactive),
        ("Expiration Date", "2027-01-15T23:59:00.000Z", "2027-01-14T23:59:00.000Z", Expired),
        ("date_expires", "1900000000", "1700000000", Expired),
        ("Valid until", "03/04/2027", "31.12.26", Expired),
        ("Expires", "never", "Dec 31, 2026", Expired),
    ] {
        let file = format!("code,{header}\nOLD1,\"{unfit}\"\nNEW1,\"{fit}\"\n");
        let expected = CodeList {
            codes: vec!["NEW1".into()],
            column: "code".into(),
            left_out: [(reason, vec![2])].into(),
            ..CodeList::default()
        };
        assert_eq!(read(file.as_bytes()).unwrap(), expected, "{header}");
    }
}

#[test]
#[allow(deprecated)]
fn the_released_reader_still_reads() {
    use arcade_server::vouchers::CodeFile;
    let CodeFile { codes, title_lines } = CodeFile::parse(b"Lot 7\nAB12\nCD34").unwrap();
    assert_eq!((codes, title_lines), (vec!["AB12".into(), "CD34".into()], vec![1]));
}
