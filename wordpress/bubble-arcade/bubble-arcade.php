<?php
/**
 * Plugin Name:       Bubble Arcade
 * Description:       Shows your arcade's games with the [bubble_arcade] shortcode, and signs your users in to them.
 * Version:           %version%
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Update URI:        false
 * Text Domain:       bubble-arcade
 */

declare( strict_types = 1 );

defined( 'ABSPATH' ) || exit;

require __DIR__ . '/settings.php';
require __DIR__ . '/session.php';
require __DIR__ . '/shortcode.php';
