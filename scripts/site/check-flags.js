// Trunk's first step. Cargo lets either variable replace the flags in .cargo/config.toml, even when it is empty.

for (const name of ["RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS"]) {
  if (name in process.env) {
    console.error(
      `error: ${name} would replace the flags in .cargo/config.toml, which the site needs. ` +
        "Unset it. Flags in CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS are added to ours.",
    );
    process.exit(1);
  }
}
