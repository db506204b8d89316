<?php
/**
 * Tells the games who is signed in, and when they sign out.
 */

declare( strict_types = 1 );

namespace BubbleArcade;

defined( 'ABSPATH' ) || exit;

const TOKEN_ACTION      = 'bubble_arcade_token';
const TOKEN_SECONDS     = 900;
const SIGNED_OUT_COOKIE = 'bubble_arcade_signed_out';

add_action( 'wp_ajax_' . TOKEN_ACTION, __NAMESPACE__ . '\send_token' );
add_action( 'wp_ajax_nopriv_' . TOKEN_ACTION, __NAMESPACE__ . '\send_token' );
add_action( 'wp_logout', fn () => set_signed_out( true ) );
add_action( 'wp_login', fn () => set_signed_out( false ) );
add_action( 'wp_head', __NAMESPACE__ . '\tell_of_signing_out' );
add_action( 'login_head', __NAMESPACE__ . '\tell_of_signing_out' );

/** Page caches leave admin-ajax.php alone, and no page holds a token. */
function token_url(): string {
	return add_query_arg( 'action', TOKEN_ACTION, admin_url( 'admin-ajax.php', 'relative' ) );
}

/** It takes no nonce, which a cached page would spoil. It changes nothing, and no other site can read its answer. */
function send_token(): void {
	// WordPress sends these as the answer ends. Its own allow a copy to be stored.
	add_filter( 'nocache_headers', fn ( array $headers ): array => array( 'Cache-Control' => 'no-store, private' ) + $headers );
	nocache_headers();
	$has_token = is_user_logged_in() && '' !== secret();
	wp_send_json( array( 'token' => $has_token ? token( get_current_user_id() ) : null ) );
}

function token( int $user_id ): string {
	$encode = fn ( string $bytes ): string => rtrim( strtr( base64_encode( $bytes ), '+/', '-_' ), '=' );
	$claims = array(
		'sub' => (string) $user_id,
		'aud' => 'bubble-arcade',
		'exp' => time() + TOKEN_SECONDS,
	);
	$body   = $encode( '{"alg":"HS256","typ":"JWT"}' ) . '.' . $encode( wp_json_encode( $claims ) );
	return $body . '.' . $encode( hash_hmac( 'sha256', $body, secret(), true ) );
}

/** Signing out ends in a redirect, so a cookie carries the news to the next page. */
function set_signed_out( bool $is_signed_out ): void {
	setcookie( SIGNED_OUT_COOKIE, $is_signed_out ? '1' : '', 0, '/' );
}

/** Every page has the same few lines, since a cache may answer for the page that follows a sign-out. */
function tell_of_signing_out(): void {
	if ( '' === address() ) {
		return;
	}
	$script = 'if (document.cookie.includes("%1$s=1")) document.head.append(Object.assign(document.createElement("script"), {
		src: %2$s, onload() { BubbleArcade.signOut(); document.cookie = "%1$s=; max-age=0; path=/"; } }));';
	wp_print_inline_script_tag( sprintf( $script, SIGNED_OUT_COOKIE, wp_json_encode( address() . 'embed.js' ) ) );
}
