use arcade_server::vouchers::{CodeFile, MAX_CODES};

const CODES: [&str; 3] = ["007123", "AB-12E34", "12E345"];

#[track_caller]
fn assert_reads(file: impl AsRef<[u8]>) {
    let shown = String::from_utf8_lossy(file.as_ref()).into_owned();
    let read = CodeFile::parse(file.as_ref()).unwrap_or_else(|fault| panic!("{shown}: {fault:#}"));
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
    let files: [(&[u8], &str); 19] = [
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
        (b"code\nSECRET\xe9", "line 2: the code is not UTF-8"),
        (b"PK\x03\x04", "save the codes as CSV"),
        (b"code\n\n", "it has no codes"),
        (too_long.as_bytes(), "at most 100 characters"),
        (too_many.as_bytes(), "more than 500000 codes"),
    ];
    for (file, cause) in files {
        let fault = format!("{:#}", CodeFile::parse(file).expect_err(cause));
        assert!(fault.contains(cause) && !fault.contains("SECRET"), "{cause}: {fault}");
    }
}

#[test]
fn empty_columns_are_not_counted_towards_the_limit() {
    let commas = ",".repeat(2000);
    assert_reads(format!("code{commas}\n{}{commas}", CODES.join("\n")));
    let fault =
        CodeFile::parse(format!("id,code\n1,AB12\n2,AB34{commas}x").as_bytes()).unwrap_err();
    assert_eq!(fault.to_string(), "line 3: it has more than 1000 columns");
}
