import type { Machine } from "./machine";
import { deployingCode } from "./manual";

/** Installs and starts the server as the manual says, with these settings. */
export async function installService(machine: Machine, config: object) {
  machine.receiveArchives();
  await machine.run(deployingCode("The server"));
  machine.write("/opt/bubble-arcade/site/config.json", JSON.stringify(config));
  await machine.run("systemctl restart bubble-arcade");
}

/** Runs one of the server's commands with the service's secret and database. */
export function operate(machine: Machine, words: string) {
  const database = "ARCADE_DATABASE=sqlite:///var/lib/bubble-arcade/arcade.sqlite";
  return machine.run(
    `env ${database} $(cat /etc/bubble-arcade.env) /opt/bubble-arcade/arcade-server ${words}`,
  );
}
