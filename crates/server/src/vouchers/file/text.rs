//! A file's text, a piece at a time.

use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, Read};

/// DOS ended a file with it.
const CONTROL_Z: u8 = 0x1a;

/// UTF-8 with every line ending as `\n`. Bytes that are no text become U+FFFD, which no code may
/// hold, so a file in an old code page is read as long as only its other cells have accents.
pub fn decode(file: impl Read) -> impl Read {
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
    Lines { decoded, is_after_return: false }
}

struct Lines<R> {
    decoded: R,
    is_after_return: bool,
}

impl<R: Read> Read for Lines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let (read, mut kept) = (self.decoded.read(buffer)?, 0);
            for index in 0..read {
                let byte = buffer[index];
                if matches!(byte, 0 | CONTROL_Z) {
                    continue;
                }
                if !(self.is_after_return && byte == b'\n') {
                    buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                    kept += 1;
                }
                self.is_after_return = byte == b'\r';
            }
            if kept > 0 || read == 0 {
                return Ok(kept);
            }
        }
    }
}
