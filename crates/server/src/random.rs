use ring::rand::{SystemRandom, generate};

/// 128 bits that nobody can guess, as 32 hexadecimal digits.
pub fn hex() -> String {
    let bytes = generate(&SystemRandom::new()).expect("the operating system gives random bytes");
    format!("{:032x}", u128::from_le_bytes(bytes.expose()))
}
