import { type Machine, expect } from "./machine";

/** Debian's WordPress at `port`, with a MariaDB of its own, ready for its installer. It calls no other host. */
export async function startWordPress(machine: Machine, port: number) {
  const [url, socket] = [`http://localhost:${port}`, `${machine.root}/mariadb.sock`];
  const database = `--no-defaults --user=$(id -un) --datadir=${machine.root}/mariadb`;
  await machine.run(`mariadb-install-db ${database} --auth-root-authentication-method=normal >/dev/null`);
  machine.spawn(`mariadbd ${database} --skip-networking --socket=${socket} 2>/dev/null`);
  const create = `mariadb --no-defaults --socket=${socket} -uroot -e 'CREATE DATABASE wordpress'`;
  await expect.poll(() => machine.run(create).catch(String), { timeout: 30_000 }).toBe("");

  await machine.run(`cp -RL /usr/share/wordpress . 2>/dev/null || test -e wordpress/wp-settings.php`);
  const settings = {
    DB_NAME: "wordpress",
    DB_USER: "root",
    DB_PASSWORD: "",
    DB_HOST: `localhost:${socket}`,
    FS_METHOD: "direct",
    WP_DEFAULT_THEME: "twentytwentythree",
    WP_HTTP_BLOCK_EXTERNAL: true,
    DISABLE_WP_CRON: true,
    WP_DEBUG: true,
    WP_DEBUG_DISPLAY: false,
    WP_DEBUG_LOG: `${machine.home}/debug.log`,
  };
  const lines = Object.entries(settings).map(
    ([name, value]) => `define('${name}', ${JSON.stringify(value)});`,
  );
  machine.write("/home/debug.log", "");
  machine.write(
    "/home/wordpress/wp-config.php",
    `<?php ${lines.join("\n")} $table_prefix = 'wp_'; require ABSPATH . 'wp-settings.php';`,
  );
  const php = `php -d sendmail_path=true -S localhost:${port} -t wordpress`;
  await machine.start(php, `${url}/readme.html`);
  return url;
}
