<?php
/**
 * [bubble_arcade game="trail" level="3" lang="fr" title="Our puzzle"]
 *
 * Any author can write a shortcode, so it cannot say where tokens come from or go.
 */

declare( strict_types = 1 );

namespace BubbleArcade;

defined( 'ABSPATH' ) || exit;

const GAMES = array(
	'coin-shooter' => 'Coin Bag Shooter',
	'trail'        => 'Bubble Trail',
	'renewals'     => 'Renewal Rush',
);

add_shortcode( 'bubble_arcade', __NAMESPACE__ . '\shortcode' );

/** @param array<string, string>|string $written An empty string, if it has no attributes. */
function shortcode( $written ): string {
	$defaults = array(
		'game'  => 'coin-shooter',
		'level' => '',
		'lang'  => '',
		'title' => '',
	);
	$options  = shortcode_atts( $defaults, $written );
	$fault    = fault_in( $options );
	if ( null !== $fault ) {
		return current_user_can( 'edit_posts' ) ? '<p>Bubble Arcade: ' . esc_html( $fault ) . '</p>' : '';
	}
	if ( '' !== secret() ) {
		$options['token-url']   = token_url();
		$options['sign-in-url'] = add_query_arg( 'redirect_to', rawurlencode( '{return}' ), wp_login_url() );
	}
	$options['title'] = $options['title'] ?: GAMES[ $options['game'] ];
	wp_enqueue_script( 'bubble-arcade', address() . 'embed.js', array(), null, true );
	$attributes = '';
	foreach ( array_filter( $options, 'strlen' ) as $name => $value ) {
		$attributes .= sprintf( ' %s="%s"', $name, esc_attr( $value ) );
	}
	return "<div><bubble-arcade$attributes></bubble-arcade></div>";
}

/** @param array<string, string> $options */
function fault_in( array $options ): ?string {
	if ( '' === address() ) {
		return __( 'set the arcade’s address, in Settings → Bubble Arcade.', 'bubble-arcade' );
	}
	if ( ! isset( GAMES[ $options['game'] ] ) ) {
		/* translators: %s: the games' names. */
		return sprintf( __( 'game must be one of %s.', 'bubble-arcade' ), implode( ', ', array_keys( GAMES ) ) );
	}
	if ( ! preg_match( '/^\d{0,7}$/', $options['level'] ) ) {
		return __( 'level must be a whole number.', 'bubble-arcade' );
	}
	return null;
}
