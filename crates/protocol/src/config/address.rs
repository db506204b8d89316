/// Whether `text` is an http(s) address or a relative one, and so cannot run script as a link.
pub fn is_web_address(text: &str) -> bool {
    let first_part = text.bytes().take_while(|byte| !b"/?#".contains(byte));
    let is_relative = !first_part.into_iter().any(|byte| byte == b':');
    let is_printable = text.bytes().all(|byte| byte > b' ');
    !text.is_empty()
        && is_printable
        && (is_relative || after_scheme(text).is_some_and(|rest| !rest.is_empty()))
}

/// Whether `text` is an origin as browsers write it: a scheme, a host and perhaps a port.
pub fn is_origin(text: &str) -> bool {
    let in_host =
        |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b".-_:[]".contains(&byte);
    after_scheme(text).is_some_and(|host| !host.is_empty() && host.bytes().all(in_host))
}

/// Whether `text` names a file of the arcade's own site. Its pages may show no other site's pictures.
pub fn is_site_path(text: &str) -> bool {
    !text.is_empty()
        && !text.starts_with("//")
        && !text.contains([':', '\\', '?', '#'])
        && !text.contains(char::is_control)
}

fn after_scheme(text: &str) -> Option<&str> {
    text.strip_prefix("https://").or(text.strip_prefix("http://"))
}
