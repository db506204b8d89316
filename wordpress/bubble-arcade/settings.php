<?php
/**
 * Settings → Bubble Arcade. The Settings API checks the form's nonce, and the user's capability.
 */

declare( strict_types = 1 );

namespace BubbleArcade;

defined( 'ABSPATH' ) || exit;

const PAGE             = 'bubble-arcade';
const ADDRESS          = 'bubble_arcade_address';
const SECRET           = 'bubble_arcade_secret';
const MIN_SECRET_BYTES = 32;

add_action( 'admin_menu', __NAMESPACE__ . '\add_settings_page' );
add_action( 'admin_init', __NAMESPACE__ . '\register_settings' );

/** The arcade's root, with a last slash. Empty until it is set. */
function address(): string {
	return (string) get_option( ADDRESS, '' );
}

function secret(): string {
	return (string) get_option( SECRET, '' );
}

function add_settings_page(): void {
	add_options_page( 'Bubble Arcade', 'Bubble Arcade', 'manage_options', PAGE, __NAMESPACE__ . '\show_settings_page' );
}

function register_settings(): void {
	register_setting( PAGE, ADDRESS, array( 'sanitize_callback' => __NAMESPACE__ . '\sanitize_address' ) );
	register_setting( PAGE, SECRET, array( 'sanitize_callback' => __NAMESPACE__ . '\sanitize_secret' ) );
	add_settings_section( 'main', '', '__return_null', PAGE );
	add_settings_field( ADDRESS, esc_html__( 'Address of the arcade', 'bubble-arcade' ), __NAMESPACE__ . '\show_address', PAGE, 'main', array( 'label_for' => ADDRESS ) );
	add_settings_field( SECRET, esc_html__( 'Token secret', 'bubble-arcade' ), __NAMESPACE__ . '\show_secret', PAGE, 'main', array( 'label_for' => SECRET ) );
}

/** @param mixed $value As it was posted. */
function sanitize_address( $value ): string {
	$value = is_string( $value ) ? trim( $value ) : '';
	if ( preg_match( '~^https?://[^\s?#]+$~i', $value ) ) {
		return trailingslashit( esc_url_raw( $value ) );
	}
	add_settings_error( ADDRESS, 'address', esc_html__( 'The address must begin with https:// or http://, and have no ? or #. It was not changed.', 'bubble-arcade' ) );
	return address();
}

/** @param mixed $value As it was posted. Empty keeps the secret, since the form never shows it. */
function sanitize_secret( $value ): string {
	$value = is_string( $value ) ? trim( $value ) : '';
	if ( strlen( $value ) >= MIN_SECRET_BYTES ) {
		return $value;
	}
	if ( '' !== $value ) {
		/* translators: %d: a number of characters. */
		add_settings_error( SECRET, 'secret', esc_html( sprintf( __( 'The secret must have at least %d characters. It was not changed.', 'bubble-arcade' ), MIN_SECRET_BYTES ) ) );
	}
	return secret();
}

function show_address(): void {
	printf(
		'<input type="url" class="regular-text" id="%1$s" name="%1$s" value="%2$s" placeholder="https://games.example.org/" required>',
		esc_attr( ADDRESS ),
		esc_attr( address() )
	);
}

function show_secret(): void {
	printf(
		'<input type="password" class="regular-text" id="%1$s" name="%1$s" autocomplete="new-password"><p class="description">%2$s</p>',
		esc_attr( SECRET ),
		'' === secret()
			? esc_html__( 'The server’s ARCADE_TOKEN_SECRET. Without it, everyone plays as a guest.', 'bubble-arcade' )
			: esc_html__( 'A secret is saved. Leave this empty to keep it.', 'bubble-arcade' )
	);
}

function show_settings_page(): void {
	$home   = wp_parse_url( home_url() );
	$origin = $home['scheme'] . '://' . $home['host'] . ( isset( $home['port'] ) ? ':' . $home['port'] : '' );
	?>
	<div class="wrap">
		<h1><?php echo esc_html( get_admin_page_title() ); ?></h1>
		<form action="options.php" method="post">
			<?php
			settings_fields( PAGE );
			do_settings_sections( PAGE );
			submit_button();
			?>
		</form>
		<p><?php esc_html_e( 'In the arcade’s config.json, allow this site:', 'bubble-arcade' ); ?> <code>"allowed_origins": ["<?php echo esc_html( $origin ); ?>"]</code></p>
		<p><?php esc_html_e( 'Then write this in any page:', 'bubble-arcade' ); ?> <code>[bubble_arcade game="coin-shooter"]</code></p>
	</div>
	<?php
}
